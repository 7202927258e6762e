"""What a technique does: its abilities, how long they last, and the clauses left as words."""

from collections import Counter
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Annotated, TypeGuard

from msgspec import Meta, Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Rounds
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, Modify, OwnWeapon, When, Whom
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
    def weapons(self) -> tuple[OwnWeapon, ...]:
        """Those that it gives its own user."""
        return tuple(each for each in self.abilities if type(each) is OwnWeapon and not each.is_given)

    @cached_property
    def depends_on_target(self) -> bool:
        """Whether it can make one attack stronger against one target than against another."""
        return any(each.only_if.against or each.whom is Whom.ATTACKER for each in self.abilities)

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


def gives_actions(ability: Ability) -> TypeGuard[Modify]:
    return (
        isinstance(ability, Modify)
        and ability.area is Area.ACTIONS
        and ability.whom is Whom.USER
        and not ability.is_given
    )


@lru_cache(maxsize=256)
def left_to_do(mechanics: Mechanics) -> Mechanics:
    """Of one that lasts one roll, without what it did at once."""
    if mechanics.lasts is not Lasts.ROLL:
        return mechanics
    later = (
        each
        for each in mechanics.abilities
        if each.when is not When.USED or (each.STANDING and not each.is_given and not gives_actions(each))
    )
    return replace(mechanics, abilities=tuple(later))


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
