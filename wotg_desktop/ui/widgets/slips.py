"""Drops the second half of a double click, and the repeats of a held key, wherever they would do harm.

Every control acts once unless it says otherwise, so a new one is safe without any code of its own.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_Type, _Key = QEvent.Type, Qt.Key
_MOUSE = {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseMove, _Type.MouseButtonRelease}
_KEYS = {_Type.ShortcutOverride, _Type.KeyPress, _Type.KeyRelease}
_MOVING = {_Key.Key_Tab, _Key.Key_Backtab, _Key.Key_Up, _Key.Key_Down, _Key.Key_Left, _Key.Key_Right}
_SOONEST_REPEAT = 100  # Milliseconds after a key goes down.

_PARAGRAPHS = (QPlainTextEdit, QTextEdit)
TEXT_INPUTS = (QLineEdit, *_PARAGRAPHS)
_REPEATING = (*TEXT_INPUTS, QLabel, QAbstractSlider)


class TakesDoubleClicks:
    """A widget with parts that may be clicked twice in quick succession, such as a stepper."""

    def repeatable_at(self, point: QPoint) -> object:
        """What lies there, or None if it acts once. A second click counts only on an equal value."""
        raise NotImplementedError


def _repeatable(window: QWindow, point: QPoint) -> object:
    """What would take a second click at this point of the window, if anything."""
    top = QWidget.find(window.winId())
    if top is None:
        return None
    widget = top.childAt(point) or top
    if isinstance(widget, _REPEATING) or isinstance(top, QFileDialog):
        return widget
    point, parent = widget.mapFrom(top, point), widget.parentWidget()
    if isinstance(parent, QAbstractScrollArea):  # The click is on its viewport.
        widget = parent
    if isinstance(widget, TakesDoubleClicks):
        part = widget.repeatable_at(point)
        return None if part is None else (widget, part)
    return widget if isinstance(widget, _PARAGRAPHS) else None


class DoubleClickGuard(QObject):
    """Watches each window's input. A filter on the application would see every event, and be slow."""

    def __init__(self, parent: QObject, redirect: Callable[[QKeyEvent, bool], bool]) -> None:
        """`redirect` is offered each key that is let through, and told whether it is a repeat."""
        super().__init__(parent)
        self._redirect = redirect
        self._click: tuple[int, QPoint, Qt.MouseButton] | None = None  # The last that was let through.
        self._clicked: object = None
        self._dropping = False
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
        kind = event.type()
        if kind in _MOUSE and isinstance(event, QMouseEvent) and isinstance(watched, QWindow):
            return self._drops_click(watched, event)
        if kind in _KEYS and isinstance(event, QKeyEvent):
            return self._drops_key(event) or self._redirect(event, self._is_repeat(event))
        return False

    def _drops_click(self, window: QWindow, event: QMouseEvent) -> bool:
        kind = event.type()
        if kind == _Type.MouseButtonPress:
            place = event.globalPosition().toPoint()
            target = _repeatable(window, event.position().toPoint())
            self._dropping = self._is_second(event, place) and (target is None or target != self._clicked)
            if not self._dropping:
                self._click, self._clicked = (event.timestamp(), place, event.button()), target
        elif kind == _Type.MouseButtonRelease:
            dropping, self._dropping = self._dropping, False
            QTimer.singleShot(0, self, self._watch_windows)  # The click may open a menu, which gets no focus.
            return dropping
        return self._dropping and bool(event.buttons())

    def _is_second(self, event: QMouseEvent, place: QPoint) -> bool:
        if self._click is None:
            return False
        (time, first, button), hints = self._click, QGuiApplication.styleHints()
        return (
            button == event.button()
            and 0 <= event.timestamp() - time < hints.mouseDoubleClickInterval()
            and (place - first).manhattanLength() <= 2 * hints.mouseDoubleClickDistance()
        )

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant. When busy, Qt misses some of them."""
        key, time = event.key(), event.timestamp()
        held = self._held is not None and self._held[0] == key and time - self._pressed_at >= _SOONEST_REPEAT
        return event.isAutoRepeat() or (held and self._released == (key, time))

    def _drops_key(self, event: QKeyEvent) -> bool:
        key, focus = event.key(), QApplication.focusWidget()
        if event.type() == _Type.KeyRelease:
            self._released = (key, event.timestamp())
            return False
        if not self._is_repeat(event):
            self._held, self._pressed_at = (key, focus), event.timestamp()
            return False
        if event.type() == _Type.ShortcutOverride:
            # Shortcuts know which of them may repeat, but only when Qt has marked the event.
            event.setAccepted(not event.isAutoRepeat())
            return event.isAccepted()
        if key in _MOVING:
            return False
        # Where the focus has moved, the first press opened or closed something.
        if key == _Key.Key_Escape or self._held != (key, focus):
            return True
        if key in (_Key.Key_Return, _Key.Key_Enter):
            return not isinstance(focus, _PARAGRAPHS)
        return key == _Key.Key_Space and not isinstance(focus, TEXT_INPUTS)
