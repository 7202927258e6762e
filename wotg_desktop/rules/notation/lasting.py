"""What can follow an effect's name and size: `3 weeks`, `until medicine 20`, `lasting`, `secret`."""

import re

from msgspec import Struct, convert

from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import LEAST_DIFFICULTY
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import plain

_DAYS_IN = {"day": 1, "week": 7, "month": 30}
_TIME = r"(?:for +)?(?:(?<![+-])(?P<count>[0-9]{1,6}) *|an? +|one +)(?P<unit>day|week|month)s?"
_CURE = r"(?:or +)?(?:until|cured? by|cured?|ends with) +(?P<skill>[a-z]+)(?: +(?P<difficulty>[0-9]{1,6}))?"
_AFTER_A_TIME = (
    r"(?<=day|ays|eek|eks|nth|ths)"  # Anywhere else, "dodge 10" could be a modifier and its rounds.
)
_TERMS = (
    *(f"[ ,;]+{each}$" for each in (_TIME, _CURE, "(?P<word>secret|lasting)")),
    rf"{_AFTER_A_TIME}[ ,;]+(?:or +)?(?P<skill>{'|'.join(Skill)}) +(?P<difficulty>[0-9]{{1,6}})$",
)


class Lasting(Struct, frozen=True):
    days: int | None = None
    ended_by: Skill | None = None
    difficulty: int = LEAST_DIFFICULTY
    lasting: bool = False
    secret: bool = False


def _days(found: re.Match[str]) -> int:
    return limits.within(
        "The days", int(found["count"] or 1) * _DAYS_IN[found["unit"].lower()], 1, limits.AMOUNT
    )


def read_days(text: str) -> int:
    """A bare number is days."""
    words = plain(text).strip()
    if not (found := re.fullmatch(_TIME, f"{words} days" if words.isdecimal() else words, re.IGNORECASE)):
        raise Refusal("Type a number of days, or weeks: 9, or 3 weeks.")
    return _days(found)


def read_skill(word: str) -> Skill:
    fitting = [each for each in Skill if each.startswith(word.strip().lower())]
    if len(fitting) != 1:
        raise Refusal(f"“{word}” is not a skill. Name the one that cures it, as in Medicine 20.")
    return fitting[0]


def split_lasting(text: str) -> tuple[str, Lasting]:
    """The text without the terms at its end, and what they say."""
    text, said = plain(text).strip(), dict[str, object]()
    while found := next(filter(None, (re.search(each, text, re.IGNORECASE) for each in _TERMS)), None):
        text, parts = text[: found.start()], found.groupdict()
        if "unit" in parts:
            said |= {"days": _days(found), "lasting": True}
        elif "skill" in parts:
            difficulty = limits.within(
                "A difficulty", int(parts["difficulty"] or LEAST_DIFFICULTY), 0, limits.AMOUNT
            )
            said |= {"ended_by": read_skill(parts["skill"]), "difficulty": difficulty}
        else:
            said[parts["word"].lower()] = True
    return text, convert(said, Lasting)
