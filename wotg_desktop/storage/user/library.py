"""The GM's foes, kung fu styles and weapons, shared between campaigns."""

import os
from collections.abc import Callable
from importlib.resources import as_file, files
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, replace

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.sheet import Role, Sheet
from wotg_desktop.rules.validity import checked
from wotg_desktop.storage.disk.errors import Damaged, WriteFailed
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.migrations import VERSIONS, migrate
from wotg_desktop.storage.user import json_files

FORMAT = "wotg-library"
FILE_NAME = "library.json"
FILE_BYTES = 20_000_000
MOST_REMOVED = 200
_USUAL_ATTRIBUTES = {attribute.value: rating for attribute, rating in Sheet("").attributes.items()}


class Stock(Struct, frozen=True):
    foes: tuple[Sheet, ...] = ()
    styles: tuple[Style, ...] = ()
    weapons: tuple[Weapon, ...] = ()


class Library(Stock, frozen=True):
    removed: tuple[Stock, ...] = ()  # What each change deleted or replaced, the latest last.


def read_library(path: Path) -> Library:
    data = json_files.read_object(path, FILE_BYTES)
    if data.get("format") != FORMAT:
        raise Damaged(f"“{path.name}” is damaged, or is not a library file.")
    data = migrate("library", data.get("version"), data, name=path.name)
    content = {key: value for key, value in data.items() if key not in ("format", "version")}
    if isinstance(foes := content.get("foes"), list):
        content["foes"] = [_as_foe(each) for each in foes]
    library = json_files.convert(content, Library, path.name)
    # The next change rewrites the file, and would drop a misspelt key without a word.
    if stray := next(json_files.unknown_keys(content, to_builtins(library)), None):
        raise Damaged(f"“{path.name}” is damaged: “{stray[:200]}” is not part of a library.")
    return library


def _as_foe(given: Any) -> Any:
    """A sheet written by hand is a foe unless it says otherwise, and has the usual attributes."""
    if not isinstance(given, dict) or not isinstance(attributes := given.get("attributes", {}), dict):
        return given
    return {"role": Role.FOE, **given, "attributes": _USUAL_ATTRIBUTES | attributes}


def starter_library() -> Library:
    with as_file(files("wotg_desktop.resources") / FILE_NAME) as path:
        return read_library(path)


def load_library(folders: Folders) -> tuple[Library, str]:
    """The text says so if a damaged file was set aside. One from a newer version raises TooNew."""
    try:
        return _load(folders)
    except WriteFailed as error:
        return starter_library(), str(error)


def change_library(folders: Folders, change: Callable[[Library], Library]) -> Library:
    """Changes the library as it now is on disk, so that two windows keep each other's work."""
    library, notice = _load(folders)
    if notice:
        raise Damaged(f"{notice} Make the change again to keep it.")
    library = checked(_keeping_losses(library, change(library)))
    data = {"format": FORMAT, "version": VERSIONS["library"], **asdict(library)}
    json_files.write_object(folders.data / FILE_NAME, data, FILE_BYTES)
    return library


def _keeping_losses(before: Library, after: Library) -> Library:
    """The library has no history, so whatever leaves it is kept aside, to be put back at any time."""
    lost = Stock(
        tuple(each for each in before.foes if each not in after.foes),
        tuple(each for each in before.styles if each not in after.styles),
        tuple(each for each in before.weapons if each not in after.weapons),
    )
    if lost == Stock():
        return after
    # What a putting back displaces goes to the far end, so that going on reaches older ones.
    removed = (*after.removed, lost) if after.removed == before.removed else (lost, *after.removed)
    return replace(after, removed=removed[-MOST_REMOVED:])


def _load(folders: Folders) -> tuple[Library, str]:
    path = folders.data / FILE_NAME
    if not os.path.exists(path):
        return starter_library(), ""
    try:
        return read_library(path), ""
    except Damaged as fault:
        return starter_library(), f"{json_files.set_aside(path, fault)} The library starts afresh."
