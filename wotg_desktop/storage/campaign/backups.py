"""Making, listing, restoring and thinning backups. Each is an ordinary campaign file."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec import Struct

from wotg_desktop.storage.campaign import database
from wotg_desktop.storage.campaign.database import connected, explained
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.campaign.last_write import LastWrite
from wotg_desktop.storage.campaign.new_files import PART_SUFFIX, copy_pages, filling, publish, scratch_file
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.folders import CAMPAIGN_SUFFIX, Folders, path_tag, unused_path

OPENED = "opened"
SESSION_ENDED = "session ended"
BEFORE_MIGRATION = "before an upgrade"
BEFORE_DROPPING = "before dropping undone steps"
BEFORE_RELOADING = "before reloading"
BEFORE_RECOVERY = "before recovery"
# These hold something that no later backup does, so age alone never removes them.
_UNIQUE = (BEFORE_MIGRATION, BEFORE_DROPPING, BEFORE_RELOADING, BEFORE_RECOVERY)

TOTAL_BYTES = 1_000_000_000
KEEP_LATEST = 10
KEEP_DAILY = timedelta(days=30)

_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"([0-9-]{22})_(\w+)_(\w+)_([a-z0-9-]*)\.wotg")


class Backup(Struct, frozen=True):
    path: Path
    campaign: str  # The name of the file that it was made from.
    at: datetime  # Local time.
    reason: str
    size: int
    id: str
    token: str


def list_backups(folders: Folders, campaign: Path | None = None) -> list[Backup]:
    """Newest first: those made from one path, or all of them. No campaign is opened."""
    found = []
    with suppress(OSError):
        for path in folders.backups.glob(f"*-{path_tag(campaign)}/*" if campaign else "*/*"):
            with suppress(OSError, ValueError, OverflowError, IndexError):
                if parts := _NAME.fullmatch(path.name):
                    at = datetime.fromisoformat("{}T{}.{}Z".format(*parts[1].split("-"))).astimezone()
                    name, reason = path.parent.name.rpartition("-")[0], parts[4].replace("-", " ")
                    found.append(Backup(path, name, at, reason, path.stat().st_size, parts[2], parts[3]))
    return sorted(found, key=lambda backup: backup.at, reverse=True)


def make_backup(folders: Folders, campaign: Path, reason: str, source: Path | None = None) -> Path:
    """Gives the new backup, or an earlier one if nothing has changed. `source` stands in for the file."""
    source = source or campaign
    with explained(campaign.name), connected(source, "mode=ro") as db:
        token = database.read_header(db).token
    for backup in list_backups(folders, campaign):
        if backup.token == token and (reason not in _UNIQUE or reason == backup.reason) and _intact(backup):
            return backup.path
    stem = safe_file_name(campaign.stem, CAMPAIGN_SUFFIX).removesuffix(CAMPAIGN_SUFFIX)[:40]
    folder = folders.backups / f"{stem}-{path_tag(campaign)}"
    with explained(f"Backup of {campaign.name}", writing=True), scratch_file(folder) as scratch:
        with filling(scratch) as db:
            copy_pages(source, db)
            with explained(campaign.name):  # A damaged copy must never push out a good one.
                header = database.read_header(db)
                database.check_pages(db, quickly=True)
        why = "-".join(re.findall("[a-z0-9]+", reason.lower()))[:40]
        path = folder / f"{datetime.now(UTC).strftime(_STAMP)}_{header.id}_{header.token}_{why}.wotg"
        publish(scratch, path)
    _delete_surplus(folders, path)
    return path


def newest_good_backup(folders: Folders, campaign: Path) -> Backup | None:
    """The newest that is sound throughout. Failing that, the newest that opens."""
    opens = None
    for backup in list_backups(folders, campaign):
        with suppress(StorageError), inspected(backup.path) as file:
            opens = opens or backup
            verify(file)
            return backup
    return opens


def restore_backup(folders: Folders, backup: Backup) -> Path:
    """Makes a new campaign file from the backup. Both it and the present file stay as they are."""
    path = unused_path(folders.campaigns, f"{backup.campaign} (restored from {backup.at:%Y-%m-%d %H.%M})")
    with inspected(backup.path) as file:
        file.save_copy(path)
        LastWrite(folders, path).note(file.header)
    return path


def surplus(backups: Iterable[Backup], now: datetime, total: int = TOTAL_BYTES) -> list[Backup]:
    """Those to delete. Each campaign keeps its latest few, then one a day, then one a month.

    Past the total size, the campaign whose backups take most room loses its oldest ordinary one. None loses
    its newest, or any while it is within an equal share of the total.
    """
    kept: dict[object, list[Backup]] = {}
    periods: set[object] = set()
    thinned = []
    for backup in sorted(backups, key=lambda backup: backup.at, reverse=True):
        campaign = (backup.path.parent, backup.id)
        own = kept.setdefault(campaign, [])
        period = (campaign, backup.at.strftime("%Y%m%d" if now - backup.at < KEEP_DAILY else "%Y%m"))
        if len(own) >= KEEP_LATEST and period in periods and backup.reason not in _UNIQUE:
            thinned.append(backup)
        else:
            periods.add(period)
            own.append(backup)
    while sum(map(_size, kept.values())) > total:
        largest = max((own for own in kept.values() if len(own) > 1), key=_size, default=[])
        if _size(largest) <= total / len(kept):
            break
        thinned.append(min(largest[1:], key=lambda backup: (backup.reason in _UNIQUE, backup.at)))
        largest.remove(thinned[-1])
    return thinned


def _size(backups: Iterable[Backup]) -> int:
    return sum(backup.size for backup in backups)


def _intact(backup: Backup) -> bool:
    with suppress(StorageError), explained(backup.path.name), connected(backup.path, "mode=ro") as db:
        return database.read_header(db).token == backup.token
    return False


def _delete_surplus(folders: Folders, newest: Path) -> None:
    for backup in surplus(list_backups(folders), datetime.now(UTC)):
        if backup.path != newest:  # It may not look the newest, if the clock was put back.
            database.remove(backup.path)
    with suppress(OSError):
        for part in folders.backups.glob(f"*/.*{PART_SUFFIX}"):
            if time.time() - part.stat().st_mtime > 3600:  # Its writer was killed.
                database.remove(part)
