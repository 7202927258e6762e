"""Speed with a large library, a large cast and a large sheet. `speed` runs this under its own X server."""

from statistics import median, quantiles

from msgspec.structs import replace

from tests.benchmarks.saving_speed import timed
from tests.support.long_fight import muster
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.notes import SaveNote
from wotg_desktop.game.campaign.roster import AddCharacter, AddTroop
from wotg_desktop.game.compound import Together
from wotg_desktop.game.state.campaign import Campaign, Note
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.storage.user.library import (
    FILE_NAME,
    change_library,
    read_library,
    starter_library,
)

ENTRIES = 2_000


def _many_foes(library):
    foes = starter_library().foes * ENTRIES
    return replace(library, foes=tuple(replace(foes[n], name=f"{foes[n].name} {n}") for n in range(ENTRIES)))


def _keys(name, desk, keys):
    times = [timed(desk.press, key) for key in keys * 20]
    middle, high = median(times), quantiles(times, n=20)[-1]
    return (
        name,
        "p95 ≤ 33, median ≤ 16 ms",
        f"p95 {high:.1f} ms, median {middle:.1f} ms",
        high <= 33 and middle <= 16,
    )


def large_library(desk):
    folders = desk.open(*muster(20)).store.folders
    change_library(folders, _many_foes)
    first = median(timed(read_library, folders.data / FILE_NAME) for _ in range(7))
    yield f"Reading a library of {ENTRIES:,} foes", "≤ 400 ms", f"{first:.0f} ms", first <= 400
    typing = [*"ARCHER", *["Backspace"] * 6]
    yield _keys(f"Add a combatant, with {ENTRIES:,} foes", desk, ["Ctrl+Shift+A", *typing, "Esc"])
    desk.press("Ctrl+B")
    yield _keys(f"Searching a library of {ENTRIES:,} foes", desk, typing)
    desk.press("Esc")
    (folders.data / FILE_NAME).unlink()


def large_cast(desk):
    foes = starter_library().foes
    people = (
        replace(foes[n % len(foes)], name=f"Person {n} of the {n % 37}th house", tags=(f"Tag {n % 30}",))
        for n in range(limits.CHARACTERS)
    )
    note = SaveNote(Note("Plot", "Person 7 of the 7th house owes a debt. " * 50))
    desk.open(Together((*(AddCharacter(fresh(each), away=True) for each in people), note)))
    opening = timed(desk.press, "F4")
    yield "Opening the Campaign layout, with 1,000 people", "≤ 400 ms", f"{opening:.0f} ms", opening <= 400
    yield _keys("Moving down a cast of 1,000", desk, ["Down"] * 8)
    yield _keys("Searching a cast of 1,000", desk, [*"HOUSE", *["Backspace"] * 5])
    desk.press("F5")


def namesake_techniques():
    def adding(styles):
        sheet = Sheet(
            "Li",
            styles=tuple(Style(f"Style {n}", techniques=(Technique("Palm"),) * 500) for n in range(styles)),
        )
        return min(timed(apply, Campaign(), AddTroop(Troop(sheet)), "") for _ in range(15))

    few, many = adding(1), adding(4)
    measured = f"{many / few:.1f}× ({many:.0f} and {few:.0f} ms)"
    yield "Adding a sheet with 2,000 techniques of one name, against 500", "≤ 6×", measured, many / few <= 6
