import pytest

from tests.support.campaigns import Add, Hurt, Remove, sql
from wotg_desktop.storage.campaign.campaign_file import CURRENT
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.campaign.upgrade import upgrade
from wotg_desktop.storage.disk.errors import StorageError


def sheets_give_vitals(data):
    return data | {key.replace("sheet/", "vitals/"): {} for key in data if key.startswith("sheet/")}


def the_name_gives_vitals(data):
    """The two records are written by different steps."""
    return data | {"vitals/Li": {}} if "about" in data else data


@pytest.mark.parametrize("migration", [sheets_give_vitals, the_name_gives_vitals])
def test_a_migration_that_emits_another_records_key_fails_and_changes_nothing(session, path, migration):
    session.dispatch(Hurt("Li", 7))
    saved = path.read_bytes()
    with pytest.raises(StorageError, match="both become “vitals/Li”"):
        upgrade(path, (*CURRENT, migration))
    assert path.read_bytes() == saved


def test_a_key_is_free_again_once_its_record_is_removed(session, path):
    for command in (Remove("Wu"), Add("Wu"), Hurt("Wu", 2)):
        session.dispatch(command)
    with inspected(path, (*CURRENT, dict)) as file:
        assert (verify(file), file.now.state) == (6, session.state)


def test_an_upgrade_does_not_pass_off_damaged_history_as_sound(session, path):
    for _ in range(2):
        session.dispatch(Hurt("Li"))
    sql(path, "DELETE FROM records WHERE step = 3")
    saved = path.read_bytes()
    with pytest.raises(StorageError, match="step 3 are not the ones that were saved"):
        upgrade(path, (*CURRENT, dict))
    assert path.read_bytes() == saved
