"""Two copies of one thing are merged without losing or doubling either side's change."""

import os
import sys
import threading

import pytest
from msgspec.structs import replace

from tests.support.cast import add
from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.notes import SaveNote
from wotg_desktop.game.campaign.reimport import UpdateCharacter, as_received, to_settle
from wotg_desktop.game.campaign.roster import AddCharacter, EditSheet
from wotg_desktop.game.character.effects import PutCondition
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.core.players_view import players_view
from wotg_desktop.game.state.campaign import Note
from wotg_desktop.models.campaign.mentions import notes_about
from wotg_desktop.models.forms.library_sections import FOES
from wotg_desktop.rules.effects import Condition
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.storage.user.library import change_library, load_library
from wotg_desktop.ui.campaign.entry_editor import edit_entry


def both_sides():
    player = Table(hero("Li"))
    return player, Table().do(AddCharacter(as_received(player["Li"])))


@pytest.mark.parametrize(("taken", "answers"), [(6, (10, 6, 16)), (10, (10, 10, 20))])
def test_a_number_that_both_sides_changed_has_no_default(taken, answers):
    player, gm = both_sides()
    sent = player.do(DealDamage(("Li",), taken))["Li"]
    gm.do(DealDamage(("Li",), 10)).refuses(UpdateCharacter("Li", sent), "Both sides changed")
    (key,), start = [each.key for each in to_settle(gm.state, "Li", sent)], gm.state
    for answer, choice in zip(
        answers, (({key: False},), ({key: True},), ({}, frozenset([key]))), strict=True
    ):
        gm.state = start
        assert gm.do(UpdateCharacter("Li", sent, *choice)).vitals("Li").damage == answer
    assert f"10→{answers[2]}" in gm.log[-1]


def test_two_awards_of_one_size_are_asked_about():
    player, gm = both_sides()
    sent = player.do(AwardDestiny(("Li",), 3, "session 1"))["Li"]
    gm.do(AwardDestiny(("Li",), 3, "The ferry")).refuses(UpdateCharacter("Li", sent), "Both sides changed")
    (key,), start = [each.key for each in to_settle(gm.state, "Li", sent)], gm.state
    for left, choice in ((3, ({key: False},)), (3, ({key: True},)), (6, ({}, frozenset([key])))):
        gm.state = start
        assert gm.do(UpdateCharacter("Li", sent, *choice))["Li"].sheet.destiny_left == left


def test_the_gms_secrets_survive_a_trip_to_the_player_and_back():
    player, gm = both_sides()
    gm.do(
        PutCondition(("Li",), Condition("Curse"), secret=True),
        PutCondition(("Li",), Condition("Cough", "Why")),
    )
    gm.do(EditSheet("Li", replace(gm["Li"].sheet, description="Traitor")))
    before = gm["Li"]
    player.do(UpdateCharacter("Li", players_view(gm.state).characters["Li"]))
    assert (player.effects("Li"), to_settle(gm.state, "Li", player["Li"])) == (["Cough"], [])
    after = gm.do(UpdateCharacter("Li", player["Li"]))["Li"]
    assert (after.sheet, after.vitals) == (before.sheet, before.vitals)


def test_a_note_still_finds_someone_who_is_renamed():
    table = Table(foe("Ferryman Gao")).do(SaveNote(Note("The ford", "Ferryman Gao keeps it."), "n"))
    table.do(EditSheet("Ferryman Gao", foe("Lord Wen")))
    assert notes_about(table.state, "Ferryman Gao") == ["n"]


def editor(desk, name="Guard"):
    change_library(desk.store.folders, lambda old: replace(old, foes=(foe(name),)))
    edit_entry(desk.open().window, desk.store, FOES, stored(desk), lambda thing: None)
    desk.activate(desk.dialog)
    return desk.dialog.store


def stored(desk):
    return load_library(desk.store.folders)[0].foes[0]


def edited(store, **changes):
    store.dispatch(EditSheet("entry", replace(store.state.characters["entry"].sheet, **changes)))


def test_two_windows_edit_different_fields_of_one_library_entry(desk):
    store = editor(desk)
    change_library(desk.store.folders, lambda old: replace(old, foes=(replace(old.foes[0], health=30),)))
    edited(store, aura=5)
    assert (stored(desk).health, stored(desk).aura) == (30, 5)


def test_a_library_foe_that_is_renamed_keeps_its_encounters(desk):
    edited(editor(desk), name="Sentry")
    assert stored(desk).former_names == ("Guard",)


def test_the_librarys_editor_stays_open_on_what_it_cannot_save(desk):
    resource = pytest.importorskip("resource")
    editor(desk)
    desk.find("Name").setFocus()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))  # As on a full disk.
    try:
        desk.type("s").dialog.reject()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    desk.sees("What you typed is not saved", "Close, and lose it")
    desk.sees("Typing not saved", within=desk.window)
    desk.dialog.reject()
    assert not desk.dialog and stored(desk).name != "Guard"


def test_a_file_is_checked_while_it_is_being_written(tmp_path):
    session = Session.create(
        tmp_path / "Busy.wotg", user_folders(), "Busy", setup=[add(hero("Li", health=999))]
    )
    writer = threading.Thread(target=lambda: [session.dispatch(DealDamage(("li",), 1)) for _ in range(150)])
    writer.start()
    try:
        while writer.is_alive():
            with inspected(session.path) as file:
                assert verify(file) >= 2
    finally:
        writer.join()
        session.close()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name")
def test_a_file_name_that_is_not_utf_8_opens_and_resumes(desk, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.wotg")
    Session.create(path, user_folders(), "Café", setup=[add(hero("Li"))]).close()
    desk.restart(path).type("d5\n")
    desk.press("Ctrl+S", "F6")
    assert desk.restart().who("Li").vitals.damage == 5 and desk.store.playing
    assert list(desk.store.recent()) == [path]
