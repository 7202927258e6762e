"""Reading the past: the log, the list of steps, the scenes, and who was removed."""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import tee
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.players_log import for_players
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event
from wotg_desktop.rules.character import Character
from wotg_desktop.storage.campaign import records
from wotg_desktop.storage.campaign.history import StoredStep, read_record, unpack_entry
from wotg_desktop.storage.campaign.packing import Unsound, unpack
from wotg_desktop.storage.campaign.search import Filter


class LogEntry(Struct, frozen=True):
    id: str  # "step.index"
    step: int
    at: datetime
    event: Event

    @property
    def position(self) -> tuple[int, int]:
        return position_of(self.id)


class PastStep(Struct, frozen=True):
    step: int
    label: str
    at: datetime


def position_of(id: str) -> tuple[int, int]:
    step, _, index = id.partition(".")
    return int(step), int(index)


def entries_of(entry: StoredStep) -> list[LogEntry]:
    """In the order that they happened."""
    return [LogEntry(f"{entry.step}.{i}", entry.step, entry.at, each) for i, each in enumerate(entry.events)]


def players_entries(state: Campaign, newest_first: Iterable[LogEntry]) -> Iterator[LogEntry]:
    """Those that the players may read. Give it the log from the present back, and narrow it afterwards."""
    entries, ahead = tee(newest_first)
    for entry, event in zip(entries, for_players(state, (each.event for each in ahead)), strict=True):
        if event:
            yield entry if event is entry.event else replace(entry, event=event)


def read_log(db: sqlite3.Connection, before: tuple[int, int], wanted: Filter) -> Iterator[LogEntry]:
    """Newest first, from just before a position."""
    needles = wanted.needles
    sifted = " AND instr(search, ?)" * len(needles)
    rows = db.execute(
        f"SELECT step, body FROM steps WHERE step <= ?{sifted} ORDER BY step DESC", (before[0], *needles)
    )
    for step, body in rows:
        entries = entries_of(unpack_entry(step, body))
        for entry in reversed(entries[: before[1]] if step == before[0] else entries):
            if wanted.passes(entry.event):
                yield entry


def read_steps(db: sqlite3.Connection, before: int, limit: int) -> list[PastStep]:
    rows = db.execute(
        "SELECT step, body FROM steps WHERE step < ? ORDER BY step DESC LIMIT ?", (before, limit)
    )
    entries = (unpack_entry(*row) for row in rows)
    return [PastStep(entry.step, entry.label, entry.at) for entry in entries]


def read_scenes(db: sqlite3.Connection, cursor: int) -> list[tuple[int, str]]:
    rows = db.execute("SELECT body FROM records WHERE key = 'scene' AND step <= ? ORDER BY step", (cursor,))
    scenes = (unpack(body, records.decoder_for("scene"), "a scene") for (body,) in rows)
    return list({scene.number: scene.name for scene in scenes}.items())


def read_removed(db: sqlite3.Connection, cursor: int) -> list[Character]:
    """Everyone ever removed, as they were just before their latest removal. Newest first."""
    # "0" is the character after "/", so the range is every sheet.
    rows = db.execute(
        "SELECT key, step FROM records INDEXED BY records_by_key"
        " WHERE key > 'sheet/' AND key < 'sheet0' AND step <= ? AND body IS NULL ORDER BY step DESC",
        (cursor,),
    )
    steps: dict[str, int] = {}
    for key, step in rows:
        if not (isinstance(key, str) and isinstance(step, int)):
            raise Unsound("the list of its records is garbled")
        steps.setdefault(key.removeprefix("sheet/"), step)
    return [_character_at(db, id, step - 1) for id, step in steps.items()]


def _character_at(db: sqlite3.Connection, id: str, step: int) -> Character:
    def fetch(key: str) -> Any:
        return read_record(db, key, step)[0]

    return records.join_character(fetch, id)
