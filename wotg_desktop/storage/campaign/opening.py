"""Opening a campaign: recover a write that was cut off, upgrade an old format, report lost changes."""

import shutil
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from wotg_desktop.rules.words import counted
from wotg_desktop.storage.campaign.backups import BEFORE_MIGRATION, BEFORE_RECOVERY, make_backup
from wotg_desktop.storage.campaign.campaign_file import CampaignFile, migrations_due
from wotg_desktop.storage.campaign.database import journal_of
from wotg_desktop.storage.campaign.inspection import inspected
from wotg_desktop.storage.campaign.last_write import LastWrite
from wotg_desktop.storage.campaign.new_files import scratch_file
from wotg_desktop.storage.campaign.upgrade import upgrade
from wotg_desktop.storage.disk.campaign_guard import protect
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.migrations import Migration


def open_campaign(
    path: Path, folders: Folders, migrations: Sequence[Migration]
) -> tuple[CampaignFile, list[str]]:
    """The file, and anything that its user should be told."""
    notices = []
    _guard_against_journal(path, folders, migrations)
    if migrations_due(path, migrations):
        make_backup(folders, path, BEFORE_MIGRATION)
        upgrade(path, migrations)
        notices.append(f"“{path.name}” was brought up to date. A backup keeps it as it was.")
    file = CampaignFile(path)
    protect(path)
    if lost := LastWrite(folders, path).lost(file.header):
        notices.append(
            f"“{path.name}” has gone backwards: it lacks the last {counted(lost, 'change')} saved on this "
            "computer. A sync tool may have put back an older copy. Look in the backups for a newer one."
        )
    return file, notices


def _guard_against_journal(path: Path, folders: Folders, migrations: Sequence[Migration]) -> None:
    """SQLite plays back any journal that it finds, even a stale one that a sync tool has restored.

    So try that on a copy first, and if it does harm, back up the file as it stands.
    """
    with suppress(OSError, StorageError), ExitStack() as stack:
        if not journal_of(path).is_file():
            return
        with suppress(StorageError), inspected(path, migrations) as recovered:
            if not LastWrite(folders, path).lost(recovered.header):
                return
        untouched = stack.enter_context(scratch_file(folders.backups))
        shutil.copyfile(path, untouched)
        make_backup(folders, path, BEFORE_RECOVERY, untouched)
