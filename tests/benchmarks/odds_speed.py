"""How fast the odds and the advisor are with nothing cached: `python -m tests.benchmarks.odds_speed`."""

import random
from functools import partial
from statistics import median
from time import perf_counter

from tests.support.icepool_oracle import icepool_weights
from wotg_desktop.rules.odds.advisor import Stakes, advise
from wotg_desktop.rules.odds.spreads import best_set_spread, forget

RIVER = (2, 5)


def cold_ms(work):
    forget()
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def odds_row(dice):
    # Taking turns lets a busy machine slow both alike.
    counters = (partial(best_set_spread, dice, RIVER), partial(icepool_weights, dice, RIVER))
    runs = [[cold_ms(counter) for counter in counters] for _ in range(21)]
    ours, theirs = (median(times) for times in zip(*runs, strict=True))
    return (
        f"Best-set distribution, {dice} dice and a River, against icepool",
        "≥ 10× faster",
        f"{theirs / ours:.1f}× ({ours:.2f} ms against {theirs:.1f} ms)",
        theirs >= 10 * ours,
    )


def advisor_row(dice, size, target):
    """The slowest of 100 attacks with a full River, counting the defence's odds as well."""
    chance = random.Random(dice)

    def attack(rolled, river):
        return advise(rolled, river, size, Stakes(opposition=best_set_spread(dice, RIVER), next_pool=dice))

    rolls = [(chance.choices(range(10), k=dice), chance.choices(range(10), k=size)) for _ in range(100)]
    slowest = max(median(cold_ms(partial(attack, *roll)) for _ in range(5)) for roll in rolls)
    return (
        f"Advisor, {dice} dice and River {size}, slowest of 100 rolls",
        f"≤ {target} ms",
        f"{slowest:.2f} ms",
        slowest <= target,
    )


def measure() -> list[tuple[str, str, str, bool]]:
    """Rows of measure, target, what was measured, and whether the target was met."""
    return [odds_row(7), odds_row(15), advisor_row(7, 2, 5), advisor_row(12, 5, 100)]


if __name__ == "__main__":
    for *cells, met in measure():
        print(*cells, "met" if met else "MISSED", sep=" | ")
