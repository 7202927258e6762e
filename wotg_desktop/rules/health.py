"""Health levels, and what losing each one costs."""

from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.limits import Name
from wotg_desktop.rules.skills import Skill

LEVELS = 5

Penalty = Annotated[int, Meta(ge=-limits.MODIFIER, le=0)]
ColoursLost = Annotated[int, Meta(ge=0, le=5)]


class Morale(Struct, frozen=True):
    """When someone of the GM's gives up a fight."""

    levels: Annotated[int, Meta(ge=0, lt=LEVELS)] = 2  # Lost. With 0, it is when half of their side is out.
    yields: bool = False  # Or else they flee.


class WoundLevel(Struct, frozen=True):
    name: Name
    athletics: Penalty = 0
    others: Penalty = 0
    colours_lost: ColoursLost = 0

    def penalty(self, skill: Skill) -> int:
        return self.athletics if skill is Skill.ATHLETICS else self.others


# A placeholder: no source gives these numbers.
WOUNDS = (
    WoundLevel("Fresh"),
    WoundLevel("Bruised", -5, 0, 1),
    WoundLevel("Wounded", -5, -5, 2),
    WoundLevel("Battered", -10, -5, 3),
    WoundLevel("Broken", -15, -10, 4),
)


def levels_lost(damage: int, health: int) -> int:
    """0 to 5. Five is Dying."""
    return lost if (lost := damage // health) < LEVELS else LEVELS
