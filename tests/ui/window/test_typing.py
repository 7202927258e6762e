"""Typed text is saved after a pause, or kept as a draft, and the window says which."""

import ast
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

import wotg_desktop
from tests.support.campaigns import no_file_over
from tests.support.cast import ASH, BRUTE, add, fight
from tests.support.dialogs import box, fill
from wotg_desktop.game.campaign.play_sessions import EditSession, StartSession
from wotg_desktop.models.autosave import LONGEST_WAIT_MS, PAUSE_MS
from wotg_desktop.rules import limits
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.backups import list_backups
from wotg_desktop.storage.campaign.campaign_file import CampaignFile
from wotg_desktop.storage.campaign.inspection import verify
from wotg_desktop.storage.user.drafts import load_drafts
from wotg_desktop.ui.widgets.saved_inputs import BOUND
from wotg_desktop.ui.window.status_line import StatusLine


@pytest.fixture
def duel(desk):
    desk.open(add(ASH), add(BRUTE), StartSession(), *fight(ash=30, brute=20)).store.session.close()
    return desk


def pause(desk):
    """What the timer does after the last key."""
    desk.store.autosave.save()
    desk.settle()


def on_disk(desk):
    return CampaignFile(desk.store.session.path).now.state


def drafts_on_disk(desk):
    return [each.text for each in load_drafts(desk.store.folders, desk.store.session.id)[0].values()]


def status(desk):
    return desk.text(desk.window.findChild(StatusLine)).splitlines()


def inputs(top):
    found = (*top.findChildren(QLineEdit), *top.findChildren(QPlainTextEdit))
    return [each for each in found if each.isVisible() and not each.isReadOnly()]


def edit(desk, page, name):
    if not desk.window.table.sheet.editing:
        desk.press("Ctrl+E")
    desk.click(page, within=desk.window.table.sheet)
    field = next(each for each in inputs(desk.window.table.sheet) if each.accessibleName() == name)
    field.setFocus()
    field.selectAll()
    return field


def log(desk):
    return [each.event.text for each in desk.store.session.log()]


def test_a_pause_saves_and_the_status_line_tells_the_truth(duel, qtbot):
    field = edit(duel, "Story", "Notes")
    duel.type("Owes Wu \n")
    assert "Saving…" in status(duel) and "Saved" not in status(duel)
    qtbot.waitUntil(lambda: "Saved" in status(duel))
    assert on_disk(duel).characters["ash"].sheet.notes == "Owes Wu"
    duel.type("a horse")
    assert field.toPlainText() == "Owes Wu \na horse"


def test_a_spell_of_typing_is_one_step_and_one_log_line(duel):
    before, lines, step = duel.state, log(duel), duel.store.session.cursor
    edit(duel, "Skills", "Name")
    for part in ("Ir", "on ", "Crane"):
        duel.type(part)
        pause(duel)
    assert log(duel) == ["Ash is now called Iron Crane.", *lines]
    assert "called Ir." not in duel.text() and duel.store.session.cursor == step + 1
    verify(CampaignFile(duel.store.session.path))
    duel.restart().press("Ctrl+Z")
    assert duel.state == before


def test_typing_that_is_taken_back_leaves_no_step(duel):
    step = duel.store.session.cursor
    edit(duel, "Skills", "Name").end(False)
    duel.type("en")
    pause(duel)
    duel.press("Backspace", "Backspace", "Tab")
    assert (duel.store.session.cursor, duel.store.session.head, duel.order[0]) == (step, step, "Ash")
    assert "Ashen" not in duel.text()


def test_an_action_in_mid_spell_is_never_amended_away(duel):
    edit(duel, "Story", "Notes")
    duel.type("One")
    duel.click("Next turn")
    assert duel.turn == "Brute"
    edit(duel, "Story", "Notes")
    duel.type("Two")
    pause(duel)
    assert (duel.turn, duel.who("Ash").sheet.notes) == ("Brute", "Two")


def test_a_bad_field_stops_no_other_and_comes_back_with_its_reason(duel):
    duel.menu("Campaign", "Play sessions")
    fill(duel, "Date", "9" * 121)
    fill(duel, "Notes", "From the reeds")
    duel.press("Esc")
    assert "1 draft kept" in status(duel)
    duel.restart()
    assert [each.notes for each in duel.state.sessions] == ["From the reeds"]
    duel.sees("Date is kept as a draft", "120 characters")
    duel.menu("Campaign", "Play sessions")
    assert box(duel, "Date").text() == "9" * 121
    duel.sees("120 characters", within=duel.find("Campaign layout"))
    fill(duel, "Date", "9 May")
    duel.press("Esc")
    assert ("Saved" in status(duel), drafts_on_disk(duel)) == (True, [])
    assert duel.state.sessions[0].date == "9 May"


def test_a_bad_number_on_the_sheet_stops_no_other(duel):
    edit(duel, "Skills", "Melee")
    duel.type("99")
    edit(duel, "Skills", "Health")
    duel.type("21")
    duel.click("Raise Dodge")
    sheet = on_disk(duel).characters["ash"].sheet
    assert (sheet.health, sheet.rating(Skill.DODGE), drafts_on_disk(duel)) == (21, 3, ["99"])
    duel.click("Raise Melee")
    assert (duel.who("Ash").sheet.rating(Skill.MELEE), drafts_on_disk(duel)) == (4, [])


def test_notes_past_the_limit_are_kept_whole_and_can_be_copied_and_discarded(duel):
    text = "word\n" * (limits.TEXT_LENGTH // 5) + "李"
    edit(duel, "Story", "Notes").insertPlainText(text)
    duel.press("Esc", "Esc")
    assert not duel.window.table.sheet.editing
    duel.restart()
    assert edit(duel, "Story", "Notes").toPlainText() == text
    duel.sees("100,000", within=duel.window.table.sheet)
    duel.press("Ctrl+S")
    duel.sees("Ash · Notes")
    duel.click("Discard")
    assert (QGuiApplication.clipboard().text(), drafts_on_disk(duel)) == (text, [])


def test_creating_a_condition_logs_one_line(duel):
    lines = log(duel)
    duel.menu("Campaign", "Conditions")
    for text in ("Marsh", " fever\t", "-5 dodge\t", "2\t"):
        duel.type(text)
        pause(duel)
    assert log(duel) == ["The campaign’s conditions: Marsh fever.", *lines]
    assert [(each.name, each.damage) for each in duel.state.conditions] == [("Marsh fever", 2)]


def test_two_new_notes_typed_with_pauses_stay_two(duel):
    duel.menu("Campaign", "Notes")
    for ending in ("mbush", "rchers"):
        duel.click("+ Note")
        for part in ("A", ending):
            duel.type(part)
            pause(duel)
    assert [each.name for each in duel.state.notes.values()] == ["Ambush", "Archers"]


def test_a_half_typed_note_survives_a_click_an_action_and_a_restart(duel):
    duel.type("tThe abbot")
    duel.click("Brute", within=duel.window.table.combat)
    duel.type(" lies")
    duel.click("Next turn")
    duel.restart().type("t again\n")
    assert (log(duel)[0], drafts_on_disk(duel)) == ("The abbot lies again", [])


def test_escape_cancels_a_note(duel):
    duel.type("tNever mind")
    pause(duel)
    assert drafts_on_disk(duel) == ["Never mind"]
    duel.press("Esc")
    assert ("Saved" in status(duel), drafts_on_disk(duel)) == (True, [])


def test_a_long_note_is_not_cut(duel):
    duel.press("T")
    duel.line.field.insert("ab " * 12_000 + "end")
    duel.press("Return")
    assert log(duel)[0] == "ab " * 12_000 + "end"


def test_a_pasted_sheet_keeps_its_edits_until_it_is_added(duel):
    QGuiApplication.clipboard().setText("Name: Lan\nMight 3")
    duel.press("Ctrl+V")
    duel.activate(duel.dialog)
    duel.click("Edit the text")
    duel.press("Ctrl+End")
    duel.type("\nSpeed 4")
    duel.restart().press("Ctrl+V").click("Edit the text")
    assert box(duel, "The sheet").text() == "Name: Lan\nMight 3\nSpeed 4"
    duel.click("Add")
    assert (duel.who("Lan").name, drafts_on_disk(duel)) == ("Lan", [])


@pytest.mark.parametrize("paused", [True, False])
def test_carrying_on_in_a_copy_keeps_the_typing(duel, paused):
    duel.menu("Campaign", "Play sessions")
    duel.store.session.path.unlink()
    if not paused:
        duel.store.do(duel.store.undo)
    fill(duel, "Notes", "The ferry")
    if paused:
        pause(duel)
        assert "Typing not saved" in status(duel)
    duel.type(" sank")
    duel.click("Carry on in a copy", within=duel.window)
    assert (on_disk(duel).sessions[0].notes, drafts_on_disk(duel)) == ("The ferry sank", [])
    assert "Saved" in status(duel) and "not saved" not in duel.text()


def test_a_note_that_is_saved_by_a_retry_is_no_longer_a_draft(duel):
    duel.store.session.path.unlink()
    duel.type("tRain\n")
    duel.click("Carry on in a copy", within=duel.find("Notice"))
    assert (log(duel)[0], drafts_on_disk(duel)) == ("Rain", [])


def test_a_failed_write_at_quit_keeps_the_window_open(duel):
    edit(duel, "Story", "Notes")
    duel.type("Last words")
    with no_file_over(1):
        duel.press("Ctrl+Q")
    assert duel.window.isVisible()
    duel.sees("was not saved in the campaign", "only in this window", "Quit anyway")
    duel.click("Try again")
    assert not duel.window.isVisible()
    assert on_disk(duel).characters["ash"].sheet.notes == "Last words"


def test_a_campaign_stays_open_while_its_typing_is_on_no_disk(duel):
    edit(duel, "Story", "Notes")
    duel.type("Last words")
    with no_file_over(1):
        duel.press("Ctrl+W")
    duel.sees("The campaign stays open")
    duel.press("Ctrl+W")
    assert duel.store.session is None
    assert drafts_on_disk(duel.restart()) == ["Last words"]


def test_quitting_anyway_keeps_a_draft(duel):
    edit(duel, "Story", "Notes")
    duel.type("Last words")
    with no_file_over(2_000):
        duel.press("Ctrl+Q")
        duel.click("Quit anyway")
    assert not duel.window.isVisible()
    assert edit(duel.restart(), "Story", "Notes").toPlainText() == "Last words"


@pytest.mark.parametrize("key", ["N", "Ctrl+S", "Ctrl+Q", "Ctrl+W"])
@pytest.mark.parametrize("replaced", [False, True])
def test_a_lost_file_is_backed_up_as_soon_as_that_is_noticed(duel, key, replaced):
    path = duel.store.session.path
    old = path.read_bytes()
    duel.type("d6\n")
    evening = duel.state
    path.write_bytes(old) if replaced else path.unlink()
    duel.press(key)
    assert CampaignFile(list_backups(duel.store.folders, path)[0].path).now.state == evening
    if key in ("N", "Ctrl+S"):
        duel.press("Down")
        assert "Not saved to its file" in status(duel) and "Every action is saved" not in duel.text()


def test_reloading_never_puts_typing_over_what_a_second_window_wrote(duel):

    duel.menu("Campaign", "Play sessions")
    other = Session.open(duel.store.session.path, duel.store.folders)
    other.dispatch(EditSession(1, "3 May", "Theirs"))
    other.close()
    fill(duel, "Notes", "Mine")
    pause(duel)
    duel.click("Reload the file", within=duel.window)
    duel.restart()
    assert (duel.state.sessions[0].notes, drafts_on_disk(duel)) == ("Theirs", ["Mine"])


def test_damaged_drafts_are_set_aside(duel):
    duel.type("tRain")
    duel.close()
    (file,) = (duel.store.folders.data / "drafts").glob("*.json")
    file.write_bytes(bytes(40))
    duel.restart().sees("drafts is damaged", "set aside")


def test_no_message_shifts_a_form(duel):
    def places(top):
        return [each.mapTo(top, each.rect().topLeft()) for each in inputs(top)]

    duel.store.select(["ash"])
    edit(duel, "Skills", "Melee")
    sheet = duel.window.table.sheet
    before = places(sheet)
    duel.type("a great deal\n")
    duel.sees("Melee must be a whole number")
    assert places(sheet) == before
    for title, name in (("Conditions", "Modifiers"), ("Encounters", "Add a foe")):
        duel.menu("Campaign", title)
        before = places(duel.front)
        fill(duel, name, "-5 luck 5d wings\t")
        assert "is not" in duel.text() and places(duel.front) == before
        duel.press("Esc")


def test_prose_after_a_missed_click_in_edit_runs_no_keys(duel):
    before, sheet = duel.state, duel.window.table.sheet
    edit(duel, "Story", "Notes")
    for widget in (duel.find("Sheet editor"), sheet):
        duel.window.table.setFocus()
        duel.click_at(widget, QPoint(2, 2))
        duel.type("and in 3 nights")
        assert duel.state == before and not duel.asking
    duel.sees("Click a field to type in it")


@pytest.mark.parametrize(
    "typed",
    [
        "2c 1g",
        "2c1g",
        "c2 g",
        "c2g1",
        "2cr, g ",
        "2 crimson and 1 gold",
        "crimson 2 gold 1",
        "gold, 2 crimson",
        "g 2c",
    ],
)
def test_a_line_of_chi_is_spent_as_one_step(duel, typed):
    step, had = duel.store.session.cursor, duel.who("Ash").chi
    duel.type(f"c{typed}\n")
    assert duel.who("Ash").chi == had | {
        Colour.CRIMSON: had[Colour.CRIMSON] - 2,
        Colour.GOLD: had[Colour.GOLD] - 1,
    }
    assert (duel.store.session.cursor, duel.turn) == (step + 1, "Ash")


@pytest.mark.parametrize(("typed", "said"), [("1j 2", "Give each number its colour"), ("1j 9g", "Gold chi")])
def test_a_line_of_chi_that_is_refused_spends_none(duel, typed, said):
    had = duel.who("Ash").chi
    duel.type(f"c{typed}\n").sees(said)
    assert duel.who("Ash").chi == had


def test_a_second_colour_is_regained_with_the_first_and_other_keys_stay_keys(duel):
    had = duel.who("Ash").chi
    duel.type("c2j g\nc+j 1g\nc+j\nn")
    assert (duel.who("Ash").chi, duel.turn) == (had, "Brute")


def test_holding_enter_presses_a_dialogs_button_once(duel):
    duel.menu("Campaign", "Play sessions")
    duel.hold("Return")
    duel.sees("Award and end")
    assert duel.state.session_number == 1


# Inputs for searching, dice and amounts, whose text is not content.
PASSING_NAMES = ("Search", "Find", "Go to step", "Copies", "The line")
PASSING_FILES = {
    "line_field",
    "help",
    "history",
    "library_page",
    "cast_panel",
    "log_browser",
    "removed",
    "key_editor",
}


def test_every_text_input_on_screen_saves_itself(duel):
    duel.press("Ctrl+E")
    seen = {}
    for _ in range(5):
        seen |= {each.accessibleName(): each.property(BOUND) for each in inputs(duel.window)}
        duel.store.do(duel.window.table.sheet.next_tab)
        duel.settle()
    duel.press("Esc")
    for id in (
        "table_rules",
        "conditions",
        "encounters",
        "notes",
        "end_session",
        "paste_sheet",
        "paste_style",
        "library",
        "note",
    ):
        duel.window.commands.run(id)
        duel.settle()
        seen |= {each.accessibleName(): each.property(BOUND) for each in inputs(duel.front)}
        duel.press("Esc") if duel.dialog is None else duel.dialog.close()
        duel.settle()
    assert {"Notes", "Add a foe", "Text of the note", "The sheet", "A note", "Destiny for Ash"} <= seen.keys()
    assert [name for name, bound in seen.items() if not bound and not name.startswith(PASSING_NAMES)] == []


def test_every_file_that_makes_a_text_input_binds_it():
    makers = {"Field", "TextBox", "Counter", "number_field", "QLineEdit", "QPlainTextEdit", "QTextEdit"}
    loose = set()
    for path in (Path(wotg_desktop.__file__).parent / "ui").rglob("*.py"):
        calls = [node.func for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        names = {getattr(each, "id", None) or getattr(each, "attr", None) for each in calls}
        if names & makers and "bind" not in names and path.name != "inputs.py":
            loose.add(path.stem)
    assert loose <= PASSING_FILES, "Bind each input to SavedInputs, unless it is for searching or amounts"


def test_typing_that_never_pauses_is_saved_all_the_same(duel, qtbot):
    edit(duel, "Story", "Notes")
    for _ in range(LONGEST_WAIT_MS // 100 + 2):
        duel.type("a")
        qtbot.wait(100)  # Far less than a pause.
    assert on_disk(duel).characters["ash"].sheet.notes.startswith("a")
    assert 100 < PAUSE_MS < LONGEST_WAIT_MS < 2000
