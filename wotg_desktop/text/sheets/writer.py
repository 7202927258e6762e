"""A sheet as plain text that people can read, and that pastes back the same."""

import re
from collections.abc import Iterator
from itertools import groupby

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DiceMode, Sheet
from wotg_desktop.rules.skills import SKILLS_OF, Colour, Skill
from wotg_desktop.rules.words import spaced
from wotg_desktop.text.sheets.descriptions import headed
from wotg_desktop.text.sheets.kung_fu.copied import style_lines
from wotg_desktop.text.sheets.quoting import safe_name, safe_sentence
from wotg_desktop.text.sheets.scanners.effects import effect_line

_WIDE = 500
_TRAITS_IN_A_LINE = 6


def written(character: Character) -> str:
    sheet = character.sheet
    blocks = (
        _identity(sheet),
        _ratings(sheet),
        _vitals(character),
        _gear(character),
        (line for style in sheet.styles for line in style_lines(style)),
        _traits(sheet),
        _destiny(sheet),
        (line for heading, text in headed(sheet) for line in _passage(heading, text)),
        _passage("Origin", sheet.origin),
        _passage("Equipment", sheet.equipment),
        _passage("Notes", sheet.notes),
    )
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks))) + "\n"


def _identity(sheet: Sheet) -> Iterator[str]:
    yield f"Name: {safe_name(sheet.name)}"
    if sheet.called:
        yield f"Short name: {safe_name(sheet.called)}"
    if sheet.epithet:
        yield f"Epithet: {safe_name(sheet.epithet)}"
    if sheet.player:
        yield f"Player: {safe_name(sheet.player)}"
    yield f"Archetype: {sheet.archetype.label}"
    if sheet.rank:
        yield (
            f"Rank: "
            f"{sheet.rank if re.fullmatch('[0-9]+(?:st|nd|rd|th)?', sheet.rank) else safe_name(sheet.rank)}"
        )
    if sheet.passion:
        yield f"Passion: {safe_sentence(sheet.passion)}"
    if not sheet.is_hero or sheet.mob or sheet.pool:
        yield f"Role: {'Hero' if sheet.is_hero else 'Foe'}"
    if not sheet.wulin:
        yield "Wulin: no"
    if sheet.dice is not DiceMode.APP:
        yield f"Rolls with: {sheet.dice}"


def _ratings(sheet: Sheet) -> Iterator[str]:
    def rated(skill: Skill) -> str:
        own = ", ".join(f"{safe_name(each.name)} +{each.dice}" for each in sheet.specialties_of(skill))
        return f"{skill.label} {sheet.rating(skill)}" + (f" ({own})" if own else "")

    for attribute, skills in SKILLS_OF.items():
        head = f"{attribute.label} {sheet.attribute(attribute)}"
        known = [skill for skill in skills if sheet.rating(skill) or sheet.specialties_of(skill)]
        line = ", ".join(map(rated, known))
        if len(line) <= _WIDE:
            yield f"{head}: {line}" if line else head
            continue
        yield f"{head}: {', '.join(f'{skill.label} {sheet.rating(skill)}' for skill in known)}"
        for each in sheet.specialties:
            if each.skill in skills:
                yield f"Specialty: {each.skill.label} ({safe_name(each.name)} +{each.dice})"
    if sheet.pool:
        yield f"Dice pool: {sheet.pool}"
    if sheet.mob:
        yield f"Mob of {sheet.mob.count}"
    if sheet.mob and sheet.mob.defence is not None:
        yield f"Fixed defence: {sheet.mob.defence}"


def _vitals(character: Character) -> Iterator[str]:
    sheet, vitals = character.sheet, character.vitals
    yield f"Health: {sheet.health} per level"
    if vitals.damage:
        yield f"{'Members lost' if sheet.mob else 'Damage taken'}: {vitals.damage}"
    if any(character.chi[colour] or sheet.chi_maximum(colour) for colour in Colour):
        yield "Chi: " + ", ".join(
            f"{c.label} {now}/{sheet.chi_maximum(c)}" for c, now in character.chi.items()
        )
    if sheet.chi_maxima:
        yield ", ".join(f"{colour.label} maximum {most}" for colour, most in sheet.chi_maxima.items())
    if sheet.chi_modifiers:
        yield "Chi modifiers: " + ", ".join(f"{c.label} {n:+}" for c, n in sheet.chi_modifiers.items())
    if sheet.favoured:
        yield f"Favoured colour: {sheet.favoured.label}"
    if sheet.chi_order != tuple(Colour):
        yield f"Chi order: {', '.join(colour.label for colour in sheet.chi_order)}"
    yield f"Aura: {vitals.aura}/{sheet.aura}"
    yield f"River: {sheet.river_size}"
    if vitals.river:
        yield f"In the River: {spaced(vitals.river)}"
    if vitals.promised:
        yield f"Promised dice: {spaced(vitals.promised)}"
    if vitals.xia_joss or vitals.corrupt_joss:
        yield f"Joss: {vitals.xia_joss} Xia, {vitals.corrupt_joss} Corrupt"
    if sheet.strength:
        yield f"{'Damage modifier' if sheet.mob else 'Strength bonus'}: {sheet.strength:+}"
    if sheet.mobility:
        yield f"Mobility Bonus: {sheet.mobility:+}"
    yield from map(effect_line, vitals.effects)


def _gear(character: Character) -> Iterator[str]:
    yield from map(_weapon, character.sheet.weapons)
    if character.vitals.wielding:
        yield f"In hand: {safe_name(character.vitals.wielding)}"
    if (armour := character.sheet.armour) != Armour():
        details = (
            f"stops {armour.stops}",
            f"penalty {armour.penalty}" if armour.penalty else "",
            "waived" if armour.waived else "",
        )
        name = f"{safe_name(armour.name)} " if armour.name else ""
        yield f"Armour: {name}({', '.join(filter(None, details))})"


def _weapon(weapon: Weapon) -> str:
    numbers = f"Speed {weapon.speed:+}, Strike {weapon.strike:+}, Damage {weapon.damage:+}"
    parts = [
        f"Weapon: {safe_name(weapon.name)} ({numbers})",
        weapon.kind.title(),
        "two-handed" if weapon.two_handed else "",
        f"specialty: {safe_name(weapon.specialty)}" if weapon.specialty else "",
        f"offers {', '.join(FAMILIES.get(each, each) for each in weapon.effects)}" if weapon.effects else "",
    ]
    return ", ".join(filter(None, parts))


def _traits(sheet: Sheet) -> Iterator[str]:
    for group, traits in groupby(sheet.traits, lambda trait: trait.group):
        label = group if group in TRAIT_GROUPS else f"Traits ({safe_name(group)})"
        items = [safe_name(each.name) + ("" if each.rating is None else f" {each.rating}") for each in traits]
        for start in range(0, len(items), _TRAITS_IN_A_LINE):
            yield f"{label}: {', '.join(items[start : start + _TRAITS_IN_A_LINE])}"


def _destiny(sheet: Sheet) -> Iterator[str]:
    if sheet.destiny:
        yield f"Destiny: {sheet.destiny_earned} earned, {sheet.destiny_earned - sheet.destiny_left} spent"
        yield "Destiny ledger"
        for entry in sheet.destiny:
            yield f"  {entry.amount:+}" + (f": {safe_sentence(entry.reason)}" if entry.reason else "")


def _passage(heading: str, text: str) -> Iterator[str]:
    """Lines that start with ">" under these headings are kept as they are."""
    if text:
        yield heading
        text = text.replace("\0", "")  # A clipboard would end the sheet there.
        yield from (f"> {line}" if line else ">" for line in re.split(r"\r\n|[\r\n\u2028\u2029\x85\f]", text))
