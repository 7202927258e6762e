"""Kung fu styles, their techniques, and what a technique gives."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.limits import Bonus, Name, Rating, Text
from wotg_desktop.rules.skills import Skill


class Area(StrEnum):
    """Where a bonus applies, besides a named skill. Initiative and Dodge are named skills."""

    STRIKE = "strike"
    DAMAGE = "damage"
    PARRY = "parry"
    ARMOUR = "armour"
    MOBILITY = "mobility"
    ROLL_DICE = "roll_dice"
    DAMAGE_DICE = "damage_dice"
    ACTIONS = "actions"


MOBILE_SKILLS = (Skill.DODGE, Skill.ATHLETICS)


class Benefits(Struct, frozen=True):
    bonuses: dict[Area, Bonus] = {}
    skills: dict[Skill, Bonus] = {}
    on_hit: tuple[Name, ...] = ()  # Effect families granted by any hit.
    on_critical: tuple[Name, ...] = ()
    lasts: Lasts = Lasts.ROLL

    def __bool__(self) -> bool:
        return bool(self.bonuses or self.skills or self.on_hit or self.on_critical)


class Technique(Struct, frozen=True):
    name: Name
    level: Rating = 1
    cost: Cost = Cost()
    text: Text = ""
    # Read from the text when it is typed, then stored, so that a correction stands.
    benefits: Benefits = Benefits()


class Style(Struct, frozen=True):
    name: Name
    level: Rating = 1
    techniques: Annotated[tuple[Technique, ...], Meta(max_length=limits.ITEMS)] = ()


class Boost(Struct, frozen=True):
    """A technique or an improvised stunt that is paid for and in force."""

    name: Name
    benefits: Benefits
    task: int | None = None  # The roll or exchange that it was bought for, if any.
