"""The Play layout's bar: the round, and buttons for a fight that the GM runs on paper."""

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.widgets.button import ButtonRow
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
    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store = store
        self._round = Label("", "subtitle")
        self._standing = Label("", "small", "muted", wrap=True)
        buttons = ButtonRow()
        buttons.show_buttons([actions.face(id, text) for id, text in _BUTTONS.items()])
        ends = [actions.button("end_fight", kind="quiet"), actions.button("end_scene", kind="quiet")]
        self._end_fight = ends[0]
        self.setLayout(column(row(self._round, (self._standing, 1), *ends, gap=10), buttons, margin=10))
        store.changed.connect(self._refresh)
        self._refresh()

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
