"""`wotg forecast FILE [ENCOUNTER]`: plays a fight many times, and says how it is likely to go."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wotg_desktop.cli.console import one_line
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import counted, folded, listed, match

if TYPE_CHECKING:
    from wotg_desktop.game.forecast.estimate import Estimate
    from wotg_desktop.game.forecast.fights import Fought
    from wotg_desktop.game.forecast.setup import Setup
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
    parser.add_argument("--workers", type=int, metavar="N", help="processes to use (one for each core)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    from wotg_desktop.game.forecast.estimate import estimate
    from wotg_desktop.game.forecast.setup import assumptions, set_up
    from wotg_desktop.storage.campaign.inspection import inspected

    fights = limits.within("--fights", arguments.fights, 1, MOST_FIGHTS)
    workers = None if arguments.workers is None else limits.within("--workers", arguments.workers, 1, 60)
    with inspected(arguments.file) as file:
        state = file.now.state
    encounter = "" if arguments.encounter is None else _encounter(state, arguments.encounter)
    setup = set_up(state, encounter, rested=arguments.rested, spread=arguments.spread)
    found = estimate(setup, _played(setup, fights, arguments.seed, workers))
    if arguments.json:
        print(json.dumps(_as_json(found) | {"assumes": assumptions(setup)}))
    else:
        print(*map(one_line, (*_lines(found), assumptions(setup))), sep="\n")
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


def _played(setup: "Setup", fights: int, seed: int, workers: int | None) -> "list[Fought]":
    from queue import SimpleQueue

    from wotg_desktop.forecaster import Forecaster

    reports: SimpleQueue[list[Fought] | str] = SimpleQueue()
    fought: list[Fought] = []
    forecaster, watched = Forecaster(workers), sys.stderr.isatty()
    try:
        forecaster.start([(setup, fights)], seed, lambda job, report: reports.put(report))
        while len(fought) < fights:
            if isinstance(report := reports.get(), str):
                raise Refusal(report)
            fought += report
            if watched:
                bar = "#" * (_BAR * len(fought) // fights)
                print(
                    f"\r[{bar:.<{_BAR}}] {len(fought):,} of {fights:,}", end="", file=sys.stderr, flush=True
                )
    finally:
        forecaster.close()
        if watched:
            print("\r" + " " * (_BAR + 22) + "\r", end="", file=sys.stderr, flush=True)
    return fought


def _as_json(found: "Estimate") -> dict[str, object]:
    return {
        "fights": found.fights,
        "win": found.win,
        "loss": found.loss,
        "undecided": found.undecided,
        "interval": found.interval,
        "rounds": found.rounds,
        "falls": {each.name: each.falls for each in found.party if each.hero},
        "allies_fall": {each.name: each.falls for each in found.party if not each.hero},
        "health_left": {each.name: each.left for each in found.party},
    }


def _lines(found: "Estimate") -> list[str]:
    from wotg_desktop.game.forecast.estimate import per_cent

    low, high = map(per_cent, found.interval)
    lines = [
        f"{found.verdict}: {per_cent(found.win)} of {found.fights:,} fights ({low} to {high}).",
        f"They lose {per_cent(found.loss)}, and {per_cent(found.undecided)} are undecided.",
        f"The median fight takes {counted(found.rounds, 'round')}.",
    ]
    for each in found.party:
        lines.append(f"  {each.name}: falls in {per_cent(each.falls)}; health left {per_cent(each.left)}")
    return lines
