import random
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.campaigns import Add, Hurt, damage, evening, sql
from wotg_desktop.session import LONG_TAIL, Session
from wotg_desktop.storage.campaign import backups
from wotg_desktop.storage.campaign.backups import (
    Backup,
    list_backups,
    newest_good_backup,
    restore_backup,
    surplus,
)
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.disk.errors import Damaged, WriteFailed

NOW = datetime(2025, 6, 30, 23, tzinfo=UTC)


def reasons(folders, path=None):
    return [backup.reason for backup in list_backups(folders, path)]


def test_opening_backs_up_unless_nothing_has_changed(session, path, folders, reopen):
    reopen()
    assert reasons(folders, path) == ["opened"]
    session.dispatch(Hurt("Li"))
    reopen()
    assert reasons(folders, path) == ["opened", "opened"]
    assert list_backups(folders)[0].campaign == "Marsh"


def test_a_ruined_backup_is_made_again(session, path, folders, reopen):
    list_backups(folders)[0].path.write_bytes(b"")
    reopen()
    assert newest_good_backup(folders, path) == list_backups(folders)[0]


def test_the_end_of_a_play_session_backs_up(session, folders):
    for command in (evening(), Hurt("Li"), evening(ended=True), Hurt("Li")):
        session.dispatch(command)
        session.close()
    assert reasons(folders) == ["session ended", "opened"]


def undo_many(session, count):
    for _ in range(count):
        session.dispatch(Hurt("Li"))
    session.jump(session.cursor - count)


def test_a_long_redo_tail_is_backed_up_before_it_goes(session, path, folders, reopen):
    undo_many(session, LONG_TAIL - 1)
    session.dispatch(Hurt("Wu"))
    assert reasons(folders) == ["opened"]
    undo_many(session, LONG_TAIL)
    session.dispatch(Hurt("Wu"))
    present = path.read_bytes()
    restored = reopen(restore_backup(folders, list_backups(folders)[0]))
    restored.jump(restored.head)
    assert (damage(restored), path.read_bytes()) == (LONG_TAIL, present)


def test_the_tail_stays_if_its_backup_cannot_be_made(session, folders, reopen):
    undo_many(session, LONG_TAIL)
    shutil.rmtree(folders.backups)
    folders.backups.write_text("in the way")
    with pytest.raises(WriteFailed, match=r"Backup of Marsh\.wotg"):
        session.dispatch(Hurt("Wu"))
    again = reopen()
    assert again.head == 2 + LONG_TAIL
    assert "in the way" in again.backup_failure


def test_steps_go_on_during_backups_and_the_backups_are_sound(session, folders):
    for n in range(4):
        session.dispatch(Add(f"Painted {n}", random.Random(n).randbytes(900_000)))
    for n in range(60):
        if n % 20 == 0:
            session.back_up("by hand")
        session.dispatch(Hurt("Li"))
    session.close()
    assert (session.backup_failure, reasons(folders)[0]) == ("", "by hand")
    for backup in list_backups(folders):
        with inspected(backup.path) as file:
            assert verify(file) == file.header.head + 1


def test_the_newest_good_backup_passes_over_damaged_ones_and_other_campaigns(session, path, folders, reopen):
    for _ in range(2):
        session.dispatch(Hurt("Li"))
        reopen()
    ruined, flawed, good = list_backups(folders, path)
    Session.create(path.parent / "elsewhere" / path.name, folders, "Namesake").close()
    ruined.path.write_bytes(bytes(ruined.size))
    sql(flawed.path, "DELETE FROM steps WHERE step = 1")
    path.unlink()
    assert newest_good_backup(folders, path) == good
    good.path.unlink()
    assert newest_good_backup(folders, path).path == flawed.path
    assert newest_good_backup(folders, path.with_name("Unknown.wotg")) is None


def test_restoring_twice_makes_two_files(session, path, folders):
    (backup,) = list_backups(folders)
    assert len({path, restore_backup(folders, backup), restore_backup(folders, backup)}) == 3


def test_many_backups_in_one_day_are_thinned(session, folders):
    for _ in range(backups.KEEP_LATEST + 4):
        session.dispatch(Hurt("Li"))
        session.back_up("by hand")
        session.close()
    assert len(list_backups(folders)) - backups.KEEP_LATEST in (0, 1)  # One more if midnight has just passed.


def made(hours_ago, id="a", reason=backups.OPENED):
    return Backup(Path(id, str(hours_ago)), id, NOW - timedelta(hours=hours_ago), reason, 10, id, "")


@pytest.mark.parametrize(
    "reason",
    [backups.BEFORE_MIGRATION, backups.BEFORE_DROPPING, backups.BEFORE_RELOADING, backups.BEFORE_RECOVERY],
)
def test_thinning_keeps_the_latest_then_one_a_day_then_one_a_month_and_each_safeguard(reason):
    unique = made(2001, reason=reason)
    all_made = [unique, *(made(hours) for hours in range(0, 24 * 91, 6))]
    kept = set(all_made) - set(surplus(all_made, NOW))
    latest, daily, monthly = range(0, 60, 6), range(72, 720, 24), (24 * 30, 24 * 61)
    assert kept == {unique, *map(made, (*latest, *daily, *monthly))}


def test_the_size_cap_takes_the_oldest_but_never_a_campaigns_last():
    all_made = [made(1), made(2), made(3), made(9_000, "b")]
    assert surplus(all_made, NOW, total=30) == [made(3)]
    assert surplus(all_made, NOW, total=1) == [made(3), made(2)]


def large(hours_ago, size, id="large", reason=backups.OPENED):
    return replace(made(hours_ago, id, reason), size=size)


SMALL = [*(made(100 + hours) for hours in range(10)), made(200, reason=backups.BEFORE_DROPPING)]


def test_the_large_campaign_pays_for_the_size_cap_with_its_ordinary_backups():
    big = [*(large(hours, 2_210) for hours in range(4)), large(4, 2_210, reason=backups.BEFORE_DROPPING)]
    assert surplus(SMALL + big, NOW, total=10_000) == [big[3]]


def test_a_small_campaign_keeps_its_backups_when_the_cap_cannot_be_met():
    big = [large(1, 6_000), large(2, 6_000), large(3, 6_000, "huge")]
    assert surplus(SMALL + big, NOW, total=10_000) == [big[1]]


def test_a_damaged_campaign_makes_no_backup(session, path, folders):
    session.dispatch(Hurt("Li"))
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'steps'")
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    with pytest.raises(Damaged):
        backups.make_backup(folders, path, backups.SESSION_ENDED)
    assert reasons(folders) == ["opened"]


def test_an_ordinary_backup_does_not_stand_in_for_one_that_must_last(session, path, folders):
    for _ in range(2):
        backups.make_backup(folders, path, backups.BEFORE_DROPPING)
    assert reasons(folders) == [backups.BEFORE_DROPPING, "opened"]


def test_a_new_backup_is_kept_when_the_clock_was_put_back(session, path, folders):
    (first,) = list_backups(folders)
    for n in range(backups.KEEP_LATEST):
        later = datetime.now(UTC) + timedelta(minutes=1, seconds=n)
        shutil.copy(first.path, first.path.with_name(f"{later:%Y%m%d-%H%M%S-%f}{first.path.name[22:]}"))
    session.dispatch(Hurt("Li"))
    assert backups.make_backup(folders, path, backups.OPENED).exists()
