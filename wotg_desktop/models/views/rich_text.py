"""Text for a reading pane, and how sheets, styles and weapons read there."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.ranks import rank_in, rank_name
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, dice_count, listed, signed


class Passage(Struct, frozen=True):
    text: str
    role: str = "body"  # A font role.
    ink: Ink = "text"
    lead: str = ""  # In bold, before the text.


def section(title: str, lines: Iterable[str], ink: Ink = "text") -> list[Passage]:
    """Nothing at all if there are no lines."""
    body = [Passage(line, ink=ink) for line in lines if line]
    return [Passage(title, "caps", "muted"), *body] if body else []


def labelled(lines: Iterable[str]) -> list[Passage]:
    """Lines such as "Health: 15 a level", each with its label in bold."""
    parts = (line.partition(": ") for line in lines)
    return [Passage(text, lead=label) if text else Passage(label) for label, _, text in parts]


def when(at: datetime) -> str:
    return f"{at.day} {at:%b %Y, %H:%M}"


def sheet_line(sheet: Sheet) -> str:
    kind = f"Mob of {sheet.mob.count}" if sheet.mob else sheet.archetype.label if sheet.wulin else ""
    rank = rank_in(sheet.rank)
    parts = [rank_name(rank) if rank else "", kind, dice_count(sheet.pool) if sheet.pool else ""]
    if not sheet.mob:
        parts += [f"Health {sheet.health}", *(style.name for style in sheet.styles)]
    return " · ".join(filter(None, parts))


def style_line(style: Style) -> str:
    colour = f" · {style.colour.label}" if style.colour else ""
    return f"Level {style.level}{colour} · {counted(len(style.techniques), 'technique')}"


def style_details(style: Style) -> str:
    """What its name, level and colour leave out."""
    effects = listed((FAMILIES.get(each, each) for each in style.effects), "or")
    parts = (
        style.rarity,
        style.weapon and f"Weapon: {style.weapon}",
        effects and f"On a critical: {effects}",
    )
    return " · ".join(filter(None, parts))


def weapon_line(weapon: Weapon) -> str:
    return f"{weapon.triple} · {weapon.kind.title()} · {'two hands' if weapon.two_handed else 'one hand'}"


def sheet_passages(sheet: Sheet) -> list[Passage]:
    from wotg_desktop.models.views.sheet_summary import summary

    idle = {"Name", "Kung fu"}
    if not any(map(sheet.chi_maximum, Colour)):
        idle.add("Chi")
    if not (sheet.aura or sheet.river_size):
        idle.add("Aura and River")
    if sheet.pool and not sheet.skills:
        idle.add("Attributes")
    if sheet.mob:
        idle.add("Health")
    found = [Passage(sheet.name, "title"), Passage(sheet.epithet or sheet_line(sheet), "small", "muted")]
    found += [Passage("Numbers", "caps", "muted")]
    found += [each for each in labelled(summary(fresh(sheet))) if each.lead not in idle]
    if sheet.mob and sheet.mob.defence is not None:
        found.append(Passage(str(sheet.mob.defence), lead="Fixed defence"))
    if sheet.strength:
        found.append(Passage(signed(sheet.strength), lead="Damage"))
    own = ((colour.label, sheet.chi_modifiers.get(colour)) for colour in Colour)
    facts = {
        "Chi modifiers": ", ".join(f"{name} {signed(size)}" for name, size in own if size is not None),
        "Favoured colour": sheet.favoured.label if sheet.favoured else "",
        "Passion": sheet.passion,
    }
    found += [Passage(text, lead=label) for label, text in facts.items() if text]
    for style in sheet.styles:
        title = f"{style.name} {style.level}" + (f" · {style.colour.label}" if style.colour else "")
        found += [Passage(title, "caps", "muted"), *_techniques(style)]
    return found + section("Notes", [sheet.notes])


def style_passages(style: Style) -> list[Passage]:
    return [Passage(style.name, "title"), Passage(style_line(style), "small", "muted"), *_techniques(style)]


def _techniques(style: Style) -> list[Passage]:
    found = [Passage(style_details(style), "small", "muted")]
    for each in style.techniques:
        gives = str(each.mechanics)
        found.append(Passage(f"{each.name} · {each.cost}", "strong"))
        found.append(Passage(f"Level {each.level}. {each.text}".strip(), "small", "muted"))
        found.append(Passage(gives and f"Gives: {gives}", "small"))
        found += [Passage(f"Reminder: {words}", "small") for words in each.mechanics.reminders]
    return [each for each in found if each.text]


def weapon_passages(weapon: Weapon) -> list[Passage]:
    facts = {
        "Speed": signed(weapon.speed),
        "Strike": signed(weapon.strike),
        "Damage": signed(weapon.damage),
        "Skill": weapon.skill.label,
        "Specialty": weapon.specialty,
        "On a critical": listed((FAMILIES.get(each, each) for each in weapon.effects), "or"),
    }
    head = [Passage(weapon.name, "title"), Passage(weapon_line(weapon), "small", "muted")]
    numbers = [Passage(text, lead=label) for label, text in facts.items() if text]
    return [*head, Passage("Numbers", "caps", "muted"), *numbers]
