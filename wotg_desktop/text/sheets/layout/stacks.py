"""Joining the parts of one thing where a sheet gives each its own line."""

import re
from itertools import pairwise, takewhile

from wotg_desktop.text.sheets.kung_fu.heads import head_of
from wotg_desktop.text.sheets.layout.lines import Line, merged
from wotg_desktop.text.sheets.layout.tables import cells_of
from wotg_desktop.text.sheets.scanners.ratings import TERM, VALUE
from wotg_desktop.text.sheets.vocabulary import (
    GAP,
    SIGNED,
    SKILLS,
    SPECIALTY,
    WEAPON_NOUN,
    WEAPON_NUMBERS,
    any_of,
    named,
)

_TERM = re.compile(TERM)
_LONE_SKILL = re.compile(rf"{any_of(SKILLS)}{GAP}[0-9]{{1,2}}")
_LONE_SPECIALTY = re.compile(rf"(?:{SPECIALTY})(?::| -) [^()\[\]]{{1,120}}")
_WITH_DICE = re.compile(r"[^\W\d][^0-9()\[\]]{1,60} \+[12]|\+[12] [^0-9()\[\]]{1,60}")
_WEAPON_NUMBER = re.compile(
    rf"({any_of(WEAPON_NUMBERS)})(?: bonus)?[ :=|]{{1,3}}{SIGNED},?"
    rf"|{SIGNED} ?({any_of(WEAPON_NUMBERS)}),?"
)
_WEAPON_QUALITY = re.compile(r"(?:type|kind|skill|hands|range|reach|quality)(?::| -) \S.{0,40}")
_NAME = re.compile(r"(?:name|weapon(?: name)?)(?::| -) (?=\S)")
_ARMOUR_DETAIL = re.compile(
    r"-[0-9]+ (?:to |from )?(?:damage|dmg|(?:all )?physical)|(?:stops|absorbs|protection"
    r"|(?:damage )?reduction"
    r"|penalty):? [+-]?[0-9]|(?:damage|dmg):? -[0-9]|reduces (?:all )?damage"
    r"|(?:type|class|weight): (?:light|medium|heavy)"
)


def _numbers_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Might Speed Presence` over or before `3 4 2`, or one word over one number."""
    words, _, numbers = lines[at].words.partition(":")
    used = lines[at : at + (1 if numbers else 2)]
    numbers = numbers or used[-1].words
    if not all(map(cells_of, used)) or re.search(r"[^\W\d]", numbers.replace("none", "")):
        return None
    terms, values = _TERM.findall(words), re.findall(VALUE, numbers)
    if len(terms) != len(values):
        values = re.findall("[0-9]+", numbers)
    rest = _TERM.sub("", words) + re.sub(r"[0-9]", "", re.sub(VALUE, "", numbers))
    if rest.strip(" |,/") or len(terms) != len(values) or len(terms) + len(used) < 3:
        return None
    return [merged(used, "; ".join(map("{}: {}".format, terms, values)))], len(used)


def _specialties_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Melee 3` over `Specialty: swords +1`, or over `Swords +1` that is set further in."""
    skill = lines[at]
    if not _LONE_SKILL.fullmatch(skill.words):
        return None

    def is_one(line: Line) -> bool:
        nested = line.shape.nesting > skill.shape.nesting and _WITH_DICE.fullmatch(line.words)
        return bool(_LONE_SPECIALTY.fullmatch(line.words) or nested)

    own = list(takewhile(is_one, lines[at + 1 : at + 6]))
    text = f"{skill.text} ({', '.join(line.text for line in own)})"
    return ([merged([skill, *own], text)], len(own) + 1) if own else None


def _stacked_weapon(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """Speed, Strike and Damage on a line each. Under a name that is plainly a weapon's, two are enough."""
    label = _NAME.match(lines[at].words)
    first = at + bool(label or re.search(rf"{WEAPON_NOUN}\W?$", lines[at].words[-40:]))
    used = list(takewhile(_is_of_a_weapon, lines[first : first + 6]))
    numbers = [found for line in used if (found := _WEAPON_NUMBER.fullmatch(line.words))]
    said = {named(WEAPON_NUMBERS, each[1] or each[2]) for each in numbers}
    signed = first > at and all(re.search("[+-][0-9]", each[0]) for each in numbers)
    if len(said) < (2 if signed and (label or "speed" in said) else 3) or len(said) < len(numbers):
        return None
    in_order = sorted(used, key=lambda line: not _WEAPON_NUMBER.fullmatch(line.words))
    text = ", ".join(line.text.rstrip(",") for line in in_order)
    if label:
        return [merged([lines[at], *used], f"Weapon: {lines[at].text[label.end() :]}: {text}")], len(used) + 1
    return [*lines[at:first], merged(used, text)], first - at + len(used)


def _is_of_a_weapon(line: Line) -> bool:
    return bool(_WEAPON_NUMBER.fullmatch(line.words) or _WEAPON_QUALITY.fullmatch(line.words))


def _armour_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Medium armour` over `−10 damage` and `−5 to physical actions`."""
    used, text = lines[at : at + 1], lines[at].text
    if len(text) > 80 or "armo" not in lines[at].words:
        return None
    below = lines[min(at + 1, len(lines) - 1)]
    if re.fullmatch("armou?r:?", lines[at].words) and below.words.startswith("name: "):
        used, text = [*used, below], f"Armour: {below.text[6:]}"
    elif not re.search(r"\w.*armou?r|armou?r(?::| -) \w", lines[at].words):
        return None
    head, classed = head_of(lines[at]), re.search(r"(?:light|medium|heavy) armou?r(?! \w)", lines[at].words)
    if head and not classed and (head.numbered or head.details.level or head.details.names_chi):
        return None  # It is a technique, such as "2: Iron Armour".
    details = list(takewhile(lambda line: _ARMOUR_DETAIL.match(line.words), lines[at + len(used) : at + 5]))
    used += details
    return (
        ([merged(used, ", ".join([text, *(each.text for each in details)]))], len(used)) if used[1:] else None
    )


def _cost_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Cost:` over `2 Jade`."""
    two = lines[at : at + 2]
    if len(two) < 2 or not re.fullmatch("(?:chi )?cost:?", two[0].words) or not two[1].words[:1].isdigit():
        return None
    return [merged(two, f"Cost: {two[1].text}")], 2


def bracket_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """A line that was wrapped inside a bracket."""
    two = lines[at : at + 2]
    if len(two) < 2 or two[1].after_gap or two[1].shape.bullet:
        return None
    opened = two[0].words.rfind("(") > two[0].words.rfind(")")
    closed = re.match(r"[^()]{3,200}\)", two[1].words)
    return ([merged(two, f"{two[0].text} {two[1].text}")], 2) if opened and closed else None


STACKS = (_numbers_below, _stacked_weapon, _specialties_below, _armour_below, _cost_below)


def without_name_labels(lines: list[Line]) -> list[Line]:
    """After the character's own, `Name: Spark` over a level, a cost or a colour names kung fu."""
    labelled = [at for at, line in enumerate(lines[:-1]) if line.words.startswith("name: ")]
    places = {
        at
        for at in labelled[1:]
        if re.match("(?:level|cost|colou?r|chi cost):|chi: [a-z]+$", lines[at + 1].words)
    }
    return [line.reworded(line.text[6:]) if at in places else line for at, line in enumerate(lines)]


def with_levels_joined(lines: list[Line]) -> list[Line]:
    """Each level that stands alone over a technique's name, on the name's line."""
    steps = _level_steps(lines)
    return [
        merged(lines[at : at + 2], f"{line.text.rstrip('.):')}, {lines[at + 1].text}")
        if at in steps
        else line
        for at, line in enumerate(lines)
        if at - 1 not in steps
    ]


def _level_steps(lines: list[Line]) -> set[int]:
    """The places of `Level 1`, `Level 2`… where they count up, each alone on a line over a name."""
    alone = [
        (at, int(level[1]))
        for at, (line, below) in enumerate(pairwise(lines))
        if (level := re.fullmatch("(?:level |lvl |rank |(?=[0-9][.):]))([0-9])[.):]?", line.words))
        and re.match(r"(?!cost|chi\b|level)[^\W\d][^:.]{0,60}(?:$|[(:])", below.words)
    ]
    steps: set[int] = set()
    for (above, low), (below, high) in pairwise(alone):
        if high == low + 1 and (low == 1 or above in steps):
            steps |= {above, below}
    return steps
