"""The cast, notes, the one search, and moving between the layouts."""

import pytest
from PySide6.QtGui import QTextCursor

from tests.support.dialogs import AWKWARD, add, assert_tab_reaches_all, box, fill
from tests.support.table import foe
from wotg_desktop.game.campaign.notes import SaveNote
from wotg_desktop.game.campaign.play_sessions import EditSession, StartSession
from wotg_desktop.game.campaign.scenes import WriteNote
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.state.campaign import Note
from wotg_desktop.rules.sheet import Side
from wotg_desktop.ui.campaign.cast_panel import CastList

LUO = add(foe("Madam Luo", side=Side.NEITHER, tags=("Salt Guild",), description="owes Wen ten taels"))


def listed(desk):
    return [row.text for row in desk.find("Cast", CastList).rows]


def test_keys_of_the_fight_only_search_here_and_work_again_at_the_table(desk):
    desk.open(add("Wen"), LUO, RollInitiative())
    before = desk.state
    desk.press("F4", "Ctrl+Down")
    desk.type("nadD")
    assert (desk.state, box(desk, "Search the campaign").text()) == (before, "nadD")
    desk.click("Run")
    desk.press("Esc", "D")
    assert desk.window.table.river.line.question


def test_esc_leads_back_only_from_a_visit(desk):
    desk.open().press("Ctrl+B", "Esc")
    assert not desk.store.preparing
    desk.press("F4", "Esc")
    assert desk.store.preparing


def test_a_roll_asked_for_here_is_played_at_the_table(desk):
    desk.open(add("Wen")).press("F4", "Ctrl+K")
    desk.type("roll a skill\ndodge\n")
    assert desk.state.task and not desk.store.preparing


def test_someone_added_here_stays_off_stage_even_in_a_fight(desk):
    desk.open(add("Wen"), StartFight()).press("F4")
    desk.click("+ Someone")
    desk.type(f"{AWKWARD}\n")
    fill(desk, "Description", "sells eels")
    fill(desk, "Tags", "Docks, docks，Yamen\n")
    desk.click("Ally")
    desk.press("Ctrl+Shift+N")
    sheet = desk.who(AWKWARD).sheet
    assert (sheet.description, sheet.tags, sheet.side) == ("sells eels", ("docks", "Yamen"), Side.ALLY)
    assert [place.who for place in desk.state.fight.order] == ["Wen"] and desk.who("New hero").vitals.away


def test_beaten_foes_are_listed_last_and_copies_in_the_order_of_their_numbers(desk):
    guards = (add(foe(f"Guard {number}")) for number in (10, 2, 1))
    desk.open(LUO, *guards, add(foe("Ape"))).store.select([desk.who("Ape").id])
    desk.type("d999\n").press("F4")
    assert listed(desk) == [
        *("Foes", "Guard 1", "Guard 2", "Guard 10"),
        *("Others", "Madam Luo"),
        *("Beaten foes", "Ape"),
    ]


def test_the_cast_is_grouped_sorted_and_narrowed_by_tag(desk):
    desk.open(add("Wen"), LUO, add(foe("Ox")), add(foe("Ape"))).press("F4")
    assert listed(desk) == ["Heroes", "Wen", "Foes", "Ape", "Ox", "Others", "Madam Luo"]
    desk.click("Sort")
    desk.choose("Newest first")
    assert listed(desk) == ["Ape", "Ox", "Madam Luo", "Wen"]
    desk.click("Salt Guild")
    desk.press("F5", "F4")
    assert listed(desk) == ["Madam Luo"]


def test_a_name_in_a_note_leads_to_the_person_and_back(desk):
    desk.open(add("Wen"), LUO, SaveNote(Note("Weather", "A low wind"))).press("Ctrl+Shift+O")
    desk.click("+ Note")
    desk.type("The docks\nAsk Luo about it")
    text = box(desk, "Text of the note")
    cursor = QTextCursor(text.document())
    cursor.setPosition(5)
    desk.click_at(text.viewport(), text.cursorRect(cursor).center())
    assert box(desk, "Description").text() == "owes Wen ten taels"
    desk.click("Weather")
    desk.click("The docks", within=box(desk, "Tags").parentWidget())
    assert text.text() == "Ask Luo about it"
    desk.click("Delete")
    assert [each.name for each in desk.state.notes.values()] == ["Weather"]
    desk.press("Ctrl+Z")
    assert Note("The docks", "Ask Luo about it") in desk.restart().state.notes.values()


def test_one_search_finds_people_notes_sessions_and_the_log(desk):
    setup = (SaveNote(Note("Tolls", "Salt is taxed")), StartSession(), EditSession(1, "May", "Salt theft"))
    desk.open(add("Wen"), LUO, *setup, WriteNote("The SALT is sand")).press("F4", "Ctrl+F")
    desk.type("salt")
    assert listed(desk)[1::2] == ["Madam Luo", "Tolls", "Session 1", "The SALT is sand"]
    desk.press("Down", "Down", "Return")
    assert box(desk, "Text of the note").text() == "Salt is taxed"
    desk.click("The SALT is sand")
    desk.click("Show it to the players")
    assert list(desk.state.shared_notes.values()) == [True]


@pytest.mark.parametrize(("size", "scale"), [((1280, 640), 100), ((960, 1040), 100), ((1280, 640), 150)])
def test_every_tab_and_a_person_fit_a_small_window(desk, size, scale):
    desk.demo().window.restyle(text_scale=scale)
    desk.press("F4")
    desk.window.resize(*size)
    for tab, button in (
        ("Encounters", "Join the fight"),
        ("Sessions", "Export the log"),
        ("Library", "Edit…"),
    ):
        desk.click(tab)
        assert desk._on_top(desk.find(button))
    desk.click("Iron Abbot")
    assert desk._on_top(box(desk, "Description")) and desk.window.size().toTuple() == size


@pytest.mark.parametrize("tab", ["Encounters", "Notes", "Sessions", "Library"])
def test_the_tab_key_reaches_every_control_and_each_has_a_name(desk, tab):
    desk.demo().press("F4")
    desk.click(tab)
    assert_tab_reaches_all(desk, desk.find("Campaign layout"))


def test_reading_about_someone_off_stage_does_not_leave_them_selected_in_the_fight(desk):
    desk.demo().press("F4")
    desk.click("Madam Luo")
    desk.press("F5")
    assert desk.store.selection == (desk.state.fight.turn,)


@pytest.mark.parametrize("tab", ["Encounters", "Notes", "Sessions", "Library"])
def test_each_tab_follows_the_history_back_to_nothing_and_forward_again(desk, tab):
    end = desk.demo().store.campaign.cursor
    desk.press("F4")
    desk.click(tab)
    desk.click("Madam Luo", within=box(desk, "Search the campaign").parentWidget())
    for step in (8, 7, 0):
        desk.store.jump(step)
        desk.settle()
    desk.sees("Nobody is here yet", "There is nothing to tell yet")
    desk.store.jump(end)
    desk.settle()
    assert "Madam Luo" in listed(desk) and "nothing to tell" not in desk.text()
