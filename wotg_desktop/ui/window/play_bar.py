"""The Play layout's bar: the round, and buttons for a fight that the GM runs on paper."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.combat.contest_list import ContestList
from wotg_desktop.ui.widgets.button import ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.text import Label

_BUTTONS: dict[ActionId, str] = {
    "initiative": "Initiative",
    "attack": "Attack",
    "defend": "Defend",
    "take_hit": "Take a hit",
    "heal": "Heal",
    "chi_menu": "Chi",
    "next_turn": "End round",
}


class PlayBar(Card):
    def __init__(self, store: Store, actions: Actions, toggle_log: Callable[[], None]) -> None:
        super().__init__()
        self._store, self._actions, self._toggle_log = store, actions, toggle_log
        self._round = Label("", "subtitle")
        self._standing = Label("", "small", "muted", wrap=True)
        self._buttons, self._head = ButtonRow(), QWidget(self)
        ends = [actions.button("end_fight", kind="quiet"), actions.button("end_scene", kind="quiet")]
        self._end_fight = ends[0]
        self._head.setLayout(row(self._round, (self._standing, 1), *ends, gap=10))
        self._column = column(ContestList(store), self._head, self._buttons, margin=10)
        self.setLayout(self._column)
        self.be_slim(False, False)
        store.changed.connect(self._refresh)
        self._refresh()

    def be_slim(self, slim: bool, log_shows: bool) -> None:
        buttons = [self._actions.face(id, text) for id, text in _BUTTONS.items()]
        if slim:
            buttons.append(self._actions.face("end_scene", "End scene"))
            buttons = [(replace(face, kind="chip", key=""), run) for face, run in buttons]
            buttons.append((Face("Log", "chip", tip="In place of the sheet", on=log_shows), self._toggle_log))
        self._buttons.show_buttons(buttons)
        self._head.setHidden(slim)
        self._column.setContentsMargins(*[6 if slim else 10] * 4)

    def _refresh(self) -> None:
        store = self._store
        fight, character = store.state.fight, store.selected
        place = fight.place(character.id) if fight and character else None
        self._round.show_text(f"Round {fight.round}" if fight else "No fight")
        self._end_fight.setVisible(fight is not None)
        if place and place.initiative is not None:
            full = place.full + place.extra
            self._standing.show_text(
                f"Initiative {place.initiative} · {full} full and {place.free} free actions"
            )
        else:
            self._standing.show_text("Roll Initiative" if fight else "Initiative starts one")
