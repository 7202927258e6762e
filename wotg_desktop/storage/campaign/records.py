"""A campaign as separate records, so that a step stores only what it changed.

Each field of the campaign is a record under its own name. For a collection that record lists the members,
and each member is a record too: `sessions/3`. A character has one for each part: `vitals/<id>`.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import NODEFAULT
from msgspec.json import Decoder
from msgspec.structs import fields

from wotg_desktop.game.state.campaign import Campaign, Encounter, Note, PlaySession
from wotg_desktop.rules.character import Character
from wotg_desktop.storage.campaign.packing import Unsound

# Gives a record's value by key, or NODEFAULT if there is none.
Fetch = Callable[[str], Any]

_COLLECTIONS = ("characters", "encounters", "sessions", "notes")
_WHOLE = {field.name: field.type for field in fields(Campaign) if field.name not in _COLLECTIONS}
_PARTS = {field.name: field.type for field in fields(Character) if field.name != "id"}
_MEMBERS = {**_PARTS, "encounters": Encounter, "sessions": PlaySession, "notes": Note}


def split(state: Campaign) -> dict[str, Any]:
    records = {name: getattr(state, name) for name in _WHOLE}
    sessions = {str(number): each for number, each in enumerate(state.sessions, 1)}
    records["characters"] = tuple(state.characters)
    for part in _PARTS:
        records |= {f"{part}/{id}": getattr(each, part) for id, each in state.characters.items()}
    for name, members in (("encounters", state.encounters), ("sessions", sessions), ("notes", state.notes)):
        records[name] = tuple(members)
        records |= {f"{name}/{id}": member for id, member in members.items()}
    return records


def join(fetch: Fetch, like: Campaign) -> Campaign:
    """The campaign that the records make. Whatever is unchanged from `like` keeps its identity."""

    def needed(key: str) -> Any:
        if (value := fetch(key)) is NODEFAULT:
            raise Unsound(f"the record “{key}” is missing")
        return value

    characters = {id: join_character(fetch, id) for id in needed("characters")}
    for id, character in characters.items():
        characters[id] = _same(character, like.characters.get(id))
    encounters = {id: needed(f"encounters/{id}") for id in needed("encounters")}
    sessions = tuple(needed(f"sessions/{number}") for number in needed("sessions"))
    notes = {id: needed(f"notes/{id}") for id in _found(fetch, {"ids": "notes"}).get("ids", ())}
    return Campaign(
        notes=like.notes if _in_order(notes, like.notes) else notes,
        characters=like.characters if _in_order(characters, like.characters) else characters,
        encounters=like.encounters if _in_order(encounters, like.encounters) else encounters,
        sessions=_same(sessions, like.sessions),
        **_found(fetch, {name: name for name in _WHOLE}),
    )


def join_character(fetch: Fetch, id: str) -> Character:
    try:
        return Character(id, **_found(fetch, {part: f"{part}/{id}" for part in _PARTS}))
    except TypeError:
        raise Unsound("part of a character is missing") from None


def decoder_for(key: str) -> Decoder[Any]:
    kind, slash, _ = key.partition("/")
    return _decoder(kind, bool(slash))


@cache
def _decoder(kind: str, member: bool) -> Decoder[Any]:
    types = _MEMBERS if member else _WHOLE | dict.fromkeys(_COLLECTIONS, tuple[str, ...])
    if kind not in types:
        raise Unsound("it holds a record of an unknown kind")
    return Decoder(types[kind])


def _found(fetch: Fetch, keys: dict[str, str]) -> dict[str, Any]:
    """A field with no record takes its default, so that adding one needs no rewriting."""
    return {name: value for name, key in keys.items() if (value := fetch(key)) is not NODEFAULT}


def _same(new: Any, old: Any) -> Any:
    return old if new == old else new


def _in_order(new: dict[str, Any], old: dict[str, Any]) -> bool:
    return list(new.items()) == list(old.items())
