"""Actions by id. Menus, buttons, the palette and the list of keys all come from one table of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.keymap import Keymap, shown, spelt
from wotg_desktop.ui.actions.text_editing import editing_entries
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.widgets.button import Button, Face, Kind
from wotg_desktop.ui.widgets.text import menu_text

SEPARATOR: Final = "-"
REPEATING = ("undo", "redo")  # A held key or a double click does these again.
_Role = QAction.MenuRole
# macOS moves these to the application's menu. Any other has no role, or Qt would guess one from its title.
_ROLES: dict[ActionId, QAction.MenuRole] = {
    "about": _Role.AboutRole,
    "change_keys": _Role.PreferencesRole,
    "quit": _Role.QuitRole,
}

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
    typed: bool = False  # Its key is Enter, Esc or an arrow, which the table reads for itself.

    @property
    def sequences(self) -> list[QKeySequence]:
        found: list[QKeySequence] = []
        for key in self.keys:
            for each in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
                found += [] if each in found else [each]
        return found

    @property
    def key_texts(self) -> list[str]:
        """A platform adds rare spellings of a standard key, which are left out."""
        return [shown(each) for each in self.sequences[: len(self.keys)]]

    @property
    def key_text(self) -> str:
        return next(iter(self.key_texts), "")


class Actions(QObject):
    rebound = Signal()  # A key has been changed.

    def __init__(self, window: QWidget, store: Store, table: Iterable[Action]) -> None:
        super().__init__(window)
        self.by_id = {action.id: action for action in table}  # With the keys that they have now.
        self.native_menus = False  # The system draws the menu bar.
        self._window, self._store, self._usual = window, store, dict(self.by_id)
        self._with_roles: dict[ActionId, QAction] = {}
        self._by_key: dict[str, Action] = {}
        self._follow_keymap()

    @cached_property
    def keymap(self) -> Keymap:
        usual = ((id, each.sequences) for id, each in self._usual.items() if not each.typed)
        return Keymap({id: tuple(map(spelt, keys)) for id, keys in usual}, self._store.settings.keys)

    def _follow_keymap(self) -> None:
        for id, action in self._usual.items():
            changed = not action.typed and self.keymap.is_changed(id)
            self.by_id[id] = replace(action, keys=self.keymap.keys(id)) if changed else action
        self._by_key = {
            key: self.by_id[id]
            for id in self._usual
            if id in self.keymap.usual
            for key in self.keymap.keys(id)
        }

    def holder(self, key: str) -> Action | None:
        return self._by_key.get(key)

    def rebind(self, stored: Mapping[str, object]) -> None:
        self._store.remember(keys=dict(stored))
        self.__dict__.pop("keymap", None)
        self._follow_keymap()
        self.rebound.emit()

    def is_key(self, key: str, id: ActionId) -> bool:
        return self.holder(key) is self.by_id[id]

    def press(self, id: ActionId) -> str:
        """How to do it, for a hint: "press I", or else where to find it."""
        action = self.by_id[id]
        return (
            f"press {action.key_text}" if action.keys else f"choose “{action.text.rstrip('…')}” in the menus"
        )

    def with_key(self, text: str, id: ActionId) -> str:
        key = self.by_id[id].key_text
        return f"{text} ({key})" if key else text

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
        face = Face(text or name, kind, key if len(key) <= 3 else "", tip, repeats=id in REPEATING)
        return face, partial(self.run, id)

    def button(self, id: ActionId, text: str = "", kind: Kind = "normal") -> Button:
        return Button(*self.face(id, text, kind))

    def add_menu(self, bar: QMenuBar, title: str, items: Sequence[MenuItem]) -> QMenu:
        """It is filled when opened, except for what macOS must find at once for the application's menu."""
        menu = bar.addMenu(title)
        menu.menuAction().setMenuRole(_Role.NoRole)
        menu.addAction("…").setMenuRole(_Role.NoRole)  # macOS leaves out a menu that is empty.
        for id in _ROLES:
            if self.native_menus and id in items:
                menu.addAction(self._with_role(id))
        if self.native_menus and "copy" in items:
            menu.addActions(self._editing)
        return menu

    @cached_property
    def _editing(self) -> list[QAction]:
        return editing_entries(self, self.run)

    def _with_role(self, id: ActionId) -> QAction:
        """It outlives each filling of its menu."""
        if id not in self._with_roles:
            entry = self._with_roles[id] = QAction(self.by_id[id].text, self)
            entry.setMenuRole(_ROLES[id])
            entry.triggered.connect(partial(self._triggered, id))
        return self._with_roles[id]

    def fill(self, menu: QMenu, items: Sequence[MenuItem], *, native: bool = False) -> None:
        """Done each time that a menu opens, so that it is always current."""
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        for item in items:
            if isinstance(item, tuple):
                submenu = menu.addMenu(item[0])
                submenu.menuAction().setMenuRole(_Role.NoRole)
                self.fill(submenu, item[1], native=native)
            elif item == SEPARATOR:
                menu.addSeparator()
            elif native and item == "copy":
                menu.addActions(self._editing)
            elif native and item in _ROLES:
                menu.addAction(self._with_role(item))
            else:
                menu.addAction(self._entry(menu, self.by_id[item], native))

    def _entry(self, menu: QMenu, action: Action, native: bool) -> QAction:
        """A native menu makes a shortcut of the text after a tab, which would take that key from fields."""
        title, key = menu_text(self.title(action)), menu_text(action.key_text)
        entry = QAction(title if not key else f"{title}  ({key})" if native else f"{title}\t{key}", menu)
        entry.setMenuRole(_Role.NoRole)
        entry.setEnabled(not action.why_not(self._store))
        entry.setCheckable(action.checked is not None)
        entry.setChecked(entry.isEnabled() and bool(action.checked and action.checked(self._store)))
        entry.triggered.connect(partial(self._triggered, action.id))
        return entry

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
