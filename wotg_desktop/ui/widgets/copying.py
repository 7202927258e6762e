"""Copying selected text from a widget that never takes the keyboard from the single-letter keys."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

_NAME = "copy key"


class CopyKey(QShortcut):
    """Made when a selection starts. A window has one at a time, so the selection before it is cleared.

    The main window has a Copy key of its own, which asks `selected_text`.
    """

    def __init__(self, widget: QWidget, selected: Callable[[], str], clear: Callable[[], None]) -> None:
        for earlier in widget.window().findChildren(QObject, _NAME):
            if isinstance(earlier, CopyKey):
                earlier.end()
        super().__init__(QKeySequence.StandardKey.Copy, widget)
        self.selected, self._clear = selected, clear
        self.setObjectName(_NAME)
        self.setEnabled(not isinstance(widget.window(), QMainWindow))
        self.activated.connect(self.copy)

    def copy(self) -> None:
        if text := self.selected():
            QGuiApplication.clipboard().setText(text)

    def end(self) -> None:
        self._clear()
        self.setObjectName("")
        self.setEnabled(False)
        self.deleteLater()


def selected_text(window: QWidget) -> str:
    keys = (each for each in window.findChildren(QObject, _NAME) if isinstance(each, CopyKey))
    return next((each.selected() for each in keys if not each.isEnabled()), "")
