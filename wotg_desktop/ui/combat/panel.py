"""The Combat panel: the round, the order, and the GM's most frequent buttons."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSizePolicy

from wotg_desktop.game.core import order
from wotg_desktop.game.core.contests import duel_of
from wotg_desktop.game.fight import joining
from wotg_desktop.game.fight.initiative import still_to_call
from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions import menus
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.combat.contest_list import ContestList
from wotg_desktop.ui.combat.encounter_notes import EncounterNotes
from wotg_desktop.ui.combat.order_list import OrderList
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.text import Label

_EMPTY = (
    "Nobody is here yet.\n\nAdd a combatant from one line, such as “Guard x2 5d hp12”, or make a hero in the "
    "Sheet panel. Then roll Initiative."
)


class CombatPanel(Card):
    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self._round = Label("", "title")
        self._scene = Button("", lambda: actions.run("name_scene"))
        self._scene.setMinimumWidth(1)  # The round and Next matter more, so this gives way first.
        self._round.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._next = Button("")
        self._empty = Label(_EMPTY, "body", "muted", wrap=True)
        self.list = OrderList(store)
        self._buttons, self._links = ButtonRow(gap=4), ButtonRow(gap=0)
        self._end = Button("")
        self._more = Button(Face("More", "quiet", menu=True, tip="For whoever is selected"), self._show_more)
        frequent: dict[ActionId, str] = {
            "attack": "Attack",
            "damage": "Damage",
            "heal": "Heal",
            "chi": "Chi",
            "effect": "Effect",
        }
        self._buttons.show_buttons([actions.face(id, text) for id, text in frequent.items()])
        self.setLayout(
            column(
                row(self._round, self._scene, None, self._next, gap=2),
                self._empty,
                (self.list, 1),
                ContestList(store),
                EncounterNotes(store),
                self._buttons,
                row((self._links, 1), self._more, self._end, gap=0),
                margin=10,
            )
        )
        self.list.menu_wanted.connect(self._pop_up)
        self.list.initiative_wanted.connect(self._set_initiative)
        store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, actions = self._store.state, self._actions
        fight = state.fight
        self._round.show_text(f"Round {fight.round}" if fight else "Combat")
        plan = state.encounters.get(fight.encounter) if fight else None
        name = state.scene.name or (plan and plan.name) or f"Scene {state.scene.number}"
        self._scene.wear(Face(name, "quiet", tip="Name the scene, for the players"))
        if not state.characters:
            self._next.wear(*actions.face("add_combatant", "Add a combatant", "primary"))
        elif not fight and duel_of(state):
            self._next.wear(*actions.face("next_turn", "Next round"))
        elif not fight:
            self._next.wear(*actions.face("next_turn", "Start a fight", "primary"))
        elif not fight.begun and still_to_call(state, app=True):
            self._next.wear(*actions.face("initiative", "Initiative", "primary"))
        else:
            text = "Begin" if not fight.begun else "Next turn" if order.up_next(state) else "End round"
            self._next.wear(*actions.face("next_turn", text))
        self._end.wear(*actions.face("end_fight" if fight else "end_scene", kind="quiet"))
        self._empty.setVisible(not state.characters)
        self.list.refresh()
        self._links.show_buttons(self._link_faces())

    def _link_faces(self) -> list[tuple[Face, Callable[[], object]]]:
        state, model = self._store.state, self.list.order
        links = [
            self._actions.face(
                "add_combatant",
                "+ Add" if model.away else "+ Add a combatant",
                "quiet",
            )
        ]
        if state.characters and not state.fight:
            links.append(self._actions.face("contests", "+ Contest", "quiet"))
        if away := model.away:
            links.append(
                (Face(f"Off stage {away}", "quiet", on=model.show_away, menu=True), self._toggle_away)
            )
            if wave := joining.next_wave(state):
                links.append(self._actions.face("next_wave", f"Next wave ({len(wave)})", "quiet"))
        if not state.characters:
            links.append(self._actions.face("name_campaign", "Name the campaign", "quiet"))
        if state.encounters and not state.fight:
            links.append(self._actions.face("start_encounter", "Start an encounter", "quiet"))
        return links

    def _toggle_away(self) -> None:
        self.list.order.show_away = not self.list.order.show_away
        self._refresh()

    def _set_initiative(self) -> None:
        self._actions.run("set_initiative")

    def _show_more(self) -> None:
        self._pop_up(self._more.mapToGlobal(QPoint()))

    def _pop_up(self, at: QPoint) -> None:
        self._actions.pop_up(menus.COMBATANT, at)
