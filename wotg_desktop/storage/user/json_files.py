"""Reading, checking and writing the app's own JSON files, such as the settings and the library."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked, explain
from wotg_desktop.storage.campaign.database import explained
from wotg_desktop.storage.disk.errors import Damaged, WriteFailed
from wotg_desktop.storage.disk.folders import unused_path
from wotg_desktop.storage.disk.system_faults import retried
from wotg_desktop.storage.disk.text_files import read_json, readable_json, write_file

T = TypeVar("T")


def read_object(path: Path, most_bytes: int) -> dict[str, Any]:
    try:
        data = read_json(path, most_bytes=most_bytes)
    except Refusal as error:
        raise Damaged(str(error)) from error
    if not isinstance(data, dict):
        raise Damaged(f"“{path.name}” is damaged: it should be one JSON object, in curly brackets.")
    return data


def convert(data: dict[str, Any], kind: type[T], name: str) -> T:
    try:
        return checked(msgspec.convert(data, kind))
    except msgspec.ValidationError as error:
        raise Damaged(f"“{name}” is damaged: {explain(error)}.") from error
    except (Refusal, UnicodeError) as error:
        raise Damaged(f"“{name}” is damaged: its text holds a broken character.") from error


def unknown_keys(given: Any, kept: Any, place: str = "") -> Iterator[str]:
    """Where the given JSON has a key that the kept JSON lacks, as in "foes 2 helth"."""
    if given == kept:  # As in a file that the app wrote. It spares walking a large one.
        return
    if isinstance(given, dict):
        for key, value in given.items():
            if key not in kept:
                yield f"{place} {key}".strip()
            elif isinstance(value, dict | list) and value != kept[key]:
                yield from unknown_keys(value, kept[key], f"{place} {key}")
    elif isinstance(given, list):
        for number, (value, twin) in enumerate(zip(given, kept, strict=True), 1):
            yield from unknown_keys(value, twin, f"{place} {number}")


def write_object(path: Path, data: object, most_bytes: int) -> None:
    text = readable_json(data)
    if len(text) > most_bytes:  # It could not be read back.
        raise Refusal(f"“{path.name}” can be {most_bytes:,} bytes at most, and would be {len(text):,}.")
    with explained(path.name, writing=True):
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_file(path, text)
    except Refusal as error:
        raise WriteFailed(str(error)) from error


def set_aside(path: Path, fault: Damaged) -> str:
    """Renames a damaged file, so that it is never overwritten. Gives the words to tell its user."""
    kept = unused_path(path.parent, f"{path.stem} (set aside)", path.suffix)
    try:
        retried(lambda: path.rename(kept))
    except OSError as error:
        raise WriteFailed(f"{fault} It could not be set aside, so changes to it cannot be saved.") from error
    return f"{fault} It was set aside as “{kept}”."
