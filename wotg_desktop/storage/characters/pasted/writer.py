"""A sheet as plain text that people can read, and that pastes back the same."""

import re
from collections.abc import Iterator
from itertools import groupby

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DiceMode, Sheet
from wotg_desktop.rules.skills import SKILLS_OF, Colour, Skill
from wotg_desktop.rules.text.techniques.corrections import is_corrected
from wotg_desktop.rules.text.words import spaced
from wotg_desktop.storage.characters.pasted.effects import effect_line
from wotg_desktop.storage.characters.pasted.lines import folded, quoted
from wotg_desktop.storage.characters.pasted.markup import BREAK, unmarked
from wotg_desktop.storage.characters.pasted.vocabulary import ARCHETYPES, ATTRIBUTES, SPECIALTY, any_of

_SIMPLE = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,7}")
# Words that would be read as part of the line around a name.
_TELLING = re.compile(
    rf"\b(?:{any_of(ARCHETYPES)}|{SPECIALTY}|rank|level|lvl|lv|l|none|nil|stops)\b|^{any_of(ATTRIBUTES)}$"
)
_WIDE = 500
_TRAITS_IN_A_LINE = 6


def written(character: Character) -> str:
    sheet = character.sheet
    blocks = (
        _identity(sheet),
        _ratings(sheet),
        _vitals(character),
        _gear(character),
        _kung_fu(sheet),
        _traits(sheet),
        _destiny(sheet),
        _passage("Origin", sheet.origin),
        _passage("Equipment", sheet.equipment),
        _passage("Notes", sheet.notes),
    )
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks))) + "\n"


def _name(name: str) -> str:
    """As it is, unless it could be taken for markup, a number or a word of the game."""
    words = folded(name)
    return (
        name
        if _SIMPLE.fullmatch(words) and not _TELLING.search(words) and unmarked(name) == name
        else quoted(name)
    )


def _sentence(text: str) -> str:
    """Text that ends a line, after a colon."""
    starts_plainly = re.match(r"[^\W\d_]|[+-][0-9]", folded(text)) and not re.match(
        r"cost|free|l|\w+[ -]level", folded(text)
    )
    plain = unmarked(f"a {text}") == f"a {text}" and text.isprintable() and not re.search("[«»|]|  ", text)
    return text if starts_plainly and plain and not BREAK.search(text) else quoted(text)


def _identity(sheet: Sheet) -> Iterator[str]:
    yield f"Name: {_name(sheet.name)}"
    if sheet.epithet:
        yield f"Epithet: {_name(sheet.epithet)}"
    if sheet.player:
        yield f"Player: {_name(sheet.player)}"
    yield f"Archetype: {sheet.archetype.label}"
    if sheet.rank:
        yield f"Rank: {sheet.rank if re.fullmatch('[0-9]+', sheet.rank) else _name(sheet.rank)}"
    if not sheet.is_hero or sheet.mob or sheet.pool:
        yield f"Role: {sheet.role.title()}"
    if not sheet.wulin:
        yield "Wulin: no"
    if sheet.dice is not DiceMode.APP:
        yield f"Rolls with: {sheet.dice}"


def _ratings(sheet: Sheet) -> Iterator[str]:
    def rated(skill: Skill) -> str:
        own = ", ".join(f"{_name(each.name)} +{each.dice}" for each in sheet.specialties_of(skill))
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
                yield f"Specialty: {each.skill.label} ({_name(each.name)} +{each.dice})"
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
        yield f"In hand: {_name(character.vitals.wielding)}"
    if (armour := character.sheet.armour) != Armour():
        details = [f"stops {armour.stops}", *[f"penalty {armour.penalty}"] * bool(armour.penalty)]
        name = f"{_name(armour.name)} " if armour.name else ""
        yield f"Armour: {name}({', '.join(details + ['waived'] * armour.waived)})"


def _weapon(weapon: Weapon) -> str:
    numbers = f"Speed {weapon.speed:+}, Strike {weapon.strike:+}, Damage {weapon.damage:+}"
    parts = [
        f"Weapon: {_name(weapon.name)} ({numbers})",
        weapon.kind.title(),
        "two-handed" * weapon.two_handed,
        f"specialty: {_name(weapon.specialty)}" * bool(weapon.specialty),
        f"offers {', '.join(FAMILIES.get(each, each) for each in weapon.effects)}" * bool(weapon.effects),
    ]
    return ", ".join(filter(None, parts))


def _kung_fu(sheet: Sheet) -> Iterator[str]:
    for style in sheet.styles:
        yield f"Kung fu: {_name(style.name)} {style.level}"
        for technique in style.techniques:
            cost = technique.cost
            price = f"0 {cost.colour.label}" if cost.colour and not cost.amount else cost
            text = f": {_sentence(technique.text)}" if technique.text else ""
            yield f"  Level {technique.level}, {_name(technique.name)} ({price}){text}"
            if is_corrected(technique):
                yield f"    Gives: {str(technique.mechanics) or 'nothing'}"
                yield from (f"    Reminder: {_sentence(each)}" for each in technique.mechanics.reminders)


def _traits(sheet: Sheet) -> Iterator[str]:
    for group, traits in groupby(sheet.traits, lambda trait: trait.group):
        label = group if group in TRAIT_GROUPS else f"Traits ({_name(group)})"
        items = [_name(each.name) + ("" if each.rating is None else f" {each.rating}") for each in traits]
        for start in range(0, len(items), _TRAITS_IN_A_LINE):
            yield f"{label}: {', '.join(items[start : start + _TRAITS_IN_A_LINE])}"


def _destiny(sheet: Sheet) -> Iterator[str]:
    if sheet.destiny:
        yield f"Destiny: {sheet.destiny_earned} earned, {sheet.destiny_earned - sheet.destiny_left} spent"
        yield "Destiny ledger"
        for entry in sheet.destiny:
            yield f"  {entry.amount:+}" + (f": {_sentence(entry.reason)}" if entry.reason else "")


def _passage(heading: str, text: str) -> Iterator[str]:
    """Lines that start with ">" under these headings are kept as they are."""
    if text:
        yield heading
        text = text.replace("\0", "")  # A clipboard would end the sheet there.
        yield from (f"> {line}" if line else ">" for line in re.split(r"\r\n|[\r\n\u2028\u2029\x85\f]", text))
