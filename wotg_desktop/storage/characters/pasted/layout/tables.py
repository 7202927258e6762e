"""Putting numbers beside their words where a layout parts them: under a header row, or on the next line."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, takewhile

from wotg_desktop.storage.characters.pasted.identity import FIELDS
from wotg_desktop.storage.characters.pasted.kung_fu.heads import head_of
from wotg_desktop.storage.characters.pasted.layout.lines import Line, folded
from wotg_desktop.storage.characters.pasted.ratings import TERM, VALUE
from wotg_desktop.storage.characters.pasted.vocabulary import (
    GAP,
    SIGNED,
    SKILLS,
    SPECIALTY,
    WEAPON_NUMBERS,
    any_of,
    named,
)

_WIDEST = 500
_COLUMNS = {
    **WEAPON_NUMBERS,
    "name": "name|weapons?|techniques?|skills?|attributes?|stat|trait|chi|colou?r",
    "rating": "rating|value|score|dots|ranks?|current|now",
    "maximum": "max(?:imum)?",
    "specialty": SPECIALTY,
    "level": "level|lvl|lv|no\\.?",
    "cost": "(?:chi )?cost",
    "pool": "pool|dice",
    "modifier": r"(?:chi )?mod(?:ifier)?\.?",
    "text": "effects?|description|notes?|text|type|kind|hands|special",
}
_RATED = re.compile(rf"{TERM}|{any_of(FIELDS)}|origin")
_TERM = re.compile(TERM)
_LONE_SKILL = re.compile(rf"{any_of(SKILLS)}{GAP}[0-9]{{1,2}}")
_LONE_SPECIALTY = re.compile(rf"(?:{SPECIALTY}): [^()\[\]]{{1,120}}")
_WEAPON_NUMBER = re.compile(
    rf"({any_of(WEAPON_NUMBERS)})(?: bonus)?[ :=|]{{1,3}}{SIGNED},?"
    rf"|{SIGNED} ?({any_of(WEAPON_NUMBERS)}),?"
)
_ARMOUR_NUMBER = re.compile(
    r"-[0-9]+ (?:to |from )?(?:damage|dmg|(?:all )?physical)|(?:stops|absorbs|protection"
    r"|penalty):? [+-]?[0-9]|(?:damage|dmg):? -[0-9]|reduces (?:all )?damage"
)


def untabled(lines: list[Line]) -> list[Line]:
    """The lines, with each table row reworded to stand by itself. They are numbered afresh."""
    kept = [line for line in lines if re.search(r"[^\s|:=+_*─━═┼-]", line.text) or line.typed.startswith(">")]
    for above, line in pairwise(kept):
        between = lines[above.number + 1 : line.number]
        line.after_gap |= any(
            each.after_gap or re.fullmatch(r"[-_=*─━═]{4,}", each.typed) for each in between
        )
    lines = kept
    result: list[Line] = []
    at, steps = 0, _level_steps(lines)
    while at < len(lines):
        rows, used = (
            _table(lines, at)
            or (_name_below(lines, at) if at in steps else None)
            or _numbers_below(lines, at)
            or _stacked_weapon(lines, at)
            or _specialty_below(lines, at)
            or _armour_below(lines, at)
            or ([lines[at]], 1)
        )
        result += rows
        at += used
    seen: Counter[str] = Counter()
    for number, line in enumerate(result):
        line.number, line.repeat = number, seen[line.typed.strip()]
        seen[line.typed.strip()] += 1
    return result


def _cells(line: Line) -> list[str]:
    if len(line.text) > _WIDEST or line.typed.startswith(">"):
        return []
    return [cell.strip() for cell in line.text.split("|" if "|" in line.text else "  ")]


def _merged(lines: list[Line], text: str) -> Line:
    return replace(lines[0], typed="\n".join(line.typed for line in lines), text=text)


def _table(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    heads = _cells(lines[at])
    if len(heads) < 2 or at + 1 == len(lines):
        return None
    columns = [named(_COLUMNS, folded(head)) for head in heads]
    techniques = bool(re.search("technique|effect|description", lines[at].words)) and "strike" not in columns
    if techniques:
        columns = [
            "cost" if folded(head) == "chi" else each for head, each in zip(heads, columns, strict=True)
        ]
    if ("strike" in columns and "damage" in columns) or ("cost" in columns and "name" in columns):
        columns = [each or ("text" if place else "name") for place, each in enumerate(columns)]
    if all(columns) and ("name" in columns or "strike" in columns):
        rows = []
        for below in range(at + 1, len(lines)):
            cells = _cells(lines[below])
            if not 2 <= len(cells) <= len(heads) + 1 or all(named(_COLUMNS, folded(c)) for c in cells):
                break
            if "strike" in columns and re.match("armou?r", lines[below].words):
                break
            names = ["name"] * (len(cells) - len(heads)) + [str(column) for column in columns]
            rows.append(
                lines[below].reworded(_row(list(zip(names, cells, strict=False)), techniques=techniques))
            )
        return (rows, len(rows) + 1) if rows else None
    cells = _cells(lines[at + 1])
    across = len(cells) == len(heads) and not any(_RATED.match(folded(cell)) for cell in cells)
    if across and all(_RATED.fullmatch(folded(head)) for head in heads):
        text = "; ".join(f"{head}: {cell}" for head, cell in zip(heads, cells, strict=True))
        return [_merged(lines[at : at + 2], text)], 2
    return None


def _row(cells: list[tuple[str, str]], *, techniques: bool) -> str:
    cells = [(column, cell) for column, cell in cells if folded(cell).strip("- ")]
    first = dict(reversed(cells))
    name, texts = first.get("name", ""), [cell for column, cell in cells if column == "text"]
    if "strike" in first:
        numbers = ", ".join(f"{column} {first[column]}" for column in WEAPON_NUMBERS if column in first)
        own = [f"specialty: {first['specialty']}"] if "specialty" in first else []
        return ", ".join([f"Weapon: {name} ({numbers})", *texts, *own])
    if "cost" in first or (techniques and name):
        given = first.get("level") or first.get("rating")
        level = f"Level {given}, " if given else ""
        cost = f" (cost {first['cost']})" if "cost" in first else ""
        return f"Technique: {level}{name}{cost}: {'; '.join(texts)}"
    shapes = {
        "maximum": "/{}",
        "specialty": " ({})",
        "pool": " ({}d)",
        "modifier": " (mod {})",
        "name": " | {}",
    }
    if "rating" not in first and "level" not in first:
        shapes |= {"maximum": " max {}", "pool": " {}"}
    return "".join(shapes.get(column, " {}").format(cell) for column, cell in cells).lstrip(" |")


def _numbers_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Might Speed Presence` over or before `3 4 2`, or one word over one number."""
    words, _, numbers = lines[at].words.partition(":")
    used = lines[at : at + (1 if numbers else 2)]
    numbers = numbers or used[-1].words
    if not all(map(_cells, used)) or re.search(r"[^\W\d]", numbers.replace("none", "")):
        return None
    terms, values = _TERM.findall(words), re.findall(VALUE, numbers)
    if len(terms) != len(values):
        values = re.findall("[0-9]+", numbers)
    rest = _TERM.sub("", words) + re.sub(r"[0-9]", "", re.sub(VALUE, "", numbers))
    if rest.strip(" |,/") or len(terms) != len(values) or len(terms) + len(used) < 3:
        return None
    return [_merged(used, "; ".join(map("{}: {}".format, terms, values)))], len(used)


def _specialty_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Melee 3` over `Specialty: swords +1`."""
    two = lines[at : at + 2]
    if len(two) < 2 or not _LONE_SKILL.fullmatch(two[0].words) or not _LONE_SPECIALTY.fullmatch(two[1].words):
        return None
    return [_merged(two, f"{two[0].text} ({two[1].text})")], 2


def _stacked_weapon(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """Speed, Strike and Damage on a line each."""
    three = lines[at : at + 3]
    found = (_WEAPON_NUMBER.fullmatch(line.words) for line in three)
    if {named(WEAPON_NUMBERS, each[1] or each[2]) for each in found if each} != set(WEAPON_NUMBERS):
        return None
    return [_merged(three, ", ".join(line.text.rstrip(",") for line in three))], 3


def _armour_below(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """`Medium armour` over `−10 damage` and `−5 to physical actions`."""
    if len(lines[at].words) > 80 or not re.search(r"\w.*armou?r|armou?r(?::| -) \w", lines[at].words):
        return None
    head, classed = head_of(lines[at]), re.search(r"(?:light|medium|heavy) armou?r(?! \w)", lines[at].words)
    if head and not classed and (head.numbered or head.details.level or head.details.names_chi):
        return None  # It is a technique, such as "2: Iron Armour".
    used = lines[at : at + 1]
    used += takewhile(lambda line: _ARMOUR_NUMBER.match(line.words), lines[at + 1 : at + 3])
    return ([_merged(used, ", ".join(line.text for line in used))], len(used)) if used[1:] else None


def _level_steps(lines: list[Line]) -> set[int]:
    """The places of `Level 1`, `Level 2`… where they count up, each alone on a line over a name."""
    alone = [
        (at, int(level[1]))
        for at, (line, below) in enumerate(pairwise(lines))
        if (level := re.fullmatch("(?:level|lvl|rank) ([0-9]):?", line.words))
        and re.match(r"(?!cost|chi\b|level)[^\W\d][^:.]{0,60}(?:$|[(:])", below.words)
    ]
    steps: set[int] = set()
    for (above, low), (below, high) in pairwise(alone):
        if high == low + 1 and (low == 1 or above in steps):
            steps |= {above, below}
    return steps


def _name_below(lines: list[Line], at: int) -> tuple[list[Line], int]:
    two = lines[at : at + 2]
    return [_merged(two, f"{two[0].text.rstrip(':')}, {two[1].text}")], 2
