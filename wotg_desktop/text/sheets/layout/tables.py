"""Rewording each row of a table to stand by itself, going by the header row."""

import re
from itertools import takewhile

from wotg_desktop.rules.skills import COLOUR_OF
from wotg_desktop.text.sheets.layout.lines import Line, folded, merged
from wotg_desktop.text.sheets.scanners.identity import FIELDS
from wotg_desktop.text.sheets.scanners.ratings import TERM
from wotg_desktop.text.sheets.vocabulary import (
    ATTRIBUTES,
    SIGNED,
    SPECIALTY,
    WEAPON_NUMBERS,
    any_of,
    named,
)

_WIDEST = 500
_COLUMNS = {
    **WEAPON_NUMBERS,
    "technique": "(?:technique|tech|move)s?(?: name)?",
    "style": "(?:kung[ -]?fu )?styles?(?: name)?|kung[ -]?fu|martial art",
    "armour": "armou?r",
    "skill": "skills?",
    "attribute": r"attributes?|attr\.?|stat",
    "colour": "(?:chi )?colou?r|element",
    "chi": "chi",
    "name": "(?:weapon )?name|weapons?|trait|virtue|item|field",
    "rating": "rating|value|score|dots|ranks?|current(?: chi)?|(?:chi )?now",
    "maximum": "(?:chi )?max(?:imum)?(?: chi)?",
    "specialty": SPECIALTY,
    "level": r"level|lvl|lv|no\.?",
    "cost": "(?:chi )?cost",
    "pool": "(?:dice )?pool|dice",
    "modifier": r"(?:chi )?mod(?:ifier)?\.?",
    "stops": "(?:damage )?reduction|protection|stops|absorbs|soak|dr",
    "penalty": "penalty",
    "text": "effects?|description|notes?|text|type|kind|hands|special|range|duration",
}
_NAMING = ("name", "skill", "attribute", "colour", "chi")
_NUMBERS = (*WEAPON_NUMBERS, "level", "rating", "maximum", "stops", "penalty")
_RATED = re.compile(rf"{TERM}|{any_of(FIELDS)}|origin")
_NUMBER = re.compile(rf"{SIGNED}(?:/[0-9]+)?|-")

Row = list[tuple[str, str]]  # Each cell, after the name of its column.


def cells_of(line: Line) -> list[str]:
    if len(line.text) > _WIDEST or line.typed.startswith(">"):
        return []
    return [cell.strip() for cell in line.text.split("|" if "|" in line.text else "  ")]


def cells_in_rows(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    """A table from a word processor, which comes with each cell on its own line."""
    heads = list(takewhile(lambda line: _column(line.words) or _is_attribute(line.words), lines[at : at + 8]))
    if len(heads) < 3:
        return None
    columns = [str(_column(line.words)) for line in heads]
    across = all(_is_attribute(line.words) for line in heads)
    numeric = [across or column in _NUMBERS for column in columns]
    rows = [heads]
    while any(numeric) and len(row := lines[(top := at + len(rows) * len(heads)) : top + len(heads)]) == len(
        heads
    ):
        cells = zip(row, numeric, columns, strict=True)
        if any(bool(_NUMBER.fullmatch(line.words)) != wanted for line, wanted, of in cells if of != "cost"):
            break
        rows.append(row)
    joined = [merged(row, " | ".join(line.text for line in row)) for row in rows]
    return (joined, len(rows) * len(heads)) if rows[1:] else None


def table(lines: list[Line], at: int) -> tuple[list[Line], int] | None:
    heads = [each for each in cells_of(lines[at]) if each]
    if len(heads) < 2 or at + 1 == len(lines):
        return None
    if not (columns := _columns(heads)):
        return _across(lines, at, heads)
    reworded: list[Line] = []
    style, end = "", at + 1
    while end < len(lines) and (row := _row(lines[end], lines[at], columns)):
        line, cells = lines[end], dict(reversed(row))
        if "technique" not in columns:
            reworded.append(line.reworded(_wording(row, columns)))
        else:
            if cells.get("style", style) != style:
                reworded.append(line.piece(f"Style: {(style := cells['style'])}"))
            reworded += [line.reworded(_technique(row))] if "technique" in cells else []
        end += 1
    if reworded and "technique" in columns and "style" not in columns:
        reworded.insert(0, lines[at].piece("Techniques"))
    return (reworded, end - at) if reworded else None


def _column(head: str) -> str | None:
    return named(_COLUMNS, head.rstrip(":")) if len(head) < 30 else None


def _is_attribute(words: str) -> bool:
    return bool(re.fullmatch(any_of(ATTRIBUTES), words))


def _columns(heads: list[str]) -> list[str]:
    """What each column holds, or nothing if this is no header row."""
    found = [_column(folded(head)) for head in heads]
    if "strike" in found and "damage" in found:
        columns = [each if each in (*WEAPON_NUMBERS, "specialty") else "text" for each in found]
        if places := [place for place, each in enumerate(found) if each in ("name", "style", None)]:
            columns[places[0]] = "name"
        return columns
    words = folded("|".join(heads))
    of_gear = re.search("item|trait|virtue|weapon", words)
    described = "name" in found and ("cost" in found or re.search("effect|description", words))
    if ("technique" in found or (described and not of_gear)) and len(found) - found.count(None) > 1:
        same = {"chi": "cost", "rating": "level", "name": "style" if "technique" in found else "technique"}
        kept = ("technique", "style", "level", "cost")
        return [each if (each := same.get(str(column), str(column))) in kept else "text" for column in found]
    columns = [each for each in found if each]
    names = [each for each in columns if each in (*_NAMING, "style", "armour")]
    if len(columns) < len(found) or not names:
        return []
    ratings = [place for place, each in enumerate(columns) if each in ("rating", "level")]
    if len(ratings) == 1 and {"skill", "attribute"} <= set(columns[: ratings[0]]):
        return ["" if each == "attribute" else each for each in columns]  # It only groups the skills.
    return columns


def _row(line: Line, header: Line, columns: list[str]) -> Row:
    """Its cells that are not empty, or nothing if the table has ended."""
    cells, heads = cells_of(line), cells_of(header)
    under = list(zip(heads, cells, strict=False))
    in_step = len(cells) <= len(heads) and _margin(line) == _margin(header)
    if in_step and not any(
        cell for head, cell in under if not head
    ):  # An empty column only parts two tables.
        cells = [cell for head, cell in under if head]
    elif len(cells) > len(columns) or "" in heads:  # Tabs are repeated to line the columns up.
        cells = [each for each in cells if each]
    if not 2 <= len(cells) <= len(columns) + 1 or all(_column(folded(cell)) for cell in cells if cell):
        return []
    if "strike" in columns and re.match("armou?r", line.words):
        return []
    if line.after_gap and (len(cells) != len(columns) or not re.search("[0-9]", line.words)):
        return []
    missing = len(columns) - len(cells)
    spanned = columns[0] == "style" and cells[0].isdigit()  # The cell above reaches down to this row.
    blanks = min(max(_margin(line) - _margin(header), spanned), max(missing, 0))
    names = ["name"] * -missing + columns[blanks:]
    return [
        (name, cell) for name, cell in zip(names, cells, strict=False) if name and folded(cell).strip("- ")
    ]


def _margin(line: Line) -> int:
    """How many cell borders come before its first word."""
    start = re.match(r"[ \t|!]*", line.typed)
    return len(re.findall(r"\|\|?|[\t!]", start[0] if start else ""))


def _technique(row: Row) -> str:
    cells, texts = dict(reversed(row)), [cell for column, cell in row if column == "text"]
    level = f"Level {cells['level']}, " if "level" in cells else ""
    cost = f" (cost {cells['cost']})" if "cost" in cells else ""
    return f"Technique: {level}{cells['technique']}{cost}: {'; '.join(texts)}"


def _wording(row: Row, columns: list[str]) -> str:
    cells = dict(reversed(row))
    if "strike" in columns:
        numbers = ", ".join(f"{column} {cells[column]}" for column in WEAPON_NUMBERS if column in cells)
        texts = [cell for column, cell in row if column == "text"]
        own = [f"specialty: {cells['specialty']}"] if "specialty" in cells else []
        return ", ".join([f"Weapon: {cells.get('name', '')} ({numbers})", *texts, *own])
    if "style" in columns:
        others = (f"({'level ' * cell.isdigit()}{cell})" for column, cell in row if column != "style")
        return " ".join([f"Style: {cells.get('style', '')}", *others])
    if "armour" in columns:
        labels = {"armour": "Armour: ", "stops": "stops ", "damage": "stops ", "penalty": "penalty "}
        return ", ".join(labels.get(column, "") + cell for column, cell in row)
    attribute = named(ATTRIBUTES, folded(cells.get("attribute", "")))
    if attribute and _NUMBER.fullmatch(folded(cells.get("chi", ""))):
        row = [(of, f"{COLOUR_OF[attribute].label} chi {cell}" if of == "chi" else cell) for of, cell in row]
    shapes = (
        dict.fromkeys(_NAMING, " | {}")
        | {"text": " ({})" if columns[0] == "name" else " {}"}
        | {"specialty": " ({})", "modifier": " (mod {})"}
        | (
            {"cost": ""} if "skill" in cells or "attribute" in cells else {}
        )  # What a rating cost is no value.
    )
    if "rating" in cells or "level" in cells:
        shapes |= {"maximum": "/{}", "pool": " ({}d)"}
    else:
        shapes |= {"maximum": " max {}"}
    if [column for column, _ in row[-2:]] == ["maximum", "rating"]:
        row = [*row[:-2], row[-1], row[-2]]
    return "".join(shapes.get(column, " {}").format(cell) for column, cell in row).lstrip(" |")


def _across(lines: list[Line], at: int, heads: list[str]) -> tuple[list[Line], int] | None:
    """Words along the header, over one row of values, or over several that each start with a label."""
    if _column(folded(heads[0])) and not _RATED.fullmatch(folded(heads[0])):
        heads = heads[1:]
    rated = [head for head in heads if _RATED.fullmatch(folded(head))]
    if len(rated) < (2 if "|" in lines[at].text else max(len(heads), 2)) or re.search(
        "[0-9]", lines[at].words
    ):
        return None
    texts: list[str] = []
    for line in lines[at + 1 : at + 5]:
        cells = cells_of(line)
        cells = cells if len(cells) == len(heads) else [each for each in cells if each]
        label = _column(folded(cells.pop(0))) if len(cells) == len(heads) + 1 else ""
        if label is None or (texts and not label) or len(cells) != len(heads):
            break
        if any(_RATED.match(folded(cell)) for cell in cells):
            break
        texts.append("; ".join(_labelled(head, cell, label) for head, cell in zip(heads, cells, strict=True)))
    end = at + 1 + len(texts)
    return ([merged(lines[at:end], "; ".join(texts))], end - at) if texts else None


def _labelled(head: str, cell: str, row: str) -> str:
    attribute = named(ATTRIBUTES, folded(head))
    if attribute and row in ("chi", "maximum"):
        head = COLOUR_OF[attribute].label
    return f"{head} mod {cell}" if row == "modifier" else f"{head}{' max' * (row == 'maximum')}: {cell}"
