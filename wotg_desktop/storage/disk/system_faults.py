"""The system's file errors in plain words, and retrying a file that another program holds."""

import errno
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

TOO_LONG = "its path is too long, so it needs a shorter name or a folder nearer the top"
HELD = "another program has it open, such as a viewer, a sync tool or a virus scanner"

_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # Seconds.
_WINDOWS_HELD = (32, 33)  # Sharing violation, lock violation.
_WINDOWS_PATH = 260  # Unless long paths are switched on.


def cause(error: OSError) -> str:
    """Words to follow "could not be saved:"."""
    paths = _paths(error)
    if error.errno == errno.ENAMETOOLONG or any(map(too_long_for_windows, paths)):
        return TOO_LONG
    if _is_held_error(error):
        return HELD
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "the file or its folder is read-only or out of reach"
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return "a file is in the way of its folder"
    if error.errno == errno.ENOENT:
        return "its folder does not exist"
    return (error.strerror or "the system refused").lower()


def retried(action: Callable[[], T]) -> T:
    """Virus scanners and sync tools hold a file for a moment after it changes, so wait for them."""
    for pause in _RETRY_PAUSES:
        try:
            return action()
        except OSError as error:
            if not _is_held_error(error):
                raise
        time.sleep(pause)
    return action()


def too_long_for_windows(path: Path) -> bool:
    return sys.platform == "win32" and len(os.path.abspath(path)) >= _WINDOWS_PATH


def is_held(path: Path) -> bool:
    """Whether another program has the file open, and Windows therefore keeps us out.

    Opening such a file reports only "access denied". Renaming it to itself changes nothing, and says why.
    """
    try:
        if os.access(path, os.W_OK):
            os.rename(path, path)
    except OSError as error:
        return getattr(error, "winerror", None) in _WINDOWS_HELD
    return False


def _is_held_error(error: OSError) -> bool:
    if getattr(error, "winerror", None) in _WINDOWS_HELD:
        return True
    return isinstance(error, PermissionError) and any(map(is_held, _paths(error)))


def _paths(error: OSError) -> list[Path]:
    return [Path(each) for each in (error.filename, error.filename2) if isinstance(each, str | Path)]
