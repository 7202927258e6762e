"""After one letter has answered a question, keeps the rest of its word from running as keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.ui.actions.keyboards import latin_text
from wotg_desktop.ui.widgets.button import ENTER_KEYS

# Given a key, and whether a space or a comma came before it. Says how to take it, if the answer goes on.
GoOn = Callable[[str, bool], Callable[[], None] | None]

_EXPECTED_MS = 1500
_DOUBT_MS = 450
_PARTINGS = (" ", ",")
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)


class RestOfWord(QObject):
    """The A after the J of Jade may mean Attack. It waits a moment, and runs unless a D follows."""

    def __init__(self, holder: QWidget, rest: str, go_on: GoOn, *, second: bool) -> None:
        """Enter may end a `second` answer early, as in “1c 1g”."""
        super().__init__(holder)
        self._go_on, self._second, self._parted = go_on, second, False
        self._holder, self._rest, self._matched = holder, rest.casefold(), 0
        self._held: list[QKeyEvent] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end)
        self._timer.start(_EXPECTED_MS)
        holder.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        if event.key() in _MODIFIERS:
            return False
        more = self._go_on(latin_text(event), self._parted) if event.text().strip() else None
        if more or event.text() in _PARTINGS:
            if event.type() == QEvent.Type.KeyPress:
                self._part(more)
            event.accept()
            return True
        if self._second and event.key() in ENTER_KEYS:
            self._parted, self._rest = True, ""
        if self._matched < len(self._rest):
            fits = latin_text(event).casefold() == self._rest[self._matched]
        else:
            fits = event.key() in ENTER_KEYS  # It ends the word, and must not take the next default.
        if not fits and not self._held:
            self._end()
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._pressed(QKeyEvent(event.type(), event.key(), event.modifiers(), event.text()), fits)
        event.accept()
        return True

    def _part(self, more: Callable[[], None] | None) -> None:
        self._held.clear()
        if more:
            self._end()
            more()
        else:
            self._parted, self._rest, self._matched = True, "", 0
            self._timer.start(_EXPECTED_MS)

    def _pressed(self, key: QKeyEvent, fits: bool) -> None:
        self._held.append(key)
        self._matched += 1
        if fits and (self._matched > 1 or self._parted):
            self._held.clear()
        if not fits or self._matched > len(self._rest):
            self._end()
        else:
            self._timer.start(_DOUBT_MS if self._held else _EXPECTED_MS)

    def _end(self) -> None:
        self._timer.stop()
        self._holder.removeEventFilter(self)
        self.deleteLater()
        for key in self._held:
            QApplication.sendEvent(QApplication.focusWidget() or self._holder, key)
