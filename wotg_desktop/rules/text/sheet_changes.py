"""What differs between two versions of a sheet, in a player's words."""

from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.text.words import signed


def changes(old: Sheet, new: Sheet) -> list[str]:
    """Lines such as "Melee 3→4"."""
    before, after = _facts(old), _facts(new)
    found = []
    for name in {**before, **after}:
        was, now = before.get(name), after.get(name)
        if was == now:
            continue
        if was is None or now is None:
            if name.startswith("details of "):
                continue
            found.append(f"{'Gains' if was is None else 'Loses'} {name}")
        elif isinstance(was, str | int) and len(f"{was}{now}") <= 50:
            found.append(f"{name} {'–' if was == '' else was}→{'–' if now == '' else now}")
        else:
            found.append(f"{name} changes")
    return found


def _facts(sheet: Sheet) -> dict[str, object]:
    armour = sheet.armour
    facts: dict[str, object] = {
        "Name": sheet.name,
        "Archetype": sheet.archetype.label,
        "Role": sheet.role.value,
        "Side": sheet.side.value,
        "Description": sheet.description,
        "Tags": ", ".join(sheet.tags),
        "Wulin": "yes" if sheet.wulin else "no",
        "Dice": sheet.dice.value,
        **{attribute.label: sheet.attribute(attribute) for attribute in Attribute},
        **{skill.label: sheet.rating(skill) for skill in Skill},
        **{f"{each.skill.label} ({each.name})": each.dice for each in sheet.specialties},
        "Pool": sheet.pool or "",
        "Mob": sheet.mob.count if sheet.mob else "",
        "Fixed defence": "" if not sheet.mob or sheet.mob.defence is None else sheet.mob.defence,
        "Health": sheet.health,
        "River": sheet.river_size,
        "Aura": sheet.aura,
        **{f"{colour.label} maximum": sheet.chi_maxima.get(colour, "") for colour in Colour},
        **{f"{colour.label} modifier": sheet.chi_modifiers.get(colour, "") for colour in Colour},
        "Favoured colour": sheet.favoured.label if sheet.favoured else "",
        "Passion": sheet.passion,
        "Order of chi": "".join(colour.letter for colour in sheet.chi_order),
        "Strength bonus": sheet.strength,
        "Mobility Bonus": sheet.mobility,
        "Armour": f"{armour.name} {armour.stops}".strip(),
        "Armour penalty": signed(armour.penalty) + (" waived" if armour.waived else ""),
        "Player": sheet.player,
        "Epithet": sheet.epithet,
        "Rank": sheet.rank,
        "Origin": sheet.origin,
        "Equipment": sheet.equipment,
        "Notes": sheet.notes,
        "Destiny earned": sheet.destiny_earned,
        "Destiny spent": sheet.destiny_earned - sheet.destiny_left,
    }
    facts |= {f"weapon {weapon.name}": weapon for weapon in sheet.weapons}
    facts |= {f"style {style.name}": style.level for style in sheet.styles}
    facts |= {f"details of {s.name}": (s.colour, s.rarity, s.weapon, s.effects) for s in sheet.styles}
    facts |= {f"technique {technique.name}": technique for technique in sheet.techniques}
    return facts | {
        f"trait {trait.name}": "" if trait.rating is None else trait.rating for trait in sheet.traits
    }
