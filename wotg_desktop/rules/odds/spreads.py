"""Exact chances, by counting the ways that the dice can fall."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb, factorial
from operator import mul

from msgspec import Struct

from wotg_desktop.rules.dice import Faces, checked_faces, sets_of
from wotg_desktop.rules.outcome import CRITICAL_MARGIN
from wotg_desktop.rules.refusal import Refusal


class Spread(Struct, frozen=True):
    """How many ways there are to make each total, from the lowest upwards."""

    lowest: int
    weights: tuple[int, ...]

    @classmethod
    def certain(cls, total: int) -> "Spread":
        return cls(total, (1,))

    @property
    def totals(self) -> range:
        return range(self.lowest, self.lowest + len(self.weights))

    def shifted(self, modifier: int) -> "Spread":
        return Spread(self.lowest + modifier, self.weights)

    def at_least(self, total: int) -> Fraction:
        return Fraction(sum(self.weights[max(0, total - self.lowest) :]), sum(self.weights))


class Chances(Struct, frozen=True):
    """A critical is also a success, so it is counted in both."""

    success: Fraction
    critical: Fraction


def best_set_spread(dice: int, river: Iterable[int] = ()) -> Spread:
    """The value of the best set, with the whole River flowed in."""
    if dice < 1:
        raise Refusal("A roll needs at least one die.")
    return _count_best_sets(dice, tuple(sorted(checked_faces(river))) if river else ())


@lru_cache(maxsize=1024)
def _count_best_sets(dice: int, river: Faces) -> Spread:
    """Allow one more set at a time, worst first. The rolls that each lets in have it as their best."""
    held = [river.count(face) for face in range(10)]
    floor = sets_of(river)[0].value if river else 10
    allowed = sorted((10 * (held[face] + n) + face, n) for face in range(10) for n in range(1, dice + 1))
    choose = [[comb(n, k) for k in range(n + 1)] for n in range(dice + 1)]
    ways = [1] + [0] * dice  # ways[n]: rolls of n dice that hold only the sets allowed so far.
    weights = [0] * (allowed[-1][0] - floor + 1)
    for value, rolled in allowed:
        # others[n]: the same without this face, which so far could be rolled up to `rolled - 1` times.
        others = ways[: dice - rolled + 1]
        if rolled > 1:
            for n in range(1, len(others)):
                fewest = n - rolled + 1 if n >= rolled else 0
                others[n] -= sum(map(mul, choose[n][fewest:n], others[fewest:n]))
        for n, count in enumerate(others, rolled):
            ways[n] += choose[n][rolled] * count
        weights[max(0, value - floor)] += choose[dice][rolled] * others[-1]
    first = next(index for index, weight in enumerate(weights) if weight)
    return Spread(floor + first, tuple(weights[first:]))


@lru_cache(maxsize=256)
def divine_chance(dice: int, singles: int, pairs: int) -> Fraction:
    """The chance of three of a kind, when the River adds this many lone dice and pairs."""
    fresh = 10 - singles - pairs
    # To miss, no face of a pair shows, a lone die's face shows once at most, and a fresh face twice at most.
    misses = sum(
        comb(fresh, twice) * comb(fresh - twice + singles, dice - 2 * twice) * factorial(dice) // 2**twice
        for twice in range(min(fresh, dice // 2) + 1)
    )
    return Fraction(10**dice - misses, 10**dice)


def against(totals: Spread, difficulty: int) -> Chances:
    return Chances(totals.at_least(difficulty), totals.at_least(difficulty + CRITICAL_MARGIN))


def opposed(active: Spread, passive: Spread) -> Chances:
    """The active side's chances. It wins ties."""
    up_to = list(accumulate(passive.weights))
    every = up_to[-1] * sum(active.weights)

    def wins_by(margin: int) -> Fraction:
        beaten = enumerate(active.weights, active.lowest - margin - passive.lowest)
        last = len(up_to) - 1
        return Fraction(sum(weight * up_to[min(at, last)] for at, weight in beaten if at >= 0), every)

    return Chances(wins_by(0), wins_by(CRITICAL_MARGIN))


def percent(chance: Fraction) -> str:
    """A whole percentage, which is 0% or 100% only when that is certain."""
    if 0 < chance * 100 < 1:
        return "<1%"
    if 99 < chance * 100 < 100:
        return ">99%"
    return f"{(chance * 200 + 1) // 2}%"


def forget() -> None:
    """Empty the caches, so that a benchmark times the counting itself."""
    _count_best_sets.cache_clear()
    divine_chance.cache_clear()
