"""Steps on disk. Each stores the records that it changed, and commands are never replayed."""

import sqlite3
import zlib
from datetime import datetime
from typing import Annotated, Any

from msgspec import NODEFAULT, Meta, Struct
from msgspec.json import Decoder

from wotg_desktop.game.apply import Step
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event
from wotg_desktop.storage.campaign import records
from wotg_desktop.storage.campaign.database import new_token
from wotg_desktop.storage.campaign.packing import Unsound, pack, unpack
from wotg_desktop.storage.campaign.search import search_text

_NEAR = 200  # Within this many steps, asking what changed is quicker than reading every record.

_Number = Annotated[int, Meta(ge=0, le=2**53)]


class StoredStep(Struct, frozen=True):
    """A step, apart from its records."""

    step: _Number
    previous: _Number | None  # The step that undo returns to.
    mark: str  # Random. Two files with the same mark have the same history up to here.
    digest: int  # The checksums of all the records in force, added up.
    at: datetime
    label: str
    events: tuple[Event, ...]


class Moment(Struct, frozen=True):
    """The campaign at one step, with what it takes to find the next step's changes."""

    state: Campaign
    entry: StoredStep
    values: dict[str, Any]
    checksums: dict[str, int]


class Rows(Struct, frozen=True):
    """A step, ready to be written."""

    step: int
    search: bytes
    body: bytes
    records: dict[str, bytes | None]  # None where a record was removed.


ENTRY = Decoder(StoredStep)


def checksum(key: str, body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(key.encode()))


def prepare(
    before: Moment | None, step: Step, at: datetime, number: int | None = None
) -> tuple[Moment, Rows]:
    """The step that follows `before`, or the first. Refuses a state that would not load again."""
    old, checksums = (before.values, dict(before.checksums)) if before else ({}, {})
    values = records.split(step.state)
    changed: dict[str, bytes | None] = {}
    for key, value in values.items():
        if (was := old.get(key, NODEFAULT)) is not value and was != value:
            changed[key] = body = pack(value, records.decoder_for(key))
            checksums[key] = checksum(key, body)
    for key in old.keys() - values.keys():
        changed[key] = None
        del checksums[key]
    previous = before.entry.step if before else None
    if number is None:
        number = 0 if previous is None else previous + 1
    entry = StoredStep(number, previous, new_token(), sum(checksums.values()), at, step.label, step.events)
    body = pack(entry, ENTRY)
    return Moment(step.state, entry, values, checksums), Rows(number, search_text(step.events), body, changed)


def write_rows(db: sqlite3.Connection, rows: Rows) -> None:
    db.execute("INSERT INTO steps VALUES (?, ?, ?)", (rows.step, rows.search, rows.body))
    db.executemany(
        "INSERT INTO records VALUES (?, ?, ?)", [(key, rows.step, body) for key, body in rows.records.items()]
    )


def drop_after(db: sqlite3.Connection, step: int) -> None:
    db.execute("DELETE FROM steps WHERE step > ?", (step,))
    db.execute("DELETE FROM records WHERE step > ?", (step,))


def unpack_entry(step: int, body: object) -> StoredStep:
    entry = unpack(body, ENTRY, f"step {step}")
    if entry.step != step:
        raise Unsound(f"step {entry.step} is out of place")
    return entry


def find_entry(db: sqlite3.Connection, step: int) -> StoredStep | None:
    row = db.execute("SELECT body FROM steps WHERE step = ?", (step,)).fetchone()
    return unpack_entry(step, row[0]) if row else None


def entry_after(db: sqlite3.Connection, step: int) -> StoredStep | None:
    row = db.execute("SELECT step, body FROM steps WHERE step > ? ORDER BY step LIMIT 1", (step,)).fetchone()
    return unpack_entry(*row) if row else None


def read_record(db: sqlite3.Connection, key: str, step: int) -> tuple[Any, int]:
    """A record as it stood at a step, with its checksum. One seek, however long the history."""
    row = db.execute(
        "SELECT body FROM records WHERE key = ? AND step <= ? ORDER BY step DESC LIMIT 1", (key, step)
    ).fetchone()
    if row is None or row[0] is None:
        return NODEFAULT, 0
    return unpack(row[0], records.decoder_for(key), f"the record “{key}”"), checksum(key, row[0])


def load(db: sqlite3.Connection, step: int, near: Moment | None = None) -> Moment:
    """The campaign at a step. Records that are the same in `near` keep their identity."""
    entry = find_entry(db, step)
    if entry is None:
        raise Unsound(f"step {step} is missing")
    old, old_checksums = (near.values, near.checksums) if near else ({}, {})
    unchanged: set[str] = set()
    if near and abs(step - near.entry.step) <= _NEAR:
        between = db.execute(
            "SELECT key FROM records WHERE step > ? AND step <= ?", sorted((step, near.entry.step))
        )
        unchanged = old.keys() - {key for (key,) in between}
    values: dict[str, Any] = {}
    checksums: dict[str, int] = {}

    def fetch(key: str) -> Any:
        value, check = (old[key], old_checksums[key]) if key in unchanged else read_record(db, key, step)
        if check == old_checksums.get(key) and value == old[key]:
            value = old[key]
        if value is not NODEFAULT:
            values[key], checksums[key] = value, check
        return value

    state = records.join(fetch, near.state if near else Campaign())
    if sum(checksums.values()) != entry.digest:
        raise Unsound(f"the records of step {step} are not the ones that were saved")
    return Moment(state, entry, values, checksums)
