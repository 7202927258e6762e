"""A character in a few lines of words."""

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.words import counted, signed


def summary(character: Character) -> tuple[str, ...]:
    """What a character came out as, a line for each part of the sheet."""
    sheet, vitals = character.sheet, character.vitals
    kind = f"mob of {sheet.mob.count}" if sheet.mob else sheet.archetype.label
    armour = sheet.armour
    penalty = f", with a penalty of {signed(armour.penalty)}" if armour.penalty else ""
    parts = {
        "Name": f"{sheet.name} ({kind})",
        "Attributes": ", ".join(f"{each.label} {sheet.attribute(each)}" for each in Attribute),
        "Skills": ", ".join(filter(None, (_skill_text(sheet, skill) for skill in Skill))),
        "Dice pool": str(sheet.pool or ""),
        "Health": f"{sheet.health} a level" + (f", {vitals.damage} damage taken" if vitals.damage else ""),
        "Chi": ", ".join(f"{c.label} {character.chi[c]}/{sheet.chi_maximum(c)}" for c in Colour),
        "Aura and River": f"Aura {vitals.aura}/{sheet.aura}, River {sheet.river_size}",
        "Joss": f"{vitals.xia_joss} Xia, {vitals.corrupt_joss} Corrupt"
        if vitals.xia_joss or vitals.corrupt_joss
        else "",
        "Weapons": ", ".join(f"{each.name} {each.triple}" for each in sheet.weapons),
        "Armour": f"{armour.name} stops {armour.stops}{penalty}".strip() if armour != Armour() else "",
        "Kung fu": "; ".join(map(_style_text, sheet.styles)),
        "Chi modifiers": ", ".join(f"{c.label} {signed(n)}" for c, n in sheet.chi_modifiers.items()),
        "Favoured colour": sheet.favoured.label if sheet.favoured else "",
        "Passion": sheet.passion,
        "Traits": ", ".join(t.title for t in sheet.traits),
        "Destiny": f"{sheet.destiny_earned} earned, {sheet.destiny_left} left" if sheet.destiny else "",
        "Portrait": "included" if character.portrait else "",
    }
    return tuple(f"{label}: {text}" for label, text in parts.items() if text)


def _style_text(style: Style) -> str:
    colour = f"{style.colour.label}, " if style.colour else ""
    return f"{style.name} {style.level} ({colour}{counted(len(style.techniques), 'technique')})"


def _skill_text(sheet: Sheet, skill: Skill) -> str:
    own = ", ".join(f"{each.name} +{each.dice}" for each in sheet.specialties_of(skill))
    if not own and not sheet.rating(skill):
        return ""
    return f"{skill.label} {sheet.rating(skill)}" + (f" ({own})" if own else "")
