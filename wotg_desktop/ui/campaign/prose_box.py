"""A box for the GM's prose, in which a name from the cast is lit and leads to that person."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QMouseEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from wotg_desktop.models.campaign.mentions import Mention, mentions_in
from wotg_desktop.models.store import Store
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.inputs import TextBox

_MOST_LIT = 500


class ProseBox(TextBox):
    def __init__(
        self, name: str, placeholder: str, lines: int, store: Store, show_person: Callable[[str], None]
    ) -> None:
        super().__init__(name, placeholder, lines)
        self._store, self._show_person = store, show_person
        self.mentions: list[Mention] = []  # Placed as Qt counts, in which an emoji is two characters.
        self._read: object = None
        self.setMouseTracking(True)
        self.textChanged.connect(self.light)
        store.changed.connect(self.light)

    def light(self) -> None:
        text, state = self.text(), self._store.state
        if self._read == (text, state.characters):
            return
        self._read, self.mentions, lit = (text, state.characters), [], []
        for each in mentions_in(state, text)[:_MOST_LIT]:
            start, end = (len(text[:at].encode("utf-16-le", "replace")) // 2 for at in each[:2])
            self.mentions.append(Mention(start, end, each.who))
            selection, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            selection.cursor = cursor
            selection.format.setForeground(look.colour("accent"))
            lit.append(selection)
        self.setExtraSelections(lit)

    def _person_at(self, point: QPoint) -> str:
        at = self.cursorForPosition(point)
        near = self.cursorRect(at).adjusted(-look.px(8), 0, look.px(8), 0).contains(point)
        return next(
            (each.who for each in self.mentions if near and each.start <= at.position() <= each.end), ""
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_name = self._person_at(event.position().toPoint())
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if on_name else Qt.CursorShape.IBeamCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        who = self._person_at(event.position().toPoint())
        if who and event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._show_person(who)
