"""Actions by id. Menus, buttons, the palette and the list of keys all come from one table of them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Final, Literal

from msgspec import Struct
from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.widgets.button import Button, Face, Kind
from wotg_desktop.ui.widgets.slips import SlipGuard
from wotg_desktop.ui.widgets.text import menu_text

SEPARATOR: Final = "-"
_FIGHT_KEY = re.compile(r"(?:Shift\+)?.|Ctrl\+(?:Up|Down)")  # Such keys are easily pressed while writing.
_REPEATING = ("undo", "redo")  # A held key or a double click does these again.

# An id, a separator, or a submenu's title with its items.
MenuItem = ActionId | Literal["-"] | tuple[str, Sequence["MenuItem"]]


def is_open(store: Store) -> str:
    return "" if store.session else "Open or start a campaign first."


class Action(Struct, frozen=True):
    id: ActionId
    text: str
    run: Callable[[Store], Answer]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    why_not: Callable[[Store], str] = is_open  # Empty when it can be done.
    checked: Callable[[Store], bool] | None = None
    typed: bool = False  # Its key also edits text, so the window hands it over instead of a shortcut.

    @property
    def sequences(self) -> list[QKeySequence]:
        found: list[QKeySequence] = []
        for key in self.keys:
            for each in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
                found += [] if each in found else [each]
        return found

    @property
    def key_text(self) -> str:
        first = next(iter(self.sequences), QKeySequence())
        return first.toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


class Actions(QObject):
    def __init__(self, window: QWidget, store: Store, table: Iterable[Action]) -> None:
        super().__init__(window)
        self.by_id = {action.id: action for action in table}
        self._window, self._store = window, store
        self._fight_keys: list[QAction] = []
        SlipGuard(self)
        # Shortcuts stay live even when an action cannot be done, so that a key press can say why not.
        for action in self.by_id.values():
            if action.keys and not action.typed:
                shortcut = QAction(action.text, window)
                shortcut.setShortcuts(action.sequences)
                shortcut.setAutoRepeat(action.id in _REPEATING)
                shortcut.triggered.connect(partial(self._triggered, action.id))
                window.addAction(shortcut)
                if _FIGHT_KEY.fullmatch(str(action.keys[0])):
                    self._fight_keys.append(shortcut)

    def allow_fight_keys(self, allowed: bool) -> None:
        for shortcut in self._fight_keys:
            shortcut.setEnabled(allowed)

    def run(self, id: ActionId) -> bool:
        return self._store.do(partial(self._answer, id))

    def _answer(self, id: ActionId) -> Answer:
        action = self.by_id[id]
        if why := action.why_not(self._store):
            raise Refusal(why)
        return action.run(self._store)

    def _triggered(self, id: ActionId, _checked: bool = False) -> None:
        self.run(id)

    def face(self, id: ActionId, text: str = "", kind: Kind = "normal") -> tuple[Face, Callable[[], object]]:
        """For a ButtonRow. A single letter shows on the button; longer keys go in its tooltip."""
        action = self.by_id[id]
        key, name = action.key_text, action.text.rstrip("…")
        tip = f"{name} ({key})" if key else name if text else ""
        face = Face(text or name, kind, key if len(key) <= 3 else "", tip, repeats=id in _REPEATING)
        return face, partial(self.run, id)

    def button(self, id: ActionId, text: str = "", kind: Kind = "normal") -> Button:
        return Button(*self.face(id, text, kind))

    def fill(self, menu: QMenu, items: Sequence[MenuItem]) -> None:
        """Done each time that a menu opens, so that it is always current."""
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        for item in items:
            if isinstance(item, tuple):
                self.fill(menu.addMenu(item[0]), item[1])
            elif item == SEPARATOR:
                menu.addSeparator()
            else:
                action = self.by_id[item]
                entry = menu.addAction(f"{menu_text(self.title(action))}\t{action.key_text}".strip())
                entry.setEnabled(not action.why_not(self._store))
                entry.setCheckable(action.checked is not None)
                entry.setChecked(entry.isEnabled() and bool(action.checked and action.checked(self._store)))
                entry.triggered.connect(partial(self._triggered, item))

    def title(self, action: Action) -> str:
        session = self._store.session
        label = {"undo": session.undo_label, "redo": session.redo_label}.get(action.id) if session else ""
        return f"{action.text}: {label[:60]}" if label else action.text

    def pop_up(self, items: Sequence[MenuItem], at: QPoint) -> None:
        menu = QMenu(self._window)
        menu.setStyleSheet(menu_style())
        menu.aboutToHide.connect(menu.deleteLater)
        self.fill(menu, items)
        menu.popup(at)

    def palette(self, first: Iterable[Choice]) -> Question:
        options = [
            Choice(self.title(a), partial(self._answer, a.id), why=a.why_not(self._store), key=a.key_text)
            for a in self.by_id.values()
            if a.id != "palette"
        ]
        return pick("Commands", [*first, *sorted(options, key=lambda option: bool(option.why))])
