"""A campaign's SQLite file: its tables, header, connections and error messages."""

import errno
import os
import sqlite3
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from wotg_desktop.storage.campaign.packing import RECORD_BYTES, Unsound
from wotg_desktop.storage.disk import system_faults
from wotg_desktop.storage.disk.campaign_guard import JOURNAL_SUFFIX
from wotg_desktop.storage.disk.errors import Damaged, StorageError, WriteFailed

APPLICATION_ID = int.from_bytes(b"WotG")
LOCK_WAIT = 1.0  # Seconds.
_PATH_BYTES = 1040 if sys.platform == "win32" else 512  # The longest path that SQLite opens.

SCHEMA = (
    "CREATE TABLE header (id TEXT, token TEXT, writes INTEGER, cursor INTEGER, head INTEGER, seal INTEGER)",
    "CREATE TABLE steps (step INTEGER PRIMARY KEY, search BLOB NOT NULL, body BLOB NOT NULL)",
    "CREATE TABLE records (key TEXT NOT NULL, step INTEGER NOT NULL, body BLOB)",
    "CREATE UNIQUE INDEX records_by_key ON records (key, step)",
    "CREATE INDEX records_by_step ON records (step)",
)

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has it locked",
    sqlite3.SQLITE_LOCKED: "another program has it locked",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_PERM: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is read-only or out of reach",
}


class Header(Struct, frozen=True):
    id: str  # The campaign's, shared by its copies and backups.
    token: str  # Changes with every write, which is how a write by anyone else shows.
    writes: int
    cursor: int  # The present step.
    head: int  # The last step. Those after the cursor can be redone.

    def moved(self, cursor: int, head: int) -> "Header":
        return Header(self.id, new_token(), self.writes + 1, cursor, head)

    @property
    def seal(self) -> int:
        return zlib.crc32(" ".join(map(str, astuple(self))).encode())


def new_token() -> str:
    return os.urandom(6).hex()


@contextmanager
def connected(path: Path, options: str = "mode=rw") -> Iterator[sqlite3.Connection]:
    """A fresh connection, which never creates the file. Closing it rolls back what was not committed."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # A Windows share: SQLite wants the server in the path.
        uri = uri.replace("file://", "file:////", 1)
    try:
        connection = sqlite3.connect(f"{uri}?{options}", timeout=LOCK_WAIT, isolation_level=None, uri=True)
        with closing(connection) as db:
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 4 * RECORD_BYTES)
            db.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a commit in the drive's cache.
            yield db
    except (sqlite3.Error, StorageError) as error:
        # SQLite gives the same codes for a read-only file, a long path, and a file that Windows keeps for
        # another program. It has already retried the last for over a second.
        code = _code(error.__cause__ or error)
        if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR):
            check_path_length(path)
            if system_faults.too_long_for_windows(journal_of(path)):
                raise OSError(errno.ENAMETOOLONG, system_faults.TOO_LONG) from error
            if system_faults.is_held(path):
                raise OSError(errno.EBUSY, system_faults.HELD) from error
        raise


def check_path_length(path: Path) -> None:
    """Raises OSError if the path leaves no room for the longer name of the campaign's journal."""
    journal = journal_of(path)
    if len(os.fsencode(journal)) > _PATH_BYTES:
        raise OSError(errno.ENAMETOOLONG, system_faults.TOO_LONG)
    with suppress(FileNotFoundError, PermissionError):
        journal.lstat()  # The disk has its own limit for one name.


@contextmanager
def explained(name: str, *, writing: bool = False) -> Iterator[None]:
    """Turns whatever goes wrong inside into a StorageError about the file of that name."""
    try:
        yield
    except Unsound as error:
        raise Damaged(f"“{name}” is damaged: {error}.") from error
    except (sqlite3.Error, UnicodeDecodeError, MemoryError, OSError) as error:
        code = _code(error)
        cause = system_faults.cause(error) if isinstance(error, OSError) else _CAUSES.get(code)
        if code == sqlite3.SQLITE_NOTADB:
            raise Damaged(f"“{name}” is damaged, or is not a campaign file.") from error
        if cause is None:
            raise Damaged(f"“{name}” is damaged: part of it is missing or garbled.") from error
        if writing:
            raise WriteFailed(f"“{name}” could not be saved: {cause}.") from error
        raise StorageError(f"“{name}” could not be read: {cause}.") from error


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def read_version(db: sqlite3.Connection) -> int:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Unsound("it is not marked as a campaign file")
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def check_tables(db: sqlite3.Connection) -> None:
    found = db.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat%'")
    if {sql for (sql,) in found} != set(SCHEMA):
        raise Unsound("its tables are not those of a campaign")


def check_pages(db: sqlite3.Connection, *, quickly: bool = False) -> None:
    """Reads the whole file. The quick way does not compare the indexes with their tables."""
    if db.execute("PRAGMA quick_check(1)" if quickly else "PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Unsound("part of it is missing or garbled")


def read_header(db: sqlite3.Connection) -> Header:
    match db.execute("SELECT id, token, writes, cursor, head, seal FROM header LIMIT 2").fetchall():
        case [(str(id), str(token), int(writes), int(cursor), int(head), seal)]:
            header = Header(id, token, writes, cursor, head)
            if seal == header.seal and id.isalnum() and token.isalnum():
                return header
    raise Unsound("its header cannot be read")


def write_header(db: sqlite3.Connection, header: Header) -> None:
    db.execute("DELETE FROM header")
    db.execute("INSERT INTO header VALUES (?, ?, ?, ?, ?, ?)", (*astuple(header), header.seal))


def create_tables(db: sqlite3.Connection, version: int) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {version}")
    for statement in SCHEMA:
        db.execute(statement)


def journal_of(path: Path) -> Path:
    """Beside the file only during a write, or after one was cut off."""
    return Path(os.path.realpath(path) + JOURNAL_SUFFIX)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
