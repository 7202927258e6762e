"""Drops the second half of a double click, wherever it would do harm.

Every control acts once unless it says otherwise, so a new one is safe without any code of its own.
"""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSlider,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_Type = QEvent.Type
_MOUSE = {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseMove, _Type.MouseButtonRelease}

PARAGRAPHS = (QPlainTextEdit, QTextEdit)
TEXT_INPUTS = (QLineEdit, *PARAGRAPHS)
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
    return widget if isinstance(widget, PARAGRAPHS) else None


class DoubleClickGuard(QObject):
    """Watches each window's input. A filter on the application would see every event, and be slow."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._click: tuple[int, QPoint, Qt.MouseButton] | None = None  # The last that was let through.
        self._clicked: object = None
        self._dropping = False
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
