"""Which fights to play. A plan asks for some, is sent how they went, and at last gives its answer."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from wotg_desktop.game.forecast.estimate import Estimate, estimate
from wotg_desktop.game.forecast.fights import Fought
from wotg_desktop.game.forecast.setup import Setup

T = TypeVar("T")

_SO_FAR = (12, 30, 60, 90, 120, 156, 198)  # Each shares out evenly among the tactics.


class Job(NamedTuple):
    setup: Setup
    seed: int
    numbers: range


Plan = Generator[Job, list[Fought], T]


def counted_out(setup: Setup, seed: int, fights: int) -> Plan[Estimate]:
    return estimate(setup, (yield Job(setup, seed, range(fights))))


def until_settled(setup: Setup, seed: int, tell: Callable[[Estimate], object]) -> Plan[Estimate]:
    """`tell` hears of each estimate on the way."""
    fought: list[Fought] = []
    for count in _SO_FAR:
        fought += yield Job(setup, seed, range(len(fought), count))
        if (found := estimate(setup, fought)).is_settled:
            break
        tell(found)
    return found
