"""Statistics over many simulated fights: the chance to win, who falls, and the rounds."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from wotg_desktop.game.core.foe_numbering import stem_of
from wotg_desktop.game.forecast.fights import MOST_ROUNDS, Fought, Winner
from wotg_desktop.game.forecast.setup import Setup
from wotg_desktop.game.forecast.tactics import Tactic

_Z = 1.96  # For 95%.
_VERDICTS = (
    (0.85, "The heroes nearly always win"),
    (0.6, "The heroes usually win"),
    (0.4, "It could go either way"),
    (0.15, "The heroes usually lose"),
    (0.0, "The heroes nearly always lose"),
)
_FEWEST = 30  # Fights, for a verdict.
_FEWEST_FOR_TACTICS = 120  # Unless every fight went the same way.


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
    tactics: dict[Tactic, float]  # The chance to win with each.
    advice: str  # Empty unless the best tactic beats the worst by more than luck would.
    harm: dict[str, float]  # Each foe's share of the damage that the foes dealt, the most first.
    help: dict[str, float]  # The same for the party.

    @property
    def range(self) -> tuple[float, float]:
        return min(self.tactics.values()), max(self.tactics.values())

    @property
    def verdict(self) -> str:
        if self.undecided > 0.5:
            return f"Nobody usually wins within {MOST_ROUNDS} rounds"
        if self.fights < _FEWEST:
            return "Too few fights to say"
        verdicts = {_verdict(each) for each in self.range}
        return (
            "It turns on tactics"
            if self.advice and len(verdicts) > 1
            else _verdict(self.win / (self.win + self.loss))
        )

    @property
    def chance(self) -> str:
        """To the nearest five, since no forecast is more exact.

        It covers the tactics and the luck of the dice.
        """
        low, high = self.range if self.advice else self.interval
        return " to ".join(dict.fromkeys((roughly(low), roughly(high))))

    @property
    def is_settled(self) -> bool:
        """Whether more fights would hardly change the verdict."""
        enough = _FEWEST_FOR_TACTICS if 0 < self.win < 1 and len(self.tactics) > 1 else _FEWEST
        return self.fights >= enough and len({*map(_verdict, self.interval)}) == 1


def _verdict(share: float) -> str:
    return next(words for least, words in _VERDICTS if share >= least)


def roughly(share: float) -> str:
    return f"{5 * round(20 * share)}%"


def chance_of(fought: Sequence[Fought]) -> float:
    return sum(each.winner is Winner.HEROES for each in fought) / len(fought)


def _advice(setup: Setup, played: dict[Tactic, list[Fought]]) -> str:
    ranked = sorted(played, key=lambda each: chance_of(played[each]))
    worst, best = played[ranked[0]], played[ranked[-1]]
    pooled = chance_of([*worst, *best])
    luck = _Z * sqrt(pooled * (1 - pooled) * (1 / len(worst) + 1 / len(best)))
    if chance_of(best) - chance_of(worst) <= max(luck, 0.05):
        return ""
    good, bad = setup.tactics[ranked[-1]], setup.tactics[ranked[0]]
    return f"attack {good} first" if good != bad else f"after {good}, attack the {ranked[-1]} first"


def _shares(setup: Setup, fought: Sequence[Fought], *, party: bool) -> dict[str, float]:
    dealt: Counter[str] = Counter()
    for n, each in enumerate(setup.state.characters.values()):
        if each.sheet.side.is_party == party:
            dealt[each.name if party else stem_of(each.name)] += sum(fight.dealt[n] for fight in fought)
    return {name: amount / max(dealt.total(), 1) for name, amount in dealt.most_common()}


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
    played: dict[Tactic, list[Fought]] = {}
    for each in fought:
        played.setdefault(setup.tactic(each.number), []).append(each)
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
        tactics={tactic: chance_of(own) for tactic, own in sorted(played.items())},
        advice=_advice(setup, played),
        harm=_shares(setup, fought, party=False),
        help=_shares(setup, fought, party=True),
    )


def damage_line(found: Estimate) -> str:
    """Whose damage matters most, on a side that has more than one kind of fighter."""
    sides = {"the foes’": found.harm, "the heroes’": found.help}
    firsts = ((side, *next(iter(shares.items()))) for side, shares in sides.items() if len(shares) > 1)
    return " ".join(
        f"{roughly(share)} of {side} damage comes from {name}." for side, name, share in firsts if share
    )
