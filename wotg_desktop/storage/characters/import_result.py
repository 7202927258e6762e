"""A character as read from a file or a paste, with an account of how it was read."""

from msgspec import Struct

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.text.words import counted


class ImportResult(Struct, frozen=True):
    character: Character
    understood: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()  # What was missing or unclear, and what was taken for it.
    conflicts: tuple[str, ...] = ()  # Values that disagreed, and which one was kept.
    unread: tuple[str, ...] = ()  # These are also in the character's notes.


def summary(character: Character) -> tuple[str, ...]:
    """What a character came out as, a line for each part of the sheet."""
    sheet, vitals = character.sheet, character.vitals
    kind = f"mob of {sheet.mob.count}" if sheet.mob else sheet.archetype.label
    armour = sheet.armour
    parts = {
        "Name": f"{sheet.name} ({kind})",
        "Attributes": ", ".join(f"{each.label} {sheet.attribute(each)}" for each in Attribute),
        "Skills": ", ".join(filter(None, (_skill_text(sheet, skill) for skill in Skill))),
        "Dice pool": str(sheet.pool or ""),
        "Health": f"{sheet.health} a level" + (f", {vitals.damage} damage taken" if vitals.damage else ""),
        "Chi": ", ".join(f"{c.label} {character.chi[c]}/{sheet.chi_maximum(c)}" for c in Colour),
        "Aura and River": f"Aura {vitals.aura}/{sheet.aura}, River {sheet.river_size}",
        "Joss": f"{vitals.xia_joss} Xia, {vitals.corrupt_joss} Corrupt"
        * bool(vitals.xia_joss + vitals.corrupt_joss),
        "Weapons": ", ".join(f"{each.name} {each.triple}" for each in sheet.weapons),
        "Armour": f"{armour.name} stops {armour.stops}".strip() if armour.name or armour.stops else "",
        "Kung fu": ", ".join(
            f"{s.name} {s.level} ({counted(len(s.techniques), 'technique')})" for s in sheet.styles
        ),
        "Traits": ", ".join(t.name if t.rating is None else f"{t.name} {t.rating}" for t in sheet.traits),
        "Destiny": f"{sheet.destiny_earned} earned, {sheet.destiny_left} left" if sheet.destiny else "",
        "Portrait": "included" if character.portrait else "",
    }
    return tuple(f"{label}: {text}" for label, text in parts.items() if text)


def _skill_text(sheet: Sheet, skill: Skill) -> str:
    own = ", ".join(f"{each.name} +{each.dice}" for each in sheet.specialties_of(skill))
    if not own and not sheet.rating(skill):
        return ""
    return f"{skill.label} {sheet.rating(skill)}" + (f" ({own})" if own else "")
