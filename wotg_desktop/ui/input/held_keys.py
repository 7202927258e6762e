"""Drops the repeats of a held key, wherever they would do harm."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.ui.widgets.button import ENTER_KEYS
from wotg_desktop.ui.widgets.slips import PARAGRAPHS, TEXT_INPUTS

_Key = Qt.Key
_MOVING = {_Key.Key_Tab, _Key.Key_Backtab, _Key.Key_Up, _Key.Key_Down, _Key.Key_Left, _Key.Key_Right}
_SOONEST_REPEAT = 100  # Milliseconds after a key goes down.


class HeldKeys(QObject):
    """Watches each window's keys. A filter on the application would see every event, and be slow."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.repeating = False  # The key that is down is a repeat.
        self._held: tuple[int, QWidget | None] | None = None  # The last key pressed, and who got it.
        self._pressed_at = 0
        self._released: tuple[int, int] | None = None  # The last key to come up, and when.
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch_windows)

    def _watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released, self.repeating = (event.key(), event.timestamp()), False
        return event.type() == QEvent.Type.KeyPress and self._drops(event)

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant. When busy, Qt misses some of them."""
        key, time = event.key(), event.timestamp()
        held = self._held is not None and self._held[0] == key and time - self._pressed_at >= _SOONEST_REPEAT
        return event.isAutoRepeat() or (held and self._released == (key, time))

    def _drops(self, event: QKeyEvent) -> bool:
        key, focus = event.key(), QApplication.focusWidget()
        self.repeating = self._is_repeat(event)
        if not self.repeating:
            self._held, self._pressed_at = (key, focus), event.timestamp()
            return False
        if key in _MOVING or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        # Where the focus has moved, the first press opened or closed something.
        if key == _Key.Key_Escape or self._held != (key, focus):
            return True
        if key in ENTER_KEYS:
            return not isinstance(focus, PARAGRAPHS)
        return key == _Key.Key_Space and not isinstance(focus, TEXT_INPUTS)
