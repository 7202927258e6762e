"""The first pass: the text as plain lines, each of which says one whole thing."""

import re
from collections import Counter
from collections.abc import Callable

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.text.sheets.layout.lines import Line, lines_of
from wotg_desktop.text.sheets.layout.spreadsheet import cells_as_text, is_spreadsheet
from wotg_desktop.text.sheets.layout.stacks import (
    STACKS,
    bracket_below,
    with_levels_joined,
    without_name_labels,
)
from wotg_desktop.text.sheets.layout.tables import cells_in_rows, table
from wotg_desktop.text.sheets.layout.web_page import is_web_page, page_as_text

SHEET_LINES = 20_000

# Lines that Copy as text has always written, in this order.
_OF_A_COPY = (
    r"name: .+",
    r"archetype: \w+",
    r"wu wei \d+(?:: .+)?",
    r"health: \d+ per level",
    r"aura: \d+/\d+",
    r"river: \d+",
)
_NO_RULE = re.compile(r"[^\s|:=+_*~─━═┼-]")
# Given the lines and a place: what to put there instead, and how many lines that replaces.
Rewording = Callable[[list[Line], int], tuple[list[Line], int] | None]


def _with_words(lines: list[Line]) -> list[Line]:
    """A rule across the page counts as a gap."""
    kept, gap = [], False
    for line in lines:
        if _NO_RULE.search(line.text) or line.typed.startswith(">"):
            line.after_gap, gap = line.after_gap or gap, False
            kept.append(line)
        else:
            gap = gap or line.after_gap or bool(re.fullmatch(r"[-_=*~─━═]{4,}", line.typed))
    return kept


def arranged(text: str) -> tuple[list[Line], bool]:
    """The lines of a sheet, numbered afresh, and whether the app wrote it."""
    if "\0" in text or re.search("[\ud800-\udfff]", text):
        raise Refusal("That text holds a broken character.")
    if max(text.count("\n"), text.count("\r")) > SHEET_LINES:
        raise Refusal(f"A pasted sheet can have {SHEET_LINES:,} lines at most.")
    text = page_as_text(text) if is_web_page(text) else cells_as_text(text) if is_spreadsheet(text) else text
    lines = lines_of(text)
    rest = iter(lines)
    is_copy = all(any(re.fullmatch(mark, line.words) for line in rest) for mark in _OF_A_COPY)
    if is_copy:
        lines = _with_words(lines)
    else:
        lines = _with_words(_reworded(lines, cells_in_rows))
        lines = without_name_labels(_reworded(lines, bracket_below))
    lines = _reworded(with_levels_joined(_reworded(lines, table)), *STACKS)
    seen: Counter[str] = Counter()
    for number, line in enumerate(lines):
        line.number, line.repeat = number, seen[line.typed.strip()]
        seen[line.typed.strip()] += 1
    return lines, is_copy


def _reworded(lines: list[Line], *ways: Rewording) -> list[Line]:
    result: list[Line] = []
    at = 0
    while at < len(lines):
        tried = () if lines[at].typed.startswith(">") else (way(lines, at) for way in ways)
        rows, used = next(filter(None, tried), ([lines[at]], 1))
        result += rows
        at += used
    return result
