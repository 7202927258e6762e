"""The box that a sheet is pasted into.

It takes a browser's HTML, which has the list numbers that its text loses.
"""

from PySide6.QtCore import QMimeData, Signal

from wotg_desktop.text.sheets.layout.web_page import has_layout, page_as_text
from wotg_desktop.ui.widgets.inputs import TextBox


def text_in(data: QMimeData | None) -> str:
    if data is None:
        return ""
    return page_as_text(data.html()) if data.hasHtml() and has_layout(data.html()) else data.text()


class SheetBox(TextBox):
    filled = Signal()  # A paste gave it all of its text.

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(text := text_in(source))
        if "\n" in text.strip() and len(self.text()) <= len(text):
            self.filled.emit()
