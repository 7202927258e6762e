"""History, removed characters and backups."""

from tests.support.dialogs import AWKWARD, add, fill, press_on_row, rows
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.campaign.scenes import WriteNote
from wotg_desktop.game.character.vitals import DealDamage


def test_history_jumps_back_and_forward(desk):
    desk.open(add("Wen"), DealDamage(("Wen",), 3), DealDamage(("Wen",), 4)).menu("Edit", "History")
    press_on_row(desk, "Adding Wen", "Go here")
    assert desk.who("Wen").vitals.damage == 0
    desk.sees("Now · ", "Undone · ")
    desk.press("Up", "Return")
    assert desk.who("Wen").vitals.damage == 3
    desk.click("Go to the latest")
    assert desk.who("Wen").vitals.damage == 7
    fill(desk, "Go to step", "9\n")
    desk.sees("must be from 0 to 3")


def test_someone_removed_long_ago_comes_back_and_nothing_since_is_lost(desk):
    since = (*(WriteNote(f"Note {n}") for n in range(200)), add("Wen"))
    desk.open(add(AWKWARD), DealDamage((AWKWARD,), 20), Remove((AWKWARD,)), *since)
    desk.menu("Character", "Bring someone back")
    press_on_row(desk, AWKWARD, "Bring back")
    assert [(each.name, each.vitals.damage) for each in desk.state.characters.values()] == [
        ("Wen", 0),
        (AWKWARD, 20),
    ]
    desk.sees("Nobody has been removed")
    desk.press("Ctrl+Z")
    assert rows(desk, "Removed characters") == [AWKWARD]


def test_a_backup_is_restored_as_a_new_file_with_no_campaign_open(desk):
    session = desk.open(add("Wen")).store.session
    session.close()
    desk.store.do(DealDamage(("Wen",), 5))
    desk.menu("Campaign", "Close")
    before = session.path.read_bytes()
    desk.menu("Campaign", "Backups")
    press_on_row(desk, "Test · opened", "Restore")
    assert desk.dialog is None
    assert desk.who("Wen").vitals.damage == 0
    assert "restored" in desk.store.session.path.name
    assert session.path.read_bytes() == before


def test_a_damaged_backup_is_refused_in_place(desk):
    session = desk.open().store.session
    desk.menu("Campaign", "Backups")
    next(session.folders.backups.glob("*/*.wotg")).write_bytes(b"\0" * 99)
    desk.press("Return")
    desk.sees("damaged")
    assert desk.store.session is session
