"""The Combat panel's list: who is in it, and in what order."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.core.order import MoveInOrder, in_bands
from wotg_desktop.game.core.seals import seals_in
from wotg_desktop.game.state.campaign import Place
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.combat_view import FighterRow, folded, row_for


class OrderModel(QAbstractListModel):
    """The order, then whoever is off stage. A row is worked out only when it is looked at."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.groups: list[tuple[str, ...]] = []  # Who is in each row: one person, or a band.
        self.ids: list[str] = []  # Whom each row is about.
        self.on_stage = 0  # Rows.
        self.away = 0  # People.
        self.show_away = False
        self._places: dict[str, Place] = {}
        self._seals: dict[str, str] = {}
        self._rows: dict[int, FighterRow] = {}
        self._known: dict[str, tuple[object, FighterRow]] = {}

    def refresh(self) -> dict[int, FighterRow]:
        """Catch up with the store. Returns the rows as they were last shown."""
        state, shown, self._rows = self._store.state, self._rows, {}
        self._places = {place.who: place for place in state.fight.order} if state.fight else {}
        ids = (
            list(self._places)
            if state.fight
            else [i for i, c in state.characters.items() if not c.vitals.away]
        )
        groups, self._seals = in_bands(state, ids), seals_in(state)
        self.on_stage, self.away = len(groups), len(state.characters) - len(ids)
        if self.away:
            present = set(ids)
            away = [who for who in state.characters if who not in present]
            groups += [(who,) for who in away if self.show_away or who in self._store.selection]
        ids = [self._face(group) if group[1:] else group[0] for group in groups]
        if len(ids) == len(self.ids):
            self.ids, self.groups = ids, groups
            return shown
        self.beginResetModel()
        self.ids, self.groups, self._known = ids, groups, {}
        self.endResetModel()
        return {}

    def _face(self, band: tuple[str, ...]) -> str:
        """Whoever was selected last, or has the turn, or is next to act, or still stands."""
        state = self._store.state
        standing = [who for who in band if not state.characters[who].is_down]
        to_act = [who for who in standing if not self._places[who].acted]
        wanted = (*reversed(self._store.selection), state.fight and state.fight.turn, *to_act, *standing)
        return next((who for who in wanted if who and who in band), band[0])

    def row(self, index: int) -> FighterRow:
        if index not in self._rows:
            row, group = self._row_of(self.ids[index]), self.groups[index]
            self._rows[index] = folded(row, tuple(map(self._row_of, group))) if group[1:] else row
        return self._rows[index]

    def _row_of(self, who: str) -> FighterRow:
        store, state, place = self._store, self._store.state, self._places.get(who)
        turn = state.fight.turn == who if state.fight else None
        own = (state.characters[who], place, turn, who in store.selection, self._seals[who])
        basis = (*own, state.table, listed_for(state, who))  # What is in force may come from someone else.
        known = self._known.get(who)
        # Whatever has not changed is the same object, so this comparison is nearly free.
        if not known or known[0] != basis:
            known = self._known[who] = basis, row_for(store, state.characters[who], place, self._seals[who])
        return known[1]

    @property
    def everyone(self) -> list[str]:
        return [who for group in self.groups for who in group]

    def move(self, row: int, to: int) -> Command:
        """Puts one row in the place of another."""
        group, there, everyone = self.groups[row], self.groups[to], self.everyone
        index = everyone.index(there[-1] if to > row else there[0])
        return Together(tuple(MoveInOrder(who, index) for who in (group if to > row else group[::-1])))

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self.ids)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.row(index.row()).name
        return self.row(index.row()).spoken if role == Qt.ItemDataRole.AccessibleTextRole else None
