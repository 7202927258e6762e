"""Weapons and armour."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.limits import Bonus, Name, Text
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import folded, signed


class WeaponKind(StrEnum):
    BRUTAL = "brutal"
    ARTFUL = "artful"
    RANGED = "ranged"


_SKILL = {WeaponKind.BRUTAL: Skill.FIGHT, WeaponKind.ARTFUL: Skill.MELEE, WeaponKind.RANGED: Skill.RANGED}


_SINGULAR = {"staves": "staff", "knives": "knife", "sashes": "sash", "punches": "punch"}
# A kind of weapon, and other names that one of that kind goes by.
_KINDS_OF_WEAPON = {
    "sword|blade": "sword|blade|jian|dao|sab(?:re|er)|rapier|katana",
    "sabre|saber|dao": r"sab(?:re|er)|\bdao|broadsword",
    "jian": "straight ?sword",
    "staff|stave|pole": r"staff|\bgun\b|\bbo\b|\bpole\b|cudgel",
    "spear": "qiang|lance|pike",
    "polearm|pole arm|pole weapon": "halberd|glaive|[gk][uw]an ?dao|pudao|spear|trident|spade",
    "knife|dagger": "knife|knives|dagger|dirk",
    "axe": "hatchet",
    "archery": r"bow\b",
    "thrown|throwing|thrown weapon|throwing weapon": "throw|dart|shuriken|javelin",
    "unarmed|punch|kick|fist|palm|boxing": "unarmed|punch|kick|fist|bare hand",
    "flexible|flexible weapon": "whip|chain|rope|sash",
}


@lru_cache(maxsize=256)
def singular(name: str) -> str:
    """A kind of weapon, ready to compare."""
    word = folded(name)
    return _SINGULAR.get(word) or word.removesuffix("s")


@lru_cache(maxsize=256)
def is_sort_of(name: str, kind: str) -> bool:
    """As a jian is a sword. The name is folded, and the kind singular."""
    return any(re.fullmatch(own, kind) and re.search(like, name) for own, like in _KINDS_OF_WEAPON.items())


class Weapon(Struct, frozen=True):
    name: Name
    speed: Bonus = 0
    strike: Bonus = 0
    damage: Bonus = 0
    kind: WeaponKind = WeaponKind.ARTFUL
    two_handed: bool = False
    specialty: Name = ""  # If empty, any whose name is in the weapon's.
    effects: tuple[Name, ...] = ()  # Critical effects that it offers, by family: "disarming", "maiming".
    description: Text = ""

    @property
    def skill(self) -> Skill:
        return _SKILL[self.kind]

    @property
    def parries(self) -> bool:
        return self.kind is not WeaponKind.RANGED

    def takes(self, specialty: str) -> bool:
        kind = singular(specialty)
        return (
            kind == singular(self.specialty) if self.specialty else bool(kind) and kind in folded(self.name)
        )

    def is_a(self, kind: str) -> bool:
        """By "brutal", "artful", "ranged" or "unarmed", or by its specialty or its name."""
        wanted = singular(kind)
        if wanted in ("unarmed", "bare hand"):
            return folded(self.name) == folded(BARE_HANDS.name)
        name = folded(self.name)
        return wanted in (self.kind, singular(self.specialty)) or wanted in name or is_sort_of(name, wanted)

    @property
    def triple(self) -> str:
        return "/".join(map(signed, (self.speed, self.strike, self.damage)))


class Armour(Struct, frozen=True):
    name: Name = ""
    stops: Annotated[int, Meta(ge=0, le=limits.MODIFIER)] = 0
    penalty: Annotated[int, Meta(ge=-limits.MODIFIER, le=0)] = 0  # To Might and Speed skills.
    waived: bool = False  # Its wearer made the Lift roll.


NO_SPECIALTY = "none"  # As a weapon's specialty, it stops any from applying by the weapon's name.
BARE_HANDS = Weapon("Bare hands", speed=15, strike=0, damage=-5, kind=WeaponKind.BRUTAL)
