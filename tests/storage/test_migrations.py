import pytest

from tests.support.campaigns import Hurt, Remove, damage, sql
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.backups import BEFORE_MIGRATION, list_backups
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.disk.errors import Damaged, TooNew
from wotg_desktop.storage.migrations import MIGRATIONS, VERSIONS, migrate


def double_damage(data):
    return {k: v | {"damage": 2 * v["damage"]} if k.startswith("vitals/") else v for k, v in data.items()}


def add_one_and_reword(data):
    for event in data.get("step", {}).get("events", ()):
        event["text"] = event["text"].replace("takes", "suffers")
    return {k: v | {"damage": v["damage"] + 1} if k.startswith("vitals/") else v for k, v in data.items()}


def drop_portraits(data):
    return {key: value for key, value in data.items() if not key.startswith("portrait/")}


CHANGES = (double_damage, add_one_and_reword, drop_portraits)
LATER = (*MIGRATIONS["campaign"], *CHANGES)


def test_only_the_migrations_after_the_files_version_run_in_order():
    data = {"vitals/Li": {"damage": 5}}
    assert [migrate("campaign", v, data, CHANGES)["vitals/Li"]["damage"] for v in (1, 2, 4)] == [11, 6, 5]
    with pytest.raises(TooNew, match="format 5"):
        migrate("campaign", 5, data, CHANGES)


@pytest.mark.parametrize("version", [0, "1", None, True, 1.0])
def test_a_version_that_is_no_version_is_damage(version):
    with pytest.raises(Damaged, match="library"):
        migrate("library", version, {})


def test_an_old_campaign_is_backed_up_then_upgraded_with_all_its_history(session, path, folders, reopen):
    for command in (Hurt("Li", 3), Remove("Wu"), Hurt("Li", 4), Hurt("Li", 5)):
        session.dispatch(command)
    session.undo()
    upgraded = Session.open(path, folders, LATER)
    upgraded.close()
    assert (damage(upgraded), sql(path, "PRAGMA user_version")) == (15, [(VERSIONS["campaign"] + 3,)])
    assert [entry.event.text for entry in upgraded.log(text="suffers")] == ["Li suffers 4.", "Li suffers 3."]
    assert upgraded.removed()[0].vitals.damage == 1
    for step, expected in ((6, 25), (3, 7), (1, 1)):
        upgraded.jump(step)
        assert damage(upgraded) == expected
    with inspected(path, LATER) as file:
        assert verify(file) == 7
    (backup,) = [each for each in list_backups(folders) if each.reason == BEFORE_MIGRATION]
    assert reopen(backup.path).state == session.state
    with pytest.raises(TooNew):
        reopen()


def test_a_migration_that_fails_part_of_the_way_changes_nothing(session, path, folders):
    session.dispatch(Hurt("Li", 60_000))
    saved = path.read_bytes()
    with pytest.raises(Damaged, match="99999 at most"):
        Session.open(path, folders, LATER)
    assert path.read_bytes() == saved


def test_an_old_campaign_can_be_read_without_upgrading_it(session, path):
    saved = path.read_bytes()
    with inspected(path, LATER) as file:
        assert file.now.state.characters["Li"].vitals.damage == 1
    assert path.read_bytes() == saved
