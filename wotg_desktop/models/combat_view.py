"""What the Combat panel shows of each fighter."""

from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from wotg_desktop.game.afflictions import how_it_ends
from wotg_desktop.game.state import FREE_ACTIONS, FULL_ACTIONS, Place
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import dice_count, spaced


class Tag(Struct, frozen=True):
    text: str
    ink: str  # A colour token.
    note: str = ""
    effect: str = ""  # The key of the effect that it stands for.


class Row(Struct, frozen=True):
    id: str
    name: str
    kind: str
    initiative: str
    status: str  # In place of the actions left: "acted", "holding".
    actions: tuple[tuple[bool, ...], tuple[bool, ...]]  # Full and free: True for each one left.
    word: str
    left: int
    capacity: int
    hurt: bool
    hero: bool
    mob: bool
    chi: tuple[tuple[Colour, int], ...]
    aura: str
    river: tuple[int | None, ...]  # None is an empty slot.
    tags: tuple[Tag, ...]
    turn: bool
    selected: bool
    faded: bool

    @property
    def health(self) -> str:
        return f"{self.left} of {self.capacity}" if self.mob else f"{self.word} · {self.left}/{self.capacity}"

    @property
    def spoken(self) -> str:
        """The whole row in words, for screen readers and the tooltip."""
        full, free = map(sum, self.actions)
        river = [face for face in self.river if face is not None]
        lines = [
            ", ".join(filter(None, (self.name, self.kind, "their turn" * self.turn, self.status))),
            f"Initiative {self.initiative}" if self.initiative.lstrip("-").isdigit() else "",
            self.health,
            ", ".join(f"{colour.label} {amount}" for colour, amount in self.chi),
            ", ".join(filter(None, (self.aura, f"River {spaced(river) or 'empty'}" * bool(self.river)))),
            f"{full} full and {free} free actions left" if self.actions[0] else "",
            *(f"{tag.text}: {tag.note}" if tag.note else tag.text for tag in self.tags),
        ]
        return "\n".join(filter(None, lines))


def effect_tag(effect: Effect) -> Tag:
    kind = effect.rules
    penalties = {*kind.modifiers.values()}
    text = f"{kind.state} −{-min(penalties)}" if len(penalties) == 1 and min(penalties) < 0 else kind.state
    if effect.yards:
        text += f" {effect.yards} yd"
    elif effect.waits:
        text = f"{kind.state} next rd"
    elif effect.rounds:
        text += f" · {effect.rounds} rd"
    note = ". ".join(filter(None, (kind.summary, how_it_ends(effect))))
    return Tag(text, "danger" if effect.bites else "warning", note, effect.key)


def _row(store: Store, character: Character, place: Place | None) -> Row:
    sheet, vitals, fight = character.sheet, character.vitals, store.state.fight
    tags = [effect_tag(effect) for effect in vitals.effects]
    tags += [Tag(f"Holding: {place.held}", "accent")] if place and place.held else []
    tags += [Tag("Blocked", "warning", f"By {place.blocked_by}")] if place and place.blocked_by else []
    tags += [Tag("Hidden", "silver", "Not on the players’ screen")] * vitals.hidden
    tags += [Tag(boost.name, "jade", "In force") for boost in vitals.boosts]
    away = place is None and not store.state.is_on_stage(character.id)
    status = f"wave {vitals.wave + 1}" if vitals.wave else "off stage" if away else ""
    actions: tuple[tuple[bool, ...], tuple[bool, ...]] = ((), ())
    if place and not character.is_down:
        status = "holding" if place.held is not None else "acted" if place.acted and not place.extra else ""
        full = place.extra + (0 if place.acted else place.full)
        actions = (_slots(full, FULL_ACTIONS), _slots(place.free, FREE_ACTIONS))
    kind = sheet.archetype.label if sheet.is_hero else "foe"
    return Row(
        id=character.id,
        name=character.name,
        kind=f"mob · {dice_count(sheet.pool or 1)}" if sheet.mob else kind,
        initiative="" if not place else "–" if place.initiative is None else str(place.initiative),
        status=status,
        actions=actions,
        word=character.health_word(store.state.table),
        left=character.left,
        capacity=character.capacity,
        hurt=character.levels_lost >= 2 or character.is_down,
        hero=sheet.is_hero,
        mob=sheet.mob is not None,
        chi=tuple((c, n) for c, n in character.chi.items() if n or sheet.chi_maximum(c)),
        aura=f"Aura {vitals.aura}/{sheet.aura}" if sheet.aura or vitals.aura else "",
        river=(*vitals.river, *[None] * (sheet.river_size - len(vitals.river))),
        tags=tuple(tags),
        turn=fight is not None and fight.turn == character.id,
        selected=character.id in store.selection,
        faded=character.is_down or away or bool(place and place.acted),
    )


def _slots(left: int, usual: int) -> tuple[bool, ...]:
    return tuple(index < left for index in range(min(max(left, usual), 4)))


class OrderModel(QAbstractListModel):
    """The order, then whoever is off stage. A row is worked out only when it is looked at."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.ids: list[str] = []
        self.on_stage = 0
        self.show_away = False
        self._places: dict[str, Place] = {}
        self._rows: dict[int, Row] = {}
        self._known: dict[str, tuple[object, Row]] = {}

    def refresh(self) -> dict[int, Row]:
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

    def row(self, index: int) -> Row:
        if index not in self._rows:
            store, who = self._store, self.ids[index]
            state, place = store.state, self._places.get(who)
            turn = state.fight.turn == who if state.fight else None
            basis = (state.characters[who], place, state.table, turn, who in store.selection)
            known = self._known.get(who)
            # Whatever has not changed is the same object, so this comparison is nearly free.
            if not known or known[0] != basis:
                known = self._known[who] = basis, _row(store, state.characters[who], place)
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
