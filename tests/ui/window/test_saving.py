"""Starting, resuming, undoing, and recovering from a failed read or write."""

import shutil
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.cast import ASH, BRUTE, add, fight
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.scenes import LeaveNote
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.core.order import HoldTurn
from wotg_desktop.models.store import Store
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign import history
from wotg_desktop.storage.campaign.backups import list_backups, restore_backup
from wotg_desktop.storage.campaign.campaign_file import CampaignFile
from wotg_desktop.storage.characters.character_file import read_character
from wotg_desktop.ui.app.error_handler import report_error


@pytest.fixture
def duel(desk):
    return desk.open(add(ASH), add(BRUTE), *fight(ash=30, brute=20))


def test_the_first_screen_offers_four_ways_in(desk):
    desk.sees("Try the sample fight", "Start a campaign", "Keep my character", "Open a file")
    desk.press("Return")
    assert desk.turn == "Wen the Heron" and desk.state.task is None
    desk.menu("Campaign", "Start a campaign")
    desk.sees("Nobody is here yet")
    desk.menu("Campaign", "Open recent", "The Salt Road")
    assert desk.turn == "Wen the Heron"
    desk.menu("Campaign", "Keep my character")
    assert desk.window.table.combat is None and desk.window.table.sheet.editing


def test_a_restart_in_mid_roll_shows_the_same_screen_and_can_undo(duel):
    duel.type("a\n5571\nf5").restart()  # The chips that came too late are not shown again.
    screen, state = duel.text(), duel.state
    assert "Float 5" in screen
    duel.restart()
    assert (duel.text(), duel.state) == (screen, state)
    duel.sees("undoes: Float 5")
    duel.press("Ctrl+Z")
    duel.restart()
    duel.press("Ctrl+Y")
    assert duel.state == state


def test_undoing_everything_restores_state_and_screen_across_layouts_and_restarts(duel):
    state, step = duel.state, duel.store.session.cursor

    def panels(table):
        return [panel.grab().toImage() for panel in (table.combat, table.river, table.sheet)]

    screen = panels(duel.window.table)
    duel.type("d9\ncjeprone\nn")
    duel.press("F6")
    duel.restart()
    duel.press("F5", "Ctrl+Delete")
    duel.click("End fight")
    while duel.store.session.cursor > step:
        duel.press("Ctrl+Z")
    assert duel.state == state
    assert panels(duel.window.table) == screen


def test_ending_the_fight_and_removing_undo_in_one_step_and_sit_far_from_next(duel):
    state = duel.state
    next_turn, end = (
        duel.find(text).mapToGlobal(duel.find(text).rect().center()) for text in ("Next turn", "End fight")
    )
    assert (next_turn - end).manhattanLength() > 300
    duel.click("End fight")
    duel.press("Ctrl+Z")
    duel.menu("Character", "Remove from the campaign")
    assert (duel.order, duel.turn) == (["Brute"], "Brute")
    duel.press("Ctrl+Z")
    assert duel.state == state


def test_after_a_long_gap_a_card_says_where_the_table_stopped(duel):
    duel.store.do(HoldTurn("ash", "for the gong"))
    duel.restart()
    assert "Where you stopped" not in duel.text()
    file, long_ago = CampaignFile(duel.store.session.path), datetime.now(UTC) - timedelta(days=7)
    duel.close()
    file.append(
        *history.prepare(file.now, apply(file.now.state, LeaveNote("The bridge is on fire")), long_ago)
    )
    duel.restart()
    duel.sees("Where you stopped", "round 1, Brute’s turn", "Ash: for the gong", "The bridge is on fire")
    duel.press("Return")
    assert "Where you stopped" not in duel.text()


def test_a_copy_is_saved_and_opened(duel, tmp_path):
    duel.menu("Campaign", "Save a copy")
    duel.click("Save the whole campaign")
    duel.choose_file(tmp_path / "copy.wotg")
    duel.type("d9\n")
    duel.menu("Campaign", "Open a file")
    duel.choose_file(tmp_path / "copy.wotg")
    assert "75/75" in duel.row("Ash")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_failed_write_is_shown_changes_nothing_and_can_be_retried(duel):
    import resource

    duel.store.session.close()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, usual[1]))
    try:
        duel.type("d9\n")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    duel.sees("That action was not saved", "Last action not saved")
    assert "75/75" in duel.row("Ash")
    duel.click("Try again")
    assert "66/75" in duel.row("Ash") and "not saved" not in duel.text()


def test_a_second_window_is_never_overwritten(duel):
    other = Session.open(duel.store.session.path, duel.store.folders)
    other.dispatch(DealDamage(("brute",), 20))
    other.close()
    duel.press("N")
    assert duel.turn == "Ash"
    duel.click("Reload the file")
    assert "55/75" in duel.row("Brute")


def test_play_carries_on_in_a_copy_when_the_file_is_deleted(duel):
    duel.store.session.close()
    path = duel.store.session.path
    path.unlink()
    duel.press("N")
    duel.click("Carry on in a copy")
    assert duel.turn == "Brute" and not path.exists()
    assert duel.restart().turn == "Brute"


@pytest.mark.parametrize("wreck", [b"", b"\0" * 9000, None], ids=["empty", "NULs", "truncated"])
def test_a_damaged_campaign_is_named_left_alone_and_its_backup_offered(duel, wreck):
    path = duel.store.session.path
    duel.close()
    wreck = path.read_bytes()[:5000] if wreck is None else wreck
    path.write_bytes(wreck)
    duel.restart()
    duel.sees(path.name, "Try the sample fight")
    duel.sees("Open the backup")
    duel.press("Return")
    assert duel.turn == "Ash" and path.read_bytes() == wreck


def test_damaged_settings_are_set_aside_and_the_app_starts(duel):
    duel.close()
    (duel.store.folders.config / "settings.json").write_bytes(b"\0\0\0")
    duel.restart()
    duel.sees("settings.json", "Start a campaign")


def test_an_unexpected_error_is_logged_and_shown_and_play_goes_on(duel):
    try:
        [].pop()
    except IndexError:
        report_error(duel.window, *sys.exc_info())
    duel.settle()
    duel.sees("Something unexpected went wrong", "errors.log")
    assert "IndexError" in (duel.store.folders.logs / "errors.log").read_text()
    duel.press("N")
    assert duel.turn == "Brute"


def test_a_character_is_exported_and_printed(duel, tmp_path):
    duel.menu("Character", "Export")
    duel.choose_file(tmp_path / "ash.json")
    assert read_character(tmp_path / "ash.json").character == duel.who("Ash")
    duel.menu("Character", "Print", "Save the sheet as PDF")
    duel.choose_file(tmp_path / "ash.pdf")
    assert (tmp_path / "ash.pdf").read_bytes().startswith(b"%PDF")


def test_an_undo_that_fails_is_carried_on_in_a_copy_by_key(duel):
    duel.type("d5\n")
    duel.store.session.close()
    duel.store.session.path.unlink()
    duel.press("Ctrl+Z", "Return")
    assert "75/75" in duel.row("Ash") and "not saved" not in duel.text()


def test_reloading_a_file_that_went_backwards_keeps_what_the_window_had(duel):
    path = duel.store.session.path
    duel.store.session.close()
    old = path.read_bytes()
    duel.type("d6\n")
    path.write_bytes(old)
    duel.press("N", "Ctrl+K")
    duel.type("reload\n")
    assert "75/75" in duel.row("Ash")
    duel.store.session.close()
    (kept,) = (each for each in list_backups(duel.store.folders, path) if each.reason == "before reloading")
    duel.window.campaigns.open(restore_backup(duel.store.folders, kept))
    assert "69/75" in duel.row("Ash")


def test_recent_campaigns_go_by_their_names(duel):
    duel.menu("Campaign", "Rename")
    duel.type("Marsh\n")
    duel.menu("Campaign", "Keep my character")
    duel.type("Fern\n")
    duel.press("Ctrl+W")
    duel.sees("Fern")
    duel.click("Marsh")
    assert duel.turn == "Ash"


def test_a_roll_left_unfinished_in_the_first_release_can_be_finished(desk, tmp_path):
    sample = Path(__file__).parents[2] / "samples" / "campaign-v1-mid-roll.wotg"
    desk.restart(Path(shutil.copy(sample, tmp_path)))
    desk.sees("Wen the Heron attacks Iron Abbot", "Heron Takes the Fish +15", "Wash 2 · Float 9 · Flow 5")
    desk.click("Take 50")
    desk.type("=51\n")
    desk.sees("Wen the Heron misses Iron Abbot, 50 against 51")
    assert "Crimson 2" in desk.row("Wen the Heron") and "River 9" in desk.row("Wen the Heron")


def test_closing_one_window_does_not_erase_the_settings_of_another(duel):
    Store(duel.store.folders).remember(theme="light")
    duel.window.resize(1300, 650)
    assert duel.restart().store.settings.theme == "light"
