"""The numbers of a roll in progress, each with its parts. Derived on demand, never stored."""

from msgspec import Struct

from wotg_desktop.game.core.roll_terms import terms_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Roll, Task
from wotg_desktop.rules import bonuses
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import DiceSet, Faces, Reading, read_dice, sets_of
from wotg_desktop.rules.kung_fu.styles import Boost
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Modifier, Part, total_of, weigh
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.river import play_river
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.text.words import dice_count


class RollTotals(Struct, frozen=True):
    pool: tuple[Part, ...]
    bought: int  # Dice from Joss, Aura and kung fu, which may also come after the River.
    modifiers: tuple[Part, ...]
    reading: Reading
    uses_river: bool
    floats: bool
    dice: Faces = ()  # After the play, with any late dice.
    river: Faces = ()  # After the play.
    taken: DiceSet | None = None
    owed: int = 0  # Bought after the River, and not yet rolled.

    @property
    def count(self) -> int:
        return dice_in(self.pool)

    @property
    def modifier(self) -> int:
        return total_of(self.modifiers)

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


def totals_of(state: Campaign, roll: Roll, task: Task | None = None) -> RollTotals:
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
    extra, river = total_of(bought) + roll.rerolled, character.vitals.river
    if not roll.rolled:
        return RollTotals(pool, extra, modifiers, reading, uses_river, floats, river=river)

    dice = list(roll.rolled)
    if roll.locked:
        dice += roll.play.flow
        for face in roll.play.float:
            dice.remove(face)
    elif roll.play:
        played = play_river(dice, river, roll.play, size=character.sheet.river_size, style=not floats)
        dice, river = list(played.dice), played.river
    dice += roll.late
    for face in roll.removed:
        dice.remove(face)
    sets = sets_of(dice) if reading is Reading.SET else ()
    wanted = None if table.must_take_best else roll.face
    taken = next((each for each in sets if each.face == wanted), sets[0] if sets else None)
    owed = max(extra - roll.bought, 0)
    return RollTotals(pool, extra, modifiers, reading, uses_river, floats, tuple(dice), river, taken, owed)


def parts_text(parts: tuple[Part, ...]) -> str:
    return ", ".join(str(part) if part.counts else f"({part} does not count)" for part in parts)
