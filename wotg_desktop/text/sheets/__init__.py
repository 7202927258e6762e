"""Character sheets as people type them on wikis and forums: read by vocabulary, and written to read back.

The reader and the writer are imported on first use, since compiling their patterns would slow every start.
"""

from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.text.import_result import Fixes, ImportResult

__all__ = ["SHEET_LENGTH", "read_sheet", "read_styles", "sheet_as_text"]

SHEET_LENGTH = 300_000


def read_sheet(text: str, fixes: Fixes | None = None) -> ImportResult:
    """The character on a typed sheet. Every line that is not wholly understood is kept in the notes."""
    from wotg_desktop.text.sheets.reader import read

    text = text.replace("@\u200b", "@")  # As it is copied for a chat.
    return read(limits.short_enough("A pasted sheet", text, SHEET_LENGTH), fixes or Fixes())


def read_styles(text: str) -> tuple[tuple[Style, ...], tuple[str, ...]]:
    """The styles on a page with no character around them, and messages on what was assumed or not read."""
    from wotg_desktop.text.sheets.reader import read_kung_fu

    return read_kung_fu(limits.short_enough("A pasted style", text, SHEET_LENGTH))


def sheet_as_text(character: Character) -> str:
    from wotg_desktop.text.sheets.writer import written

    return written(character)
