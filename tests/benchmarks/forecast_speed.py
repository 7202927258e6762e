"""The speed of the engine and of the forecast's workers. `speed` runs this."""

import gc
import queue
import time

from msgspec.structs import replace

from wotg_desktop.forecaster import Forecaster
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.compound import Together
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.forecast.fights import play
from wotg_desktop.game.forecast.setup import set_up
from wotg_desktop.game.sample.cast import CAST
from wotg_desktop.game.state.campaign import Campaign

FIGHTS = 1_000
FIRST_RELEASE = 12.5  # Fights a CPU-second, on the machine that docs/performance.md names.


def sample(*, kung_fu):
    cast = (each if kung_fu else replace(each, sheet=replace(each.sheet, styles=())) for each in CAST)
    return set_up(apply(Campaign(), Together((*map(AddCharacter, cast), StartFight()))).state)


def plain_attacks(fights):
    setup = sample(kung_fu=False)
    gc.collect()
    gc.freeze()  # As in a worker, which has no window to sweep.
    start = time.process_time()
    for number in range(fights):
        play(setup, 0, number, plain=True)
    rate = fights / (time.process_time() - start)
    gc.unfreeze()
    measured = f"{rate / FIRST_RELEASE:.1f}× ({rate:.0f} and {FIRST_RELEASE})"
    yield "Plain fights a CPU-second, against version 1", "≥ 4×", measured, rate >= 4 * FIRST_RELEASE


def seconds_for(fights, workers):
    """Until the first report and the last, from before the workers start."""
    forecaster, reports, times, done = Forecaster(workers), queue.Queue(), [], 0
    start = time.perf_counter()
    forecaster.start([(sample(kung_fu=True), fights)], 0, lambda job, fought: reports.put(fought))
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


def measure(quick):
    fights = 300 if quick else FIGHTS
    yield from plain_attacks(fights)
    yield from workers(fights)
