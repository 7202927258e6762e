"""The character file: one readable JSON object that is complete in itself."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from wotg_desktop.rules.character import Character, Vitals, full_chi
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.abilities import OfferEffect
from wotg_desktop.rules.kung_fu.boosts import away_from_the_table
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.rules.validity import checked, explain
from wotg_desktop.rules.words import listed
from wotg_desktop.storage.characters.lenient_json import key_of, shaped
from wotg_desktop.storage.characters.portrait import check_portrait
from wotg_desktop.storage.characters.side_format import add_roles, take_roles
from wotg_desktop.storage.characters.technique_format import join_all, split_all
from wotg_desktop.storage.disk.text_files import read_json, read_text, readable_json
from wotg_desktop.storage.migrations import VERSIONS, migrate, walkers
from wotg_desktop.text.import_result import ImportResult, Label
from wotg_desktop.text.sheets import read_sheet
from wotg_desktop.text.sheets.layout.spreadsheet import cells_as_text
from wotg_desktop.text.sheets.layout.web_page import page_as_text
from wotg_desktop.text.techniques.reader import read_technique

FORMAT = "wotg-character"
FILE_BYTES = 5_000_000

_ENVELOPE = ("format", "version", "id", "vitals", "portrait", "received")
_SHEET, _VITALS = inspect.multi_type_info((Sheet, Vitals))
_FAMILY_OF = {key_of(family): family for family in FAMILIES}
_USUAL = Sheet("")


def character_to_dict(character: Character) -> dict[str, Any]:
    """Plain values, with every default written out."""
    sheet = replace(
        character.sheet,
        attributes={each: character.sheet.attribute(each) for each in Attribute},
        skills={each: character.sheet.rating(each) for each in Skill},
    )
    vitals = replace(character.vitals, chi=character.chi, boosts=away_from_the_table(character.vitals.boosts))
    whole = replace(character, sheet=sheet, vitals=vitals)
    data = msgspec.json.decode(msgspec.json.encode(whole))
    head = {"format": FORMAT, "version": VERSIONS["character"], "id": character.id}
    rest = {key: data[key] for key in ("vitals", "portrait", "received")}
    return add_roles("character", split_all("character", {**head, **data["sheet"], **rest}))


def character_to_json(character: Character) -> bytes:
    data = readable_json(character_to_dict(character))
    if len(data) > FILE_BYTES:  # It could not be read back.
        raise Refusal(
            f"A character file can be {FILE_BYTES:,} bytes at most, and this would be {len(data):,}."
        )
    return data


def read_character(path: str | Path) -> ImportResult:
    """A character file, or a typed sheet saved as text, as a web page or as a spreadsheet."""
    path = Path(path)
    text, name = sheet_text(path), f"“{path.name}”"
    return (
        character_from_json(text, name) if path.suffix.lower() == ".json" else character_from_text(text, name)
    )


def sheet_text(path: Path) -> str:
    text = read_text(path, FILE_BYTES)
    as_text = {".html": page_as_text, ".htm": page_as_text, ".csv": cells_as_text, ".tsv": cells_as_text}
    return as_text.get(path.suffix.lower(), str)(text)


def is_character_file(text: str) -> bool:
    return bool(re.match(r'\s*\{\s*"', _unfenced(text)))


def character_from_text(text: str, what: str = "That text") -> ImportResult:
    """Whichever it is: the content of a character file, or a typed sheet."""
    if is_character_file(text):
        return character_from_json(text, what)
    if not text.strip():
        raise Refusal("There is no text to read as a sheet.")
    reading = read_sheet(text)
    sheet, lines = reading.character.sheet, reading.lines
    rated = any(each.label not in reading.usual for each in Attribute) or sheet.weapons or sheet.styles
    named = any(line.label is Label.NAME and "name" in line.text.lower() for line in lines)
    if not (rated or named or any(line.label is Label.RATINGS for line in lines)):
        raise Refusal(
            "That does not look like a character sheet: it has no Name line, and no ratings or weapons."
        )
    return reading


def _unfenced(text: str) -> str:
    """Without the code fence that it was posted in."""
    bare = text.strip()
    return bare[3:-3].removeprefix("json") if bare.startswith("```") and bare.endswith("```") else text


def character_from_json(text: str, what: str = "That file") -> ImportResult:
    data = read_json(_unfenced(text), what, FILE_BYTES)
    if not isinstance(data, dict):
        raise Refusal(f"{what} is not a character: it should be one JSON object, in curly brackets.")
    data = _up_to_date({key_of(k) if key_of(k) in _ENVELOPE else k: v for k, v in data.items()}, what)
    try:
        return _read(data)
    except msgspec.ValidationError as error:
        raise Refusal(f"{what} cannot be read as a character: {explain(error)}.") from None
    except UnicodeError:
        raise Refusal(f"{what} holds a broken character in its text.") from None


def _up_to_date(data: dict[str, Any], what: str) -> dict[str, Any]:
    kind, version = data.get("format") or FORMAT, data.get("version")
    if key_of(str(kind)) != key_of(FORMAT):
        raise Refusal(f"{what} is not a character file: its format is {str(kind)[:60]!r}, not {FORMAT!r}.")
    version = 1 if version is None else shaped(version, inspect.IntType(), [], "version")
    if type(version) is not int or version < 1:
        raise Refusal(
            f"{what} has {str(version)[:60]!r} as its version, which must be a whole number from 1."
        )
    return migrate("character", version, data)


def _read(data: dict[str, Any]) -> ImportResult:
    unread: list[str] = []
    assumed: list[str] = []
    fields = shaped({key: value for key, value in data.items() if key not in _ENVELOPE}, _SHEET, unread)
    state = shaped(data.get("vitals") or {}, _VITALS, unread, "vitals")
    # A technique that states nothing of what it does is read from its text.
    stated = [
        bool(each.keys() & {"benefits", "abilities"}) for each in walkers.techniques("character", fields)
    ]
    join_all("character", {**fields, "vitals": state})
    take_roles("character", fields, Side.HERO)
    sheet = _completed(msgspec.convert(fields, Sheet), fields, iter(stated), assumed)
    if unread:
        sheet = replace(sheet, notes="\n".join(filter(None, (sheet.notes, *unread))))
    rest = {
        "id": shaped(data.get("id") or "", inspect.StrType(), unread),
        "vitals": state,
        "portrait": data.get("portrait") or "",
        "received": data.get("received") or {},
    }
    character = msgspec.convert({"sheet": sheet, **rest}, Character)
    vitals = replace(
        character.vitals, chi=full_chi(sheet) | character.vitals.chi, aura=state.get("aura", sheet.aura)
    )
    if not state:
        assumed.append("No vitals are given: unhurt, with full chi and Aura.")
    if len(vitals.river) > sheet.river_size:
        raise Refusal(f"The River holds {len(vitals.river)} dice, but river_size is {sheet.river_size}.")
    boosts = (replace(each, mechanics=_effects_named(each.name, each.mechanics)) for each in vitals.boosts)
    check_portrait(character.portrait)
    character = checked(replace(character, vitals=replace(vitals, boosts=tuple(boosts))))
    return ImportResult(character, tuple(assumed), (), tuple(unread))


def _completed(sheet: Sheet, given: dict[str, Any], stated: Iterator[bool], assumed: list[str]) -> Sheet:
    """The sheet with what a hand-written file leaves out filled in, and its names checked."""
    if not sheet.name.strip():
        raise Refusal("The character has no name.")
    names = {
        "weapon": [each.name for each in sheet.weapons],
        "style": [each.name for each in sheet.styles],
        "technique": [each.name for each in sheet.techniques],
        "specialty": [each.name for each in sheet.specialties],
        "trait": [each.name for each in sheet.traits],
    }
    for kind, items in names.items():
        for number, name in enumerate(items, 1):
            if not name.strip():
                raise Refusal(f"{sheet.name}’s {kind} {number} has no name.")
    if "archetype" not in given:
        assumed.append(f"No archetype is given: {_USUAL.archetype.label}.")
    if "health" not in given:
        assumed.append(f"No Health is given: {_USUAL.health} a level.")
    if missing := [each for each in Attribute if each not in given.get("attributes", ())]:
        assumed.append(f"Not given: {listed(f'{each.label} {_USUAL.attribute(each)}' for each in missing)}.")

    styles = [
        replace(
            style,
            techniques=tuple(_technique(each, next(stated), assumed) for each in style.techniques),
            effects=_families(style.name, style.effects),
        )
        for style in sheet.styles
    ]
    return replace(
        sheet,
        attributes=_USUAL.attributes | sheet.attributes,
        skills={skill: rating for skill, rating in sheet.skills.items() if rating},
        weapons=tuple(replace(each, effects=_families(each.name, each.effects)) for each in sheet.weapons),
        styles=tuple(styles),
    )


def _technique(technique: Technique, stated: bool, assumed: list[str]) -> Technique:
    given = technique.mechanics
    if stated:
        return replace(technique, mechanics=_effects_named(technique.name, given))
    technique = read_technique(replace(technique, mechanics=Mechanics(), clauses=()))
    read = technique.mechanics
    if str(read):
        assumed.append(f"{technique.name} is read from its text as: {read}.")
    if given.rounds > 1:
        read = replace(read, lasts=given.lasts, rounds=given.rounds)
    read = replace(read, channel=given.channel or read.channel, reminders=given.reminders or read.reminders)
    return replace(technique, mechanics=read)


def _effects_named(owner: str, mechanics: Mechanics) -> Mechanics:
    abilities = (
        replace(each, effect=_families(owner, (each.effect,))[0]) if isinstance(each, OfferEffect) else each
        for each in mechanics.abilities
    )
    return replace(mechanics, abilities=tuple(abilities))


def _families(owner: str, names: tuple[str, ...]) -> tuple[str, ...]:
    for name in names:
        if key_of(name) not in _FAMILY_OF:
            raise Refusal(
                f"{owner} offers {name!r}, which is no critical effect. Use {listed(FAMILIES, 'or')}."
            )
    return tuple(_FAMILY_OF[key_of(name)] for name in names)
