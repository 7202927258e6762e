"""After one letter has answered a question, keeps the rest of its word or its line from running as keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.ui.actions.keyboards import latin_text
from wotg_desktop.ui.widgets.button import ENTER_KEYS

# Given what was typed after the letter, and one more key. Says how to take that, if the answer goes on.
GoOn = Callable[[str, str], Callable[[], None] | None]

PARTINGS = (" ", ",")

_EXPECTED_MS = 1500
_DOUBT_MS = 450
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)


class RestOfWord(QObject):
    """The A after the J of Jade may mean Attack. It waits a moment, and runs unless a D follows."""

    def __init__(self, holder: QWidget, rest: str, go_on: GoOn) -> None:
        super().__init__(holder)
        self._holder, self._rest, self._go_on, self._typed = holder, rest.casefold(), go_on, ""
        self._held: list[QKeyEvent] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end)
        self._timer.start(_EXPECTED_MS)
        holder.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and not self._held:
            self._end()
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        if event.key() in _MODIFIERS:
            return False
        text, pressed = latin_text(event).casefold(), event.type() == QEvent.Type.KeyPress
        more = self._go_on(self._typed, text) if text.strip() else None
        if more or text in PARTINGS:
            if pressed:
                self._part(text, more)
        else:
            over = self._typed == self._rest or self._typed.endswith(PARTINGS)
            # Enter ends the word, and must not take the next default.
            fits = (
                event.key() in ENTER_KEYS
                if over
                else bool(text) and self._rest.startswith(self._typed + text)
            )
            if not fits and not self._held:
                self._end()
                return False
            if pressed:
                self._pressed(
                    QKeyEvent(event.type(), event.key(), event.modifiers(), event.text()), fits, over
                )
        event.accept()
        return True

    def _part(self, text: str, more: Callable[[], None] | None) -> None:
        self._held.clear()
        if more:
            self._end()
            more()
        else:  # After a space it waits for good, as the GM may wait to hear the next colour.
            self._typed += text
            self._timer.stop()

    def _pressed(self, key: QKeyEvent, fits: bool, over: bool) -> None:
        self._held.append(key)
        if fits and self._typed:
            self._held.clear()
        if over or not fits:
            self._end()
        else:
            self._typed = self._rest[: len(self._typed) + 1]
            self._timer.start(_DOUBT_MS if self._held else _EXPECTED_MS)

    def _end(self) -> None:
        self._timer.stop()
        self._holder.removeEventFilter(self)
        self.deleteLater()
        for key in self._held:
            QApplication.sendEvent(QApplication.focusWidget() or self._holder, key)
