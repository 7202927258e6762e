"""Modifiers: only the best bonus and the worst penalty count."""

from collections.abc import Iterable

from msgspec import Struct

from wotg_desktop.rules.limits import Bonus, Name
from wotg_desktop.rules.words import signed

STEPS = (5, 10, 15, 20, -5, -10, -15, -20)


class Modifier(Struct, frozen=True):
    name: Name
    value: Bonus
    on_top: bool = False  # Added whatever else applies.

    def __str__(self) -> str:
        return f"{self.name} {signed(self.value)}".strip()


class Part(Struct, frozen=True):
    """One term of a number that explains itself."""

    name: str
    value: int
    counts: bool = True

    def __str__(self) -> str:
        return f"{self.name} {signed(self.value)}".strip()


def weigh(modifiers: Iterable[Modifier]) -> tuple[Part, ...]:
    """Each modifier, marked with whether it counts. The first of equals is the one that does."""
    given = tuple(modifiers)
    rivals = [0, *[0 if each.on_top else each.value for each in given]]
    counted = rivals.index(max(rivals)), rivals.index(min(rivals))  # The leading 0 stands for none.
    return tuple([Part(m.name, m.value, m.on_top or at in counted) for at, m in enumerate(given, 1)])


def total_of(parts: Iterable[Part]) -> int:
    return sum([part.value for part in parts if part.counts])


def net_modifier(values: Iterable[int]) -> int:
    """The best bonus plus the worst penalty."""
    return total_of(weigh(Modifier("", value) for value in values))
