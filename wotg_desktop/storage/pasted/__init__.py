"""Character sheets as people type them on wikis and forums: read by vocabulary, and written to read back."""

from wotg_desktop.storage.pasted.reader import SHEET_LENGTH, read_sheet
from wotg_desktop.storage.pasted.writer import sheet_as_text

__all__ = ["SHEET_LENGTH", "read_sheet", "sheet_as_text"]
