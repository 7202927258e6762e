"""Creating a campaign file or a copy: it appears whole or not at all, and overwrites nothing."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wotg_desktop.storage.campaign.database import (
    LOCK_WAIT,
    check_path_length,
    connected,
    journal_of,
    new_token,
    remove,
)
from wotg_desktop.storage.disk.campaign_guard import protect
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.disk.flushing import flush_file, flush_folder
from wotg_desktop.storage.disk.system_faults import retried

PART_SUFFIX = ".part"
_PAGES_AT_ONCE = 128
_PAUSE = 0.1  # Seconds.


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file under a temporary name, which is gone afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f".wotg-{new_token()}{PART_SUFFIX}"
    path.touch(exist_ok=False)
    try:
        yield path
    finally:
        remove(path)


@contextmanager
def filling(scratch: Path) -> Iterator[sqlite3.Connection]:
    """A connection that never waits for the disk. `publish` flushes the finished file once."""
    with connected(scratch) as db:
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("PRAGMA synchronous = OFF")
        yield db


def copy_pages(source: Path, into: sqlite3.Connection) -> None:
    """Copies a little at a time, so that a step never waits long. A step makes the copy start again."""
    least: int | None = None
    last_moved = time.monotonic()

    def progress(status: int, remaining: int, total: int) -> None:
        nonlocal least, last_moved
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            if time.monotonic() - last_moved > LOCK_WAIT:
                raise TimeoutError(0, "another program has it locked")
            return
        if least is not None and remaining >= least:
            time.sleep(_PAUSE)  # A step was saved meanwhile. Wait for a pause in play.
        least, last_moved = remaining, time.monotonic()

    with connected(source, "mode=ro") as db:
        db.backup(into, pages=_PAGES_AT_ONCE, progress=progress, sleep=0.01)


def refuse_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise StorageError(f"“{path.name}” already exists, and is never overwritten. Choose another name.")


def publish(scratch: Path, path: Path) -> None:
    """Gives a finished scratch file its name."""
    check_path_length(path)
    with retried(lambda: scratch.open("r+b")) as file:
        flush_file(file.fileno())
    refuse_taken(path)
    # SQLite would play a journal left by an earlier file of this name into the new one.
    if os.path.lexists(journal := journal_of(path)):
        journal.rename(f"{journal}-{new_token()}")
    try:
        os.link(scratch, path)  # Unlike renaming, this fails if the name was taken a moment ago.
    except OSError:
        refuse_taken(path)
        retried(lambda: scratch.rename(path))  # Some disks have no links.
    flush_folder(path.parent)
    protect(path)
