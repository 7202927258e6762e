"""Cut, Copy, Paste and Select All, for a menu bar that macOS draws.

Its own file dialogs get those keys only through menu items, which Qt finds by exactly these titles.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit

from wotg_desktop.ui.actions.ids import ActionId

_Key = QKeySequence.StandardKey
# Each title's key, its method of a text field, and the action that has the key outside one.
_ENTRIES: dict[str, tuple[QKeySequence.StandardKey, str, ActionId | None]] = {
    "Cut": (_Key.Cut, "cut", None),
    "Copy": (_Key.Copy, "copy", "copy"),
    "Paste": (_Key.Paste, "paste", "paste_sheet"),
    "Select All": (_Key.SelectAll, "selectAll", None),
}


def _edit(
    method: str, action: ActionId | None, run: Callable[[ActionId], object], _checked: bool = False
) -> None:
    if isinstance(field := QApplication.focusWidget(), QLineEdit | QPlainTextEdit | QTextEdit):
        getattr(field, method)()
    elif action:
        run(action)


def editing_entries(parent: QObject, run: Callable[[ActionId], object]) -> list[QAction]:
    entries = []
    for title, (key, method, action) in _ENTRIES.items():
        entries.append(entry := QAction(title, parent, menuRole=QAction.MenuRole.TextHeuristicRole))
        entry.setShortcut(key)
        entry.triggered.connect(partial(_edit, method, action, run))
    return entries
