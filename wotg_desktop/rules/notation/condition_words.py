"""A condition's modifiers as they are typed, such as "-5 dodge, -5 athletics", and the whole in a line."""

import re
from collections import Counter

from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import PHYSICAL_SKILLS, SKILLS_OF, Skill
from wotg_desktop.rules.words import counted, listed, plain, signed

_GROUPS: dict[str, tuple[Skill, ...]] = {
    **dict.fromkeys(("all", "everything", "every"), tuple(Skill)),
    "physical": PHYSICAL_SKILLS,
    **{attribute.replace("_", ""): skills for attribute, skills in SKILLS_OF.items()},
    **{skill.value: (skill,) for skill in Skill},
}
_FILLER = {"to", "and", "on", "skill", "skills", "roll", "rolls", "actions"}


def read_modifiers(text: str) -> dict[Skill, int]:
    """Numbers may come before their skills or after. A named skill outranks a group that holds it."""
    line = plain(limits.short_enough("The modifiers", text, limits.LINE_LENGTH)).casefold()
    line = re.sub(r"wu[ -]wei", "wuwei", re.sub(r"([+-])\s+(?=[0-9])", r"\1", line))
    words = [word for word in re.findall(r"[+-]?[0-9]+|[^\s0-9,;:.&/+-]+", line) if word not in _FILLER]
    if words and not words[0][-1].isdigit():
        words.reverse()
    found: list[tuple[tuple[Skill, ...], int]] = []
    value, waiting = None, False
    for word in words:
        if word[-1] in "0123456789":
            if waiting:
                break
            value, waiting = read_number(word, "A modifier", -limits.MODIFIER, limits.MODIFIER), True
        elif value is None:
            raise Refusal(f"Give “{word}” a number, as in −5 Dodge.")
        else:
            found.append((_skills(word), value))
            waiting = False
    if waiting:
        raise Refusal(f"Say what the {signed(value or 0)} applies to, as in −5 Dodge or −5 all.")
    values = {skill: n for skills, n in sorted(found, key=lambda pair: -len(pair[0])) for skill in skills}
    return {skill: values[skill] for skill in Skill if values.get(skill)}


def _skills(word: str) -> tuple[Skill, ...]:
    matches = {skills for name, skills in _GROUPS.items() if name.startswith(word)}
    if len(matches) != 1:
        raise Refusal(f"“{word}” is not a skill. Name skills, an attribute, “physical” or “all”.")
    return matches.pop()


def modifiers_text(modifiers: dict[Skill, int]) -> str:
    """In words that `read_modifiers` reads back."""
    values = {skill: modifiers.get(skill, 0) for skill in Skill}
    usual = Counter(values.values()).most_common(1)[0][0]
    parts = [f"{signed(usual)} all"] if usual else []
    for value in dict.fromkeys(value for value in values.values() if value != usual):
        parts.append(f"{signed(value)} {listed(skill.label for skill in Skill if values[skill] == value)}")
    return ", ".join(parts)


def condition_line(condition: Condition) -> str:
    ending = "until the GM ends it" if condition.lasting else "until the scene ends"
    ending = f"for {counted(condition.days, 'day')}" if condition.days else ending
    parts = (
        modifiers_text(condition.modifiers),
        f"{condition.damage} damage each round" if condition.damage else "",
        f"{counted(condition.colours_lost, 'colour')} not regained" if condition.colours_lost else "",
        f"for {counted(condition.rounds, 'round')}" if condition.rounds else ending,
        f"cured by {condition.ended_by.label} {condition.difficulty}" if condition.ended_by else "",
    )
    line = " · ".join(filter(None, parts))
    return line[0].upper() + line[1:]
