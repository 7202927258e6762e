"""A name that is typed with its first letter taken for a key, as the I of “iron 24” is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.rules.text.words import folded

_PAUSE_MS = 1500
_LEAST_LETTERS = 2  # “d 9” is damage, even with a Guard D in the fight.


class SpeltName(QObject):
    """Each key runs at once, as usual. If they spell a name and begin a number, `spelt` gets them."""

    def __init__(
        self, table: QWidget, first: str, names: Sequence[str], spelt: Callable[[str], None], *, whole: bool
    ) -> None:
        """With `whole`, the start of a word will not do, since N, A and “g 2” is an attack on Guard 2."""
        super().__init__(table)
        self._table, self._typed, self._names, self._spelt = table, first, names, spelt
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
        if (text := event.text()).isdigit() and self._is_a_name():
            self._ending = True
            event.accept()
            return True
        self._typed += text
        if (text.isalpha() or text == " ") and self._begins(folded(self._typed)):
            self._timer.start(_PAUSE_MS)
        else:
            self._end()
        return False

    def _begins(self, letters: str) -> bool:
        return any(f"{name} ".startswith(letters) for name in self._names)

    def _is_a_name(self) -> bool:
        letters = folded(self._typed)
        # With no space it takes one letter more: N, I and a number is a new round.
        enough = len(letters) >= _LEAST_LETTERS + (not self._typed.endswith(" "))
        return enough and (not self._whole or self._begins(f"{letters} "))

    def _end(self) -> None:
        assert self._watching
        self.is_on = False
        self._timer.stop()
        self._watching.removeEventFilter(self)
        self.deleteLater()
