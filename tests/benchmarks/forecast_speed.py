"""The speed of the engine and of the forecast's workers. `speed` runs this."""

import gc
import io
import os
import queue
import subprocess
import sys
import tarfile
import time
from pathlib import Path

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
FIRST_RELEASE = "ff7acbd"


def sample(*, kung_fu):
    cast = (each if kung_fu else replace(each, sheet=replace(each.sheet, styles=())) for each in CAST)
    return set_up(apply(Campaign(), Together((*map(AddCharacter, cast), StartFight()))).state)


def first_release_seconds(source, fights, seed):
    script = Path(__file__).with_name("first_release_fights.py")
    environment = {**os.environ, "PYTHONPATH": str(source)}
    return float(subprocess.check_output([sys.executable, script, str(fights), str(seed)], env=environment))


def plain_attacks(home, fights):
    """By turns with version 1, whose source comes from git, so that the cores' speed bears on both alike."""
    source = home / "version-1"
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "wotg_desktop"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(source, filter="data")
    setup, now, then, share = sample(kung_fu=False), 0, 0, fights // 5
    gc.collect()
    gc.freeze()  # As in a worker, which has no window to sweep.
    for turn in range(5):
        then += first_release_seconds(source, share // 4, turn) * 4
        start = time.process_time()
        for number in range(share):
            play(setup, turn, number, plain=True)
        now += time.process_time() - start
    gc.unfreeze()
    measured = f"{then / now:.1f}× ({fights / now:.0f} and {fights / then:.1f})"
    yield "Plain fights a CPU-second, against version 1", "≥ 4×", measured, then / now >= 4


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


def measure(home, quick):
    fights = 300 if quick else FIGHTS
    yield from plain_attacks(home, fights)
    yield from workers(fights)
