"""Kung fu styles and their techniques."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.clauses import Clause, Standing
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.limits import Name, Rating, Text
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import folded


class Technique(Struct, frozen=True):
    name: Name
    level: Rating = 1
    cost: Cost = Cost()
    text: Text = ""
    mechanics: Mechanics = Mechanics()  # What is played.
    clauses: Annotated[tuple[Clause, ...], Meta(max_length=limits.ITEMS)] = ()  # With their answers.

    @property
    def suggestions(self) -> list[int]:
        """The places of the clauses that wait for an answer."""
        return [at for at, each in enumerate(self.clauses) if each.standing is Standing.SUGGESTED]

    @property
    def mark(self) -> str:
        """What it carries wherever it is listed, if the app does not play all of it."""
        if waiting := len(self.suggestions):
            return f"{waiting} to confirm"
        return "partly by hand" if self.mechanics.reminders else ""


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
