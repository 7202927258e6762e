"""Reading the lines under a style's name: its colour, level, rarity, weapon and critical effects."""

import re

from wotg_desktop.text.sheets.findings import Findings
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import details_of
from wotg_desktop.text.sheets.kung_fu.drafts import StyleSoFar
from wotg_desktop.text.sheets.kung_fu.outline import Outline
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import EFFECTS, any_of


def read_about_style(found: Findings, outline: Outline, style: StyleSoFar, line: Line) -> bool:
    """False if the line is something else."""
    fields = cues.style_fields(line)
    details = details_of(line.reworded(line.text[: fields[0][1]])) if fields else outline.details(line)
    if not details or (fields and details.text) or (not fields and re.search("[0-9]/[0-9].*/", line.words)):
        return False
    if not fields and style.level is not None and details.number is not None:
        return False
    if details.cost is not None and "cost" in line.words:
        return False
    style.take(details)
    style.lines.append(line)
    understood = [_read_field(outline, style, line, *each) for each in fields if each[0] != "about"]
    if details.text or not all(understood):
        found.leave(line)
    elif len(understood) < len(fields):
        style.about.append(line)
    return True


def _read_field(outline: Outline, style: StyleSoFar, line: Line, kind: str, start: int, end: int) -> bool:
    """Its value stops at a colour or a level that follows it."""
    for stop in re.compile(r"[;|]|[,.] |  ").finditer(line.words, start, end):
        more = outline.details(line.reworded(line.text[stop.end() : end]))
        if more and not more.text:
            style.take(more)
            return _read_value(style, line, kind, start, stop.start())
    return _read_value(style, line, kind, start, end)


def _read_value(style: StyleSoFar, line: Line, kind: str, start: int, end: int) -> bool:
    """Whether all of it was understood."""
    label = cues.STYLE_FIELD.match(line.words, start)
    start = label.end() if label else start
    if kind == "effects":
        words = re.sub(r"knock\w*[ -]?(back|down)", r"knocking \1", line.words[start:end])
        known = {
            m.start(): name
            for name, pattern in EFFECTS.items()
            for m in re.finditer(rf"\b(?:{pattern})", words)
        }
        style.effects = tuple(dict.fromkeys((*style.effects, *(known[at] for at in sorted(known)))))
        return not re.search(r"\w", re.sub(rf"{any_of(EFFECTS)}|\b(?:and|or|none)\b", "", words))
    value = line.part(start, end, edges=" ,;:|=.")
    if kind == "rarity":
        style.rarity = value
    else:
        style.weapon = ", ".join(filter(None, (style.weapon, value)))
    return True
