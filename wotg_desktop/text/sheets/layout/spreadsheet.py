"""A spreadsheet's rows as lines, with a tab between cells."""

import csv
import io
import re

from wotg_desktop.rules.refusal import Refusal


def _rows(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error as error:
        raise Refusal(f"That spreadsheet cannot be read: {error}.") from None


def _width(rows: list[list[str]]) -> int:
    """A spreadsheet saves every row with as many cells. This is 0 if they differ."""
    widths = {len(row) for row in rows if row}
    return widths.pop() if len(widths) == 1 else 0


def is_spreadsheet(text: str) -> bool:
    """Commas with nothing between them, or quoted cells, are in no sheet that a person typed."""
    signs = {",": ",,", ";": ";;", "\t": '\t"'}
    return any(sign in text and _width(_rows(text[:100_000], each)) > 1 for each, sign in signs.items())


def _cell(text: str) -> str:
    """On one line. A column with decimals saves 5 as 5.0."""
    return re.sub(r"^([+-]?[0-9]+)[.,]00?$", r"\1", " ".join(text.split()))


def cells_as_text(text: str) -> str:
    readings = [_rows(text, each) for each in ",;\t"]
    rows = max(readings, key=lambda rows: (_width(rows) > 1, sum(map(len, rows))))
    return "".join("\t".join(map(_cell, row)).rstrip("\t") + "\n" for row in rows)
