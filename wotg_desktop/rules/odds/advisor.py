"""The River advisor: the few plays that no other beats both now and later."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules.dice import DiceSet, Faces, checked_faces, sets_of
from wotg_desktop.rules.odds.best_plays import NEXT_TARGET, Moves, Position, river_worth
from wotg_desktop.rules.odds.spreads import Chances, Spread, opposed
from wotg_desktop.rules.outcome import Joss, Outcome, joss_for, judge
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play, play_river
from wotg_desktop.rules.words import spaced

__all__ = ["NEXT_TARGET", "Advice", "Stakes", "advise", "default_moves", "default_play"]

MOST_ADVICE = 5
ANY_OPPOSITION = Spread.certain(0)
_BY_VALUE, _BY_FACE = attrgetter("size", "face"), attrgetter("face", "size")


class Stakes(Struct, frozen=True):
    """What a roll is trying to do."""

    modifier: int = 0
    difficulty: int | None = None  # The hardest known one. For the passive side, the active total + 1.
    opposition: Spread | None = None  # A defence not yet rolled.
    passive: bool = False  # Any success is enough, and a near miss leaves the active side fewer result dice.
    style: bool = False  # No Float and no Joss, as for damage.
    must_take_best: bool = False
    next_pool: int = 5


class Advice(Struct, frozen=True):
    name: str
    play: Play
    taken: DiceSet
    total: int
    outcome: Outcome | None
    chances: Chances | None  # Against a defence not yet rolled.
    joss: Joss | None
    keeps: tuple[int, ...]
    next_roll: Fraction  # The chance that the next roll's best set reaches NEXT_TARGET.
    joss_waits: bool = False  # Zeros will earn Joss, and the defence will decide which kind.


class _Option(NamedTuple):
    now: int
    later: tuple[Fraction, list[int]]
    joss: bool
    moves: Moves

    def covers(self, other: "_Option") -> bool:
        return self.now >= other.now and self.joss >= other.joss and self.later >= other.later


def advise(dice: Iterable[int], river: Iterable[int], size: int, stakes: Stakes) -> tuple[Advice, ...]:
    """The plays worth a look. The first gives up nothing now, and then keeps the best River."""
    rolled, held, position = _position(dice, river, size, stakes)
    unbeaten: list[_Option] = []
    for option in _ranked(_plays_for(position, position.sets()), stakes):
        if not any(other.covers(option) for other in unbeaten):
            unbeaten.append(option)
    # The two ends of the trade and the cheapest Joss always show. Room left goes to those that give up least.
    ends = [unbeaten[0], max(unbeaten, key=lambda option: option.later)]
    ends += [option for option in unbeaten if option.joss][:1]
    shown = sorted(unbeaten, key=lambda option: option not in ends)[:MOST_ADVICE]
    return tuple(
        _advice(option, _name(option, unbeaten), rolled, held, position, stakes)
        for option in unbeaten
        if option in shown
    )


def default_play(dice: Iterable[int], river: Iterable[int], size: int, stakes: Stakes) -> Advice:
    """The first of `advise`, without weighing the plays that give something up."""
    rolled, held, position = _position(dice, river, size, stakes)
    best = _ranked(_plays_for(position, _best_aims(position, stakes)), stakes)[0]
    return _advice(best, _name(best, [best]), rolled, held, position, stakes)


def default_moves(dice: Faces, river: Faces, size: int, stakes: Stakes) -> tuple[Play, int]:
    """Just the play and the face of `default_play`. Any opposition will do: its strength changes neither."""
    # Of the difficulty and the modifier, only their difference matters.
    difficulty = None if stakes.difficulty is None else stakes.difficulty - stakes.modifier
    stakes = replace(
        stakes, modifier=0, difficulty=difficulty, opposition=stakes.opposition and ANY_OPPOSITION
    )
    return _default_moves(tuple(sorted(dice)), tuple(sorted(river)), size, stakes)


@lru_cache(maxsize=20_000)
def _default_moves(dice: Faces, river: Faces, size: int, stakes: Stakes) -> tuple[Play, int]:
    position = Position(dice, river, size, style=stakes.style, must_take_best=stakes.must_take_best)
    found = _plays_for(position, _best_aims(position, stakes))
    moves = _ranked(found, stakes)[0].moves if found[1:] else found[0]
    return moves.play(position.held), moves.taken.face


def _best_aims(position: Position, stakes: Stakes) -> list[DiceSet]:
    """The sets that give up nothing now."""
    if stakes.difficulty is None:
        return [position.top()]
    top, *rest = sorted(position.sets(), key=_BY_VALUE, reverse=True)
    most = _worth_now(top, stakes)
    return sorted([top, *takewhile(lambda aim: _worth_now(aim, stakes) == most, rest)], key=_BY_FACE)


def _plays_for(position: Position, aims: Iterable[DiceSet]) -> list[Moves]:
    return [moves for aim in aims for moves in position.plays_for(aim)]


def _position(
    dice: Iterable[int], river: Iterable[int], size: int, stakes: Stakes
) -> tuple[Faces, Faces, Position]:
    rolled, held = checked_faces(dice), checked_faces(river)
    if not rolled:
        raise Refusal("A roll needs at least one die.")
    return (
        rolled,
        held,
        Position(rolled, held, size, style=stakes.style, must_take_best=stakes.must_take_best),
    )


def _ranked(plays: list[Moves], stakes: Stakes) -> list[_Option]:
    """Best first. Among equals come the fewest moves, and then the highest total."""
    earns = not stakes.style and (stakes.difficulty is not None or stakes.opposition is not None)
    options = [
        _Option(
            _worth_now(moves.taken, stakes),
            river_worth(moves.kept, stakes.next_pool),
            earns and moves.taken.face == 0,
            moves,
        )
        for moves in plays
    ]
    # For one River kept, each die more that floats means one more washed or flowed.
    return sorted(options, key=lambda o: (*o[:3], -sum(o.moves.floated), o.moves.taken.value), reverse=True)


def _worth_now(taken: DiceSet, stakes: Stakes) -> int:
    """A number that rises only when a higher total may change what happens."""
    total = taken.value + stakes.modifier
    if stakes.opposition is not None:
        # However hopeless it looks, the other side may yet lose dice, give way, or not roll at all.
        return taken.value if stakes.difficulty is None or total >= stakes.difficulty else 0
    if stakes.difficulty is None:
        return total
    return (
        -_result_dice(stakes.difficulty - 1 - total)
        if stakes.passive
        else _result_dice(total - stakes.difficulty)
    )


@lru_cache(maxsize=256)
def _result_dice(margin: int) -> int:
    return Outcome(margin).result_dice


def _name(option: _Option, unbeaten: list[_Option]) -> str:
    if option is unbeaten[0]:
        return "Best result now"
    sets = sets_of(face for face, count in enumerate(option.moves.kept) for _ in range(count))
    kept = sets[0] if len(sets) == 1 else spaced(tuple(each.face for each in sets for _ in range(each.size)))
    if not option.joss:
        return f"Keep {kept}"
    first = next(other for other in unbeaten[1:] if other.joss)
    return "Take the Joss" if option is first else f"Take the Joss, keep {kept}"


def _advice(
    option: _Option, name: str, dice: Faces, river: Faces, position: Position, stakes: Stakes
) -> Advice:
    taken, play = option.moves.taken, option.moves.play(position.held)
    total = taken.value + stakes.modifier
    outcome = None if stakes.difficulty is None else judge(total, stakes.difficulty)
    success = None if outcome is None else outcome.success
    chances = None
    if stakes.opposition is not None and success is False:
        chances = Chances(Fraction(0), Fraction(0))
    elif stakes.opposition is not None:
        outcome, chances = None, opposed(Spread.certain(total), stakes.opposition)
        success = bool(chances.success) if chances.success in (0, 1) else None
    return Advice(
        name=name,
        play=play,
        taken=taken,
        total=total,
        outcome=outcome,
        chances=chances,
        joss=None if success is None else joss_for(option.joss, success),
        keeps=play_river(dice, river, play, size=position.size, style=stakes.style).river,
        next_roll=option.later[0],
        joss_waits=option.joss and success is None,
    )
