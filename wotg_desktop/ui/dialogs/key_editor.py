"""The window in which keys are changed and restored."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.rules.words import folded, listed
from wotg_desktop.ui.actions.keymap import shown
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.input.layouts import key_of
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field, Label

_Key = Qt.Key
_MODIFIERS = (_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta, _Key.Key_Super_L)
_HOW = "Choose an action, and then press its new key. Every hint in the app follows."


class _Catcher(Card):
    """While it has the focus, it takes every key but Esc, even those that are shortcuts."""

    caught = Signal(str)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not self.hasFocus() or event.key() == _Key.Key_Escape:
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and event.key() not in _MODIFIERS:
            self.caught.emit(key_of(event))
        event.accept()
        return True


class KeyEditor(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, actions: Actions) -> None:
        super().__init__(parent, store, "Change keys")
        self._actions = actions
        self._names: dict[str, str] = {id: each.text.rstrip("…") for id, each in actions.by_id.items()}
        self._changing = ""  # The action that waits for its key.
        self._earlier: list[Mapping[str, object]] = []
        self._search = Field("Search the actions", "Search by action or by key")
        self._search.textChanged.connect(self._search_again)
        self._search.returnPressed.connect(self._ask)
        self._list: RowList[str] = RowList("Actions", lines=1)
        self._list.empty = "No action matches."
        self._list.acted.connect(self._ask)
        self._list.doubleClicked.connect(self._ask)
        self._list.moved.connect(self._stop_asking)
        self.steer(self._search, self._list.step)
        self._prompt = Label("", wrap=True)
        self._take, self._swap = Button(Face("Take it", "primary", "Enter")), Button("Swap")
        self._cancel = Button(Face("Cancel", "quiet", "Esc"), self._stop_asking)
        self._catcher = _Catcher("card", "line")
        self._catcher.setLayout(row((self._prompt, 1), self._take, self._swap, self._cancel, margin=10))
        self._catcher.setFixedHeight(self._take.sizeHint().height() * 2 + 4)
        self._catcher.caught.connect(self._caught)
        self._clear, self._restore = Button("No key", self._remove), Button("Restore", self._restore_one)
        self._all = Button("Restore all", partial(self._save, {}, "Every key is as it first was."))
        self._undo = Button("Undo", self.undo)
        body = column(self._search, (self._list, 1), self._catcher, gap=8)
        buttons = (self._clear, self._restore, self._all, self._undo, None, self.close_button)
        self._show_rows()
        self.present(body, *buttons, size=(640, 620), scroll=False)
        self._stop_asking()
        self._search.setFocus()

    def _search_again(self) -> None:
        self._show_rows()
        self._list.move_to(0)
        self._stop_asking()

    def _show_rows(self) -> None:
        keymap, wanted, rows = self._actions.keymap, folded(self._search.text()), []
        for id in keymap.usual:
            name, keys = self._names[id], self._keys_of(id)
            if len(wanted) == 1:
                fits = wanted in folded(keys).split("+")
            else:
                fits = all(word in folded(f"{name} {keys}") for word in wanted.split())
            if fits or id == self._changing:
                was = (
                    f"  (usually {shown(keymap.usual[id][0])})" if keymap.usual[id] else "  (usually no key)"
                )
                changed = keymap.is_changed(id)
                text, aside = (name + was, keys or "no key") if changed else (name, keys)
                rows.append(ListRow(id, text, "", aside, "accent" if changed else "text", "Change"))
        self._list.show_rows(rows, self._list.current)

    def _keys_of(self, id: str) -> str:
        return next(", ".join(each.key_texts) for each in self._actions.by_id.values() if each.id == id)

    def _tell(self, text: str, *buttons: Button) -> None:
        self._prompt.show_text(text, "text" if buttons else "muted")
        self._catcher.setAccessibleName(text)
        for each in (self._take, self._swap, self._cancel):
            each.setVisible(each in buttons)

    def _ask(self) -> None:
        if id := self._list.current:
            self._changing = id
            self.message.show_or_hide("")
            self._tell(f"Press the new key for “{self._names[id]}”.", self._cancel)
            self._catcher.setFocus()

    def _stop_asking(self) -> None:
        if self._changing and not self._list.hasFocus():
            self._search.setFocus()
        self._changing = ""
        self._tell(_HOW)
        keymap, id = self._actions.keymap, self._list.current
        self._clear.setEnabled(bool(id and keymap.keys(id)))
        self._restore.setEnabled(bool(id and keymap.is_changed(id)))
        self._all.setEnabled(bool(self.store.settings.keys))
        self._undo.setEnabled(bool(self._earlier))

    def _caught(self, key: str) -> None:
        keymap, id = self._actions.keymap, self._changing
        if why := keymap.why_not(id, key):
            self.message.show_or_hide(f"{why} Press another key.", "danger")
            return
        self.message.show_or_hide("")
        if (other := keymap.holder(key)) is None or other == id:
            self._give({id: key})
            return
        old = next(iter(keymap.keys(id)), "")
        swaps = [self._swap] if old and not keymap.why_not(other, old) else []
        self._take.wear(self._take.face, partial(self._give, {id: key}, other))
        self._swap.wear(self._swap.face, partial(self._give, {id: key, other: old}))
        offer = f" A swap gives it {shown(old)} instead." if swaps else ""
        text = f"{shown(key)} is the key of “{self._names[other]}”.{offer}"
        self._tell(text, self._take, *swaps, self._cancel)
        self._take.setFocus()

    def _give(self, keys: dict[str, str], *losers: str) -> None:
        self._save(self._actions.keymap.giving(keys), "", *keys, *losers)

    def _remove(self) -> None:
        if id := self._list.current:
            self._give({id: ""})

    def _restore_one(self) -> None:
        if id := self._list.current:
            keymap = self._actions.keymap
            holders = filter(None, map(keymap.holder, keymap.usual[id]))
            self._save(keymap.restoring(id), "", *dict.fromkeys((id, *holders)))

    def _save(self, stored: Mapping[str, object], news: str, *changed: str) -> None:
        self._earlier.append(self.store.settings.keys)
        self._show(stored)
        now = [f"“{self._names[id]}” has {self._keys_of(id) or 'no key'}" for id in changed]
        self.report(news or f"Now {listed(now)}.")

    def _show(self, stored: Mapping[str, object]) -> None:
        self._actions.rebind(stored)
        self._show_rows()
        self._search.setModified(False)  # So that it leaves Undo to this window.
        self._search.setFocus()
        self._stop_asking()

    def undo(self) -> None:
        """Here it takes back a change of keys, never a step of the campaign."""
        if self._earlier:
            self._show(self._earlier.pop())
            self.report("The last change of keys is undone.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Escape and self._changing:
            self.message.show_or_hide("")
            self._stop_asking()
        else:
            super().keyPressEvent(event)
