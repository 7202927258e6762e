"""Text to read and copy, on a card. It is built from plain strings, so names are never markup."""

from collections.abc import Sequence

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import on_panel

_SPACE_ABOVE = {"caps": 12, "strong": 6}


class TextPane(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._passages: Sequence[Passage] = ()
        tokens = look.tokens
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        self.setFont(look.font())
        self.setMinimumSize(look.px(120), look.px(56))
        self.document().setDocumentMargin(look.px(9))
        self.document().setUndoRedoEnabled(False)
        on_panel(self)
        self.setStyleSheet(
            f"QTextBrowser {{ background: {tokens.card}; color: {tokens.text}; border-radius: 8px;"
            f" border: 1px solid {tokens.card}; padding: 2px;"
            f" selection-background-color: {tokens.accent}; selection-color: {tokens.on_accent}; }}"
            f"QTextBrowser:focus {{ border-color: {tokens.accent}; }}"
        )
        bar = self.verticalScrollBar()
        bar.setStyleSheet(f"{bar.styleSheet()} QScrollBar {{ background: {tokens.card}; }}")

    def step(self, by: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + by * 3 * bar.singleStep())

    def show_passages(self, passages: Sequence[Passage]) -> None:
        if passages == self._passages:
            return
        self._passages, scrolled = passages, self.verticalScrollBar().value()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for index, passage in enumerate(passages):
            block = QTextBlockFormat()
            if index:
                block.setTopMargin(look.px(_SPACE_ABOVE.get(passage.role, 3)))
                cursor.insertBlock(block)
            else:
                cursor.setBlockFormat(block)
            if passage.lead:
                cursor.insertText(f"{passage.lead}  ", _letters("strong", passage.ink))
            cursor.insertText(passage.text.replace("\n", "\u2028"), _letters(passage.role, passage.ink))
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)


def _letters(role: str, ink: Ink) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setFont(look.font(role))
    letters.setForeground(look.colour(ink))
    return letters
