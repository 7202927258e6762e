"""A name that is typed with its first letter taken for a key, as the I of “iron 24” is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.rules.words import folded
from wotg_desktop.ui.actions.registry import Action

_PAUSE_MS = 1500
_LEAST_UNSPACED = 3  # N, I and a number is a new round, even with a Ning in it.


class SpeltName(QObject):
    """Each key runs at once, as usual. If they spell a name and begin a number, `spelt` gets them."""

    def __init__(
        self,
        table: QWidget,
        key: Action,
        first: str,
        names: Sequence[str],
        spelt: Callable[[str], None],
        *,
        calling: bool,
    ) -> None:
        """`first` is the letter that is about to run `key`. `calling` is true while Initiative is awaited."""
        super().__init__(table)
        self._table, self._typed, self._names, self._spelt = table, first, names, spelt
        self._key, self._calling, self.is_on, self._ending = key, calling, True, False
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
        if len(letters) < _LEAST_UNSPACED and not self._typed.endswith(" "):
            return False
        if self._calling and (self._key.asks_first or self._key.id == "initiative"):
            return True
        if len(letters) == 1:  # In mid-round “d 9” is damage, even with a Dao in the fight.
            return not self._key.asks_first
        # It takes a whole word, since N, A and “g 2” is an attack on Guard 2, and not Naga.
        return self._begins(f"{letters} ")

    def _end(self) -> None:
        assert self._watching
        self.is_on = False
        self._timer.stop()
        self._watching.removeEventFilter(self)
        self.deleteLater()
