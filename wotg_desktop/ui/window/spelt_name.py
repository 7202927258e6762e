"""A name that is typed with its first letter taken for a key, as the I of “iron 24” is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.rules.text.words import folded

_PAUSE_MS = 1500
_SURE_LETTERS = 3  # N, I and a number is a new round, even with a Ning in it.


class SpeltName(QObject):
    """Each key runs at once, as usual. If they spell a name up to a space or a number, `spelt` gets them."""

    def __init__(
        self, table: QWidget, first: str, words: Sequence[str], spelt: Callable[[str], None], *, whole: bool
    ) -> None:
        """With `whole`, only a whole word, a space and a number will do."""
        super().__init__(table)
        self._table, self._typed, self._words, self._spelt = table, first, words, spelt
        self.is_on, self._ending, self._whole = True, False, whole
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end)
        self._timer.start(_PAUSE_MS)
        self._watching = QApplication.instance()  # The letters open questions, so the focus moves.
        assert self._watching
        self._watching.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._end()
        if not isinstance(event, QKeyEvent) or watched is not self._table.window().focusWidget():
            return False
        if self._ending and event.type() == QEvent.Type.KeyPress:
            self._end()
            self._spelt(self._typed + event.text())
            return True
        if event.type() != QEvent.Type.ShortcutOverride or event.key() == Qt.Key.Key_Shift:
            return False
        if self._is_ended_by(text := event.text()):
            self._ending = True
            event.accept()
            return True
        self._typed += text
        if (text.isalpha() or text == " ") and any(
            f"{word} ".startswith(self._letters) for word in self._words
        ):
            self._timer.start(_PAUSE_MS)
        else:
            self._end()
        return False

    @property
    def _letters(self) -> str:
        return folded(self._typed) + " " * self._typed.endswith(" ")

    def _is_ended_by(self, text: str) -> bool:
        if self._whole:
            return text.isdigit() and self._typed.endswith(" ")
        return len(self._typed) > 1 if text == " " else text.isdigit() and len(self._typed) >= _SURE_LETTERS

    def _end(self) -> None:
        assert self._watching
        self.is_on = False
        self._timer.stop()
        self._watching.removeEventFilter(self)
        self.deleteLater()
