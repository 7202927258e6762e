"""The measures that drive the real window. `speed` runs this under its own X server."""

import gc
import random
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks import growth_speed
from tests.benchmarks.saving_speed import build
from tests.support.any_character import SAMPLES
from tests.support.long_fight import muster
from tests.support.window import Desk
from wotg_desktop.game.core.sides import likely_targets
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.sheets import read_sheet


def next_keys(desk, dice):
    """What a GM presses next. Mostly attacks, step by step, with bookkeeping between them."""
    state, luck = desk.state, dice.random()
    if state.task:
        return ["Return"] if desk.store.prompt.default else ["Esc"]
    if not state.fight or not state.fight.begun:
        return ["I"]
    character, place = desk.store.selected, state.fight.place(state.fight.turn)
    target = state.characters.get(state.fight.last_target)
    if target and target.levels_lost >= 2:  # Keeps the fight going for as long as it is measured.
        desk.store.select([target.id])
        return ["H", "9", "9", "Up" if target.chi[Colour.JADE] >= target.vitals.damage else "Home", "Return"]
    if luck < 0.1:
        return ["D", str(dice.randint(1, 4)), "Return"]
    if luck < 0.2 and character.chi[Colour.GOLD]:
        return ["C", "G", "Return"]
    if luck < 0.24:
        return ["E", "D", "I", "S", "O", "Return"]
    if luck < 0.28:
        return ["Ctrl+Z", "Ctrl+Y"]
    if place and place.full and character.id == place.who:
        return ["A", "Shift+Return" if luck > 0.8 else "Return"]
    return ["N"]


def play(desk, steps, dice):
    """Milliseconds from each key that saves a step until that step is on disk and painted."""
    times, session = [], desk.store.session
    while len(times) < steps:
        for key in next_keys(desk, dice):
            before, start = session.cursor, time.perf_counter()
            desk.press(key)
            if session.cursor != before:
                times.append(1000 * (time.perf_counter() - start))
    return times


def opening(desk, path):
    desk.store.open(None)
    desk.settle()
    start = time.perf_counter()
    desk.window.campaigns.open(path)
    desk.settle()
    taken = 1000 * (time.perf_counter() - start)
    desk.store.session.close()  # Lets the backup finish, so that it bears on nothing else.
    return taken


def key_presses(desk, home, steps):
    paths = [desk.open(*muster(count)).store.session.path for count in (20, 200)] + [home / "history.wotg"]
    build(paths[2], 20_000)
    times, dice, empty = [[], [], []], random.Random(1), paths[0].stat().st_size
    for _ in range(5):  # By turns, so that whatever else the machine does bears on all alike.
        for path, found in zip(paths, times, strict=True):
            opening(desk, path)
            found += play(desk, steps // 5, dice)
    (middle, high), *others = [(median(each), quantiles(each, n=20)[-1]) for each in times]
    measured = f"p95 {high:.1f} ms, median {middle:.1f} ms"
    yield (
        "Key to saved and painted, 20 combatants",
        "p95 ≤ 33, median ≤ 16 ms",
        measured,
        high <= 33 and middle <= 16,
    )
    for name, most, (m, h) in zip(
        ("200 combatants", "20,000 steps of history"), (1.5, 1.2), others, strict=True
    ):
        measured = f"p95 {h / high:.2f}×, median {m / middle:.2f}×"
        yield f"The same with {name}", f"≤ {most}×", measured, max(h / high, m / middle) <= most
    opening(desk, paths[0])
    growth = (paths[0].stat().st_size - empty) / desk.store.session.head
    yield "File growth", "≤ 1.5 KB a step", f"{growth / 1000:.2f} KB", growth <= 1500


def keys_in_the_line(desk, lines):
    """Each key of an attack's line, until its preview is painted."""
    times = []
    for count in (20, 200):
        desk.open(*muster(count)).press("I")
        target, found = likely_targets(desk.state, desk.store.actor)[0], []
        for _ in range(lines):
            desk.press("A")
            for key in f"{target.name} 43v31d28":
                start = time.perf_counter()
                desk.type(key)
                found.append(1000 * (time.perf_counter() - start))
            desk.press("Esc")
        times.append((median(found), quantiles(found, n=20)[-1]))
    for count, (middle, high) in zip((20, 200), times, strict=True):
        measured = f"p95 {high:.1f} ms, median {middle:.1f} ms"
        met = high <= 33 and middle <= 16
        yield f"A key in the line, {count} combatants", "p95 ≤ 33, median ≤ 16 ms", measured, met


def pasting(desk):
    QApplication.clipboard().setText((SAMPLES / "sheets" / "labels.txt").read_text("utf-8"))
    desk.open().press("Ctrl+V").click("Edit the text")
    desk.press("Ctrl+End")
    times = []
    for key in "Level 3, Third Pour: +15 to strike and +5 damage":
        start = time.perf_counter()
        desk.type(key)
        times.append(1000 * (time.perf_counter() - start))
    desk.press("Ctrl+Return")
    high = quantiles(times, n=20)[-1]
    yield (
        "A key in a pasted sheet, until its preview is painted",
        "p95 ≤ 100 ms",
        f"p95 {high:.0f} ms",
        high <= 100,
    )

    def seconds(rows):
        names = ["".join(each).title() for each in product("bdhklmnpw", "aeiou", "lmnrt", "aeiou", "hkx")]
        table = "".join(
            f"{names[n // 5]} Fist\t{names[n]}\t2 Jade\t+{n % 90} Strike, as the wind\n" for n in range(rows)
        )
        start = time.perf_counter()
        read = read_sheet(f"Name: Li\nStyle\tTechnique\tCost\tEffect\n{table}")
        assert len(read.character.sheet.techniques) == rows
        return time.perf_counter() - start

    short, long = seconds(600), seconds(2_400)
    measured = f"{long / short:.1f}× ({long:.1f} and {short:.1f} s)"
    yield "Reading a table of 115 kB against 29 kB", "≤ 5×", measured, long / short <= 5


def during_a_forecast(desk, steps):
    """Every step restarts the forecast, so its workers are busy throughout."""
    times, dice = [[], []], random.Random(2)
    play(desk.open(*muster(20)), 50, dice)
    for _ in range(3):
        times[0] += play(desk, steps // 3, dice)
        desk.press("Ctrl+Shift+F")
        dialog = desk.dialog
        while dialog.card.forecast.estimate is None:
            assert not dialog.card.forecast.fault, dialog.card.forecast.fault
            QTest.qWait(50)
        desk.activate(desk.window)
        times[1] += play(desk, steps // 3, dice)
        assert dialog.card.forecast.running
        dialog.close()
        desk.settle()
    (middle, high), (m, h) = [(median(each), quantiles(each, n=20)[-1]) for each in times]
    measured = f"p95 {h / high:.2f}×, median {m / middle:.2f}×"
    yield "The same while a forecast runs", "≤ 1.5×", measured, max(h / high, m / middle) <= 1.5


def long_history(desk, home, steps):
    paths = [home / "short.wotg", home / "long.wotg"]
    build(paths[0], 2_000)
    build(paths[1], steps)
    short, long = map(median, zip(*([opening(desk, path) for path in paths] for _ in range(11)), strict=True))
    measured = f"{long / short:.2f}× ({long:.0f} and {short:.0f} ms)"
    yield f"Opening {steps:,} steps against 2,000", "≤ 1.5×", measured, long / short <= 1.5


def resident_megabytes():
    gc.collect()
    status = Path("/proc/self/status").read_text().splitlines()
    return int(next(line.split()[1] for line in status if line.startswith("VmRSS"))) / 1000


def memory(desk, steps):
    dice = random.Random(3)
    play(desk.open(*muster(20)), 1_000, dice)
    before = resident_megabytes()
    play(desk, steps, dice)
    growth = resident_megabytes() - before
    yield f"Memory after {steps:,} more actions", "≤ 10 MB more", f"{growth:.1f} MB", growth <= 10


class _Watcher(QObject):
    def __init__(self, own):
        super().__init__()
        self.own, self.seen = own, {QEvent.Type.Timer: 0, QEvent.Type.Paint: 0}
        self.sources = set()

    def eventFilter(self, watched, event):
        ours = event.type() != QEvent.Type.Timer or isinstance(watched, QTimer)  # Qt's caches use bare ids.
        if event.type() in self.seen and ours and watched is not self.own:
            self.seen[event.type()] += 1
            self.sources.add(watched.metaObject().className())
        return False


def idle(desk):
    desk.demo().press("A", "Return")
    loop, clock = QEventLoop(), QTimer(singleShot=True)
    clock.timeout.connect(loop.quit)
    watcher = _Watcher(clock)
    for milliseconds in (3_000, 15_000):  # Settle, then watch.
        clock.start(milliseconds)
        loop.exec()
        QApplication.instance().installEventFilter(watcher)
    QApplication.instance().removeEventFilter(watcher)
    timers, paints = watcher.seen.values()
    yield (
        "Idle, watched for 15 seconds",
        "no timer of ours, no repaint",
        ", ".join((f"{timers} timer events", f"{paints} paints", *sorted(watcher.sources))),
        not timers + paints,
    )


def starting():
    def probe(kind):
        start = time.perf_counter()
        command = [sys.executable, str(Path(__file__).with_name("start_probe.py")), kind]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            peak = int(process.stdout.readline())
            return time.perf_counter() - start, peak / 1000

    probe("demo")  # Makes the campaign that the others resume.
    runs = [(*probe("bare"), *probe("resume")) for _ in range(32)][1:]
    bare_time, bare_peak, time_taken, peak = map(median, zip(*runs, strict=True))
    measured = f"{time_taken / bare_time:.2f}× ({1000 * time_taken:.0f} and {1000 * bare_time:.0f} ms)"
    yield "Resuming, against a bare window: time", "≤ 2.75×", measured, time_taken / bare_time <= 2.75
    measured = f"{peak / bare_peak:.2f}× ({peak:.0f} and {bare_peak:.0f} MB)"
    yield "Resuming, against a bare window: peak memory", "≤ 1.7×", measured, peak / bare_peak <= 1.7


def measure(home, quick):
    yield from starting()
    app, desk = QApplication([]), Desk()
    yield from memory(desk, 500 if quick else 5_000)
    yield from key_presses(desk, home, 500 if quick else 2_000)
    yield from keys_in_the_line(desk, 10 if quick else 40)
    yield from pasting(desk)
    yield from during_a_forecast(desk, 300 if quick else 900)
    yield from long_history(desk, home, 10_000 if quick else 200_000)
    yield from growth_speed.large_library(desk)
    yield from growth_speed.large_cast(desk)
    yield from growth_speed.namesake_techniques()
    yield from idle(desk)
    desk.close()
    app.quit()
