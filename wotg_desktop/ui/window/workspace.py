"""The panels of an open campaign in the Run or the Play layout."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.combat.panel import CombatPanel
from wotg_desktop.ui.river.panel import RiverPanel
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.splitter import GAP, Splitter
from wotg_desktop.ui.window.play_layout import PlayLayout


class Workspace(QWidget):
    """It holds the focus whenever no text is being typed."""

    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self.combat = None if store.playing else CombatPanel(store, actions)
        self.river = RiverPanel(store, actions)
        self.sheet = SheetPanel(store, actions, wide=store.playing)
        if self.combat:
            shares = {self.combat: 410, self.river: 532, self.sheet: 392}
            body: QWidget = Splitter(store, "run", Qt.Orientation.Horizontal, shares)
        else:
            body = PlayLayout(store, actions, self.sheet, self.river)
        layout = column(body)
        layout.setContentsMargins(GAP, 0, GAP, 0)
        self.setLayout(layout)
        self.setAccessibleName("Table")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.river.line.released.connect(self._free_keys)
        store.changed.connect(self._follow_the_calls)

    def _free_keys(self) -> None:
        self.setFocus()

    def _follow_the_calls(self) -> None:
        if not self.sheet.editing:
            self.river.line.follow_the_calls()

    def step(self, by: int, *, extend: bool = False) -> None:
        store = self._store
        if self.sheet.editing:
            return
        if store.state.task and not extend:
            self.river.roll.step(by)
        elif self.combat:
            self.combat.list.step(by, extend=extend)
        elif store.selection:
            everyone = list(store.state.characters)
            store.select([everyone[(everyone.index(store.selection[-1]) + by) % len(everyone)]])

    def enter(self, *, finish: bool) -> None:
        """Enter in the sheet's editor belongs to the field, never to a roll that happens to be waiting."""
        if not (self.sheet.isAncestorOf(self.focusWidget()) or self.river.close_resume()):
            self.river.line.enter(finish)

    def escape(self) -> None:
        if self.river.close_resume() or self.river.line.leave():
            return
        if self.sheet.editing:
            self.sheet.toggle_edit()
        elif self._store.state.task:
            self._actions.run("abandon")
        self.setFocus()

    def type_number(self, text: str) -> None:
        self.river.close_resume()
        self.river.line.type(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint every panel, and nothing here shows the focus."""

    focusOutEvent = focusInEvent
