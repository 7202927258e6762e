"""Attributes, chi colours, skills and archetypes, and how they belong together."""

from enum import StrEnum
from functools import cached_property


class _Named(StrEnum):
    @cached_property
    def label(self) -> str:
        return self.value.replace("_", " ").title()


class Attribute(_Named):
    MIGHT = "might"
    SPEED = "speed"
    PRESENCE = "presence"
    GENIUS = "genius"
    WU_WEI = "wu_wei"


class Colour(_Named):
    JADE = "jade"
    CRIMSON = "crimson"
    GOLD = "gold"
    WHITE = "white"
    SILVER = "silver"

    @property
    def letter(self) -> str:
        return self.label[0]


class Skill(_Named):
    """In sheet order: five for each attribute."""

    ATHLETICS = "athletics"
    CLIMB = "climb"
    FIGHT = "fight"
    HARDINESS = "hardiness"
    LIFT = "lift"
    INITIATIVE = "initiative"
    DODGE = "dodge"
    FINESSE = "finesse"
    MELEE = "melee"
    RIDE = "ride"
    CONFIDENCE = "confidence"
    GRACE = "grace"
    INSPIRE = "inspire"
    PERFORM = "perform"
    PERSUADE = "persuade"
    LEARNING = "learning"
    CRAFTING = "crafting"
    MEDICINE = "medicine"
    POLITICS = "politics"
    TACTICS = "tactics"
    AWARENESS = "awareness"
    INVESTIGATION = "investigation"
    RANGED = "ranged"
    SENSES = "senses"
    STEALTH = "stealth"


class Archetype(_Named):
    WARRIOR = "warrior"
    COURTIER = "courtier"
    SCHOLAR = "scholar"


COLOUR_OF = dict(zip(Attribute, Colour, strict=True))
ATTRIBUTE_OF_COLOUR = dict(zip(Colour, Attribute, strict=True))
ELEMENT_OF = dict(zip(Colour, ("Wood", "Fire", "Earth", "Metal", "Water"), strict=True))
SKILLS_OF = {attribute: tuple(Skill)[5 * i : 5 * i + 5] for i, attribute in enumerate(Attribute)}
ATTRIBUTE_OF = {skill: attribute for attribute, skills in SKILLS_OF.items() for skill in skills}

AURA_SKILL = {
    Archetype.WARRIOR: Skill.DODGE,
    Archetype.COURTIER: Skill.CONFIDENCE,
    Archetype.SCHOLAR: Skill.AWARENESS,
}
RECOVERY_SKILL = {
    Archetype.WARRIOR: Skill.HARDINESS,
    Archetype.COURTIER: Skill.CONFIDENCE,
    Archetype.SCHOLAR: Skill.MEDICINE,
}
PHYSICAL_SKILLS = SKILLS_OF[Attribute.MIGHT] + SKILLS_OF[Attribute.SPEED]


class Use(StrEnum):
    """What a roll is for, as far as bonuses care."""

    SKILL = "skill"
    STRIKE = "strike"
    PARRY = "parry"
    DAMAGE = "damage"
    SOAK = "soak"
