"""A count of each campaign's writes, kept outside it, to notice when an older copy is put back."""

import os
from contextlib import suppress
from pathlib import Path

from wotg_desktop.storage.campaign.database import Header
from wotg_desktop.storage.disk.folders import Folders, path_tag

_WIDTH = 64


class LastWrite:
    """Only a precaution, so it never fails and never waits for the disk."""

    def __init__(self, folders: Folders, campaign: Path) -> None:
        self._path = folders.data / "last-writes" / path_tag(campaign)

    def lost(self, header: Header) -> int:
        """How many writes the file is behind the last that was seen."""
        with suppress(OSError, ValueError), self._path.open("rb") as file:
            id, writes = file.read(_WIDTH).decode().split()
            if id == header.id:
                return max(int(writes) - header.writes, 0)
        return 0

    def note(self, header: Header) -> None:
        with suppress(OSError):
            if not self._path.exists():
                self._path.parent.mkdir(parents=True, exist_ok=True)
            # Written over in place, because emptying a file first makes some disks flush it.
            with open(os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
                file.write(f"{header.id} {header.writes}".ljust(_WIDTH).encode())
