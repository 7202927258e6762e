"""A file that has not gone backwards is never said to have."""

from tests.support.campaigns import Hurt
from wotg_desktop.session import Session


def test_another_campaign_moved_to_the_same_place_has_lost_nothing(session, path, folders, reopen):
    session.dispatch(Hurt("Li"))
    Session.create(other := path.with_name("Other.wotg"), folders, "Other").close()
    other.replace(path)
    assert reopen().notices == []


def test_a_copy_saved_where_a_deleted_one_had_got_further_has_lost_nothing(session, path, reopen):
    session.save_copy(copy := path.with_name("Copy.wotg"))
    reopen(copy).dispatch(Hurt("Li"))
    copy.unlink()
    session.save_copy(copy)
    assert reopen(copy).notices == []
