"""Typed text that is not in its campaign, kept in a file of its own so that it survives a kill."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.database import explained
from wotg_desktop.storage.disk.errors import Damaged
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.disk.locks import locked
from wotg_desktop.storage.disk.text_files import read_bytes
from wotg_desktop.storage.user import json_files

FILE_BYTES = 100_000_000


class KeptText(Struct, frozen=True):
    """What was typed in one field."""

    kind: str  # The form's.
    key: str  # Which thing of that kind.
    field: str
    text: str
    title: str = ""  # Where it was typed, in the user's words.
    reason: str = ""  # Why it was not saved. Empty if it is only unfinished.
    choices: str = ""  # What was chosen about the text, in the form's own notation.


Drafts = dict[tuple[str, str, str], KeptText]  # By kind, key and field.


def load_drafts(folders: Folders, campaign_id: str) -> tuple[Drafts, str]:
    """Never fails. The text says so if a damaged file was set aside."""
    try:
        return _load(_path(folders, campaign_id))
    except Refusal as error:
        return {}, str(error)


def save_drafts(folders: Folders, campaign_id: str, before: Drafts, after: Drafts) -> None:
    """Writes only what differs, so that a second window's drafts stay."""
    path = _path(folders, campaign_id)
    with locked(path.parent):
        found = {
            place: each for place, each in _load(path)[0].items() if place in after or place not in before
        }
        found |= {
            place: each for place, each in after.items() if each != before.get(place) or place not in found
        }
        if found:
            json_files.write_object(path, list(found.values()), FILE_BYTES)
        else:
            with explained(path.name, writing=True):
                path.unlink(missing_ok=True)


def _path(folders: Folders, campaign_id: str) -> Path:
    """By id, so that the drafts follow a campaign that is moved, copied or restored."""
    return folders.data / "drafts" / f"{campaign_id}.json"


def _load(path: Path) -> tuple[Drafts, str]:
    if not os.path.exists(path):
        return {}, ""
    data = read_bytes(path, FILE_BYTES)
    try:
        drafts = msgspec.json.decode(data, type=list[KeptText])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return {}, json_files.set_aside(path, Damaged("The file of this campaign’s drafts is damaged."))
    return {(each.kind, each.key, each.field): each for each in drafts}, ""
