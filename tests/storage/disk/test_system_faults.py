"""Long paths are real. A held file is real on Windows, and is also imitated with the errors that it gives."""

import errno
import os
import sqlite3
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.campaigns import Hurt
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.session import Session
from wotg_desktop.storage.disk import system_faults
from wotg_desktop.storage.disk.text_files import read_text, write_file

posix = pytest.mark.skipif(os.name != "posix", reason="the limits differ")
windows = pytest.mark.skipif(os.name != "nt", reason="only Windows lets a program hold a file")


@posix
@pytest.mark.parametrize("place", ["a" * 300, "a" * 246, "/".join(["d" * 200] * 3), "李" * 83], ids=range(4))
def test_a_campaign_path_that_is_too_long_says_so(session, folders, tmp_path, place):
    long = tmp_path / f"{place}.wotg"
    for make in (session.save_copy, lambda path: Session.create(path, folders, "Long")):
        with pytest.raises(Refusal, match="path is too long"):
            make(long)
        assert not os.path.exists(long)


@posix
def test_a_campaign_moved_too_deep_says_so(session, path, tmp_path, reopen):
    (deep := tmp_path.joinpath(*["d" * 200] * 3)).mkdir(parents=True)
    with pytest.raises(Refusal, match="path is too long"):
        reopen(path.rename(deep / path.name))


@posix
def test_an_export_path_that_is_too_long_says_so(tmp_path):
    with pytest.raises(Refusal, match="path is too long"):
        write_file(tmp_path / ("a" * 300), b"")


@pytest.fixture
def hold(monkeypatch):
    """Makes a call fail some times with "access denied", while a rename shows the sharing violation."""

    def sharing_violation(*paths):
        error = PermissionError(errno.EACCES, "in use")
        error.winerror = 32
        raise error

    def hold(owner, name, times):
        real, left = getattr(owner, name), iter(range(times))

        def denied(*paths):
            if next(left, None) is None:
                return real(*paths)
            raise PermissionError(errno.EACCES, "Access is denied", str(paths[-1]))

        monkeypatch.setattr(owner, name, denied)

    monkeypatch.setattr(os, "rename", sharing_violation)
    monkeypatch.setattr(system_faults, "_RETRY_PAUSES", (0, 0, 0))
    return hold


def test_a_file_held_for_a_moment_is_written_and_read(tmp_path, hold):
    (file := tmp_path / "li.txt").write_text("old")
    hold(os, "replace", 3)
    hold(Path, "read_bytes", 3)
    write_file(file, b"new")
    assert read_text(file, 100) == "new"


def test_a_file_held_for_longer_is_named_as_held(tmp_path, hold):
    (file := tmp_path / "li.txt").write_text("old")
    hold(os, "replace", 4)
    with pytest.raises(Refusal, match="another program has it open"):
        write_file(file, b"new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("li.txt", "old")]


def test_a_held_campaign_is_not_called_read_only(session, hold, monkeypatch):
    connect = sqlite3.connect  # On Windows, SQLite falls back to reading a file that it cannot have to write.
    monkeypatch.setattr(sqlite3, "connect", lambda to, **more: connect(to.replace("=rw", "=ro"), **more))
    with pytest.raises(Refusal, match="could not be saved: another program has it open"):
        session.dispatch(Hurt("Li"))


@contextmanager
def held_by_windows(path):
    """Open as a sync tool has it: others may read it, and no more."""
    import _winapi

    share_reading = 1
    handle = _winapi.CreateFile(
        str(path), _winapi.GENERIC_READ, share_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@windows
def test_an_export_that_windows_really_holds_is_named_as_held(tmp_path):
    (file := tmp_path / "li.txt").write_text("old")
    with held_by_windows(file), pytest.raises(Refusal, match="another program has it open"):
        write_file(file, b"new")
    assert file.read_text() == "old"
    write_file(file, b"new")
    assert file.read_text() == "new"


@windows
def test_a_campaign_that_windows_really_holds_is_named_as_held(session, path, reopen):
    before = session.state
    with held_by_windows(path), pytest.raises(Refusal, match="another program has it open"):
        session.dispatch(Hurt("Li"))
    assert session.state == before
    session.dispatch(Hurt("Li"))
    assert reopen(path).state == session.state != before
