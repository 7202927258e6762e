"""Kung fu styles and their techniques."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.limits import Name, Rating, Text
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import folded


class Technique(Struct, frozen=True):
    name: Name
    level: Rating = 1
    cost: Cost = Cost()
    text: Text = ""
    # Read from the text when it is typed, then stored, so that a correction stands.
    mechanics: Mechanics = Mechanics()
    follows_text: bool = False  # Nobody has corrected it, so a change to its text is read again.


class Style(Struct, frozen=True):
    name: Name
    level: Rating = 1
    techniques: Annotated[tuple[Technique, ...], Meta(max_length=limits.ITEMS)] = ()
    colour: Colour | None = None  # What its techniques usually cost. None is Any Chi.
    rarity: Name = ""
    weapon: Name = ""  # The kind that it is practised with.
    effects: tuple[Name, ...] = ()  # Offered on a critical, while one of its techniques is in force.

    def usual_cost(self, level: int) -> Cost:
        return Cost(level, self.colour)


def index_of(things: Sequence[Style | Technique], name: str) -> int | None:
    return next((at for at, each in enumerate(things) if folded(each.name) == folded(name)), None)
