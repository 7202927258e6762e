"""Forcing written data onto the disk, so that it survives a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def flush_file(descriptor: int) -> None:
    if sys.platform != "win32":
        import fcntl

        # On macOS, fsync leaves the data in the drive's own cache.
        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):  # Some network disks have only fsync.
                fcntl.fcntl(descriptor, full_sync)
                return
    os.fsync(descriptor)


def flush_folder(folder: Path) -> None:
    """Makes a new or changed name last."""
    with suppress(OSError):  # Windows cannot flush a folder, and has no need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_file(descriptor)
        finally:
            os.close(descriptor)
