"""Random evenings: whatever is offered works, nothing else breaks, and all of it can be undone."""

import random
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support.moves import (
    MAKERS,
    Moves,
    cast_with_any_kung_fu,
    check_choices,
    check_state,
    every_command,
)
from wotg_desktop.game.apply import apply
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.state.campaign import About, Campaign
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import folders_under

SEEDS = st.integers(0, 2**32)
COMMANDS = st.lists(st.sampled_from(list(MAKERS)), min_size=4, max_size=8)


def test_every_command_has_a_move():
    assert {each.__name__ for each in every_command() ^ set(MAKERS)} == set()


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.folders = folders_under(self.home)
        self.session = Session.create(
            self.home / "evening.wotg",
            self.folders,
            "Evening",
            setup=cast_with_any_kung_fu(random.Random(1)),
            seed="1",
        )
        self.start = self.session.cursor
        self.states = {self.start: self.session.state}
        self.changes = []

    def act(self, seed, make):
        session, before = self.session, self.session.state
        # Hypothesis repeats its seeds, so the place in the history is mixed in.
        moves = Moves(random.Random(f"{seed} {session.cursor}"), before, self.changes)
        try:
            session.dispatch(make(moves))
        except Refusal as refusal:
            assert str(refusal) and session.state is before
            return
        self.states[session.cursor] = session.state
        for entry in session.latest_entries:
            self.changes += [(f"{entry.id}.{n}", change) for n, change in enumerate(entry.event.changes)]
        check_state(session.state)

    @initialize(fighting=st.booleans())
    def begin(self, fighting):
        if fighting:
            self.act(0, lambda moves: RollInitiative())

    @rule(seed=SEEDS, steps=st.integers(2, 10))
    def follow_the_prompt(self, seed, steps):
        for step in range(steps):
            self.act(seed + step, Moves.from_prompt)

    @rule(seed=SEEDS, commands=COMMANDS)
    def do_anything(self, seed, commands):
        for step, command in enumerate(commands):
            self.act(seed + step, MAKERS[command])

    @rule(seed=SEEDS)
    def do_everything_in_turn(self, seed):
        for step, command in enumerate(random.Random(seed).sample(list(MAKERS), 25)):
            self.act(seed + step, MAKERS[command])

    @precondition(lambda self: self.session.cursor > self.start)
    @rule(redo=st.booleans())
    def undo(self, redo):
        self.session.undo()
        if redo:
            self.session.redo()

    @rule()
    def reopen(self):
        self.session.close()
        self.session = Session.open(self.session.path, self.folders)

    @invariant()
    def the_state_is_the_one_saved_at_this_step(self):
        assert self.session.state == self.states[self.session.cursor]

    @invariant()
    def choices_are_refused_only_when_they_say_why(self):
        check_choices(self.session.state)

    def teardown(self):
        while self.session.cursor > self.start:
            self.session.undo()
            assert self.session.state == self.states[self.session.cursor]
        self.session.close()
        shutil.rmtree(self.home)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=20,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("seed", range(12))
def test_any_abilities_play_through_a_fight(seed):
    """With no file, so that it gets through many more exchanges than the state machine."""
    chance, state = random.Random(seed), Campaign(About(seed=str(seed)))
    for command in (*cast_with_any_kung_fu(chance), RollInitiative()):
        state = apply(state, command).state
    for step in range(400):
        moves = Moves(chance, state, [])
        with suppress(Refusal):
            state = apply(state, moves.any() if step % 15 == 0 else moves.from_prompt()).state
        check_state(state)
        if step % 5 == 0:
            check_choices(state)
