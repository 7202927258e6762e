"""Everything that bears on one character's roll: weapon, kung fu, wounds, armour and effects."""

from collections.abc import Iterable

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.styles import MOBILE_SKILLS, Area, Benefits, Boost
from wotg_desktop.rules.modifiers import Modifier, Part, weigh
from wotg_desktop.rules.skills import PHYSICAL_SKILLS, Skill, Use
from wotg_desktop.rules.table_rules import TableRules

_SINGULAR = {"staves": "staff", "knives": "knife", "sashes": "sash", "punches": "punch"}
_AREAS = {
    Use.SKILL: (Area.ROLL_DICE,),
    Use.STRIKE: (Area.ROLL_DICE, Area.STRIKE),
    Use.PARRY: (Area.ROLL_DICE, Area.PARRY),
    Use.DAMAGE: (Area.DAMAGE, Area.DAMAGE_DICE),
    Use.SOAK: (Area.ARMOUR,),
}


def fits(benefits: Benefits, use: Use, skill: Skill | None) -> bool:
    """Whether a technique does anything for this roll."""
    return (
        any(area in benefits.bonuses for area in _AREAS[use])
        or skill in benefits.skills
        or (skill in MOBILE_SKILLS and Area.MOBILITY in benefits.bonuses)
        or (use in (Use.STRIKE, Use.DAMAGE) and bool(benefits.on_hit or benefits.on_critical))
    )


def in_area(boosts: Iterable[Boost], area: Area) -> list[Modifier]:
    return [Modifier(b.name, b.benefits.bonuses[area]) for b in boosts if b.benefits.bonuses.get(area)]


def best_in_area(boosts: Iterable[Boost], area: Area) -> tuple[Part, ...]:
    return weigh(in_area(boosts, area))


def mobility(character: Character, boosts: Iterable[Boost]) -> int:
    best = max([character.sheet.mobility, *(each.value for each in in_area(boosts, Area.MOBILITY))])
    return max(best + sum(kind.mobility for kind in character.under), 0)


def skill_modifiers(
    character: Character, skill: Skill, use: Use, boosts: tuple[Boost, ...], table: TableRules
) -> list[Modifier]:
    sheet, weapon, found = character.sheet, character.weapon, []
    if not sheet.mob:
        armed = use in (Use.STRIKE, Use.PARRY)
        value = weapon.strike if armed else weapon.speed if skill is Skill.INITIATIVE else 0
        found.append(Modifier(weapon.name, value, on_top=table.weapon_on_top))
    if use in (Use.STRIKE, Use.PARRY):
        found += in_area(boosts, Area.STRIKE if use is Use.STRIKE else Area.PARRY)
    found += [Modifier(boost.name, boost.benefits.skills.get(skill, 0)) for boost in boosts]
    if skill in MOBILE_SKILLS:
        found.append(Modifier("Mobility", mobility(character, boosts)))
    if not sheet.mob:
        wound = character.wound(table)
        found.append(Modifier(wound.name, wound.penalty(skill)))
    if skill in PHYSICAL_SKILLS and not sheet.armour.waived:
        found.append(Modifier(sheet.armour.name or "Armour", sheet.armour.penalty))
    found += [Modifier(kind.state, kind.modifiers.get(skill, 0)) for kind in character.under]
    return [modifier for modifier in found if modifier.value]


def damage_bonuses(character: Character, boosts: Iterable[Boost]) -> tuple[Part, ...]:
    """Strength and the weapon both add, with the best bonus from kung fu."""
    sheet = character.sheet
    own = [Part("damage" if sheet.mob else "strength", sheet.strength)]
    if not sheet.mob:
        own.append(Part(character.weapon.name, character.weapon.damage))
    return (*(part for part in own if part.value), *best_in_area(boosts, Area.DAMAGE))


def protection(character: Character, boosts: Iterable[Boost]) -> tuple[Part, ...]:
    """Worn armour or kung fu armour, whichever is better, as parts below 0."""
    worn = Modifier(character.sheet.armour.name or "armour", character.sheet.armour.stops)
    layers = [layer for layer in (worn, *in_area(boosts, Area.ARMOUR)) if layer.value > 0]
    return tuple(Part(part.name, -part.value, part.counts) for part in weigh(layers))


def weapon_specialties(character: Character, skill: Skill) -> tuple[str, ...]:
    """The specialties that the weapon in hand brings into play: the one that it names, else by its name."""
    weapon = character.weapon
    if skill is not weapon.skill:
        return ()

    def stem(name: str) -> str:
        word = name.casefold().strip()
        return _SINGULAR.get(word) or word.removesuffix("s")

    own = character.sheet.specialties_of(skill)
    if weapon.specialty:
        return tuple(each.name for each in own if stem(each.name) == stem(weapon.specialty))
    return tuple(each.name for each in own if stem(each.name) and stem(each.name) in weapon.name.casefold())
