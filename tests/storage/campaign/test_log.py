from tests.support.campaigns import scene


def test_a_scene_is_listed_from_the_step_that_begins_it(session):
    session.dispatch(scene(2, "The ferry"))
    assert session.scenes() == [(1, ""), (2, "The ferry")]
    session.undo()
    assert session.scenes() == [(1, "")]
