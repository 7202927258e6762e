from PySide6.QtGui import QGuiApplication

from tests.support.dialogs import AWKWARD, add, box, fill
from tests.support.table import foe
from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.play_sessions import EditSession, EndSession, StartSession
from wotg_desktop.game.campaign.scenes import WriteNote
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.state.campaign import PlaySession


def test_an_evening_from_start_to_awards(desk):
    desk.open(add("Wen"), add(AWKWARD), StartFight()).menu("Campaign", "Play sessions")
    desk.click("Start session 1")
    fill(desk, "Date", "3 May\n")
    fill(desk, "Notes", "The ferry")
    fill(desk, "Note for next time", "Dawn")
    desk.click("End session 1")
    desk.type("3")
    desk.click("Destiny for Wen: one more")
    desk.press("Return")
    assert desk.state.sessions == (PlaySession("3 May", "The ferry", True),)
    assert [each.sheet.destiny_left for each in desk.state.characters.values()] == [4, 3]
    assert (desk.state.about.note, bool(desk.state.fight)) == ("Dawn", True)
    desk.press("Ctrl+Z")
    desk.sees("End session 1")


def test_a_bad_award_ends_nothing_and_is_kept(desk):
    desk.open(add("Wen"), StartSession())
    desk.menu("Campaign", "End the play session")
    fill(desk, "Destiny for Wen", "lots\n")
    desk.sees("Wen’s Destiny must be a whole number")
    desk.press("Esc")
    desk.menu("Campaign", "End the play session")
    assert (box(desk, "Destiny for Wen").text(), desk.state.session_number) == ("lots", 1)


def test_the_export_can_leave_out_what_is_the_gms(desk, tmp_path):
    notes = (EditSession(1, "3 May", "Abbot lies"), WriteNote("A trap"), WriteNote("Rain", True))
    desk.open(StartSession(), *notes, name="../con").menu("Campaign", "Play sessions")
    for name, item in (("gm.md", "The GM’s"), ("players.md", "The players’")):
        desk.click("Export the log")
        desk.choose(item)
        desk.choose_file(tmp_path / name)
    found = [
        [word in (tmp_path / name).read_text("utf-8") for word in ("Abbot lies", "A trap", "Rain")]
        for name in ("gm.md", "players.md")
    ]
    assert found == [[True, True, True], [False, False, True]]


def copied(desk):
    desk.click("Copy recap")
    return QGuiApplication.clipboard().text()


def test_one_switch_shares_a_note_that_is_already_in_the_log(desk):
    desk.open(add("Wen"), StartSession("3 May"), WriteNote("The bell cracked")).press("Ctrl+J")
    assert "bell" not in copied(desk)
    desk.click("For the players: The bell")
    assert copied(desk) == "Test · Session 1 · 3 May\n\nThe bell cracked."
    desk.press("Ctrl+Z")
    assert "bell" not in copied(desk) and not desk.find("For the players").isChecked()


def test_a_recap_is_edited_kept_and_built_afresh(desk):
    desk.open(StartSession("3 May"), WriteNote("Rain", True)).press("F4")
    desk.click("Edit")
    desk.press("Ctrl+End")
    desk.type(" Then snow.")
    assert copied(desk).endswith("Rain. Then snow.")
    desk.restart().press("F4")
    assert copied(desk).endswith("Rain. Then snow.")
    desk.click("Build afresh")
    assert copied(desk).endswith("Rain.")


def test_what_was_played_before_a_session_was_started_keeps_its_recap(desk):
    played = (add("Wen"), AwardDestiny(("Wen",), 3, "the ferry"))
    desk.open(*played, StartSession()).menu("Campaign", "Play sessions")
    assert "3 for Wen" not in desk.text()
    desk.click("Outside a session")
    desk.click("Copy recap")
    assert "3 for Wen" in QGuiApplication.clipboard().text()


def test_destiny_goes_to_the_heroes_when_only_a_foe_is_selected(desk):
    desk.open(add("Wen"), add(foe("Ox"))).click("Ox")
    desk.press("Ctrl+K").type("award destiny\n4\n")
    assert [desk.who(name).sheet.destiny_left for name in ("Wen", "Ox")] == [4, 0]


def test_the_awards_say_what_was_given_earlier_in_the_session(desk):
    earlier = (StartSession(), AwardDestiny(("Wen",), 1), EndSession({}))
    desk.open(add("Wen"), add("Mei"), *earlier, StartSession(), AwardDestiny(("Wen",), 4, "the ferry"))
    desk.menu("Campaign", "End the play session")
    desk.sees("4 given already", "0 unspent")
