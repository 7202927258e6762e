"""Faults of the disk and of other programs, on real files."""

import random
import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.campaigns import Add, Hurt, Remove, damage, no_file_over, read_only, scene, sql
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.backups import (
    BEFORE_RECOVERY,
    list_backups,
    newest_good_backup,
    restore_backup,
)
from wotg_desktop.storage.campaign.database import journal_of
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.campaign.packing import RECORD_BYTES
from wotg_desktop.storage.disk.errors import ChangedElsewhere, Damaged, StorageError, TooNew, WriteFailed

PICTURE = random.Random(1).randbytes(200_000)


def check(path):
    with inspected(path) as file:
        return verify(file)


@pytest.mark.parametrize("room", [0, 5_000, 100_000], ids=["none", "part of the journal", "part of the file"])
def test_a_full_disk_changes_nothing_and_trying_again_works(session, path, reopen, room):
    state = session.state
    with no_file_over(room), pytest.raises(WriteFailed, match=r"“Marsh\.wotg” could not be saved: .*full"):
        session.dispatch(Add("Mei", PICTURE))
    assert (session.state, session.cursor) == (state, 2)
    assert reopen().state == state
    session.dispatch(Add("Mei", PICTURE))
    assert reopen().state == session.state
    assert check(path) == 4


def test_undo_is_a_write_and_can_fail(session):
    with no_file_over(0), pytest.raises(WriteFailed):
        session.undo()
    assert (list(session.state.characters), session.undo_label) == (["Li", "Wu"], "Add Wu")


def test_a_new_file_or_copy_that_does_not_fit_never_appears(session, path, folders):
    other = path.with_name("Other.wotg")
    for make in (session.save_copy, session.carry_on_in_copy, lambda new: Session.create(new, folders, "")):
        with no_file_over(9_000), pytest.raises(WriteFailed, match=r"Other\.wotg.*full"):
            make(other)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_campaign_opens_but_is_not_written(session, folders, locked):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "Locked.wotg")
        session.save_copy(path)
        path.chmod(0o666)
        path.parent.chmod(0o777)
        saved = path.read_bytes()
        with read_only(path if locked == "file" else path.parent):
            opened = Session.open(path, folders)
            opened.close()
            with pytest.raises(WriteFailed, match=r"Locked\.wotg.*read-only"):
                opened.dispatch(Hurt("Li"))
        assert path.read_bytes() == saved
        opened.dispatch(Hurt("Li"))
        assert damage(opened) == 1


def test_a_lock_holds_up_saving_only_while_its_owner_lives(session, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(WriteFailed, match="locked"):
            session.dispatch(Hurt("Li"))
    session.dispatch(Hurt("Li"))
    assert damage(session) == 1


def second_window(path, folders):
    other = Session.open(path, folders)
    other.dispatch(Hurt("Wu", 50))
    other.close()


def another_campaign(path, folders):
    Session.create(other := path.with_name("Other.wotg"), folders, "Other").close()
    other.replace(path)


MISHAPS = {
    "deleted": lambda path, folders: path.unlink(),
    "second window": second_window,
    "different campaign": another_campaign,
    "older copy": lambda path, folders: shutil.copyfile(list_backups(folders, path)[-1].path, path),
    "overwritten": lambda path, folders: path.write_bytes(b"shopping list" * 99),
    "overwritten (emptied)": lambda path, folders: path.write_bytes(b""),
    "overwritten (cut short)": lambda path, folders: path.write_bytes(path.read_bytes()[:9_000]),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_file_changed_elsewhere_is_left_alone_and_play_carries_on_in_a_copy(session, path, folders, mishap):
    for amount in (3, 4, 5):
        session.dispatch(Hurt("Li", amount))
    session.undo()
    log = session.log()
    MISHAPS[mishap](path, folders)
    theirs = path.read_bytes() if path.exists() else None
    copy = path.with_name("Copy.wotg")
    for attempt in (lambda: session.dispatch(Hurt("Li")), session.undo, lambda: session.save_copy(copy)):
        with pytest.raises(ChangedElsewhere, match=rf"Marsh\.wotg.*{mishap.split(' (')[0]}"):
            attempt()
    carried = session.carry_on_in_copy(copy)
    carried.close()
    assert (path.read_bytes() if path.exists() else None) == theirs
    assert (carried.state, carried.log(), carried.notices) == (session.state, log, [])
    assert (carried.redo_label, check(copy)) == ("Hurt Li by 5", 6)
    carried.jump(1)
    assert list(carried.state.characters) == ["Li"]


def test_with_no_file_and_no_backup_the_present_is_still_kept(session, path, folders, reopen):
    session.dispatch(Hurt("Li", 3))
    path.unlink()
    shutil.rmtree(folders.backups)
    carried = session.carry_on_in_copy(path)
    carried.close()
    assert (carried.state, carried.cursor, carried.undo_label) == (session.state, 3, "")
    assert "history was lost" in carried.notices[0]
    carried.dispatch(Hurt("Li", 1))
    carried.undo()
    assert (damage(reopen()), check(path)) == (3, 2)


def test_steps_that_no_backup_holds_become_one(session, path, folders, reopen):
    session.dispatch(Hurt("Li", 3))
    session.dispatch(Remove("Wu"))
    later = reopen()
    later.jump(2)
    later.jump(4)
    list_backups(folders)[0].path.unlink()
    path.unlink()
    carried = later.carry_on_in_copy(path.with_name("Copy.wotg"))
    carried.close()
    assert [each.step for each in carried.history()] == [4, 2, 1, 0]
    assert (carried.state, [each.name for each in carried.removed()]) == (later.state, ["Wu"])
    carried.undo()
    assert (carried.cursor, damage(carried), carried.redo_label) == (2, 0, "Carry on in a copy")


def test_a_second_window_that_only_looks_disturbs_nobody(session, reopen):
    looking = reopen()
    session.dispatch(Hurt("Li"))
    assert len(looking.log()) == 2


def test_an_older_copy_put_back_is_noticed_once(session, path, reopen):
    old = path.read_bytes()
    for _ in range(3):
        session.dispatch(Hurt("Li"))
    path.write_bytes(old)
    assert "gone backwards: it lacks the last 3 changes" in reopen().notices[0]
    assert reopen().notices == []


def live_journal(path):
    """The journal of a write in progress, as a sync tool might catch it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")  # Its header is then complete from the start.
        db.execute("BEGIN")
        db.execute("UPDATE header SET writes = writes + 1")
        return journal_of(path).read_bytes()


def test_a_stale_journal_costs_nothing(session, path, folders, reopen):
    journal = live_journal(path)
    for _ in range(5):
        session.dispatch(Hurt("Li"))
    journal_of(path).write_bytes(journal)
    assert "gone backwards" in reopen().notices[0]
    (kept,) = [backup for backup in list_backups(folders) if backup.reason == BEFORE_RECOVERY]
    assert damage(reopen(restore_backup(folders, kept))) == 5


def test_checking_does_not_play_back_a_journal(session, path):
    journal_of(path).write_bytes(live_journal(path))
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    assert check(path) == 3
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == before


def test_a_journal_left_by_a_deleted_file_does_not_touch_a_new_one(session, path, folders, reopen):
    journal_of(path).write_bytes(live_journal(path))
    path.unlink()
    Session.create(path, folders, "New").close()
    assert (reopen().state.about.name, check(path)) == ("New", 1)


BOMB = zlib.compress(b" " * (RECORD_BYTES + 1))
SET_VITALS = "UPDATE records SET body = ? WHERE key = 'vitals/Li'"
DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "missing or garbled": lambda path: path.write_bytes(path.read_bytes()[:10_000]),
    "not a campaign file": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "not marked": lambda path: sql(path, "PRAGMA application_id = 7"),
    "tables": lambda path: sql(path, "CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM records; END"),
    "header": lambda path: sql(path, "UPDATE header SET cursor = 1"),
    "not the ones that were saved": lambda path: sql(path, "DELETE FROM records WHERE key = 'table'"),
    "more than 16 MB": lambda path: sql(path, SET_VITALS, BOMB),
    "damage must be at least 0": lambda path: sql(path, SET_VITALS, zlib.compress(b'{"damage":-1}')),
    "cannot be read": lambda path: sql(path, SET_VITALS, zlib.compress(b'{"x":' + b"[" * 100_000)),
}


@pytest.mark.parametrize("why", DAMAGE)
def test_a_damaged_campaign_is_named_left_untouched_and_its_backup_found(session, path, folders, reopen, why):
    DAMAGE[why](path)
    damaged = path.read_bytes()
    with pytest.raises(Damaged, match=rf"“Marsh\.wotg” is damaged.*{why}"):
        reopen()
    assert reopen(restore_backup(folders, newest_good_backup(folders, path))).state == session.state
    assert path.read_bytes() == damaged


def test_damage_in_old_history_stops_only_the_undo_that_meets_it(session, path, reopen):
    session.dispatch(Hurt("Li"))
    sql(path, SET_VITALS + " AND step = 1", b"junk")
    again = reopen()
    with pytest.raises(Damaged):
        again.undo()
    again.dispatch(Hurt("Li"))
    assert damage(again) == 2
    with pytest.raises(Damaged, match="of step 1"):
        check(path)


def test_a_newer_file_is_refused_as_such(session, path, reopen):
    sql(path, "CREATE TABLE novelty (x)")
    sql(path, "PRAGMA user_version = 99")
    saved = path.read_bytes()
    with pytest.raises(TooNew, match=r"Marsh\.wotg.*newer version"):
        reopen()
    assert path.read_bytes() == saved


def test_opening_what_is_not_there_creates_nothing(tmp_path, reopen):
    with pytest.raises(StorageError, match="not found"):
        reopen(tmp_path / "Nothing.wotg")
    with pytest.raises(StorageError, match="not a file"):
        reopen(tmp_path)
    assert list(tmp_path.iterdir()) == []


def mangled(data, dice):
    data, at = bytearray(data), dice.choice([i for i in dice.sample(range(len(data)), 200) if data[i]])
    match dice.randrange(6):
        case 0:
            del data[at:]
        case 1:
            data[at : at + 40] = dice.choice([bytes(40), dice.randbytes(40)])
        case 2:  # The start of a page says where everything on it is.
            data[at // 4096 * 4096 + dice.randrange(108)] ^= 1 << dice.randrange(8)
        case _:
            data[at] ^= 1 << dice.randrange(8)
    return data


@pytest.mark.parametrize("seed", range(3))
def test_random_damage_gives_the_true_campaign_or_a_refusal(session, path, folders, seed):
    states = {}
    for n in range(8):
        for command in (Add(f"Guard {n}"), Hurt("Li"), scene(n + 2), Remove(f"Guard {n}")):
            states[session.cursor] = session.dispatch(command).state
    good, log, dice, refused = path.read_bytes(), session.log(), random.Random(seed), 0
    for n in range(80):
        (victim := path.with_name(f"{n}.wotg")).write_bytes(mangled(good, dice))
        try:
            sound = bool(check(victim))
        except StorageError:
            sound, refused = False, refused + 1
        try:
            opened = Session.open(victim, folders)
            opened.close()
            assert opened.state == session.state
            opened.history(), opened.scenes(), opened.removed()
            assert opened.log() == log or not sound
            opened.jump(step := dice.choice(list(states)))
            assert opened.state == states[step]
        except StorageError:
            assert not sound or victim.read_bytes()[18] > 2  # That byte marks an SQLite file read-only.
    assert refused > 40
