"""A contest: a named score to reach, for one side or two."""

from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.limits import Amount, Name
from wotg_desktop.rules.outcome import Outcome

HEROES, RIVALS = "the heroes", "the other side"


class Contest(Struct, frozen=True):
    name: Name
    goal: Annotated[int, Meta(ge=1, le=limits.GOAL)]
    # Their names for the players. With two, the heroes' comes first.
    sides: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=2)] = ("",)
    scores: tuple[Amount, Amount] = (0, 0)
    ticks: bool = False  # The last side gains 1 as each round ends.
    secret: bool = False
    duellists: Annotated[tuple[str, ...], Meta(max_length=2)] = ()  # Of a social duel: one for each side.
    spoken: tuple[str, ...] = ()  # Those of them who have made their attack this round.
    id: str = ""

    @property
    def winner(self) -> int | None:
        return next((side for side in range(len(self.sides)) if self.scores[side] >= self.goal), None)

    @property
    def standing(self) -> str:
        ours, theirs = self.scores
        return f"{ours} to {theirs}, of {self.goal}" if self.sides[1:] else f"{ours} of {self.goal}"

    @property
    def result(self) -> str:
        """A sentence. It is empty until a side reaches the goal."""
        if (winner := self.winner) is None:
            return ""
        if not self.sides[1:]:
            return f"“{self.name}” {'ran its course' if self.ticks else 'was carried through'}."
        name, score = self.sides[winner], f"{self.scores[winner]} to {self.scores[1 - winner]}"
        if self.duellists:
            return f"{name} won a duel of words with {self.sides[1 - winner]}, {score}."
        return f"“{self.name}” went to {name}, {score}."


def points_for(outcome: Outcome) -> int:
    return 2 if outcome.critical else int(outcome.success)
