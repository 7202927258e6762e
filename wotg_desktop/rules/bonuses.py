"""Everything that bears on one character's roll: weapon, kung fu, wounds, armour and effects."""

from collections.abc import Iterable

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.kung_fu.abilities import MOBILE_SKILLS
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Modifier, Part, total_of, weigh
from wotg_desktop.rules.skills import PHYSICAL_SKILLS, Skill, Use
from wotg_desktop.rules.table_rules import TableRules


def mobility(character: Character, terms: Terms) -> int:
    best = max([character.sheet.mobility, *(each.value for each in terms.mobility)])
    worst = min([0, *(each.value for each in terms.mobility)])
    return max(best + worst + sum(kind.mobility for kind in character.under), 0)


def skill_modifiers(
    character: Character, weapon: Weapon, skill: Skill, terms: Terms, table: TableRules
) -> list[Modifier]:
    """`terms` is what kung fu puts into the roll."""
    sheet, found = character.sheet, []
    if not sheet.mob:
        armed = terms.use in (Use.STRIKE, Use.PARRY)
        value = weapon.strike if armed else weapon.speed if skill is Skill.INITIATIVE else 0
        found.append(Modifier(weapon.name, value, on_top=table.weapon_on_top))
    found += terms.modifiers
    if skill in MOBILE_SKILLS:
        found.append(Modifier("Mobility", mobility(character, terms)))
    if not sheet.mob and not terms.ignores_wounds:
        wound = character.wound(table)
        found.append(Modifier(wound.name, wound.penalty(skill)))
    if skill in PHYSICAL_SKILLS and not sheet.armour.waived:
        found.append(Modifier(sheet.armour.name or "Armour", sheet.armour.penalty))
    found += [Modifier(kind.state, kind.modifiers.get(skill, 0)) for kind in character.under]
    return [modifier for modifier in found if modifier.value]


def damage_bonuses(character: Character, weapon: Weapon, terms: Terms) -> tuple[Part, ...]:
    """Strength and the weapon both add, with the best bonus from kung fu."""
    sheet = character.sheet
    own = [Part("damage" if sheet.mob else "strength", sheet.strength)]
    if not sheet.mob:
        own.append(Part(weapon.name, weapon.damage))
    return (*(part for part in own if part.value), *weigh(terms.modifiers))


def worn_protection(armour: Armour) -> tuple[Part, ...]:
    return (Part(armour.name or "armour", -armour.stops),) if armour.stops else ()


def protection(character: Character, soak: Terms, ignored: Iterable[Modifier] = ()) -> tuple[Part, ...]:
    """Worn armour or kung fu armour, whichever is better, as parts below 0. Then what gets past it."""
    worn = (Modifier(part.name, -part.value) for part in worn_protection(character.sheet.armour))
    layers = weigh(layer for layer in (*worn, *soak.armour) if layer.value > 0)
    parts = tuple(Part(part.name, -part.value, part.counts) for part in layers)
    holes = [*ignored, *(Modifier(each.name, -each.value) for each in soak.armour if each.value < 0)]
    if not (holes and layers):
        return parts
    best = max(holes, key=lambda hole: hole.value)
    return (*parts, Part(f"armour ignored by {best.name}", min(best.value, total_of(layers))))


def weapon_specialties(character: Character, skill: Skill, weapon: Weapon | None = None) -> tuple[str, ...]:
    """Those that a weapon, or the one in hand, brings into play: the one that it names, else by its name."""
    weapon = weapon or character.held
    if skill is not weapon.skill or not character.sheet.specialties:
        return ()
    return tuple(each.name for each in character.sheet.specialties_of(skill) if weapon.takes(each.name))
