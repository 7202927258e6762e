"""Carrying on in a new file when the campaign's own can no longer be written or trusted."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from wotg_desktop.game.apply import Step
from wotg_desktop.storage.campaign import campaign_file, database, history
from wotg_desktop.storage.campaign.backups import list_backups
from wotg_desktop.storage.campaign.campaign_file import CampaignFile
from wotg_desktop.storage.campaign.database import connected, explained
from wotg_desktop.storage.campaign.history import Moment, Rows, StoredStep
from wotg_desktop.storage.campaign.inspection import verify_history
from wotg_desktop.storage.campaign.new_files import copy_pages, filling, publish, refuse_taken, scratch_file
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.disk.folders import Folders

REMEMBERED_STEPS = 1_000


class Trail:
    """What a window knows of its history without the file. The latest steps bridge the gap from a backup."""

    def __init__(self) -> None:
        self.marks: dict[int, str] = {}
        self.rows: dict[int, Rows] = {}

    def visited(self, entry: StoredStep) -> None:
        self.marks[entry.step] = entry.mark

    def dropped_after(self, step: int) -> None:
        self.marks = {number: mark for number, mark in self.marks.items() if number <= step}
        self.rows = {number: rows for number, rows in self.rows.items() if number <= step}

    def wrote(self, entry: StoredStep, rows: Rows) -> None:
        self.visited(entry)
        self.rows[rows.step] = rows
        if len(self.rows) > REMEMBERED_STEPS:
            del self.rows[next(iter(self.rows))]


def salvage(file: CampaignFile, trail: Trail, folders: Folders, path: Path) -> bool:
    """Writes the present, with as much of its past as can be trusted. True if that is all of it."""
    refuse_taken(path)
    backups = [backup.path for backup in list_backups(folders) if backup.id == file.header.id]
    shared = [(_last_shared(source, file, trail), source) for source in (file.path, *backups)]
    for step, source in sorted(shared, key=lambda pair: -pair[0]):
        if step >= 0:
            with suppress(StorageError):
                return _rebuild(file, trail, source, step, path)
    campaign_file.create(path, [_leap(None, file.now)], file.header.id)
    return file.now.entry.previous is None


def _last_shared(source: Path, file: CampaignFile, trail: Trail) -> int:
    """The latest step that is the same in that file as in this window, or −1."""
    with suppress(StorageError), explained(source.name), connected(source, "mode=ro") as db:
        if database.read_header(db) == file.header:
            return file.header.head
        for step in sorted(trail.marks, reverse=True):
            if (entry := history.find_entry(db, step)) and entry.mark == trail.marks[step]:
                return step
    return -1


def _rebuild(file: CampaignFile, trail: Trail, source: Path, shared: int, path: Path) -> bool:
    with explained(path.name, writing=True), scratch_file(path.parent) as scratch:
        with filling(scratch) as db:
            copy_pages(source, db)
            db.execute("BEGIN")
            history.drop_after(db, shared)
            head = _catch_up(db, trail, shared)
            whole = head >= file.header.cursor
            if not whole:
                history.write_rows(db, _leap(history.load(db, head), file.now))
                head = file.header.cursor
            header = file.header.moved(file.header.cursor, head)
            database.write_header(db, header)
            verify_history(db, header)
            db.execute("COMMIT")
        publish(scratch, path)
    return whole


def _catch_up(db: sqlite3.Connection, trail: Trail, step: int) -> int:
    while step + 1 in trail.rows:
        step += 1
        history.write_rows(db, trail.rows[step])
    return step


def _leap(start: Moment | None, now: Moment) -> Rows:
    """One step in place of those lost. It keeps the present's number, since corrections name steps."""
    step = Step(now.state, "Carry on in a copy", now.entry.events)
    return history.prepare(start, step, now.entry.at, now.entry.step)[1]
