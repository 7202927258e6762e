"""The numbers of a roll in progress, each with its parts. Derived on demand, never stored."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.roll_terms import opponent_of, terms_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange, Roll, Task
from wotg_desktop.rules import bonuses, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import DiceSet, Faces, Reading, read_dice, sets_in
from wotg_desktop.rules.kung_fu.styles import Boost
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Modifier, Part, total_of, weigh
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.river import Play, Played, play_river
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.text.words import dice_count


class RollTotals(Struct, frozen=True):
    pool: tuple[Part, ...]
    count: int  # The dice in the pool.
    bought: int  # Dice from Joss, Aura and kung fu, which may also come after the River.
    modifiers: tuple[Part, ...]
    modifier: int  # What they come to.
    reading: Reading
    uses_river: bool
    floats: bool
    dice: Faces = ()  # After the play, with any late dice.
    river: Faces = ()  # After the play.
    taken: DiceSet | None = None
    owed: int = 0  # Bought after the River, and not yet rolled.

    @property
    def value(self) -> int:
        return self.taken.value if self.taken else read_dice(self.dice, self.reading)

    @property
    def total(self) -> int:
        return self.value + self.modifier

    @property
    def pool_text(self) -> str:
        if [part.name for part in self.pool] in (["pool"], ["result dice"]):
            return dice_count(self.count)
        terms = [f"{'−' if p.value < 0 else '+'} {p.name} {abs(p.value)}" for p in self.pool if p.counts]
        return f"{dice_count(self.count)}: {' '.join(terms).removeprefix('+ ')}"


_MOST_KNOWN = 2_000
_LATEST: list[tuple[Campaign, Roll, Task | None, RollTotals]] = []  # The last answer, often asked for again.
_KNOWN: dict[tuple[object, ...], tuple[tuple[object, ...], RollTotals]] = {}


def table_of(state: Campaign, roll: Roll) -> TableRules:
    return roll.table or state.table


def boosts_for(character: Character, serial: int | None = None) -> tuple[Boost, ...]:
    """The techniques in force for one roll or exchange; or, with no serial, between rolls."""
    return tuple(boost for boost in character.vitals.boosts if boost.task in (None, serial) and not boost.due)


def modifiers_of(state: Campaign, roll: Roll, terms: Terms) -> list[Modifier]:
    """Of a skill roll, with those added by hand last."""
    assert roll.skill
    own = bonuses.skill_modifiers(state.character(roll.who), roll.skill, terms, table_of(state, roll))
    return [*own, *roll.modifiers]


def _before_dice(state: Campaign, roll: Roll, task: Task | None) -> RollTotals:
    character, table = state.character(roll.who), table_of(state, roll)
    terms, reading = terms_of(state, roll, task), Reading.SET
    extras = weigh(terms.dice) if terms.dice else ()
    if roll.skill:
        base = character.sheet.skill_pool(roll.skill, roll.specialties)
        if terms.other_skills:
            base = max([*map(character.sheet.skill_pool, terms.other_skills), base], key=dice_in)
        modifiers = weigh(modifiers_of(state, roll, terms))
    elif roll.use is Use.DAMAGE:
        base = (Part("result dice", roll.base),)
        flat = weigh(terms.modifiers) if roll.social else bonuses.damage_bonuses(character, terms)
        modifiers = (*flat, *weigh(roll.modifiers))
        reading = table.damage_dice
    else:
        base, modifiers, reading = (Part("Aura", roll.base),), (), table.soak_dice
    bought = (Part("Xia Joss", roll.xia), Part("Aura", roll.aura), *extras, Part("GM", roll.extra))
    pool = (*base, *(part for part in (*bought, Part("Corrupt Joss", -len(roll.corrupted_by))) if part.value))
    uses_river = roll.use is not Use.SOAK and reading is Reading.SET and character.sheet.river_size > 0
    floats = uses_river and roll.skill is not None and not roll.style
    return RollTotals(
        pool, dice_in(pool), total_of(bought), modifiers, total_of(modifiers), reading, uses_river, floats
    )


def _bearing(character: Character | None) -> tuple[object, ...]:
    """What of a character can bear on a roll before its dice fall, besides wounds."""
    if character is None:
        return ()
    vitals = character.vitals
    return character.sheet, vitals.boosts, vitals.effects, vitals.wielding


def _remembered(state: Campaign, character: Character, roll: Roll, task: Task | None) -> RollTotals:
    """One roll is asked about many times, and comparing what bears on it is cheaper than adding it up."""
    vitals = character.vitals
    other = state.characters.get(opponent_of(task, roll.who) or "")
    basis: tuple[object, ...] = (roll.table or state.table, character.sheet, vitals.effects, vitals.wielding)
    key: tuple[object, ...] = (
        roll.who, roll.use, roll.skill, roll.specialties, roll.style, roll.social, roll.modifiers,
        roll.base, roll.xia, roll.aura, roll.extra, roll.corrupted_by,
        vitals.damage // character.sheet.health, len(vitals.effects),
    )  # fmt: skip
    if vitals.boosts or (other and other.vitals.boosts):
        sides = (task.attacker, task.social) if isinstance(task, Exchange) else None
        basis += (vitals.boosts, task and task.serial, sides, *_bearing(other))
        key += (other and other.id,)
    known = _KNOWN.get(key)
    if known is None or known[0] != basis:
        if len(_KNOWN) > _MOST_KNOWN:
            _KNOWN.clear()
        known = _KNOWN[key] = basis, _before_dice(state, roll, task)
    return known[1]


def totals_of(state: Campaign, roll: Roll, task: Task | None = None) -> RollTotals:
    if _LATEST:
        was, of, within, totals = _LATEST[0]
        if of is roll and within is task and was.characters is state.characters and was.table is state.table:
            return totals
    totals = _with_dice(state, roll, task)
    _LATEST[:] = [(state, roll, task, totals)]
    return totals


def _with_dice(state: Campaign, roll: Roll, task: Task | None) -> RollTotals:
    character = state.character(roll.who)
    totals = _remembered(state, character, roll, task)
    river, bought = character.vitals.river, totals.bought + roll.rerolled
    if not roll.rolled:
        return replace(totals, river=river) if river else totals
    play, size = (None if roll.locked else roll.play), character.sheet.river_size
    dice = roll.rolled
    if play:
        played = _played(dice, river, play, size, not totals.floats)
        dice, river = played.dice, played.river
    elif roll.locked:
        dice = _changed(dice, roll.play.flow, roll.play.float)
    if roll.late or roll.removed:
        dice = _changed(dice, roll.late, roll.removed)
    sets = _sets(tuple(sorted(dice))) if totals.reading is Reading.SET else ()
    taken = sets[0] if sets else None
    if (
        roll.face is not None
        and taken
        and taken.face != roll.face
        and not table_of(state, roll).must_take_best
    ):
        taken = next((each for each in sets if each.face == roll.face), taken)
    room = limits.POOL - len(roll.rolled) - len(roll.late) + len(roll.removed)
    owed = max(min(bought - roll.bought, room), 0)
    return replace(totals, bought=bought, dice=dice, river=river, taken=taken, owed=owed)


def _changed(dice: Faces, added: Faces, removed: Faces) -> Faces:
    faces = [*dice, *added]
    for face in removed:
        faces.remove(face)
    return tuple(faces)


@lru_cache(maxsize=16)
def _played(dice: Faces, river: Faces, play: Play, size: int, style: bool) -> Played:
    return play_river(dice, river, play, size=size, style=style)


_sets = lru_cache(maxsize=4096)(sets_in)


def parts_text(parts: tuple[Part, ...]) -> str:
    return ", ".join(str(part) if part.counts else f"({part} does not count)" for part in parts)
