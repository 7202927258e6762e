"""Kung fu styles, their techniques, and a technique that is in force."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics, as_used, left_to_do
from wotg_desktop.rules.limits import Amount, Name, Rating, Text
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


class Boost(Struct, frozen=True):
    """A technique or an improvised stunt that is paid for and in force."""

    name: Name
    mechanics: Mechanics
    task: int | None = None  # The roll or exchange that it was bought for, if any.
    by: Name = ""  # The id of whoever handed it over, if it is not the holder's own use.
    points: Amount = 1  # Paid for it, where the cost is a range.
    age: Amount = 0  # Round ends since it was used.
    met: tuple[Name, ...] = ()  # Its conditions in words that are switched on.
    due: bool = False  # Its time is up, and it waits to be kept up or let go.

    @property
    def waits_for_a_roll(self) -> bool:
        return self.mechanics.lasts is Lasts.ROLL and self.task is None

    @property
    def time_left(self) -> str:
        if self.due:
            return "waiting to be kept up"
        if self.mechanics.lasts is Lasts.ROUND:
            left = self.mechanics.rounds - self.age
            return f"{left} rounds" if left > 1 else "this round"
        return (
            "the scene"
            if self.mechanics.lasts is Lasts.SCENE
            else "next roll"
            if self.task is None
            else "this roll"
        )


def corrected(boost: Boost, mechanics: Mechanics) -> Boost:
    """The boost once its technique is edited. Whether it is for one roll does not change."""
    old, new = boost.mechanics, as_used(mechanics)
    if Lasts.ROLL in (old.lasts, new.lasts):
        new = replace(new, lasts=old.lasts, rounds=old.rounds)
    if boost.due and not new.channel:  # The text may be half typed, and the question must not vanish.
        new = replace(new, channel=old.channel)
    was, now = ({each.only_if.words for each in m.abilities} - {""} for m in (old, new))
    # Conditions that were all switched on stay on when they are reworded.
    reworded = boost.met and now and was <= {*boost.met}
    met = tuple(sorted({*boost.met} - was | now)) if reworded else boost.met
    return replace(boost, mechanics=left_to_do(new), met=met)


def aged(boost: Boost) -> Boost | None:
    """The boost one round later, or None once it is over."""
    mechanics = boost.mechanics
    if mechanics.lasts is Lasts.ROLL:
        return boost if mechanics.abilities or boost.task is not None else None
    older = replace(boost, age=min(boost.age + 1, limits.AMOUNT))
    if mechanics.lasts is Lasts.SCENE or older.age < mechanics.rounds:
        return older
    return replace(older, due=True) if mechanics.channel else None
