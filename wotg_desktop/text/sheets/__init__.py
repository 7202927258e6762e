"""Typed character sheets: read in three passes (lines, labels, fields), and written to read back.

The reader and the writer are imported on first use, since compiling their patterns would slow every start.
"""

from collections.abc import Sequence

from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.text.import_result import ImportResult, Labels

__all__ = ["SHEET_LENGTH", "read_sheet", "sheet_as_text"]

SHEET_LENGTH = 300_000


def read_sheet(
    text: str, chosen: Labels | None = None, known: Sequence[Style] = (), *, only_kung_fu: bool = False
) -> ImportResult:
    """Every line that is not wholly understood is kept in the notes.

    A style that is only named takes its techniques from its namesake among the `known`.
    """
    from wotg_desktop.text.sheets.assembly import assembled
    from wotg_desktop.text.sheets.fields import fields_of
    from wotg_desktop.text.sheets.labels import labelled
    from wotg_desktop.text.sheets.layout.arranging import arranged

    text = limits.short_enough("A pasted sheet", text, SHEET_LENGTH).replace("@\u200b", "@")  # As in a chat.
    lines, is_copy = arranged(text)
    rows = labelled(lines, chosen or {}, is_copy=is_copy, only_kung_fu=only_kung_fu)
    return assembled(fields_of(rows, is_copy), rows, known)


def sheet_as_text(character: Character) -> str:
    from wotg_desktop.text.sheets.writer import written

    return written(character)
