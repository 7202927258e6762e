"""What the app remembers about its user, apart from any campaign."""

import os
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wotg_desktop.rules.validity import checked
from wotg_desktop.storage.disk.errors import Damaged, WriteFailed
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.user import json_files

FILE_NAME = "settings.json"
FILE_BYTES = 1_000_000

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
    other_layout: tuple[str, ...] = ()  # Campaigns switched between the Run and Play layouts.
    names: dict[str, str] = {}  # Of the recent campaigns, by path.


def load_settings(folders: Folders) -> tuple[Settings, str]:
    """Never fails. The text says so if a damaged file was set aside."""
    try:
        return _load(folders)
    except WriteFailed as error:
        return Settings(), str(error)


def save_settings(folders: Folders, settings: Settings) -> None:
    _load(folders)  # A damaged file is never written over.
    json_files.write_object(folders.config / FILE_NAME, checked(settings), FILE_BYTES)


def _load(folders: Folders) -> tuple[Settings, str]:
    path = folders.config / FILE_NAME
    if not os.path.exists(path):
        return Settings(), ""
    try:
        return json_files.convert(json_files.read_object(path, FILE_BYTES), Settings, path.name), ""
    except Damaged as fault:
        return Settings(), f"{json_files.set_aside(path, fault)} The app starts with its usual settings."
