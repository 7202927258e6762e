from PySide6.QtWidgets import QApplication

from tests.support.dialogs import AWKWARD, add, fill, page, rows
from wotg_desktop.game.campaign.play_sessions import StartSession
from wotg_desktop.game.campaign.roster import AddTroop
from wotg_desktop.game.campaign.scenes import EndScene, WriteNote
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.models.views.log_search import PAGE
from wotg_desktop.rules.notation.foe_line import read_foe

STORY = (
    add("Wen"),
    add(AWKWARD),
    DealDamage(("Wen",), 7),
    EndScene("Docks"),
    StartSession("3 May"),
    AddTroop(read_foe("Spy hidden")),
    DealDamage((AWKWARD,), 4),
    WriteNote("A trap"),
)


def shown(desk):
    return rows(desk, "Log entries")


def test_each_filter_narrows_the_log(desk):
    desk.open(*STORY).menu("Campaign", "Browse the log")
    desk.type("DAMAGE")
    wen, li = "Wen takes 7 damage.", f"{AWKWARD} takes 4 damage."
    assert shown(desk) == [li, wen]
    for chip, choice, expected in (
        ("All scenes", "Scene 2", li),
        ("Everyone", "Wen", wen),
        ("All sessions", "Session 1", li),
    ):
        desk.click(chip)
        desk.choose(choice)
        assert shown(desk) == [expected]
        desk.click(choice)
        desk.choose(chip)


def test_the_players_version_copies_and_exports_no_secret(desk, tmp_path):
    desk.open(*STORY).menu("Campaign", "Browse the log")
    assert "Nothing of this" in page(desk)
    desk.click("Players’ version")
    desk.click(AWKWARD)
    desk.press("Ctrl+A")
    desk.click("Copy BBCode")
    desk.click("Export Markdown")
    desk.choose_file(tmp_path / "log.md")
    for text in (QApplication.clipboard().text(), (tmp_path / "log.md").read_text("utf-8"), desk.text()):
        assert "Wen takes 7" in text
        assert "Spy" not in text
        assert "A trap" not in text
    assert "[url]" not in QApplication.clipboard().text()


def test_it_follows_new_entries_and_undo_and_keeps_the_selection(desk):
    desk.open(*STORY).menu("Campaign", "Browse the log")
    desk.click("Wen takes 7")
    desk.store.do(WriteNote("Later"))
    assert shown(desk)[0] == "Later"
    desk.press("Ctrl+Z")
    assert shown(desk)[0] == "A trap"
    desk.click("Copy text")
    assert QApplication.clipboard().text() == "Scene 1\nWen takes 7 damage.\n"


def test_older_pages_come_with_scrolling(desk):
    desk.open(*(WriteNote(f"Note {n}") for n in range(PAGE + 20))).menu("Campaign", "Browse the log")
    assert len(shown(desk)) == PAGE
    desk.click("Note 219")
    desk.press("End")
    assert shown(desk)[-1] == "Note 0"


def test_an_entry_is_corrected_in_the_main_window(desk):
    desk.open(*STORY).menu("Campaign", "Browse the log")
    assert not desk.find("Correct…").isEnabled()
    fill(desk, "Search the log", "Wen takes")
    desk.click("Correct")
    desk.click("Reverse it")
    assert desk.who("Wen").vitals.damage == 0
