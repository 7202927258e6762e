"""For each set that a roll could take, the play that keeps the best River.

Every other legal play takes one of the same sets and keeps less, so the advisor need weigh only these.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from operator import add, sub

from wotg_desktop.rules.dice import DiceSet, Faces
from wotg_desktop.rules.odds.spreads import divine_chance
from wotg_desktop.rules.river import Play

NEXT_TARGET = 30

Counts = list[int]  # How many dice show each face.

_FACES = range(10)
_NONE = [0] * 10
_CERTAIN = Fraction(1)


def river_worth(kept: Counts, next_pool: int) -> tuple[Fraction, list[int]]:
    """A River's chance of NEXT_TARGET on the next roll, and then its sets, best first, to break ties."""
    return _river_worth(tuple(kept), next_pool)


@lru_cache(maxsize=1024)
def _river_worth(kept: tuple[int, ...], next_pool: int) -> tuple[Fraction, list[int]]:
    chance = _CERTAIN if max(kept) > 2 else divine_chance(next_pool, kept.count(1), kept.count(2))
    return chance, sorted((10 * size + face for face, size in enumerate(kept) if size), reverse=True)


@lru_cache(maxsize=1024)
def _sets_of_one_face(face: int, rolled: int, held: int, room: int) -> tuple[DiceSet, ...]:
    """`room` is how many of the rolled dice may float."""
    return tuple(DiceSet(face, size) for size in range(max(1, rolled - room), rolled + held + 1))


class Moves:
    """One play as counts by face, with the set that it takes."""

    def __init__(self, kept: Counts, floated: Counts, flowed: int, aim: int, taken: DiceSet) -> None:
        self.kept, self.floated, self.flowed, self.aim, self.taken = kept, floated, flowed, aim, taken

    def play(self, held: Counts) -> Play:
        washed = list(map(sub, map(add, held, self.floated), self.kept))
        washed[self.aim] -= self.flowed
        return Play(_faces(washed), _faces(self.floated), (self.aim,) * self.flowed)


class Position:
    """The dice as rolled, and the River beside them."""

    def __init__(self, dice: Faces, river: Faces, size: int, *, style: bool, must_take_best: bool) -> None:
        self.rolled, self.held = _counts(dice), _counts(river)
        self.floatable = _NONE if style else [count if count > 1 else 0 for count in self.rolled]
        self.size = size
        self.must_take_best = must_take_best

    def top(self) -> DiceSet:
        """The best of `sets`."""
        size, face = max(zip(map(add, self.rolled, self.held), _FACES, strict=True))
        return DiceSet(face, size)

    def sets(self) -> Iterator[DiceSet]:
        """Every set that some mix of Float and Flow might leave in the roll."""
        for face, rolled, held in zip(_FACES, self.rolled, self.held, strict=True):
            if rolled or held:
                yield from _sets_of_one_face(face, rolled, held, self.size if self.floatable[face] else 0)

    def plays_for(self, aim: DiceSet) -> Iterator[Moves]:
        """The plays worth weighing that take this set or a better one."""
        spare = self.rolled[aim.face] - aim.size
        flowed = max(0, -spare)
        most = list(map(add, self.held, self.floatable))
        most[aim.face] = self.held[aim.face] + spare
        if sum(self.held) > self.size:
            # A River that was made smaller keeps its extra dice until it floats.
            kept = self.held.copy()
            kept[aim.face] -= flowed
            if flowed or not spare:
                yield self._moves(kept, _NONE, flowed, aim.face)
        forced = self._rivals(aim)
        if forced is _NONE:  # As nearly always.
            if flowed <= self.size:
                kept = _fill([0] * 10, most, self.size - flowed)
                yield self._moves(
                    kept, [n if n > 0 else 0 for n in map(sub, kept, self.held)], flowed, aim.face
                )
            return
        if any(need > can for need, can in zip(forced, self.floatable, strict=True)):
            return
        # Pairing up a die that had to float anyway can be worth more than starting a higher pair.
        for least in product(*((1, 2) if need == 1 else (need,) for need in forced)):
            if sum(least) + flowed <= self.size:
                kept = _fill(list(least), most, self.size - flowed)
                floated = [max(forced[face], kept[face] - self.held[face]) for face in _FACES]
                yield self._moves(kept, floated, flowed, aim.face)

    def _rivals(self, aim: DiceSet) -> Counts:
        """The dice that must float before zeros are the best set. Only Joss makes that worth doing."""
        if aim.face or not self.must_take_best:
            return _NONE
        return [0, *(max(0, count - aim.size + 1) for count in self.rolled[1:])]

    def _moves(self, kept: Counts, floated: Counts, flowed: int, aim: int) -> Moves:
        left = list(map(sub, self.rolled, floated))
        left[aim] += flowed
        size, face = max(zip(left, _FACES, strict=True)) if self.must_take_best else (left[aim], aim)
        return Moves(kept, floated, flowed, aim, DiceSet(face, size))


def _fill(kept: Counts, most: Counts, slots: int) -> Counts:
    """Fill the slots with the biggest sets first: matching dice always help more than scattered ones."""
    free = slots - sum(kept)
    while free:
        growing = [(min(most[face], kept[face] + free), face) for face in _FACES if kept[face] < most[face]]
        if not growing:
            break
        size, face = max(growing)
        free -= size - kept[face]
        kept[face] = size
    return kept


def _counts(faces: Faces) -> Counts:
    counts = [0] * 10
    for face in faces:
        counts[face] += 1
    return counts


def _faces(counts: Counts) -> Faces:
    if counts == _NONE:
        return ()
    return tuple([face for face, count in enumerate(counts) if count for _ in range(count)])
