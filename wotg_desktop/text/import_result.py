"""A character as read from a file or a paste, with an account of how it was read."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.words import counted, signed


class LineKey(NamedTuple):
    """A line of a typed sheet, known by its words so that it is found again after an edit."""

    text: str
    repeat: int = 0  # How many lines above it are the same.


class ItemKey(NamedTuple):
    kind: str  # "Weapon", "Technique", "Might"…
    name: str
    line: LineKey


class Item(NamedTuple):
    """One thing that was read from a typed sheet."""

    key: ItemKey
    text: str


class Link(NamedTuple):
    """A specialty that seems to fit a weapon."""

    weapon: str
    specialty: str
    skill: Skill


class Meaning(StrEnum):
    """What a person can say that an unread line is."""

    WEAPON = "A weapon"
    ARMOUR = "Armour"
    STYLE = "A style"
    TECHNIQUE = "A technique"
    TEXT = "Text of the technique above"
    NAME = "The name"
    EPITHET = "The epithet"
    PLAYER = "The player"
    ORIGIN = "The origin"
    PASSION = "The Passion"
    EQUIPMENT = "Equipment"
    VIRTUE = "A Virtue"
    BACKGROUND = "A background"
    LORE = "A Lore"
    DISADVANTAGE = "A disadvantage"


class Fixes(Struct, frozen=True):
    """A person's corrections to how a typed sheet is read."""

    meanings: dict[LineKey, Meaning] = {}
    to_notes: frozenset[ItemKey] = frozenset()
    links: dict[Link, bool] = {}  # Accepted or declined.


_Choices = tuple[list[tuple[LineKey, Meaning]], frozenset[ItemKey], list[tuple[Link, bool]], Side | None]


def written_choices(fixes: Fixes, role: Side | None) -> str:
    """What was chosen in the preview, to keep with the draft of the sheet."""
    return json.encode(
        (list(fixes.meanings.items()), fixes.to_notes, list(fixes.links.items()), role)
    ).decode()


def read_choices(text: str) -> tuple[Fixes, Side | None]:
    try:
        meanings, to_notes, links, role = json.decode(text, type=_Choices)
    except DecodeError:
        return Fixes(), None
    return Fixes(dict(meanings), to_notes, dict(links)), role


class Fixable(NamedTuple):
    """What `Fixes` can be about."""

    lines: tuple[LineKey, ...] = ()  # Those not read, and those that a person has explained.
    items: tuple[Item, ...] = ()  # With those that were sent to the notes.
    links: tuple[Link, ...] = ()


class ImportResult(Struct, frozen=True):
    character: Character
    understood: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()  # What was missing or unclear, and what was taken for it.
    conflicts: tuple[str, ...] = ()  # Values that disagreed, and which one was kept.
    unread: tuple[str, ...] = ()  # These are also in the character's notes.
    fixable: Fixable = Fixable()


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
        "Traits": ", ".join(t.name if t.rating is None else f"{t.name} {t.rating}" for t in sheet.traits),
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
