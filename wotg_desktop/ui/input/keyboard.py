"""What a key does when no field has taken it. A letter is a key, unless the line has the keyboard."""

from typing import Protocol

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.rules.notation.typed_dice import figures
from wotg_desktop.ui.actions.keymap import NUMBER_KEYS, is_fight_key
from wotg_desktop.ui.actions.registry import REPEATING, Actions
from wotg_desktop.ui.input.held_keys import HeldKeys
from wotg_desktop.ui.input.layouts import key_of
from wotg_desktop.ui.widgets.button import ENTER_KEYS

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_Held = Qt.KeyboardModifier


class Table(Protocol):
    """The Run or the Play layout."""

    def enter(self, *, finish: bool) -> None: ...

    def escape(self) -> None: ...

    def step(self, by: int, *, extend: bool = False) -> None: ...

    def type_number(self, text: str) -> None: ...


class Keyboard(QObject):
    """Qt passes a key that nothing wants from the focus up to the window, where this waits for it."""

    def __init__(self, window: QWidget, actions: Actions) -> None:
        super().__init__(window)
        self.table: Table | None = None  # Without one, the keys of a fight are off.
        self._actions, self._held = actions, HeldKeys(self)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        event.setAccepted(self._run_action(event) or (self.table is not None and _use(self.table, event)))
        return event.isAccepted()

    def _run_action(self, event: QKeyEvent) -> bool:
        """Even one that cannot be done now, so that it can say why not."""
        keymap, key = self._actions.keymap, key_of(event)
        action = self._actions.holder(key)
        if not action or (not self.table and any(map(is_fight_key, (key, *keymap.usual[action.id])))):
            return False
        if action.id in REPEATING or not (event.isAutoRepeat() or self._held.repeating):
            self._actions.run(action.id)
        return True


def _use(table: Table, event: QKeyEvent) -> bool:
    shift = bool(event.modifiers() & _Held.ShiftModifier)
    if event.key() in ENTER_KEYS:
        table.enter(finish=shift)
    elif event.key() == Qt.Key.Key_Escape:
        table.escape()
    elif step := _STEPS.get(Qt.Key(event.key())):
        table.step(step, extend=shift)
    elif figures(event.text().casefold()) in NUMBER_KEYS and not event.modifiers() & _Held.ControlModifier:
        table.type_number(event.text())
    else:
        return False
    return True
