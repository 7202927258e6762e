"""The speed of the forecast's workers. `speed` runs this."""

import time
from contextlib import closing
from functools import partial

from wotg_desktop.forecaster import Forecaster
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.compound import Together
from wotg_desktop.game.forecast.balancing import changes_towards
from wotg_desktop.game.forecast.plans import counted_out, until_settled
from wotg_desktop.game.forecast.setup import set_up
from wotg_desktop.game.sample.cast import CAST
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.rules.notation.foe_line import Troop

FIGHTS = 1_000
ready = partial(set_up, encounter="sample")


def sample():
    """The sample's heroes, with its foes as an encounter."""
    heroes = [AddCharacter(each) for each in CAST if each.sheet.is_hero]
    foes = tuple(Troop(each.sheet) for each in CAST if not each.sheet.is_hero)
    return apply(Campaign(), Together((*heroes, SaveEncounter(Encounter("Sample", (foes,)), "sample")))).state


def timed(plan, workers=2):
    """The plan's answer and its seconds, from before the workers start."""
    start = time.perf_counter()
    with closing(Forecaster(workers)) as forecaster:
        return forecaster.follow(plan), time.perf_counter() - start


def measure(home, quick):
    fights, state = 300 if quick else FIGHTS, sample()
    setup = ready(state)
    timed(counted_out(setup, 0, 2), 1)  # Caches the bytecode.
    (_, one), (_, two) = (timed(counted_out(setup, 0, fights), workers) for workers in (1, 2))
    yield "Two workers against one", "≥ 1.7×", f"{one / two:.2f}×", one / two >= 1.7
    whole, told = two * FIGHTS / fights, []
    yield "1,000 fights of the sample, on two workers", "about 10 s", f"{whole:.1f} s", whole <= 12.5
    start = time.perf_counter()
    found, settled = timed(until_settled(setup, 0, lambda _: told.append(time.perf_counter() - start)))
    yield "A forecast’s first estimate", "≤ 1 s", f"{told[0]:.2f} s", told[0] <= 1
    name = f"A settled verdict ({found.fights} fights), against 1,000 fights"
    yield name, "≤ 0.33×", f"{settled / whole:.2f}×", settled <= whole / 3
    aim = 0.7 if abs(found.win - 0.7) > 0.15 else 0.3
    changes, search = timed(changes_towards(state, "sample", ready, 0, found.win, aim))
    name = f"Finding changes towards {aim:.0%}, against 1,000 fights"
    yield name, "≤ 1×", f"{search / whole:.2f}×", bool(changes) and search <= whole
