"""A character as separate facts, each of which can be compared, and taken from another copy."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.kung_fu.boosts import Boost, away_from_the_table
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Attribute, Colour, Skill


class Key(NamedTuple):
    field: str  # Of the sheet or the vitals; or "techniques" or "portrait".
    name: str = ""  # Which one, if the field holds several.
    copy: int = 0  # Tells apart those of the same name.


Facts = dict[Key, Any]  # What a character lacks has no key.

_TABLES: dict[str, type[Attribute | Skill | Colour]] = {
    "attributes": Attribute,
    "skills": Skill,
    "chi_maxima": Colour,
    "chi_modifiers": Colour,
}
_LISTS = ("specialties", "weapons", "traits", "destiny", "wishes")
_NUMBERS = ("damage", "aura", "xia_joss", "corrupt_joss", "river", "promised", "wielding")
NOW = "now "  # Starts the field of each fact that is one of the vitals.


def _named(field: str, items: Iterable[tuple[str, Any]]) -> Facts:
    seen: Counter[str] = Counter()
    found = {}
    for name, item in items:
        found[Key(field, name, seen[name])] = item
        seen[name] += 1
    return found


def sheet_facts(sheet: Sheet) -> Facts:
    apart = (*_TABLES, *_LISTS, "styles", "edited", "former_names")
    return {
        **{Key("attributes", each.value): sheet.attribute(each) for each in Attribute},
        **{Key("skills", each.value): sheet.rating(each) for each in Skill},
        **_named("specialties", ((f"{each.skill.label} ({each.name})", each) for each in sheet.specialties)),
        **{Key(field): value for field, value in asdict(sheet).items() if field not in apart},
        **{Key("chi_maxima", colour.value): most for colour, most in sheet.chi_maxima.items()},
        **{Key("chi_modifiers", colour.value): size for colour, size in sheet.chi_modifiers.items()},
        **_named("weapons", ((each.name, each) for each in sheet.weapons)),
        **_named("styles", ((each.name, replace(each, techniques=())) for each in sheet.styles)),
        **_named("techniques", ((t.name, (s.name, t)) for s in sheet.styles for t in s.techniques)),
        **_named("traits", ((each.name, each) for each in sheet.traits)),
        **_named("destiny", ((f"{each.amount} {each.reason}", each) for each in sheet.destiny)),
        **_named("wishes", ((str(each), each) for each in sheet.wishes)),
    }


def _as_sent(boosts: tuple[Boost, ...]) -> list[Boost]:
    return [replace(each, id=0) for each in away_from_the_table(boosts)]


def facts(character: Character) -> Facts:
    """Without what means something at one table only, such as a technique bought for the roll in hand."""
    vitals = character.vitals
    return {
        Key(f"{NOW}damage"): vitals.damage,
        **{Key(f"{NOW}chi", colour.value): amount for colour, amount in character.chi.items()},
        **{Key(NOW + field): getattr(vitals, field) for field in _NUMBERS},
        **_named(f"{NOW}effects", ((each.key, each) for each in vitals.effects)),
        **_named(f"{NOW}boosts", ((each.name, each) for each in _as_sent(vitals.boosts))),
        **sheet_facts(character.sheet),
        **({Key("portrait"): character.portrait} if character.portrait else {}),
    }


def _of(found: Mapping[Key, Any], field: str) -> dict[Key, Any]:
    return {key: value for key, value in found.items() if key.field == field}


def sheet_from(found: Facts, *like: Sheet) -> Sheet:
    """A technique whose style is not among the facts brings it from one of `like`."""
    styles = [*_of(found, "styles").values()]
    known = {style.name: style for sheet in like for style in sheet.styles}
    techniques: dict[str, list[Any]] = {}
    for style, technique in _of(found, "techniques").values():
        techniques.setdefault(style, []).append(technique)
    styles += [known[name] for name in techniques if all(each.name != name for each in styles)]
    tables = {
        field: {kind(key.name): value for key, value in _of(found, field).items()}
        for field, kind in _TABLES.items()
    }
    tables["skills"] = {skill: rating for skill, rating in tables["skills"].items() if rating}
    return replace(
        like[0],
        **{field: found[Key(field)] for field in Sheet.__struct_fields__ if Key(field) in found},
        **tables,
        **{field: tuple(_of(found, field).values()) for field in _LISTS},
        styles=tuple(replace(each, techniques=tuple(techniques.pop(each.name, ()))) for each in styles),
    )


def vitals_from(found: Facts, like: Vitals) -> Vitals:
    """A technique in force that stays as it is keeps its place in the roll in hand."""
    own = list(zip(_as_sent(like.boosts), like.boosts, strict=True))
    boosts = (
        next((kept for sent, kept in own if sent == each), each)
        for each in _of(found, f"{NOW}boosts").values()
    )
    return replace(
        like,
        **{field: found[Key(NOW + field)] for field in _NUMBERS},
        chi={Colour(key.name): amount for key, amount in _of(found, f"{NOW}chi").items()},
        effects=tuple(_of(found, f"{NOW}effects").values()),
        boosts=tuple(replace(each, id=number) for number, each in enumerate(boosts, 1)),
    )
