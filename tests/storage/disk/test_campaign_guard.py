import os
import shutil

import pytest

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.text_files import write_file


def refused(path):
    with pytest.raises(Refusal, match="campaign, which is never overwritten"):
        write_file(path, b"# The log")


@pytest.mark.parametrize("make", [os.symlink, os.link, shutil.copy], ids=["symlink", "hard link", "copy"])
def test_a_campaign_under_another_name_is_not_overwritten(session, path, tmp_path, make):
    saved = path.read_bytes()
    try:
        make(path, other := tmp_path / "log.md")
        other.lstat()  # Wine reports success, and makes no link.
    except OSError:
        pytest.skip("needs links")
    refused(other)
    assert path.read_bytes() == other.read_bytes() == saved


@pytest.mark.parametrize("opened", [False, True], ids=["created", "opened"])
def test_the_open_campaigns_place_is_kept_when_it_is_emptied_or_deleted(session, path, folders, opened):
    odd = path.with_name("Marsh.md")
    if opened:
        shutil.copy(path, odd)
        Session.open(odd, folders).close()
    else:
        Session.create(odd, folders, "Marsh").close()
    odd.write_bytes(b"")
    refused(odd)
    odd.unlink()
    refused(odd)
    assert not odd.exists()


@pytest.mark.parametrize("name", ["Other.wotg", "OTHER.WOTG", "Other.wotg-journal", "Other.wotg."])
def test_a_damaged_campaign_or_a_journal_is_known_by_its_name(tmp_path, name):
    (tmp_path / name).write_bytes(b"garbled")
    refused(tmp_path / name)
    assert (tmp_path / name).read_bytes() == b"garbled"


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_to_a_deleted_campaign_is_refused(tmp_path):
    (tmp_path / "log.md").symlink_to(tmp_path / "Gone.wotg")
    refused(tmp_path / "log.md")


def test_a_file_named_after_a_campaign_can_be_written(session, path):
    write_file(log := path.with_name("Marsh.wotg.md"), b"# The log")
    assert log.read_bytes() == b"# The log"
