"""The facts of a character, and what differs between two versions of a sheet, in a player's words."""

from enum import Enum
from typing import Any

from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.notation.condition_words import modifiers_text
from wotg_desktop.rules.sheet import DestinyEntry, Mob, Purchase, Sheet, Specialty, Trait
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.updates.facts import NOW, Key, sheet_facts
from wotg_desktop.rules.words import counted, signed, spaced

_LABELS = {
    "river_size": "River",
    "chi_order": "Order of chi",
    "strength": "Strength bonus",
    "mobility": "Mobility Bonus",
    "favoured": "Favoured colour",
    f"{NOW}damage": "Damage",
    f"{NOW}aura": "Aura left",
    f"{NOW}xia_joss": "Xia Joss",
    f"{NOW}corrupt_joss": "Corrupt Joss",
    f"{NOW}river": "Dice in the River",
    f"{NOW}promised": "Promised dice",
    f"{NOW}wielding": "Weapon in hand",
}
_OF_COLOUR = {"chi_maxima": "maximum", "chi_modifiers": "modifier", f"{NOW}chi": "chi"}
_LONGEST = 50


def label(key: Key, value: Any) -> str:
    """What a fact is called, given its value on a side that has it."""
    if key.field in ("attributes", "skills"):
        return (Attribute if key.field == "attributes" else Skill)(key.name).label
    if key.field in _OF_COLOUR:
        return f"{Colour(key.name).label} {_OF_COLOUR[key.field]}"
    if isinstance(value, Effect):
        return value.rules.state
    if isinstance(value, DestinyEntry):
        return "Destiny"
    if isinstance(value, Purchase):
        return f"a wish for {value}"
    if isinstance(value, Specialty | Boost):
        return key.name
    if key.name:
        return f"{key.field.removesuffix('s')} {key.name}"
    return _LABELS.get(key.field) or key.field.capitalize()


def shown(value: Any) -> str:
    """A fact's value in a few words. Empty if there is nothing."""
    match value:
        case None | () | b"":
            return ""
        case bool():
            return "yes" if value else "no"
        case bytes():
            return f"a picture of {len(value) // 1000 + 1} kB"
        case Enum():
            return str(getattr(value, "label", value.value))
        case Specialty():
            return str(value.dice)
        case Style():
            return str(value.level)
        case Trait():
            return _with(
                value.name if value.rating is None else str(value.rating),
                "; ".join(filter(None, (*value.facts, value.description))),
            )
        case Weapon():
            return _with(value.triple, value.description)
        case Armour():
            penalty = f"{signed(value.penalty)}{' waived' if value.waived else ''}" if value.penalty else ""
            return _with(f"{value.name} {value.stops}".strip(), penalty)
        case Mob():
            return _with(str(value.count), "" if value.defence is None else f"defence {value.defence}")
        case DestinyEntry():
            return f"{signed(value.amount)} {value.reason}".strip()
        case Effect():
            time = (
                counted(value.days, "day") if value.days else value.rounds and counted(value.rounds, "round")
            )
            return _with((value.condition and modifiers_text(value.condition.modifiers)) or "yes", time or "")
        case Boost():
            return "in force"
        case (str(), Technique() as technique):
            return _with(str(technique.cost), technique.text or str(technique.mechanics))
        case (Colour(), *_):
            return "".join(colour.letter for colour in value)
        case (int(), *_):
            return spaced(value)
        case tuple():
            return ", ".join(value)
    return str(value)


def _with(first: str, more: str) -> str:
    return f"{first}, {more}" if more else first


def change_text(key: Key, was: Any, now: Any) -> str:
    """Such as "Melee 3→4"."""
    name, before, after = label(key, was if now is None else now), shown(was), shown(now)
    if isinstance(was or now, DestinyEntry):
        return f"{name} {after}" if now else f"{name} {before} is struck out"
    if isinstance(was or now, Boost) and not (was and now):
        return f"{name} {'comes into force' if now else 'ends'}"
    if (was is None or now is None) and key.name and key.field not in _OF_COLOUR:
        return f"{'Gains' if was is None else 'Loses'} {name}"
    if (
        before == after
        or len(before + after) > _LONGEST
        or key.field in ("weapons", "techniques", "portrait")
    ):
        return f"{name} changes"
    return f"{name} {before}→{after or '–'}" if before else f"{name} is now {after}"


def changes(old: Sheet, new: Sheet) -> list[str]:
    before, after = sheet_facts(old), sheet_facts(new)
    pairs = ((key, before.get(key), after.get(key)) for key in {**before, **after})
    return [change_text(key, was, now) for key, was, now in pairs if was != now]
