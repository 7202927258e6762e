"""The words that sheets use for the game's things, as patterns over folded text."""

import re
from collections.abc import Mapping
from typing import TypeVar

from wotg_desktop.rules.effects import FAMILIES, KINDS
from wotg_desktop.rules.skills import ELEMENT_OF, Archetype, Attribute, Colour, Skill

T = TypeVar("T")

ATTRIBUTES = {
    Attribute.MIGHT: "might|mgt|mig|mght",
    Attribute.SPEED: "speed|spd|spe",
    Attribute.PRESENCE: "presence|pres|pre|prs",
    Attribute.GENIUS: "genius|gen|gns",
    Attribute.WU_WEI: "wu[ _-]{0,2}wei|ww|wuw|wu(?=[ :]{1,2}[0-9])",
}
COLOURS = {colour: f"{colour}|{ELEMENT_OF[colour].lower()}" for colour in Colour}
_SHORT_SKILLS = {
    Skill.ATHLETICS: "athletic|athl|ath",
    Skill.CLIMB: "climbing|clb",
    Skill.FIGHT: "fighting|fgt",
    Skill.HARDINESS: "hardy|hard|hrd",
    Skill.LIFT: "lifting",
    Skill.INITIATIVE: "init|ini",
    Skill.DODGE: "dodging|ddg",
    Skill.FINESSE: "fin",
    Skill.MELEE: "mêlée|mel",
    Skill.RIDE: "riding",
    Skill.CONFIDENCE: "conf",
    Skill.INSPIRE: "inspiration|insp",
    Skill.PERFORM: "performance|perf",
    Skill.PERSUADE: "persuasion|pers",
    Skill.LEARNING: "learn|lrn",
    Skill.CRAFTING: "crafts|craft",
    Skill.MEDICINE: "med",
    Skill.POLITICS: "pol",
    Skill.TACTICS: "tact|tac",
    Skill.AWARENESS: "aware|awa|awr",
    Skill.INVESTIGATION: "investigate|invest|inv",
    Skill.RANGED: "rng",
    Skill.SENSES: "sense|sens",
    Skill.STEALTH: "stl",
}
SKILLS = {skill: "|".join(filter(None, (skill.value, _SHORT_SKILLS.get(skill)))) for skill in Skill}
ARCHETYPES = {archetype: archetype.value for archetype in Archetype}
EFFECTS = {
    family: "|".join(
        rf"{word}\w*" for kind in KINDS.values() if kind.offered_as == family for word in kind.words
    )
    for family in FAMILIES
}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

# Letters may not touch a word, but digits may: "hp12".
START, END = r"(?<![^\W\d])", r"(?![^\W\d])"
NUMBER = r"[0-9]{1,9}(?![0-9]|\.[0-9]|,[0-9]{3})"
SIGNED = rf"(?:[+-] ?)?{NUMBER}"
# What may stand between a word and its number. A dash that touches only the number is a minus sign.
GAP = r"(?:[ :=|._…]{0,60}(?:-{1,3}>? {1,2})?|-)"
SPECIALTY = r"special(?:i[sz]ations?|i?t(?:y|ies))|specs?\b\.?"
WEAPON_NUMBERS = {
    "speed": "speed|spd|spe|sp|initiative|init",
    "strike": "strike|strk|stri|stk|str|st|attack|atk|att|accuracy|acc|to[ -]hit|hit",
    "damage": "damage|dmge?|dama?|dm|dg|da",
}
WEAPON_INITIALS = rf"{START}(?:spd?|st[kr]?|dm){END}"  # Techniques seldom shorten them so.
WEAPON_NOUN = (
    r"(?:sword|blade|sab(?:re|er)|\bjian|\bdao|knife|knives|dagger|spear|staff|stave|halberd|glaive"
    r"|trident|axe"
    r"|hatchet|cleaver|hammer|mace|club|cudgel|flail|whip|chain|hook|sickle|\bfan|bow|sling|dart"
    r"|needle|javelin"
    r"|claw|knuckle|fist|punch|kick|unarmed|bare hand)s?\b"
)
PAGE = r"\b(?:pp?|pg|pages?)\.? ?[0-9]+"


def any_of(words: Mapping[T, str]) -> str:
    return f"(?:{'|'.join(words.values())})"


def named(words: Mapping[T, str], text: str) -> T | None:
    """The thing that the whole text names."""
    return next((thing for thing, pattern in words.items() if re.fullmatch(pattern, text)), None)


def number(text: str) -> int:
    return int(text.replace(" ", ""))
