"""The GM's foes, kung fu styles and weapons, shared between campaigns."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, json, to_builtins
from msgspec.structs import replace

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.validity import checked
from wotg_desktop.storage.campaign.database import explained
from wotg_desktop.storage.characters.side_format import add_roles, take_roles
from wotg_desktop.storage.characters.technique_format import join_all, split_all
from wotg_desktop.storage.disk.errors import Damaged, StorageError, TooNew
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.disk.locks import locked
from wotg_desktop.storage.disk.system_faults import retried
from wotg_desktop.storage.disk.text_files import readable_json, write_file
from wotg_desktop.storage.migrations import VERSIONS, migrate
from wotg_desktop.storage.user import json_files

FORMAT = "wotg-library"
FILE_NAME = "library.json"
FULL_BYTES = 20_000_000  # Nothing can be added past this.
FILE_BYTES = 50_000_000  # A deletion makes the file a little longer, so a full one needs room.
MOST_REMOVED = 200
_USUAL_ATTRIBUTES = {attribute.value: rating for attribute, rating in Sheet("").attributes.items()}

T = TypeVar("T")


class Stock(Struct, frozen=True):
    foes: tuple[Sheet, ...] = ()
    styles: tuple[Style, ...] = ()
    weapons: tuple[Weapon, ...] = ()


class Library(Stock, frozen=True):
    removed: tuple[Stock, ...] = ()  # What each change deleted or replaced, the latest last.


class _Stamp(Struct, frozen=True):
    status: tuple[int, ...]  # Quick to compare, but two writes within one tick of the clock may share it.
    checksum: int


# The library last read from or written to each path, with that file's stamp.
_loaded: dict[Path, tuple[_Stamp, Library]] = {}


def read_library(path: Path) -> Library:
    data = json_files.read_object(path, FILE_BYTES)
    if data.get("format") != FORMAT:
        raise Damaged(f"“{path.name}” is damaged, or is not a library file.")
    data = migrate("library", data.get("version"), data, name=path.name)
    content = {key: value for key, value in data.items() if key not in ("format", "version")}
    if isinstance(foes := content.get("foes"), list):
        content["foes"] = [_as_foe(each) for each in foes]
    try:
        take_roles("library", join_all("library", content), Side.FOE)
    except ValidationError as error:
        raise Damaged(f"“{path.name}” is damaged: {error}.") from error
    library = json_files.convert(content, Library, path.name)
    if _is_as_written(content, kept := json.encode(library)):
        return library
    # The next change rewrites the file, and would drop a misspelt key without a word.
    if stray := next(json_files.unknown_keys(content, json.decode(kept)), None):
        raise Damaged(f"“{path.name}” is damaged: “{stray[:200]}” is not part of a library.")
    return library


def _is_as_written(content: dict[str, Any], kept: bytes) -> bool:
    """Whether it is just what the app writes, which spares walking a large file."""
    try:
        return json.encode(content) == kept
    except UnicodeError:
        return False


def read_named_library(path: Path) -> Library:
    """For a file to be imported or checked. An entry with no name could never be called for."""
    library = read_library(path)
    kinds: dict[str, tuple[Sheet | Style | Weapon, ...]] = {
        "foe": library.foes,
        "style": library.styles,
        "weapon": library.weapons,
    }
    for kind, entries in kinds.items():
        for number, entry in enumerate(entries, 1):
            if not entry.name.strip():
                raise Refusal(f"In “{path.name}”, {kind} {number} has no name.")
    return library


def _as_foe(given: Any) -> Any:
    """A sheet written by hand has the usual attributes."""
    if not isinstance(given, dict) or not isinstance(attributes := given.get("attributes", {}), dict):
        return given
    return given | {"attributes": _USUAL_ATTRIBUTES | attributes}


@cache
def starter_library() -> Library:
    with as_file(files("wotg_desktop.resources") / FILE_NAME) as path:
        return read_library(path)


def load_library(folders: Folders) -> tuple[Library, str]:
    """The text says so if a damaged file was set aside. One from a newer version raises TooNew."""
    path = folders.data / FILE_NAME
    if path in _loaded and _loaded[path][0].status == _status(path):
        return _loaded[path][1], ""
    if not os.path.exists(path):
        return starter_library(), ""
    try:
        with locked(path):  # Reading may set the file aside.
            return _load(path)
    except TooNew:
        raise
    except StorageError as error:
        return starter_library(), str(error)


def change_library(folders: Folders, change: Callable[[Library], Library], *, keep: bool = True) -> Library:
    """Changes the library as it now is on disk, under a lock, so that two windows keep each other's work.

    With `keep`, whatever it deletes or replaces can be put back.
    """
    path = folders.data / FILE_NAME
    with locked(path):
        before, notice = _load(path)
        if notice:
            raise Damaged(f"{notice} Make the change again to keep it.")
        after = change(before)
        library = checked(_keeping_losses(before, after) if keep else after)
        if after.removed == before.removed and _missing(after, before) != Stock():
            library = _with_room(library, spare=len(library.removed) - (library.removed != before.removed))
        json_files.write_object(path, _as_file(library), FILE_BYTES)
        with suppress(StorageError):  # It is saved, and will be read again when it is needed.
            _loaded[path] = (_stamp(path), library)
    return library


def export_library(path: Path, library: Library) -> None:
    """In the library's own format, without what was deleted."""
    write_file(path, readable_json(_as_file(replace(library, removed=()))))


def _as_file(library: Library) -> dict[str, Any]:
    content = add_roles("library", split_all("library", to_builtins(library)))
    return {"format": FORMAT, "version": VERSIONS["library"], **content}


def _file_size(library: Library) -> int:
    return len(readable_json(_as_file(library)))


def _with_room(library: Library, spare: int) -> Library:
    """For an addition: up to `spare` of the oldest deletions are dropped, if the file would be too large."""
    excess, dropped = _file_size(library) - FULL_BYTES, 0
    while excess > 0 and dropped < spare:
        with_it, without = Library(removed=(Stock(), library.removed[dropped])), Library(removed=(Stock(),))
        excess -= _file_size(with_it) - _file_size(without)
        dropped += 1
    if excess > 0:
        raise Refusal(f"The library is full, at {FULL_BYTES // 10**6} MB. Delete something from it first.")
    return replace(library, removed=library.removed[dropped:])


def _keeping_losses(before: Library, after: Library) -> Library:
    """The library has no history, so whatever leaves it is kept aside, to be put back."""
    lost = _missing(before, after)
    if lost == Stock():
        return after
    # What a putting back displaces goes to the far end, so that going on reaches older ones.
    removed = (*after.removed, lost) if after.removed == before.removed else (lost, *after.removed)
    return replace(after, removed=removed[-MOST_REMOVED:])


def _missing(some: Stock, other: Stock) -> Stock:
    """What `some` has and `other` lacks."""

    def without(these: tuple[T, ...], those: tuple[T, ...]) -> tuple[T, ...]:
        same = set(map(id, those))  # Nearly all are the same objects, which spares comparing every pair.
        return tuple(each for each in these if id(each) not in same and each not in those)

    return Stock(
        without(some.foes, other.foes),
        without(some.styles, other.styles),
        without(some.weapons, other.weapons),
    )


def _load(path: Path) -> tuple[Library, str]:
    if not os.path.exists(path):
        return starter_library(), ""
    stamp = _stamp(path)  # Before reading, so that a change meanwhile is noticed next time.
    if path in _loaded and _loaded[path][0] == stamp:
        return _loaded[path][1], ""
    try:
        library = read_library(path)
    except Damaged as fault:
        return starter_library(), f"{json_files.set_aside(path, fault)} The library starts afresh."
    _loaded[path] = (stamp, library)
    return library, ""


def _status(path: Path) -> tuple[int, ...]:
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return ()


def _stamp(path: Path) -> _Stamp:
    """A file that cannot be read just now raises StorageError, and is not taken for a damaged one."""
    status = _status(path)
    with explained(path.name):
        readable = path.is_file() and path.stat().st_size <= FILE_BYTES
        return _Stamp(status, zlib.crc32(retried(path.read_bytes)) if readable else 0)
