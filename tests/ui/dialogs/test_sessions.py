from tests.support.dialogs import AWKWARD, add, box, fill
from wotg_desktop.game.campaign.play_sessions import EditSession, StartSession
from wotg_desktop.game.campaign.scenes import WriteNote
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.state.campaign import PlaySession
from wotg_desktop.ui.dialogs.sessions import SessionsDialog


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
    desk.activate(SessionsDialog(desk.window, desk.store, ending=True))
    fill(desk, "Destiny for Wen", "lots\n")
    desk.sees("Wen’s Destiny must be a whole number")
    desk.press("Esc")
    desk.activate(SessionsDialog(desk.window, desk.store, ending=True))
    assert (box(desk, "Destiny for Wen").text(), desk.state.session_number) == ("lots", 1)


def test_the_export_can_leave_out_what_is_the_gms(desk, tmp_path):
    notes = (EditSession(1, "3 May", "Abbot lies"), WriteNote("A trap"), WriteNote("Rain", True))
    desk.open(StartSession(), *notes, name="../con").menu("Campaign", "Play sessions")
    for name in ("gm.md", "players.md"):
        desk.click("Export Markdown")
        desk.choose_file(tmp_path / name)
        desk.click("Players’ version")
    found = [
        [word in (tmp_path / name).read_text("utf-8") for word in ("Abbot lies", "A trap", "Rain")]
        for name in ("gm.md", "players.md")
    ]
    assert found == [[True, True, True], [False, False, True]]
