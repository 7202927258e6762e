"""What the Combat panel shows of each fighter."""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.character.effects import how_it_ends
from wotg_desktop.game.core.in_force import InForce, listed_for
from wotg_desktop.game.state.campaign import FREE_ACTIONS, FULL_ACTIONS, Place
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.sheet_view import boost_note, hinders
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, dice_count, spaced


class Tag(Struct, frozen=True):
    text: str
    ink: Ink
    note: str = ""
    effect: str = ""  # The key of the effect that it stands for.


class FighterRow(Struct, frozen=True):
    id: str
    name: str
    kind: str
    initiative: str
    status: str  # "acted", "holding"; or the actions left, where they matter.
    actions: str  # Those left, in full.
    word: str
    left: int
    capacity: int
    hurt: bool
    side: Side
    portrait: bytes
    seal: str
    mob: bool
    chi: tuple[tuple[Colour, int], ...]
    unfull: frozenset[str]  # The pools that differ from their maximum: colours, and "aura".
    aura: str
    river: tuple[int, ...] | None  # None for someone who has no River.
    tags: tuple[Tag, ...]
    turn: bool
    selected: bool
    faded: bool
    over: int = 0  # Damage past all their health, which healing must undo first.
    members: tuple["FighterRow", ...] = ()  # Of a band that is folded into this row.

    @property
    def health(self) -> str:
        if self.over:
            return f"{self.word} · {self.over} over"
        return f"{self.left} of {self.capacity}" if self.mob else f"{self.word} · {self.left}/{self.capacity}"

    @property
    def spoken(self) -> str:
        """The whole row in words, for screen readers and the tooltip."""
        river = "" if self.river is None else f"River {spaced(self.river) or 'empty'}"
        lines = [
            ", ".join(filter(None, (self.name, self.kind, "their turn" if self.turn else "", self.status))),
            f"Initiative {self.initiative}" if self.initiative.lstrip("-").isdigit() else "",
            self.health,
            ", ".join(f"{colour.label} {amount}" for colour, amount in self.chi),
            ", ".join(filter(None, (self.aura, river))),
            self.actions,
            *(f"{tag.text}: {tag.note}" if tag.note else tag.text for tag in self.tags),
            *(f"{member.name}: {member.health}" for member in self.members),
        ]
        return "\n".join(filter(None, lines))


def gravity(effect: Effect) -> tuple[bool, bool, bool, int]:
    """Sorts the effect that matters most to the front: a hold, a lost weapon, then the worst penalty."""
    kind = effect.rules
    return not effect.bites, not kind.holds, not kind.disarms, min(kind.modifiers.values(), default=0)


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
    elif effect.days:
        text += f" · {counted(effect.days, 'day')}"
    text += " · secret" if effect.secret else ""
    note = ". ".join(filter(None, (kind.summary, how_it_ends(effect))))
    return Tag(text, "danger" if effect.bites else "warning", note, effect.key)


def boost_tag(listed: InForce) -> Tag:
    left = listed.time_left.replace("this round", "1 rd").replace(" rounds", " rd").removeprefix("the ")
    text = f"{listed.boost.name} · {'keep up?' if listed.boost.due else left}"
    return Tag(text, "warning" if hinders(listed) else "jade", boost_note(listed))


def row_for(store: Store, character: Character, place: Place | None, seal: str) -> FighterRow:
    sheet, vitals, fight = character.sheet, character.vitals, store.state.fight
    tags = [effect_tag(effect) for effect in sorted(vitals.effects, key=gravity)]
    tags += [Tag(f"Holding: {place.held}", "accent")] if place and place.held else []
    tags += [Tag("Blocked", "warning", f"By {place.blocked_by}")] if place and place.blocked_by else []
    tags += [Tag("Hidden", "silver", "Not on the players’ screen")] if vitals.hidden else []
    tags += (
        [Tag(f"seen as “{vitals.seen_as}”", "silver", "The players know no more")] if vitals.seen_as else []
    )
    tags += map(boost_tag, listed_for(store.state, character.id))
    away = place is None and not store.state.is_on_stage(character.id)
    status = (
        f"wave {vitals.wave + 1}"
        if vitals.wave
        else ("absent" if vitals.absent else "off stage")
        if away
        else ""
    )
    actions, turn = "", fight is not None and fight.turn == character.id
    if place and not character.is_down:
        status = "holding" if place.held is not None else "acted" if place.acted and not place.extra else ""
        full = place.extra + (0 if place.acted else place.full)
        actions = f"{full} full and {place.free} free actions left"
        if not status and (turn or place.extra or (full, place.free) != (FULL_ACTIONS, FREE_ACTIONS)):
            status = f"{full} full, {place.free} free"
    unfull = {c.value for c, n in character.chi.items() if n != sheet.chi_maximum(c)}
    kind = sheet.archetype.label if sheet.is_hero else sheet.side.value
    return FighterRow(
        id=character.id,
        name=character.name,
        kind=f"mob · {dice_count(sheet.pool or 1)}" if sheet.mob else kind,
        initiative="" if not place else "–" if place.initiative is None else str(place.initiative),
        status=status,
        actions=actions,
        word=character.health_word(store.state.table),
        left=character.left,
        over=max(vitals.damage - character.capacity, 0) if sheet.side.is_party else 0,
        capacity=character.capacity,
        hurt=character.levels_lost >= 2 or character.is_down,
        side=sheet.side,
        portrait=character.portrait,
        seal=seal,
        unfull=frozenset(unfull | ({"aura"} if vitals.aura != sheet.aura else set())),
        mob=sheet.mob is not None,
        chi=tuple((c, n) for c, n in character.chi.items() if n or sheet.chi_maximum(c)),
        aura=f"Aura {vitals.aura}/{sheet.aura}" if sheet.aura or vitals.aura else "",
        river=vitals.river if sheet.river_size else None,
        tags=tuple(tags),
        turn=turn,
        selected=character.id in store.selection,
        faded=character.is_down or away or bool(place and place.acted),
    )


def folded(face: FighterRow, members: tuple[FighterRow, ...]) -> FighterRow:
    """A band's one row. It is about `face` if they are selected or have the turn, and else about them all."""
    if face.selected or face.turn:
        kind = f"{members.index(face) + 1} of {len(members)}"
        return replace(face, kind=kind, members=members, turn=any(each.turn for each in members))
    stems = {each.name.rstrip("0123456789 ") for each in members}
    shared = tuple(tag for tag in face.tags if all(tag in each.tags for each in members))
    own = (
        replace(tag, text=f"{mark_of(each)}: {tag.text}")
        for each in members
        for tag in each.tags
        if tag not in shared
    )
    return replace(
        face,
        name=f"{stems.pop()} ×{len(members)}" if len(stems) == 1 else f"{face.name} +{len(members) - 1}",
        kind=f"{sum(each.left > 0 for each in members)} standing",
        tags=(*shared, *own),
        members=members,
    )


def mark_of(member: FighterRow) -> str:
    """What tells one of a band from the rest: a copy's number, or else an initial."""
    last = member.name.split()[-1]
    return last if last.isdigit() else member.name[0]
