"""The Play layout's fixed panel: name, health, chi, Aura, Joss and what is in force."""

from functools import partial

from PySide6.QtCore import QTimer

from wotg_desktop.game.core.in_force import InForce, listed_for
from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.canvas.canvas import Canvas, CanvasScroller
from wotg_desktop.ui.canvas.layout import Page, Pen, button_piece
from wotg_desktop.ui.sheet import pages
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.sheet.placeholder_note import PlaceholderNote
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems
from wotg_desktop.ui.widgets.frames import Card, column

_MARGIN = 10
_FOOT = 32
_HILLS = 110


class StandingPanel(Card):
    """A column of its own; or, when `banded`, a band that is only as high as what it holds."""

    def __init__(self, store: Store, actions: Actions, sheet: SheetPanel) -> None:
        super().__init__()
        self._store, self._actions, self._sheet = store, actions, sheet
        self._character, self._table = store.shown, store.state.table
        self._band, self._height, self._slim = 0, 0, False
        self._canvas = Canvas("Health and chi", self._write)
        self._note = PlaceholderNote(store, self._canvas.rewrite)
        layout = column(CanvasScroller(self._canvas))
        layout.setContentsMargins(8, _MARGIN, 2, _MARGIN)
        self.setLayout(layout)
        self._in_force: list[InForce] = []  # It may come from someone else.
        store.changed.connect(self._refresh)

    def be_column(self, width: int) -> None:
        self._band, self._slim = 0, False
        self.setMinimumHeight(0)
        self.setMaximumHeight(1 << 20)
        self.setFixedWidth(width)

    def be_band(self, highest: int, *, slim: bool) -> None:
        self._band, self._slim = highest, slim
        self.setMinimumWidth(0)
        self.setMaximumWidth(1 << 20)
        self._canvas.rewrite()

    def _refresh(self) -> None:
        character, table = self._store.shown, self._store.state.table
        in_force = listed_for(self._store.state, character.id) if character else []
        if character is not self._character or table is not self._table or in_force != self._in_force:
            self._character, self._table, self._in_force = character, table, in_force
            self._canvas.rewrite()

    def _write(self, pen: Pen) -> None:
        room = (self._band - 2 * _MARGIN if self._band else self._canvas.room) - look.px(_FOOT)
        if self._character:
            self._fullest(pen, room)
        if not self._band:
            if (spare := min(room - pen.y, look.px(_HILLS))) > look.px(20):
                pen.y = room - spare
                pen.part(-4, pen.width + 4).scenery(spare + look.px(_FOOT), emblems.hills)
            pen.y = max(pen.y, room)
        if self._character and not self._slim:
            buttons = self._actions.face("copy_status"), self._actions.face("edit_sheet", "Edit")
            pen.flow([button_piece(*each) for each in buttons], look.px(_FOOT) - look.px(4), spread=True)
        if self._band:
            self._height = min(pen.y + 2 * _MARGIN, self._band)
            QTimer.singleShot(0, self, self._take_height)  # Qt loses a resize that is made within another.

    def _take_height(self) -> None:
        if self._band:
            self.setFixedHeight(self._height)

    def _fullest(self, pen: Pen, room: int) -> None:
        """Write the roomiest form that fits."""
        assert self._character
        sheet = SheetContext(
            self._store, self._actions, self._character, self._table, True, self._sheet.edit, room
        )
        if self._slim:
            pages.standing_slim(pen, sheet)
            return
        dismiss = self._note.dismissal(self._character)
        shapes = (pages.standing,) if self._band else (pages.standing_tall, pages.standing)
        forms = [
            partial(s, sheet=sheet, dismiss=dismiss, in_full=full) for s in shapes for full in (True, False)
        ]
        for form in (*forms, partial(pages.standing_tight, sheet=sheet)):
            trial = Pen(Page(), pen.x, pen.y, pen.width)
            form(trial)
            if trial.y <= room:
                break
        pen.take(trial)
