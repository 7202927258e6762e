"""What saving costs, without the window: python -m tests.benchmarks.saving_speed [STEPS]"""

import random
import sys
import time
from datetime import datetime
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.support.long_fight import muster, next_command
from wotg_desktop.game.apply import Step, apply
from wotg_desktop.game.campaign.roster import AddTroop, Remove
from wotg_desktop.game.state.campaign import About, Campaign
from wotg_desktop.rules.notation.foe_line import read_foe
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign import campaign_file, history
from wotg_desktop.storage.disk.folders import folders_under


def build(path, steps):
    """The same rows as play would write, in one transaction. A foe comes and goes every 50 steps."""
    dice, now = random.Random(1), datetime.now().astimezone()
    moment, first = history.prepare(None, Step(Campaign(About("Long", "seed")), "Start"), now)
    rows, waiting = [first], muster(20)
    while len(rows) < steps:
        state = moment.state
        if not waiting and not state.task and len(state.characters) > 20:
            waiting = [Remove(tuple(state.characters)[20:])]
        elif not waiting and not state.task and dice.random() < 0.06:
            waiting = [AddTroop(read_foe("Guard 5d"))]
        command = waiting.pop() if waiting else next_command(state, dice)
        moment, written = history.prepare(moment, apply(state, command, now.isoformat()), now)
        rows.append(written)
    campaign_file.create(path, rows)


def timed(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def opening(path, folders):
    start = time.perf_counter()
    session = Session.open(path, folders)
    session.log()
    taken = 1000 * (time.perf_counter() - start)
    session.close()
    return taken


def measure(path, folders, opened):
    session, dice = Session.open(path, folders), random.Random(2)
    session.close()

    def play():
        times = [timed(session.dispatch, next_command(session.state, dice)) for _ in range(300)]
        return f"{median(times):.1f} ms (p95 {quantiles(times, n=20)[-1]:.1f}, worst {max(times):.0f})"

    steps = session.head + 1
    print(f"{steps:,} steps, {len(session.removed()):,} foes removed")
    print(f"  file size                        {path.stat().st_size // steps:,} bytes a step")
    print(f"  open, with the log's first page  {median(opened):.1f} ms")
    print(f"  apply and save a step            {play()}")
    session.back_up("benchmark")
    print(f"  the same during a backup         {play()}")
    session.close()
    print(f"  undo                             {median(timed(session.undo) for _ in range(50)):.1f} ms")
    print(f"  search the whole log             {timed(session.log, text='not there'):.0f} ms")
    print(f"  list everyone removed            {timed(session.removed):.0f} ms")


def main(steps):
    with TemporaryDirectory() as home:
        folders, paths = folders_under(Path(home)), [Path(home, "short.wotg"), Path(home, "long.wotg")]
        build(paths[0], 2_000)
        build(paths[1], steps)
        # By turns, so that whatever else the machine is doing bears on both alike.
        opened = [[opening(path, folders) for path in paths] for _ in range(21)]
        for path, times in zip(paths, zip(*opened, strict=True), strict=True):
            measure(path, folders, times)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200_000)
