"""What a change to a sheet does to the rolls that its owner makes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wotg_desktop.rules import bonuses
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.kung_fu.working import Facing, Working, add_to, from_traits
from wotg_desktop.rules.modifiers import total_of, weigh
from wotg_desktop.rules.odds.spreads import best_set_spread, percent
from wotg_desktop.rules.outcome import difficulty_name
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.table_rules import TableRules

_DIFFICULTIES = (15, 18, 20, 30, 40, 60)


class UsualRoll(NamedTuple):
    name: str
    skill: Skill
    weapon: Weapon | None = None  # Of an attack.
    specialty: str = ""


class Odds(NamedTuple):
    dice: int
    modifier: int


def usual_rolls(sheet: Sheet) -> Iterator[UsualRoll]:
    """An attack with each weapon, each specialty that no weapon takes, and each skill that no weapon
    stands for.
    """
    character, armed = fresh(sheet), set()
    for weapon in sheet.weapons or sheet.armoury:
        yield UsualRoll(f"{weapon.name} attack", weapon.skill, weapon)
        armed |= {
            (weapon.skill, name)
            for name in ("", *bonuses.weapon_specialties(character, weapon.skill, weapon))
        }
    for skill in Skill:
        for name in (*(each.name for each in sheet.specialties_of(skill)), ""):
            if (skill, name) not in armed:
                yield UsualRoll(f"{skill.label} ({name})" if name else skill.label, skill, None, name)


def odds_of(sheet: Sheet, table: TableRules, roll: UsualRoll, kung_fu: Sequence[Working] = ()) -> Odds:
    """Unhurt, with their traits and an empty River."""
    character, attack = fresh(sheet), roll.weapon is not None
    weapon = roll.weapon or character.held
    blank = Terms(Use.STRIKE if attack else Use.SKILL, roll.skill, attack)
    terms = add_to(blank, (*from_traits(sheet, weapon, table), *kung_fu), weapon, Facing(False, False))
    specialties = bonuses.weapon_specialties(character, roll.skill, weapon) if attack else (roll.specialty,)
    pool = max(
        [*map(sheet.skill_pool, terms.other_skills), sheet.skill_pool(roll.skill, specialties)], key=dice_in
    )
    modifier = total_of(weigh(bonuses.skill_modifiers(character, weapon, roll.skill, terms, table)))
    return Odds(dice_in((*pool, *weigh(terms.dice))), modifier)


def gain_text(roll: UsualRoll, before: Odds, after: Odds) -> str:
    """At the named difficulty where it matters most."""
    was, now = (best_set_spread(each.dice).shifted(each.modifier) for each in (before, after))
    at = max(_DIFFICULTIES, key=lambda each: abs(now.at_least(each) - was.at_least(each)))
    dice = f", {before.dice} → {after.dice} dice" if before.dice != after.dice else ""
    return (
        f"{roll.name}{dice} · {difficulty_name(at)}: {percent(was.at_least(at))} "
        f"→ {percent(now.at_least(at))}"
    )
