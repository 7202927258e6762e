import random

from tests.support.long_fight import muster, next_command
from wotg_desktop.session import Session


def test_a_fight_of_twenty_takes_at_most_1500_bytes_a_step_and_reopens_the_same(path, folders, reopen):
    session, dice = Session.create(path, folders, "Marsh", setup=muster(20), seed="x"), random.Random(1)
    start, size = session.cursor, path.stat().st_size
    for _ in range(400):
        session.dispatch(next_command(session.state, dice))
    session.close()
    assert session.state.fight.round > 2
    assert (path.stat().st_size - size) / (session.cursor - start) <= 1_500
    assert reopen().state == session.state
