"""Statistics over many simulated fights: the chance to win, who falls, and the rounds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt

from msgspec import Struct

from wotg_desktop.game.forecast.fights import MOST_ROUNDS, Fought, Winner
from wotg_desktop.game.forecast.setup import Setup
from wotg_desktop.rules.odds.spreads import percent

_Z = 1.96  # For 95%.
_VERDICTS = (
    (0.95, "The heroes all but always win"),
    (0.75, "The heroes usually win"),
    (0.58, "The heroes have the edge"),
    (0.42, "It could go either way"),
    (0.25, "The foes have the edge"),
    (0.05, "The heroes usually lose"),
    (0.0, "The heroes all but always lose"),
)


_FEWEST = 20  # Fights, for a verdict.


class Fate(Struct, frozen=True):
    name: str
    hero: bool  # Or else an ally.
    falls: float
    left: float  # The mean share of their health.


class Estimate(Struct, frozen=True):
    fights: int
    win: float
    loss: float
    undecided: float
    interval: tuple[float, float]  # Of `win`, at 95%.
    rounds: int  # The median.
    lengths: dict[int, int]  # How many fights took each number of rounds.
    party: tuple[Fate, ...]
    anyone_falls: float
    typical: int  # The number of a fight that went as most do.

    @property
    def verdict(self) -> str:
        if self.undecided > 0.5:
            return f"Nobody usually wins within {MOST_ROUNDS} rounds"
        if self.fights < _FEWEST:
            return "Too few fights to say"
        return next(words for least, words in _VERDICTS if self.win / (self.win + self.loss) >= least)


def wilson(wins: int, fights: int) -> tuple[float, float]:
    """Unlike the usual interval, it stays sensible when nearly every fight goes one way."""
    share, weight = wins / fights, _Z**2 / fights
    centre = (share + weight / 2) / (1 + weight)
    reach = _Z * sqrt(share * (1 - share) / fights + weight / (4 * fights)) / (1 + weight)
    return max(min(centre - reach, share), 0.0), min(max(centre + reach, share), 1.0)


def estimate(setup: Setup, fought: Sequence[Fought]) -> Estimate:
    count, winners = len(fought), Counter(each.winner for each in fought)
    rounds = sorted(each.rounds for each in fought)[(count - 1) // 2]
    party = tuple(
        Fate(
            each.name,
            each.sheet.is_hero,
            sum(fight.fell[n] for fight in fought) / count,
            sum(fight.left[n] for fight in fought) / count / each.capacity,
        )
        for n, each in enumerate(setup.party)
    )
    usual, fallen = max(Winner, key=winners.__getitem__), sum(each.falls for each in party)
    typical = min(
        fought,
        key=lambda f: (f.winner is not usual, abs(f.rounds - rounds), abs(sum(f.fell) - fallen), f.number),
    )
    return Estimate(
        count,
        winners[Winner.HEROES] / count,
        winners[Winner.FOES] / count,
        winners[Winner.NOBODY] / count,
        interval=wilson(winners[Winner.HEROES], count),
        rounds=rounds,
        lengths=dict(sorted(Counter(each.rounds for each in fought).items())),
        party=party,
        anyone_falls=sum(any(each.fell) for each in fought) / count,
        typical=typical.number,
    )


def per_cent(share: float) -> str:
    return percent(Fraction(share).limit_denominator(10**9))
