"""Recognising a campaign file, so that no other kind of file is written in its place."""

import os
from contextlib import suppress
from pathlib import Path

from wotg_desktop.storage.disk.folders import CAMPAIGN_SUFFIX
from wotg_desktop.storage.disk.system_faults import retried

JOURNAL_SUFFIX = "-journal"

_protected: set[str] = set()


def protect(path: Path) -> None:
    """Marks the path as a campaign's for as long as the app runs, even if the file is emptied or deleted."""
    _protected.update(_spellings(path))


def why_protected(path: Path) -> str:
    """Why nothing else may be written at this path, or "". Raises OSError if the file there is unreadable."""
    names = {each.removesuffix(JOURNAL_SUFFIX) for each in _spellings(path)}
    if names & _protected or _starts_as_database(path):
        return "it holds a campaign, which is never overwritten"
    # Windows ignores dots and spaces at the end of a name.
    if any(each.rstrip(". ").endswith(CAMPAIGN_SUFFIX) for each in names):
        return f"a {CAMPAIGN_SUFFIX} file is a campaign, which is never overwritten"
    return ""


def is_database(path: Path) -> bool:
    """By its content, whatever it is called."""
    with suppress(OSError):
        return _starts_as_database(path)
    return False


def _starts_as_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with retried(lambda: path.open("rb")) as file:
        return file.read(16) == b"SQLite format 3\0"


def _spellings(path: Path) -> set[str]:
    """As given and with links followed. In lower case, because many disks ignore case."""
    return {os.path.abspath(path).casefold(), os.path.realpath(path).casefold()}
