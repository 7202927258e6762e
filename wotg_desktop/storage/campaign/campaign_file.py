"""One campaign file, and this window's place in it. One change is one transaction."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wotg_desktop.storage.campaign import database, history
from wotg_desktop.storage.campaign.database import Header, connected, explained
from wotg_desktop.storage.campaign.history import Moment, Rows, StoredStep
from wotg_desktop.storage.campaign.new_files import copy_pages, filling, publish, refuse_taken, scratch_file
from wotg_desktop.storage.disk.errors import ChangedElsewhere, Damaged, StorageError
from wotg_desktop.storage.migrations import MIGRATIONS, VERSIONS, Migration, due

CURRENT = MIGRATIONS["campaign"]


def create(path: Path, steps: Sequence[Rows], id: str = "") -> None:
    refuse_taken(path)
    with explained(path.name, writing=True), scratch_file(path.parent) as scratch:
        with filling(scratch) as db:
            db.execute("BEGIN")
            database.create_tables(db, VERSIONS["campaign"])
            for rows in steps:
                history.write_rows(db, rows)
            last = steps[-1].step
            database.write_header(db, Header(id or database.new_token(), database.new_token(), 0, last, last))
            db.execute("COMMIT")
        publish(scratch, path)


def migrations_due(
    path: Path, migrations: Sequence[Migration] = CURRENT, name: str = ""
) -> Sequence[Migration]:
    """Refuses anything but a campaign that this version can read. Rolls back a write that was cut off."""
    name = name or path.name
    with explained(name):
        if not path.is_file():
            raise StorageError(f"“{name}” is not a file." if path.exists() else f"“{name}” was not found.")
        if not path.stat().st_size:
            raise Damaged(f"“{name}” is damaged: it is empty.")
        with connected(path) as db:
            needed = due("campaign", database.read_version(db), migrations, name=name)
            database.check_tables(db)
            return needed


class CampaignFile:
    """Opening writes nothing. `name` is what messages call the file, if `path` is a passing copy."""

    def __init__(self, path: Path, name: str = "") -> None:
        self.path = path
        self.name = name or path.name
        with explained(self.name), connected(path) as db:
            db.execute("BEGIN")
            self.header = database.read_header(db)
            self.now: Moment = history.load(db, self.header.cursor)
            self.next: StoredStep | None = history.entry_after(db, self.header.cursor)

    def append(self, moment: Moment, rows: Rows) -> None:
        """Adds a step after the cursor, in place of any that could have been redone."""
        header = self.header.moved(rows.step, rows.step)
        with self._writing(header) as db:
            if self.header.head > self.header.cursor:
                history.drop_after(db, self.header.cursor)
            history.write_rows(db, rows)
        self.header, self.now, self.next = header, moment, None

    def replace_last(self, before: Moment, moment: Moment, rows: Rows | None) -> None:
        """Puts a step, or none, in place of the one that follows `before`."""
        header = self.header.moved(moment.entry.step, moment.entry.step)
        with self._writing(header) as db:
            history.drop_after(db, before.entry.step)
            if rows:
                history.write_rows(db, rows)
        self.header, self.now, self.next = header, moment, None

    def move_to(self, step: int) -> None:
        header = self.header.moved(step, self.header.head)
        with self._writing(header) as db:
            moment, following = history.load(db, step, self.now), history.entry_after(db, step)
        self.header, self.now, self.next = header, moment, following

    def save_copy(self, path: Path) -> None:
        refuse_taken(path)
        self.check_unchanged()
        with explained(path.name, writing=True), scratch_file(path.parent) as scratch:
            with filling(scratch) as db:
                copy_pages(self.path, db)
                self._compare(db)
            publish(scratch, path)

    def check_unchanged(self) -> None:
        with self.reading() as db:
            self._compare(db)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The past can be read for as long as the file holds the present step, whoever has added to it."""
        with self._connected(writing=False) as db:
            with self._recognising(writing=False):
                db.execute("BEGIN")
                if history.find_entry(db, self.header.cursor) != self.now.entry:
                    self._compare(db)
            yield db

    @contextmanager
    def _writing(self, header: Header) -> Iterator[sqlite3.Connection]:
        with self._connected(writing=True) as db:
            with self._recognising(writing=True):
                db.execute("PRAGMA synchronous = EXTRA")
                db.execute("BEGIN IMMEDIATE")
                self._compare(db)
            yield db
            database.write_header(db, header)
            db.execute("COMMIT")

    @contextmanager
    def _connected(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        if not os.path.exists(self.path):
            raise ChangedElsewhere(f"“{self.name}” is no longer there: it was deleted, moved or renamed.")
        with explained(self.name, writing=writing), connected(self.path) as db:
            yield db

    @contextmanager
    def _recognising(self, *, writing: bool) -> Iterator[None]:
        """A file that was sound a moment ago, and is now unreadable from its start, has been written over."""
        try:
            with explained(self.name, writing=writing):
                yield
        except Damaged as error:
            raise ChangedElsewhere(
                f"“{self.name}” was overwritten by another program, and is no longer this campaign."
            ) from error

    def _compare(self, db: sqlite3.Connection) -> None:
        found = database.read_header(db)
        if found == self.header:
            return
        if found.id != self.header.id:
            raise ChangedElsewhere(f"“{self.name}” was replaced by a different campaign.")
        if found.writes < self.header.writes:
            raise ChangedElsewhere(f"“{self.name}” was replaced by an older copy of itself.")
        raise ChangedElsewhere(f"“{self.name}” was changed by a second window or another program.")
