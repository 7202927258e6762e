"""`wotg forecast FILE [ENCOUNTER]`: plays a fight many times, and says how it is likely to go."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wotg_desktop.cli.console import one_line
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import counted, folded, listed, match

if TYPE_CHECKING:
    from wotg_desktop.game.forecast.balancing import Change
    from wotg_desktop.game.forecast.estimate import Estimate
    from wotg_desktop.game.state.campaign import Campaign

MOST_FIGHTS = 100_000
_BAR = 30


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "forecast", description="Play a fight many times, and say how it is likely to go."
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="a campaign; it is not changed")
    parser.add_argument(
        "encounter", nargs="?", metavar="ENCOUNTER", help="its name; by default, the fight in progress"
    )
    parser.add_argument("--fights", type=int, default=1000, metavar="N", help="how many to play (1000)")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same answer (0)"
    )
    parser.add_argument("--rested", action="store_true", help="the party starts unhurt, with full chi")
    parser.add_argument("--spread", action="store_true", help="foes spread their attacks, and do not gang up")
    parser.add_argument(
        "--aim", type=int, metavar="PERCENT", help="find changes that give the heroes this chance"
    )
    parser.add_argument("--workers", type=int, metavar="N", help="processes to use (one for each core)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    from wotg_desktop.forecaster import Forecaster
    from wotg_desktop.game.forecast.assumptions import assumptions
    from wotg_desktop.game.forecast.balancing import changes_towards, outcome_line
    from wotg_desktop.game.forecast.plans import counted_out
    from wotg_desktop.game.forecast.setup import set_up
    from wotg_desktop.storage.campaign.inspection import inspected
    from wotg_desktop.storage.user.library import starter_library

    fights = limits.within("--fights", arguments.fights, 1, MOST_FIGHTS)
    workers = None if arguments.workers is None else limits.within("--workers", arguments.workers, 1, 60)
    aim = None if arguments.aim is None else limits.within("--aim", arguments.aim, 1, 99) / 100
    if aim and arguments.encounter is None:
        raise Refusal("--aim changes a prepared encounter, so name one.")
    with inspected(arguments.file) as file:
        state = file.now.state
    encounter = "" if arguments.encounter is None else _encounter(state, arguments.encounter)
    ready = partial(
        set_up,
        encounter=encounter,
        rested=arguments.rested,
        spread=arguments.spread,
        styles=starter_library().styles,
    )
    setup, changes = ready(state), []
    with closing(Forecaster(workers)) as forecaster, _progress_bar() as bar:
        found = forecaster.follow(counted_out(setup, arguments.seed, fights), bar)
        if aim:
            changes = forecaster.follow(
                changes_towards(state, encounter, ready, arguments.seed, found.win, aim), bar
            )
    if arguments.json:
        aimed = {"changes": [{"text": each.text, "win": each.win} for each in changes]} if aim else {}
        print(json.dumps(_as_json(found) | {"assumes": assumptions(setup)} | aimed))
    else:
        towards = [outcome_line(found.win, aim, changes), *map(_change_line, changes)] if aim else []
        print(*map(one_line, (*_lines(found), assumptions(setup), *towards)), sep="\n")
    return 0


def _encounter(state: "Campaign", typed: str) -> str:
    fits = {id: match(folded(each.name), folded(typed)) for id, each in state.encounters.items()}
    best = min((fit for fit in fits.values() if fit is not None), default=None)
    found = [id for id, fit in fits.items() if fit is not None and fit == best]
    exact = [id for id in found if state.encounters[id].name == typed]
    if len(exact or found) == 1:
        return (exact or found)[0]
    names = listed(f"“{state.encounters[id].name}”" for id in found or state.encounters)
    if found:
        raise Refusal(f"“{typed}” fits several encounters: {names}.")
    raise Refusal(f"There is no encounter called “{typed}”. The campaign has {names or 'none'}.")


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:<{_BAR + 22}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda done, wanted: show(f"[{'#' * (_BAR * done // wanted):.<{_BAR}}] {done:,} of {wanted:,}")
    finally:
        show("")


def _as_json(found: "Estimate") -> dict[str, object]:
    return {
        "fights": found.fights,
        "win": found.win,
        "loss": found.loss,
        "undecided": found.undecided,
        "interval": found.interval,
        "range": found.range,
        "tactics": found.tactics,
        "advice": found.advice,
        "damage": {"foes": found.harm, "heroes": found.help},
        "rounds": found.rounds,
        "falls": {each.name: each.falls for each in found.party if each.hero},
        "allies_fall": {each.name: each.falls for each in found.party if not each.hero},
        "health_left": {each.name: each.left for each in found.party},
    }


def _change_line(change: "Change") -> str:
    from wotg_desktop.game.forecast.estimate import roughly

    return f"  {change.text}: about {roughly(change.win)}"


def _lines(found: "Estimate") -> list[str]:
    from wotg_desktop.game.forecast.estimate import damage_line, roughly

    lines = [
        f"{found.verdict}, in {found.fights:,} fights. {found.chance}{found.advice and ': '}{found.advice}.",
        f"They lose about {roughly(found.loss)}, and {roughly(found.undecided)} are undecided.",
        f"The median fight takes {counted(found.rounds, 'round')}. {damage_line(found)}".strip(),
    ]
    for each in found.party:
        lines.append(f"  {each.name}: falls in {roughly(each.falls)}; health left {roughly(each.left)}")
    return lines
