"""The Combat panel's list: who is in it, and in what order."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from wotg_desktop.game.state.campaign import Place
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.combat_view import FighterRow, row_for


class OrderModel(QAbstractListModel):
    """The order, then whoever is off stage. A row is worked out only when it is looked at."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.ids: list[str] = []
        self.on_stage = 0
        self.show_away = False
        self._places: dict[str, Place] = {}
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
        self.on_stage = len(ids)
        if len(ids) < len(state.characters):
            present = set(ids)
            away = [who for who in state.characters if who not in present]
            ids += [who for who in away if self.show_away or who in self._store.selection]
        if len(ids) == len(self.ids):
            self.ids = ids
            return shown
        self.beginResetModel()
        self.ids, self._known = ids, {}
        self.endResetModel()
        return {}

    def row(self, index: int) -> FighterRow:
        if index not in self._rows:
            store, who = self._store, self.ids[index]
            state, place = store.state, self._places.get(who)
            turn = state.fight.turn == who if state.fight else None
            basis = (state.characters[who], place, state.table, turn, who in store.selection)
            known = self._known.get(who)
            # Whatever has not changed is the same object, so this comparison is nearly free.
            if not known or known[0] != basis:
                known = self._known[who] = basis, row_for(store, state.characters[who], place)
            self._rows[index] = known[1]
        return self._rows[index]

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self.ids)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.row(index.row()).name
        return self.row(index.row()).spoken if role == Qt.ItemDataRole.AccessibleTextRole else None
