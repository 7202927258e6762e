"""Panels skip work when they think that nothing has changed. They must show what a new window would."""

import random
from contextlib import suppress

import pytest

from tests.support.moves import MAKERS, Moves, cast_with_any_kung_fu
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.rules.refusal import Refusal


def shown(desk, seed):
    everyone = list(desk.state.characters)
    desk.store.select([everyone[seed % len(everyone)]])
    desk.settle()
    table = desk.window.table
    lines = {line for each in (table.combat, table.sheet) for line in desk.text(each).splitlines()}
    return {
        line for line in lines if line not in ("Got it", "Table Rules") and line[:1] != "†"
    }  # Shown once.


@pytest.mark.parametrize("seed", range(8))
def test_rows_and_the_sheet_are_as_a_new_window_shows_them(desk, seed):
    chance = random.Random(seed)
    desk.open(*cast_with_any_kung_fu(chance), RollInitiative())
    for _ in range(4):
        for _ in range(12):
            make = Moves.from_prompt if chance.random() < 0.5 else MAKERS[chance.choice(list(MAKERS))]
            with suppress(Refusal):
                desk.store.dispatch(make(Moves(chance, desk.state, [])))
            before = shown(desk, seed)
        assert shown(desk.restart(desk.store.campaign.path), seed) == before
