"""What a technique does: its abilities, how long they last, and the clauses left as words."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Rounds
from wotg_desktop.rules.kung_fu.abilities import Ability, OnlyIf, When, Whom, changes_actions
from wotg_desktop.rules.limits import Text


class Lasts(StrEnum):
    ROLL = "roll"  # One roll, or one whole exchange.
    ROUND = "round"
    SCENE = "scene"


# The dict holds the cached properties.
class Mechanics(Struct, frozen=True, omit_defaults=True, dict=True, cache_hash=True):
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=limits.ITEMS)] = ()
    lasts: Lasts = Lasts.ROLL
    rounds: Rounds = 1  # How many, counting this one, when it lasts for rounds.
    channel: Cost | None = None  # Keeps it going for one more round.
    reminders: Annotated[tuple[Text, ...], Meta(max_length=limits.ITEMS)] = ()

    @cached_property
    def has_gifts(self) -> bool:
        """Whether any of it can reach someone other than its user."""
        return any(each.is_given and each.whom is not Whom.USER for each in self.abilities)

    @cached_property
    def changes_actions(self) -> bool:
        return any(map(changes_actions, self.abilities))

    @cached_property
    def depends_on_target(self) -> bool:
        """Whether it can make one attack stronger against one target than against another."""
        return any(each.only_if.against or each.whom is Whom.ATTACKER for each in self.abilities)

    @cached_property
    def has_only_ifs(self) -> bool:
        return any(each.only_if != OnlyIf() for each in self.abilities)

    @cached_property
    def has_conditions(self) -> bool:
        """Whether a person may have to judge if it applies."""
        return any(each.only_if.against or each.only_if.words for each in self.abilities)

    @cached_property
    def has_triggers(self) -> bool:
        """Whether any of it waits for a hit or a defence."""
        return any(each.when is not When.USED for each in self.abilities)

    @property
    def duration(self) -> str:
        """Empty for one roll or exchange."""
        if self.lasts is Lasts.ROLL:
            return ""
        return (
            f"for {self.rounds} rounds"
            if self.lasts is Lasts.ROUND and self.rounds > 1
            else f"for the {self.lasts}"
        )

    @property
    def lines(self) -> list[str]:
        """What the app plays, a line each."""
        lines = [*map(str, self.abilities)]
        if self.duration:
            lines.append(f"Lasts {self.duration}")
        if self.channel:
            lines.append(f"Channel {self.channel}")
        return lines

    def __str__(self) -> str:
        channel = f"Channel {self.channel}" if self.channel else ""
        return "; ".join(filter(None, (*map(str, self.abilities), self.duration, channel)))


def as_used(mechanics: Mechanics) -> Mechanics:
    """One that can be kept up lasts at least the round."""
    if mechanics.channel and mechanics.lasts is Lasts.ROLL:
        return replace(mechanics, lasts=Lasts.ROUND, rounds=1)
    return mechanics


def same(one: Mechanics, other: Mechanics) -> bool:
    """Whatever the order of their abilities."""
    return Counter(one.abilities) == Counter(other.abilities) and replace(one, abilities=()) == replace(
        other, abilities=()
    )
