"""The panels of an open campaign in the Run or the Play layout, with Enter, Esc, arrows and digits."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.combat.panel import CombatPanel
from wotg_desktop.ui.river.panel import RiverPanel
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.widgets.button import ENTER_KEYS
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.splitter import GAP, Splitter
from wotg_desktop.ui.window.calls import Calls
from wotg_desktop.ui.window.play_layout import PlayLayout

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Workspace(QWidget):
    """It holds the focus whenever no text is being typed."""

    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self.combat = None if store.playing else CombatPanel(store, actions)
        self.river = RiverPanel(store, actions)
        self.sheet = SheetPanel(store, actions, wide=store.playing)
        if self.combat:
            shares = {self.combat: 424, self.river: 518, self.sheet: 392}
            body: QWidget = Splitter(store, "run", Qt.Orientation.Horizontal, shares)
        else:
            body = PlayLayout(store, actions, self.sheet, self.river)
        layout = column(body)
        layout.setContentsMargins(GAP, 0, GAP, 0)
        self.setLayout(layout)
        self.setAccessibleName("Table")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.river.keys_freed.connect(self._take_keys)
        self._calls = Calls(self, self.river, self.sheet, store, actions)

    def _take_keys(self) -> None:
        self.setFocus()

    def step(self, by: int, *, extend: bool = False) -> None:
        store = self._store
        if store.state.task and not extend:
            self.river.roll.step(by)
        elif self.combat:
            self.combat.list.step(by, extend=extend)
        elif store.selection:
            everyone = list(store.state.characters)
            store.select([everyone[(everyone.index(store.selection[-1]) + by) % len(everyone)]])

    def _enter(self, *, finish: bool) -> None:
        if not (self._calls.was_a_key() or self.river.dismiss()):
            self.river.roll.enter(finish=finish)

    def _escape(self) -> None:
        if self.river.dismiss() or self.river.roll.entry.clear():
            return
        if self.sheet.editing:
            self.sheet.toggle_edit()
        elif self._store.state.task:
            self._actions.run("abandon")
        self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint every panel, and nothing here shows the focus."""

    focusOutEvent = focusInEvent

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self._calls.claims(event))
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.key() in ENTER_KEYS:
            # Enter in the sheet's editor belongs to the field, never to a roll that happens to be waiting.
            if not self.sheet.isAncestorOf(self.focusWidget()):
                self._enter(finish=shift)
        elif event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif step := _STEPS.get(Qt.Key(event.key())):
            if not self.sheet.editing:
                self.step(step, extend=shift)
        elif not self._calls.take(event):
            event.ignore()
