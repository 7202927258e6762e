"""A lock that lets one process at a time read, change and write a shared file."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from wotg_desktop.storage.disk.errors import WriteFailed

WAIT = 5.0  # Seconds.
_POLL = 0.002


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds the lock for `path`, on an empty file beside it. Do not nest it for one path.

    The system drops the lock when its process ends, so a lock file that is left behind means nothing.
    """
    with ExitStack() as stack:
        # Where there can be no lock, go on: the write itself says if the folder is full or read-only.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(path.with_name(f".{path.name}.lock"), os.O_RDONLY | os.O_CREAT, 0o666)
            stack.callback(os.close, descriptor)
            deadline = time.monotonic() + WAIT
            while not _take(descriptor, stack):
                if time.monotonic() > deadline:
                    raise WriteFailed(f"“{path.name}” could not be saved: another window is changing it.")
                time.sleep(_POLL)
        yield


def _take(descriptor: int, stack: ExitStack) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            stack.callback(msvcrt.locking, descriptor, msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Closing releases it.
    except OSError as error:
        # Wine gives no error number for a lock that is taken.
        if isinstance(error, BlockingIOError | PermissionError) or error.errno == 0:
            return False
        raise
    return True
