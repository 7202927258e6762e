import sqlite3
from contextlib import closing
from threading import Timer

from tests.support.campaigns import Hurt, damage


def test_a_step_waits_for_a_lock_that_is_soon_released(session, path, reopen):
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        (release := Timer(0.1, other.rollback)).start()
        try:
            session.dispatch(Hurt("Li", 3))
        finally:
            release.join()
    assert damage(reopen()) == 3


def test_steps_that_were_undone_and_dropped_stay_out_of_a_rescued_copy(session, path):
    for _ in range(3):
        session.dispatch(Hurt("Li"))
    session.jump(2)
    session.dispatch(Hurt("Wu"))
    path.unlink()
    copy = session.carry_on_in_copy(path.with_name("Copy.wotg"))
    copy.close()
    assert (copy.state, copy.head, copy.notices) == (session.state, 3, [])
