"""A campaign saved by the first release must always open, with nothing lost. Never remake the sample."""

import shutil
from pathlib import Path

import pytest

from wotg_desktop.session import Session


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[2] / "samples" / "campaign-v1.wotg", tmp_path))


def test_it_opens_where_it_stopped_with_its_history(old, folders):
    session = Session.open(old, folders)
    session.close()
    *_, wen = session.state.characters.values()
    assert (wen.name, wen.vitals.damage, session.state.fight.round) == ("Wen the Heron", 19, 1)
    assert session.log()[0].event.text == "Correction: 3 damage to Ox is reversed."
    assert (session.redo_label, session.head) == ("Ox is Knocked back", 28)
    session.jump(0)
    assert not session.state.characters
