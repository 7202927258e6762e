"""Copying selected text from a widget that never takes the keyboard from the single-letter keys."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_NAME = "copy key"


class CopyKey(QShortcut):
    """Made when a selection starts. A window has one at a time, so the selection before it is cleared."""

    def __init__(self, widget: QWidget, selected: Callable[[], str], clear: Callable[[], None]) -> None:
        for earlier in widget.window().findChildren(QObject, _NAME):
            if isinstance(earlier, CopyKey):
                earlier.end()
        super().__init__(QKeySequence.StandardKey.Copy, widget)
        self._selected, self._clear = selected, clear
        self.setObjectName(_NAME)
        self.activated.connect(self.copy)

    def copy(self) -> None:
        if text := self._selected():
            QGuiApplication.clipboard().setText(text)

    def end(self) -> None:
        self._clear()
        self.setObjectName("")
        self.setEnabled(False)
        self.deleteLater()
