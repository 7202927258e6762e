import random
from datetime import datetime

import pytest
from msgspec.structs import replace

from tests.support.campaigns import Add, Hurt, Remove, Say, Set, damage, evening, scene, sql
from wotg_desktop.game.state.campaign import About, Encounter, Fight, Place
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.packing import RECORD_BYTES
from wotg_desktop.storage.disk.errors import StorageError


def texts(entries):
    return [entry.event.text for entry in entries]


def test_a_step_is_on_disk_when_dispatch_returns(session, reopen):
    step = session.dispatch(Hurt("Li", 7))
    again = reopen()
    assert again.state == step.state == session.state
    assert (damage(again), again.cursor, again.undo_label) == (7, 3, "Hurt Li by 7")
    assert abs((datetime.now().astimezone() - again.last_saved).total_seconds()) < 600
    assert session.latest_entries == again.log(limit=1)


def test_undo_and_redo_go_by_name_and_survive_a_restart(session, reopen):
    session.dispatch(Hurt("Li", 7))
    session.undo()
    again = reopen()
    assert (damage(again), again.undo_label, again.redo_label) == (0, "Add Wu", "Hurt Li by 7")
    again.redo()
    assert (damage(again), again.redo_label) == (7, "")
    with pytest.raises(Refusal, match="nothing to redo"):
        again.redo()
    again.jump(0)
    assert (again.state.characters, again.undo_label, again.state.about.name) == ({}, "", "Marsh")
    with pytest.raises(Refusal, match="nothing to undo"):
        again.undo()
    with pytest.raises(Refusal, match="no step 4"):
        again.jump(4)


def test_acting_after_an_undo_drops_what_was_undone(session):
    session.dispatch(Hurt("Li", 7))
    session.dispatch(Hurt("Li", 8))
    session.jump(2)
    assert [each.step for each in session.history()] == [4, 3, 2, 1, 0]
    assert texts(session.log()) == ["Wu arrives.", "Li arrives."]
    session.dispatch(Hurt("Wu", 1))
    assert [each.label for each in session.history(limit=2)] == ["Hurt Wu by 1", "Add Wu"]
    assert [each.step for each in session.history(before=2)] == [1, 0]
    assert (session.head, damage(session)) == (3, 0)


@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_steps_jumps_and_restarts_gives_the_state_as_it_was(session, reopen, seed):
    dice, states = random.Random(seed), {2: session.state}
    for n in range(120):
        people = list(session.state.characters)
        roll = dice.random()
        if roll < 0.2:
            session.jump(dice.randint(max(2, session.cursor - 6), session.head))
        elif roll < 0.25:
            session = reopen()
        else:
            commands = [Add(f"P{n % 9}"), scene(n + 2), evening(), Set({"sessions": ()})]
            commands += [Set({"encounters": {f"e/{n % 3}": Encounter(str(n))}})]
            commands += [Set({"characters": dict(reversed(session.state.characters.items()))})]
            commands += [kind(dice.choice(people)) for kind in (Hurt, Remove) if people]
            states[session.cursor] = session.dispatch(dice.choice(commands)).state
        assert session.state == states[session.cursor]
        assert list(session.state.characters) == list(states[session.cursor].characters)
    session.close()


def test_what_undo_leaves_alone_keeps_its_identity(session):
    session.dispatch(Hurt("Li"))
    before = session.state
    session.undo()
    assert session.state.characters["Wu"] is before.characters["Wu"]
    assert session.state.characters["Li"].sheet is before.characters["Li"].sheet
    assert session.state.table is before.table


def test_a_step_that_does_nothing_is_not_stored_and_keeps_the_redo(session):
    session.undo()
    session.dispatch(Set({"about": replace(session.state.about)}))
    assert (session.cursor, session.redo_label, session.latest_entries) == (1, "Add Wu", [])


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Hurt("Li", 100_000), "damage can be 99999 at most"),
        (Hurt("Nobody"), "no longer in the campaign"),
        (Set({"about": About(name="x" * 121)}), "120 characters"),
        (Say(("\ud800",)), "broken character"),
        (Say(("x" * RECORD_BYTES,)), "more than 16 MB"),
    ],
    ids=["number", "refused", "name", "surrogate", "size"],
)
def test_what_would_not_load_again_is_refused(session, path, command, why):
    state, saved = session.state, path.read_bytes()
    with pytest.raises(Refusal, match=why):
        session.dispatch(command)
    assert session.state is state
    assert path.read_bytes() == saved


def test_creating_never_overwrites_and_leaves_nothing_if_refused(session, path, folders):
    saved = path.read_bytes()
    with pytest.raises(StorageError, match="already exists"):
        Session.create(path, folders, "Other")
    with pytest.raises(Refusal):
        Session.create(path.with_name("New.wotg"), folders, "New", setup=[Add("Li"), Hurt("Nobody")])
    assert (path.read_bytes(), list(path.parent.iterdir())) == (saved, [path])


def test_each_campaign_has_its_own_dice_unless_given_a_seed(session, folders):
    others = [Session.create(folders.campaigns / f"{n}.wotg", folders, "", seed=n) for n in (None, "x")]
    for other in others:
        other.close()
    assert others[0].state.about.seed not in ("", session.state.about.seed)
    assert others[1].state.about.seed == "x"


def test_awkward_file_names_work(folders, reopen):
    path = folders.campaigns / "李偉 #1 & 100%25.wotg"
    Session.create(path, folders, "李偉", solo=True).close()
    assert reopen(path).state.about.solo
    assert list(folders.campaigns.iterdir()) == [path]


def test_the_log_pages_through_the_middle_of_a_step(session):
    session.dispatch(Say(("a", "b", "c")))
    assert [entry.id for entry in session.latest_entries] == ["3.0", "3.1", "3.2"]
    first = session.log(limit=2)
    assert texts(first) == ["c", "b"]
    assert texts(session.log(before=first[-1], limit=2)) == ["a", "Wu arrives."]
    assert texts(session.log(before="2.0")) == ["Li arrives."]


def test_the_log_is_filtered_by_session_scene_and_character(session):
    for command in (evening(), Hurt("Li", 1), scene(2), scene(2, "Ferry"), Hurt("Wu", 2), Hurt("Li", 3)):
        session.dispatch(command)
    assert texts(session.log(session=0)) == ["Wu arrives.", "Li arrives."]
    assert texts(session.log(session=1, who="Li")) == ["Li takes 3.", "Li takes 1."]
    assert texts(session.log(scene=2)) == ["Li takes 3.", "Wu takes 2."]
    assert session.scenes() == [(1, ""), (2, "Ferry")]
    session.jump(4)
    assert session.scenes() == [(1, "")]


@pytest.mark.parametrize(
    ("text", "found"),
    [("%", [0]), ("_", [1]), ("偉", [2]), ("ÉCLAIR", [3]), ("'; --", [4]), ("s1;", []), ("１００", [0])],
)
def test_search_is_literal_and_ignores_case(session, text, found):
    lines = ("100% sure", "a_b", "李偉 bows", "éclair", "\0'; --")
    session.dispatch(Say(lines))
    assert texts(session.log(text=text)) == [lines[i] for i in found]


def test_someone_removed_long_ago_is_found_as_they_last_were(session, reopen):
    session.dispatch(Add("Mei", portrait=b"picture"))
    session.dispatch(Hurt("Mei", 9))
    mei, wu = session.state.characters["Mei"], session.state.characters["Wu"]
    session.dispatch(Remove("Mei"))
    for _ in range(250):
        session.dispatch(Hurt("Li"))
    session.dispatch(Remove("Wu"))
    again = reopen()
    assert again.removed() == [wu, mei]
    again.dispatch(Add("Wu"))
    assert again.removed() == [mei]
    again.jump(4)
    assert (again.removed(), again.state.characters["Mei"]) == ([], mei)


def test_a_step_stores_only_the_records_that_it_changed(session, path):
    session.dispatch(Set({"fight": Fight(order=(Place("Li", 1), Place("Wu", 2)))}))
    session.dispatch(Hurt("Li"))
    assert sql(path, "SELECT step, key FROM records WHERE step > 2") == [(3, "fight"), (4, "vitals/Li")]


def test_a_copy_has_the_whole_history_and_a_life_of_its_own(session, path, reopen):
    session.undo()
    session.save_copy(copy := path.with_name("Copy.wotg"))
    with pytest.raises(StorageError, match="already exists"):
        session.save_copy(copy)
    session.dispatch(Hurt("Li"))
    other = reopen(copy)
    assert (damage(other), other.redo_label, other.notices) == (0, "Add Wu", [])
