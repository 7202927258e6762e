"""Kung fu that rerolls or sets dice: which change to make, and the exact chances with those changes."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from msgspec import Struct

from wotg_desktop.rules.dice import Faces
from wotg_desktop.rules.odds.spreads import Spread

MOST_REROLLED_POOL = 9  # With a reroll, each way that the dice can fall is counted, which grows too slow.

_FACES = range(10)
_Counts = tuple[int, ...]  # How many dice show each face.


class Allowance(Struct, frozen=True, order=True):
    """One die that may be changed."""

    rerolls: bool
    faces: Faces = ()  # Those that it may be set to.


Allowances = tuple[Allowance, ...]


def _value(counts: _Counts) -> int:
    return max(10 * size + face for face, size in enumerate(counts) if size)


def _spare(counts: _Counts, keep: int) -> int | None:
    """The face of the worst set other than this one."""
    return min(
        ((size, face) for face, size in enumerate(counts) if size and face != keep), default=(0, None)
    )[1]


def _with_settings(face: int, size: int, dice: int, allowed: Allowances) -> int:
    """What the set of this face is worth once every die that may be is set to it. 0 if there is none."""
    size = min(size + sum(face in each.faces for each in allowed), dice)
    return 10 * size + face if size else 0


def _next(counts: _Counts, allowed: Allowances) -> tuple[int, int, int | None] | None:
    """Which allowance to use, on which face, and what to set it to."""
    best = _value(counts)
    spare = _spare(counts, best % 10)
    rerolls = [at for at, each in enumerate(allowed) if each.rerolls and spare is not None]
    if spare is not None and (first := [at for at in rerolls if not allowed[at].faces]):
        return first[0], spare, None
    if any(each.faces for each in allowed):
        reach = max(_with_settings(face, counts[face], sum(counts), allowed) for face in _FACES)
        to = reach % 10
        if reach > best and (die := _spare(counts, to)) is not None:
            return next(at for at, each in enumerate(allowed) if to in each.faces), die, to
    return (rerolls[0], spare, None) if rerolls and spare is not None else None


def best_change(dice: Faces, allowed: Allowances) -> tuple[int, int | None] | None:
    """A face and what to set it to, or None for a reroll. Rerolls go first, on the lowest spare die."""
    found = _next(tuple(map(dice.count, _FACES)), allowed) if allowed else None
    return found[1:] if found else None


@lru_cache(maxsize=256)
def spread_with_changes(dice: int, river: Faces, allowed: Allowances) -> Spread | None:
    """The value of the best set, with the River flowed in and each best change made. None if too many."""
    held = tuple(map(river.count, _FACES))
    if not any(each.rerolls and len(each.faces) < len(_FACES) for each in allowed):
        ways = _by_setting(dice, held, allowed)
    elif dice <= MOST_REROLLED_POOL:
        ways = _by_counting(dice, held, allowed)
    else:
        return None
    lowest = min(+ways)
    return Spread(lowest, tuple(ways[value] for value in range(lowest, max(+ways) + 1)))


def _by_setting(dice: int, held: _Counts, allowed: Allowances) -> Counter[int]:
    """A roll comes to a value or less when no face shows too often, so those rolls are counted for each."""
    every = dice + sum(held)
    worth = [[_with_settings(f, held[f] + n, every, allowed) for n in range(dice + 1)] for f in _FACES]
    ways: Counter[int] = Counter()
    below = 0
    for value in sorted({each for row in worth for each in row}):
        rolls = [1] + [0] * dice  # Of n dice, over the faces so far.
        for row in worth:
            most = sum(each <= value for each in row)
            rolls = [sum(comb(n, k) * rolls[n - k] for k in range(min(n + 1, most))) for n in range(dice + 1)]
        ways[value], below = rolls[dice] - below, rolls[dice]
        if below == 10**dice:
            break
    return ways


def _falls(dice: int, held: _Counts) -> Iterator[tuple[_Counts, int]]:
    for faces in combinations_with_replacement(_FACES, dice):
        counts = [*map(faces.count, _FACES)]
        yield tuple(map(sum, zip(counts, held, strict=True))), factorial(dice) // prod(map(factorial, counts))


def _by_counting(dice: int, held: _Counts, allowed: Allowances) -> Counter[int]:
    ways: Counter[int] = Counter()
    waiting = {allowed: Counter({counts: n * 10 ** len(allowed) for counts, n in _falls(dice, held)})}
    while waiting:
        left = max(waiting, key=len)
        for counts, weight in waiting.pop(left).items():
            if not (found := _next(counts, left)):
                ways[_value(counts)] += weight
                continue
            at, face, to = found
            rest, after = left[:at] + left[at + 1 :], list(counts)
            after[face] -= 1
            kept, share = _value(tuple(after)) if any(after) else 0, weight // (10 if to is None else 1)
            for new in _FACES if to is None else (to,):
                if rest:
                    after[new] += 1
                    waiting.setdefault(rest, Counter())[tuple(after)] += share
                    after[new] -= 1
                else:
                    ways[max(kept, 10 * after[new] + 10 + new)] += share
    return ways
