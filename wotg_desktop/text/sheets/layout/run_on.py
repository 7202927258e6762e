"""Splitting a line that holds a style and its techniques into a line for each."""

import re
from collections import Counter
from collections.abc import Iterator

from wotg_desktop.text.sheets.findings import RATED_LINE, is_titled
from wotg_desktop.text.sheets.headings import KUNG_FU, NOTES, heading_in
from wotg_desktop.text.sheets.kung_fu.cues import (
    RULE_LABEL,
    STYLE_NAME,
    TEXT_LABEL,
    talks_rules,
)
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.kung_fu.lists import heads_in
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.ratings import TERM
from wotg_desktop.text.sheets.vocabulary import COLOURS, any_of

_NUMBER = re.compile(
    r"(?:^|(?<=[ ,;(]))(?:(?:level |lvl ?|lv ?|l)([1-9])(?:[.:,)]| -)?|\(([1-9])\)|([1-9])(?:[.:)]"
    r"| -)) (?=\S)"
)
_STYLE_AND_LEVEL = re.compile(r"([^\W\d][^0-9:(),|]{2,60}?),? (?:level |lvl |lv ?)?([1-9])(?::| -|,) (?=\S)")
_OF_KUNG_FU = re.compile(rf"{STYLE_NAME.pattern}|\b{any_of(COLOURS)}\b")
_A_LABEL = re.compile(r"(?:chi cost|costs?|price|chi)(?: ?[:=]| [0-9])")
_NO_STYLE = re.compile(
    rf"{TERM}|step|stance|form|move|style|.*\b(?:level|lvl|lv|rank|tier|technique|tech|session|cost|channel)"
)


def split_up(lines: list[Line]) -> list[Line]:
    of_kung_fu = set(_about_kung_fu(lines))
    led = {line: found for line in of_kung_fu if (found := _led_by_its_style(line))}
    times = Counter(lead[1] for lead, _ in led.values())
    result: list[Line] = []
    style = ""
    for line in lines:
        lead, head = led.get(line, (None, None))
        cost = head.details.cost if head else None
        if lead and (times[lead[1]] > 1 or (cost and cost.amount == int(lead[2]))):
            result += [] if lead[1] == style else [line.piece(line.part(*lead.span(1)))]
            result.append(line.piece(f"{lead[2]}. {line.text[lead.end() :]}", nested=True))
            style = lead[1]
        else:
            result += (_numbered(line) if line in of_kung_fu else []) or [line]
    return result


def _about_kung_fu(lines: list[Line]) -> Iterator[Line]:
    """Those under its heading, and those that name a style or a colour outside the notes."""
    section = ""
    for line in lines:
        heading = heading_in(line)
        if heading and (not heading.rest or heading.section == KUNG_FU):
            section = heading.section
        if section == KUNG_FU or (section != NOTES and _OF_KUNG_FU.search(line.words)):
            yield line


def _led_by_its_style(line: Line) -> tuple[re.Match[str], Head] | None:
    """`Lightfoot 2: Hare Step (2 Any) - run for free`."""
    lead = _STYLE_AND_LEVEL.match(line.words)
    if not lead or _NO_STYLE.fullmatch(lead[1]) or heading_in(line):
        return None
    rest = line.reworded(line.text[lead.end() :])
    head = head_of(rest)
    if _A_LABEL.match(rest.words) or TEXT_LABEL.match(rest.words) or RULE_LABEL.match(rest.words):
        return None  # `Stone Skin - Level 1 - Cost: 1 Jade` is a technique with its own name.
    if not head or head.numbered or len(heads_in(rest)) > 1:
        return None
    if not is_titled(line.text[: lead.end(1)]) or not is_titled(head.name):
        return None
    return None if talks_rules(head.words) and head.details.cost is None else (lead, head)


def _numbered(line: Line) -> list[Line]:
    """`Drifting Reed (Silver): 1. Bend Low, 2. Spring Back`, where the numbers count up from 1."""
    if len(line.words) > RATED_LINE or line.typed.startswith(">"):
        return []
    starts: list[int] = []
    for mark in _NUMBER.finditer(line.words):
        head = head_of(line.reworded(line.text[mark.end() :][:120].split(",")[0]))
        named = head and (line.text[mark.end()].isupper() or line.text.islower())
        if named and int(mark[mark.lastindex or 0]) == len(starts) + 1:
            starts.append(mark.start())
    if not starts:
        return []
    before = line.reworded(line.text[: starts[0]].rstrip(" :-–—,("))
    head = head_of(before)
    if len(starts) == 1 and not re.match(r": 1[.)]", line.words[max(starts[0] - 2, 0) :]):
        return []
    if before.text and (not head or head.numbered or head.details.text) and not heading_in(before):
        return []
    opened = line.words[: starts[0]].endswith("(")
    ends = [*starts[1:], len(line.text.removesuffix(")") if opened else line.text)]
    items = [line.text[start:end].rstrip(" ,;/|") for start, end in zip(starts, ends, strict=True)]
    return [line.piece(before.text)] * bool(before.text) + [line.piece(each, nested=True) for each in items]
