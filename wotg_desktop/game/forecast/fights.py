"""Playing one fight to its end."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.apply import Step, apply
from wotg_desktop.game.core import order
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.fight.joining import BringWave, next_wave
from wotg_desktop.game.fight.rounds import EndFight
from wotg_desktop.game.forecast import policy
from wotg_desktop.game.forecast.setup import Setup
from wotg_desktop.game.forecast.tactics import HEAD
from wotg_desktop.game.state.campaign import About, Campaign, Fight, Score
from wotg_desktop.game.state.events import Event

MOST_ROUNDS = 50  # After these, a fight is undecided.
_MOST_COMMANDS = 200  # For each fighter in a round, in case kung fu ever feeds itself for good.


class Winner(StrEnum):
    HEROES = "heroes"
    FOES = "foes"
    NOBODY = "nobody"


class Fought(Struct, frozen=True):
    number: int
    winner: Winner
    rounds: int
    fell: tuple[bool, ...]  # For each of the party, in order.
    left: tuple[int, ...]  # Their health at the end.
    dealt: tuple[int, ...]  # Damage, by everyone in order.


def steps(setup: Setup, seed: int, number: int, *, silent: bool = True) -> Iterator[tuple[Command, Step]]:
    """Each command of one fight, with what it led to. The same seed and number give the same fight."""
    state = replace(setup.state, about=About(seed=f"{seed}/{number}"))
    assert state.fight
    aims = policy.Aims(setup.tactic(number), setup.spread)
    last_round = state.fight.round + MOST_ROUNDS - 1
    for _ in range(_MOST_COMMANDS * MOST_ROUNDS * len(state.characters)):
        command: Command | None = None
        if not state.pending:
            assert state.fight
            if _winner(state) is not Winner.NOBODY or state.fight.round > last_round:
                return
            command = _reinforcements(setup, state, state.fight)
        command = command or policy.choose(state, aims)
        step = apply(state, command, silent=silent)
        state = step.state
        yield command, step


def _winner(state: Campaign) -> Winner:
    standing = (each for each in state.characters.values() if not each.is_down)
    sides = {each.sheet.side.is_party for each in standing if each.vitals.wave or not each.vitals.away}
    return Winner.NOBODY if len(sides) == 2 else Winner.HEROES if True in sides else Winner.FOES


def _reinforcements(setup: Setup, state: Campaign, fight: Fight) -> Command | None:
    """A wave comes as its round begins, or sooner if either side has nobody left standing."""
    if not setup.arrivals or not (wave := next_wave(state)):
        return None
    standing = {state.characters[place.who].sheet.side.is_party for place in order.standing(state)}
    due = fight.round >= setup.arrivals[state.characters[wave[0]].vitals.wave] or len(standing) < 2
    return BringWave() if due and (not fight.begun or not standing) else None


def play(setup: Setup, seed: int, number: int) -> Fought:
    state = setup.state
    for _, step in steps(setup, seed, number):
        state = step.state
    assert state.fight and setup.state.fight
    party = [state.characters[each.id] for each in setup.party]
    fell = tuple(each.is_down or state.scores.fighters.get(each.id, Score()).fell for each in party)
    # A round that has not begun was not fought.
    rounds = state.fight.round - setup.state.fight.round + state.fight.begun
    scores = (state.scores.fighters.get(who, Score()) for who in setup.state.characters)
    dealt = tuple(each.dealt + HEAD * each.felled for each in scores)
    return Fought(number, _winner(state), max(rounds, 1), fell, tuple(each.left for each in party), dealt)


def story(setup: Setup, seed: int, number: int) -> list[Event]:
    """One fight's log."""
    events: list[Event] = []
    state = setup.state
    for _, step in steps(setup, seed, number, silent=False):
        events += step.events
        state = step.state
    return [*events, *apply(state, EndFight()).events]
