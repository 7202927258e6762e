"""Brings a campaign file up to date, old history included, in one transaction."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.json import Decoder

from wotg_desktop.storage.campaign import database, history, records
from wotg_desktop.storage.campaign.database import connected, explained
from wotg_desktop.storage.campaign.history import ENTRY, Rows, checksum
from wotg_desktop.storage.campaign.packing import Unsound, pack, unpack
from wotg_desktop.storage.campaign.search import search_text
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.migrations import Migration, migrate
from wotg_desktop.storage.migrations.walkers import Record

_PLAIN: Decoder[Any] = Decoder()
_OBJECT = Decoder(dict[str, Any])


def upgrade(path: Path, migrations: Sequence[Migration], name: str = "") -> None:
    name = name or path.name
    with explained(name, writing=True), connected(path) as db:
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("BEGIN IMMEDIATE")
        version, header = database.read_version(db), database.read_header(db)
        rewriter = _Rewriter(lambda data: migrate("campaign", version, data, migrations, name=name), name)
        for (step,) in db.execute("SELECT step FROM steps ORDER BY step").fetchall():
            rewriter.rewrite(db, step)
        history.load(db, header.cursor)  # Commit nothing that would not open.
        database.write_header(db, header.moved(header.cursor, header.head))
        db.execute(f"PRAGMA user_version = {len(migrations) + 1}")
        db.execute("COMMIT")


class _Rewriter:
    """Takes the steps in order. A migration may rename a record, split it or drop it, but not merge two."""

    def __init__(self, migration: Migration, name: str) -> None:
        self._migrate, self._name = migration, name
        self._old: dict[str, int] = {}  # Checksums of the records in force.
        self._new: dict[str, int] = {}
        self._stored: dict[str, bytes | None] = {}
        self._became: dict[str, list[str]] = {}  # For each old key in force, its new keys.

    def rewrite(self, db: sqlite3.Connection, step: int) -> None:
        (body,) = db.execute("SELECT body FROM steps WHERE step = ?", (step,)).fetchone()
        entry = unpack(body, _OBJECT, f"step {step}")
        rows = db.execute("SELECT key, body FROM records WHERE step = ?", (step,)).fetchall()
        self._stored |= {str(key): record for key, record in rows}
        # All the replaced records go first, so that a key which one gives up is free for another.
        changed: dict[str, bytes | None] = {gone: None for key, _ in rows for gone in self._forget(str(key))}
        for key, record in rows:
            if record is not None:
                changed |= self._convert(str(key), record)
        if entry.get("digest") != sum(self._old.values()):
            raise Unsound(f"the records of step {step} are not the ones that were saved")
        entry = self._migrate(Record("step", entry, self._others))["step"] | {
            "digest": sum(self._new.values())
        }
        body = pack(entry, _PLAIN)
        search = search_text(unpack(body, ENTRY, f"step {step}").events)
        db.execute("DELETE FROM steps WHERE step = ?", (step,))
        db.execute("DELETE FROM records WHERE step = ?", (step,))
        history.write_rows(db, Rows(step, search, body, changed))

    def _forget(self, key: str) -> list[str]:
        self._old.pop(key, None)
        new_keys = self._became.pop(key, [])
        for each in new_keys:
            del self._new[each]
        return new_keys

    def _others(self, start: str) -> dict[str, Any]:
        found = ((key, body) for key, body in self._stored.items() if key.startswith(start))
        return {
            key.removeprefix(start): unpack(body, _PLAIN, f"the record “{key}”")
            for key, body in found
            if body
        }

    def _convert(self, key: str, body: bytes) -> dict[str, bytes]:
        values = self._migrate(Record(key, unpack(body, _PLAIN, f"the record “{key}”"), self._others))
        self._old[key], self._became[key] = checksum(key, body), list(values)
        converted = {}
        for new_key, value in values.items():
            if new_key in self._new:
                raise StorageError(
                    f"“{self._name}” could not be brought up to date, and is unchanged: two of its records "
                    f"would both become “{new_key}”. The fault is in the app, not in the file."
                )
            converted[new_key] = packed = pack(value, _PLAIN)
            unpack(packed, records.decoder_for(new_key), f"the record “{new_key}”")
            self._new[new_key] = checksum(new_key, packed)
        return converted
