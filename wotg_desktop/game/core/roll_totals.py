"""The numbers of a roll in progress, each with its parts. Derived on demand, never stored."""

from msgspec import Struct

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Roll
from wotg_desktop.rules import bonuses
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.dice import DiceSet, Faces, Reading, read_dice, sets_of
from wotg_desktop.rules.kung_fu.styles import Area, Boost
from wotg_desktop.rules.modifiers import Part, total_of, weigh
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
    return tuple(boost for boost in character.vitals.boosts if boost.task in (None, serial))


def totals_of(state: Campaign, roll: Roll, serial: int) -> RollTotals:
    character, table = state.character(roll.who), table_of(state, roll)
    boosts, reading = boosts_for(character, serial), Reading.SET
    if roll.skill:
        base = character.sheet.skill_pool(roll.skill, roll.specialties)
        extras = bonuses.best_in_area(boosts, Area.ROLL_DICE)
        own = bonuses.skill_modifiers(character, roll.skill, roll.use, boosts, table)
        modifiers = weigh([*own, *roll.modifiers])
    elif roll.use is Use.DAMAGE:
        base, extras = (Part("result dice", roll.base),), bonuses.best_in_area(boosts, Area.DAMAGE_DICE)
        flat = (
            bonuses.best_in_area(boosts, Area.DAMAGE)
            if roll.social
            else bonuses.damage_bonuses(character, boosts)
        )
        modifiers = (*flat, *weigh(roll.modifiers))
        reading = table.damage_dice
    else:
        base, extras, modifiers, reading = (Part("Aura", roll.base),), (), (), table.soak_dice
    bought = (Part("Xia Joss", roll.xia), Part("Aura", roll.aura), *extras, Part("GM", roll.extra))
    pool = (*base, *(part for part in (*bought, Part("Corrupt Joss", -len(roll.corrupted_by))) if part.value))
    uses_river = roll.use is not Use.SOAK and reading is Reading.SET and character.sheet.river_size > 0
    floats = uses_river and roll.skill is not None and not roll.style
    extra, river = total_of(bought), character.vitals.river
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
    sets = sets_of(dice) if reading is Reading.SET else ()
    wanted = None if table.must_take_best else roll.face
    taken = next((each for each in sets if each.face == wanted), sets[0] if sets else None)
    owed = max(extra - roll.bought, 0)
    return RollTotals(pool, extra, modifiers, reading, uses_river, floats, tuple(dice), river, taken, owed)


def parts_text(parts: tuple[Part, ...]) -> str:
    return ", ".join(str(part) if part.counts else f"({part} does not count)" for part in parts)
