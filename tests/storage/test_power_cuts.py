"""Every write waits for the disk. No test can cut the power, so these watch what the system is asked."""

import os
import sqlite3

import pytest

from tests.support.campaigns import Hurt
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.campaign_file import CURRENT
from wotg_desktop.storage.campaign.upgrade import upgrade
from wotg_desktop.storage.disk.text_files import write_file

SAFE = {"synchronous": 3, "fullfsync": 1, "journal_mode": "delete"}  # 3 is EXTRA.


@pytest.fixture
def commits(session, monkeypatch):
    """SQLite's settings at each commit."""
    seen, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement == "COMMIT":
                seen.append({name: self.execute(f"PRAGMA {name}").fetchone()[0] for name in SAFE})
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", lambda *given, **more: connect(*given, **more, factory=Watched))
    return seen


def test_a_step_an_undo_and_a_redo_wait_for_the_disk(session, commits):
    session.dispatch(Hurt("Li"))
    session.undo()
    session.redo()
    assert commits == [SAFE] * 3


def test_an_upgrade_waits_for_the_disk(path, commits):
    upgrade(path, (*CURRENT, dict))
    assert commits == [SAFE]


@pytest.fixture
def fcntl(monkeypatch):
    """As on Linux, whatever the system."""
    module = pytest.importorskip("fcntl")
    monkeypatch.delattr(module, "F_FULLFSYNC", raising=False)
    return module


WRITERS = {
    "a new campaign": lambda session, path: Session.create(path, session.folders, "New").close(),
    "a copy": lambda session, path: session.save_copy(path),
    "a rescued copy": lambda session, path: session.carry_on_in_copy(path).close(),
    "an export": lambda session, path: write_file(path, b"text"),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_new_file_is_flushed_whole_before_it_is_named(session, tmp_path, monkeypatch, fcntl, writer):
    new, flushed = tmp_path / "new", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append((os.fstat(descriptor), new.exists())))
    WRITERS[writer](session, new)
    (file, named_early), (folder, named) = flushed[:2]
    assert (file.st_ino, file.st_size, named_early) == (new.stat().st_ino, new.stat().st_size, False)
    assert (folder.st_ino, named) == (tmp_path.stat().st_ino, True)


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch, fcntl, supported):
    asked = []

    def control(descriptor, command):
        asked.append(command)
        if not supported:
            raise OSError

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: asked.append("fsync"))
    write_file(tmp_path / "li.txt", b"text")
    assert asked == ([51] if supported else [51, "fsync"]) * 2
