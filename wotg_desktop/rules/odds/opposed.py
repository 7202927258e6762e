"""Opposed rolls in which the passive side sees the total, and then picks its best answer."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm

from wotg_desktop.rules.odds.spreads import Chances, Spread, against
from wotg_desktop.rules.outcome import CRITICAL_MARGIN

_MARGINS = range(0, 35, 5)  # Each is one more result die.

_Beaten = Callable[[int], int]  # The ways in which an answer is no higher than a total.


def best_answer(answers: Sequence[Spread], total: int) -> int:
    """The index of the one most likely to beat the total, and then to save the most result dice."""
    return _best_answer(tuple(answers), total) if answers[1:] else 0


@lru_cache(maxsize=4096)
def _best_answer(answers: tuple[Spread, ...], total: int) -> int:
    return _best(_counted(answers)[0], total)


def chances_against(
    totals: Spread, difficulty: int | None, answers: Sequence[Spread], *, attack: bool
) -> Chances:
    """The active side's chances. An attack's margin is against the answer; any other is the smallest."""
    if not answers:
        return against(totals, difficulty or 0)
    (counts, whole), success, critical = _counted(answers), 0, 0
    for total, ways in zip(totals.totals, totals.weights, strict=True):
        if ways and (difficulty is None or total >= difficulty):
            beaten = counts[_best(counts, total)]
            success += ways * beaten(total)
            if attack or difficulty is None or total >= difficulty + CRITICAL_MARGIN:
                critical += ways * beaten(total - CRITICAL_MARGIN)
    whole *= sum(totals.weights)
    return Chances(Fraction(success, whole), Fraction(critical, whole))


def _counted(answers: Sequence[Spread]) -> tuple[list[_Beaten], int]:
    """Every answer counted out of the same whole, so that integers compare them."""
    whole = lcm(*(sum(answer.weights) for answer in answers))

    def counter(answer: Spread) -> _Beaten:
        up_to = list(accumulate(answer.weights))
        scale, lowest, last = whole // up_to[-1], answer.lowest, len(up_to) - 1
        return lambda total: 0 if total < lowest else scale * up_to[min(total - lowest, last)]

    return [counter(answer) for answer in answers], whole


def _best(counts: list[_Beaten], total: int) -> int:
    best = list(range(len(counts)))
    for margin in _MARGINS:
        if len(best) > 1:
            beaten = [counts[index](total - margin) for index in best]
            best = [index for index, ways in zip(best, beaten, strict=True) if ways == min(beaten)]
    return best[0]
