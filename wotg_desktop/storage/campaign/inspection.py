"""Opening a campaign read-only, and checking all of its history."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from wotg_desktop.storage.campaign import database, history, records
from wotg_desktop.storage.campaign.campaign_file import CURRENT, CampaignFile, migrations_due
from wotg_desktop.storage.campaign.database import Header, connected, explained, journal_of
from wotg_desktop.storage.campaign.packing import Unsound, unpack
from wotg_desktop.storage.campaign.search import search_text
from wotg_desktop.storage.campaign.upgrade import upgrade
from wotg_desktop.storage.migrations import Migration


@contextmanager
def inspected(path: Path, migrations: Sequence[Migration] = CURRENT) -> Iterator[CampaignFile]:
    """The file, or a temporary copy if it must first be recovered or brought up to date."""
    journal = journal_of(path)
    with explained(path.name):
        cut_off = journal.is_file() and path.is_file()
    if not cut_off and not migrations_due(path, migrations):
        yield CampaignFile(path)
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.wotg")
        with explained(path.name):
            _copy(path, copy)
        if migrations_due(copy, migrations, path.name):
            upgrade(copy, migrations, path.name)
        yield CampaignFile(copy, path.name)


def _copy(path: Path, copy: Path) -> None:
    """With any journal. SQLite's own copy waits for a window that is writing."""
    try:
        with connected(path, "mode=ro") as db, closing(sqlite3.connect(copy)) as target:
            db.execute("BEGIN")
            db.execute("PRAGMA schema_version")
            db.backup(target)
    except sqlite3.Error:  # A write was cut off, or the file is damaged. Nobody is writing it now.
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(journal_of(path), journal_of(copy))


def verify(file: CampaignFile) -> int:
    """Reads every page, step and record. Gives the number of steps, or raises Damaged."""
    with file.reading() as db:
        return verify_history(db, database.read_header(db))


def verify_history(db: sqlite3.Connection, header: Header) -> int:
    database.check_pages(db)
    checksums: dict[str, int] = {}
    digest = steps = rows = 0
    previous = None
    for step, search, body in db.execute("SELECT step, search, body FROM steps ORDER BY step"):
        entry = history.unpack_entry(step, body)
        if entry.previous != previous:
            raise Unsound(f"the step before step {step} is missing")
        if search != search_text(entry.events):
            raise Unsound(f"the search text of step {step} is garbled")
        for key, record in db.execute("SELECT key, body FROM records WHERE step = ?", (step,)):
            if not isinstance(key, str):
                raise Unsound(f"a record of step {step} has no name")
            digest -= checksums.pop(key, 0)
            if record is not None:
                unpack(record, records.decoder_for(key), f"the record “{key}” of step {step}")
                checksums[key] = history.checksum(key, record)
                digest += checksums[key]
            rows += 1
        if digest != entry.digest:
            raise Unsound(f"the records of step {step} are not the ones that were saved")
        previous, steps = step, steps + 1
    if previous != header.head:
        raise Unsound(f"its history should end at step {header.head}")
    if rows != db.execute("SELECT count(*) FROM records").fetchone()[0]:
        raise Unsound("it holds records that belong to no step")
    return steps
