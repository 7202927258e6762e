"""What the app remembers about its user, apart from any campaign."""

import os
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from wotg_desktop.rules.validity import checked
from wotg_desktop.storage.disk.errors import Damaged, WriteFailed
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.disk.locks import locked
from wotg_desktop.storage.user import json_files

FILE_NAME = "settings.json"
FILE_BYTES = 1_000_000
MOST_RECENT = 10

_Size = Annotated[int, Meta(ge=0, le=1_000_000)]


class Settings(Struct, frozen=True):
    recent: tuple[str, ...] = ()  # Campaign paths, the latest first.
    theme: Literal["system", "dark", "light"] = "system"
    text_scale: Annotated[int, Meta(ge=50, le=400)] = 100  # Percent.
    paper: str = ""  # Empty follows the system's region.
    window: str = ""  # Its size and place, as the window words them.
    splitters: dict[str, tuple[_Size, ...]] = {}
    hero_plays_open: bool = False
    foe_plays_open: bool = True
    keypad: bool = False
    bookkeeping: bool = False  # The log at the table shows it.
    lessons: dict[str, int] = {}  # How often each sentence about the dice has shown.
    placeholder_said: bool = False  # A sheet has said that the wound table is a placeholder.
    hints: bool = True  # In the sample campaign, until they are dismissed.
    other_layout: tuple[str, ...] = ()  # Campaigns switched between the Run and Play layouts.
    names: dict[str, str] = {}  # Of the recent campaigns, by path.
    keys: dict[str, Any] = {}  # Changed keys, by action id. A bad one must not cost the other settings.


def load_settings(folders: Folders) -> tuple[Settings, str]:
    """Never fails. The text says so if a damaged file was set aside."""
    try:
        return _load(folders)
    except WriteFailed as error:
        return Settings(), str(error)


def save_settings(folders: Folders, settings: Settings, before: Settings | None = None) -> None:
    """Given `before`, it saves only what differs from that, so that another window's changes stay."""
    with locked(folders.config / FILE_NAME):
        found, _ = _load(folders)  # A damaged file is never written over.
        if before and os.path.exists(folders.config / FILE_NAME):
            old, theirs = asdict(before), asdict(found)
            changed = {name: new for name, new in asdict(settings).items() if new != old[name]}
            settings = replace(found, **{n: _merged(n, old[n], new, theirs[n]) for n, new in changed.items()})
        json_files.write_object(folders.config / FILE_NAME, checked(settings), FILE_BYTES)


def _merged(name: str, old: Any, new: Any, theirs: Any) -> Any:
    if not isinstance(new, dict | tuple):
        return new
    kept = [each for each in theirs if each in new or each not in old]
    if isinstance(new, dict):
        return {key: theirs[key] for key in kept} | {key: new[key] for key in new if new[key] != old.get(key)}
    added = [each for each in new if each not in old]
    if name == "recent":
        return tuple(dict.fromkeys((*new[:1], *added, *kept)))[:MOST_RECENT]
    return tuple(dict.fromkeys((*added, *kept)))


def _load(folders: Folders) -> tuple[Settings, str]:
    path = folders.config / FILE_NAME
    if not os.path.exists(path):
        return Settings(), ""
    try:
        return json_files.convert(json_files.read_object(path, FILE_BYTES), Settings, path.name), ""
    except Damaged as fault:
        return Settings(), f"{json_files.set_aside(path, fault)} The app starts with its usual settings."
