"""The numbers of a roll in progress, each with its parts. Derived on demand, never stored."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.roll_terms import RollContext, context_of, terms_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange, Roll, Stage, Task
from wotg_desktop.rules import bonuses, limits
from wotg_desktop.rules.dice import DiceSet, Faces, Reading, read_dice, sets_in
from wotg_desktop.rules.modifiers import Modifier, Part, total_of, weigh
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.river import Play, Played, play_river
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import dice_count

IN_SECRET = "in secret"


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


_LATEST: list[tuple[Campaign, Roll, Task | None, RollTotals]] = []  # The last answer, often asked for again.


def table_of(state: Campaign, roll: Roll) -> TableRules:
    return roll.table or state.table


@lru_cache(maxsize=2048)
def _before_dice(
    context: RollContext,
    use: Use,
    skill: Skill | None,
    specialties: tuple[str, ...],
    style: bool,
    social: bool,
    by_hand: tuple[Modifier, ...],
    given: int,
    xia: int,
    aura: int,
    extra: int,
    corrupted: int,
) -> RollTotals:
    """These are the fields of a `Roll` that count before its dice fall. `given` is its `base`."""
    character, table = context.own.character, context.own.table
    terms, reading = terms_of(context, use, skill), Reading.SET
    extras = weigh(terms.dice) if terms.dice else ()
    if skill:
        base = character.sheet.skill_pool(skill, specialties)
        if terms.other_skills:
            base = max([*map(character.sheet.skill_pool, terms.other_skills), base], key=dice_in)
        modifiers = weigh(
            (*bonuses.skill_modifiers(character, context.own.weapon, skill, terms, table), *by_hand)
        )
    elif use is Use.DAMAGE:
        base = (Part("result dice", given),)
        flat = (
            weigh(terms.modifiers) if social else bonuses.damage_bonuses(character, context.own.weapon, terms)
        )
        modifiers = (*flat, *weigh(by_hand))
        reading = table.damage_dice
    else:
        base, modifiers, reading = (Part("Aura", given),), (), table.soak_dice
    bought = (Part("Xia Joss", xia), Part("Aura", aura), *extras, Part("GM", extra))
    pool = (*base, *[part for part in (*bought, Part("Corrupt Joss", -corrupted)) if part.value])
    uses_river = use is not Use.SOAK and reading is Reading.SET and character.sheet.river_size > 0
    floats = uses_river and skill is not None and not style
    return RollTotals(
        pool, dice_in(pool), total_of(bought), modifiers, total_of(modifiers), reading, uses_river, floats
    )


def totals_of(state: Campaign, roll: Roll, task: Task | None = None) -> RollTotals:
    if _LATEST:
        was, of, within, totals = _LATEST[0]
        if of is roll and within is task and was.characters is state.characters and was.table is state.table:
            return totals
    totals = _with_dice(state, roll, task)
    _LATEST[:] = [(state, roll, task, totals)]
    return totals


def without_secrets(state: Campaign, who: str) -> Campaign:
    """As far as a hero's player knows their own effects."""
    hero = state.character(who)
    if not hero.sheet.is_hero or state.about.solo:
        return state
    effects = tuple(each for each in hero.vitals.effects if not each.secret)
    boosts = tuple(each for each in hero.vitals.boosts if not each.secret)
    if (effects, boosts) == (hero.vitals.effects, hero.vitals.boosts):
        return state
    known = replace(hero, vitals=replace(hero.vitals, effects=effects, boosts=boosts))
    return replace(state, characters={**state.characters, who: known})


def unknown_to_caller(state: Campaign, roll: Roll, task: Task | None = None) -> tuple[Part, ...]:
    """What secrets do to a roll.

    A player cannot count that, so the app adds it to the total that they call.
    """
    change = (
        totals_of(state, roll, task).modifier
        - totals_of(without_secrets(state, roll.who), roll, task).modifier
    )
    return (Part(IN_SECRET, change),) if change else ()


def _against(state: Campaign, roll: Roll, task: Task | None) -> RollTotals:
    return _before_dice(
        context_of(state, task, roll.who, roll), roll.use, roll.skill, roll.specialties, roll.style,
        roll.social, roll.modifiers, roll.base, roll.xia, roll.aura, roll.extra, len(roll.corrupted_by),
    )  # fmt: skip


def _with_dice(state: Campaign, roll: Roll, task: Task | None) -> RollTotals:
    character, totals = state.character(roll.who), _against(state, roll, task)
    if (
        type(task) is Exchange
        and task.stage is Stage.ATTACK
        and task.targets[1:]
        and roll.who == task.attacker
    ):
        # One roll serves every target, so its pool is the worst that any of them leaves.
        each = (_against(state, roll, replace(task, targets=(who,))) for who in task.targets)
        worst = min(each, key=lambda other: other.bought)
        totals = replace(totals, pool=worst.pool, count=worst.count, bought=worst.bought)
    river, bought = character.vitals.river, totals.bought + roll.rerolled
    if not roll.rolled:
        return replace(totals, river=river) if river else totals
    dice, play = roll.rolled, roll.play
    if play.wash or play.float or play.flow:
        if roll.locked:
            dice = _changed(dice, play.flow, play.float)
        else:
            played = _played(dice, river, play, character.sheet.river_size, not totals.floats)
            dice, river = played.dice, played.river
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
    owed = 0
    if bought > roll.bought:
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
