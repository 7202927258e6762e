"""The speed of the forecast's workers. `speed` runs this."""

import queue
import time

from wotg_desktop.forecaster import Forecaster
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.compound import Together
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.forecast.setup import set_up
from wotg_desktop.game.sample.cast import CAST
from wotg_desktop.game.state.campaign import Campaign

FIGHTS = 1_000


def sample():
    return set_up(apply(Campaign(), Together((*map(AddCharacter, CAST), StartFight()))).state)


def seconds_for(fights, workers):
    """Until the first report and the last, from before the workers start."""
    forecaster, reports, times, done = Forecaster(workers), queue.Queue(), [], 0
    start = time.perf_counter()
    forecaster.start([(sample(), fights)], 0, lambda job, fought: reports.put(fought))
    while done < fights:
        fought = reports.get()
        assert isinstance(fought, list), fought
        done += len(fought)
        times.append(time.perf_counter() - start)
    forecaster.close()
    return times[0], times[-1]


def workers(fights):
    seconds_for(2, 1)  # Caches the bytecode.
    (_, one), (first, two) = seconds_for(fights, 1), seconds_for(fights, 2)
    yield "Two workers against one", "≥ 1.7×", f"{one / two:.2f}×", one / two >= 1.7
    yield "A forecast’s first estimate", "≤ 1 s", f"{first:.2f} s", first <= 1
    most = 10 * fights / FIGHTS
    name = f"{fights:,} fights of the sample, with its kung fu, on two workers"
    yield name, f"about {most:g} s", f"{two:.1f} s", two <= 1.25 * most


def measure(home, quick):
    yield from workers(300 if quick else FIGHTS)
