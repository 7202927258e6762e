"""The rows of the cast list: everyone under headings, or what one search finds in the whole campaign."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.text.known_foes import folded_name
from wotg_desktop.rules.text.words import folded
from wotg_desktop.storage.campaign.log import LogEntry

MOST_LOGGED = 40  # Entries that a search lists. The log's own window has them all.

_GROUPS = {Side.HERO: "Heroes", Side.ALLY: "Allies", Side.FOE: "Foes", Side.NEITHER: "Others"}
_folded = lru_cache(maxsize=8192)(folded)


class Order(StrEnum):
    SIDE = "By side"
    NAME = "By name"
    NEWEST = "Newest first"
    STAGE = "On stage first"


class CastRow(Struct, frozen=True):
    kind: Literal["heading", "person", "notes", "encounters", "sessions", "log"]
    key: str
    text: str
    aside: str = ""
    person: Character | None = None
    entry: LogEntry | None = None


def standing(state: Campaign, person: Character) -> list[str]:
    """What is unusual about how they stand now."""
    vitals = person.vitals
    words = (
        "absent tonight" if vitals.absent else "",
        "hidden" if vitals.hidden else "",
        "in reserve" if vitals.wave else "",
        person.health_word(state.table) if person.levels_lost or (person.sheet.mob and vitals.damage) else "",
    )
    return list(filter(None, words))


def tag_counts(state: Campaign) -> list[tuple[str, int]]:
    """The commonest first. Spellings that differ only in case or accents are one tag."""
    tags = [tag for each in state.characters.values() for tag in each.sheet.tags]
    spelt = {folded_name(tag): tag for tag in reversed(tags)}
    counts = Counter(map(folded_name, tags))
    return [(spelt[key], counts[key]) for key in sorted(counts, key=lambda key: (-counts[key], key))]


def read_tags(text: str) -> tuple[str, ...]:
    tags = (" ".join(each.split()) for each in text.replace("，", ",").replace("、", ",").split(","))
    return tuple({folded(tag): tag for tag in tags if tag}.values())


def cast_rows(state: Campaign, order: Order, tag: str) -> list[CastRow]:
    people = _tagged(state, tag)
    if order is Order.NEWEST:
        return [_person(state, each) for each in reversed(people)]
    people.sort(key=lambda each: folded_name(each.name))
    if order is Order.NAME:
        return [_person(state, each) for each in people]
    groups: dict[str, list[CastRow]] = {each: [] for each in (*_GROUPS.values(), "On stage", "Off stage")}
    for each in people:
        stage = "On stage" if order is Order.STAGE and state.is_on_stage(each.id) else "Off stage"
        groups[_GROUPS[each.sheet.fights_for] if order is Order.SIDE else stage].append(_person(state, each))
    return [row for title, rows in groups.items() for row in _under(title, rows)]


def found_rows(state: Campaign, text: str, tag: str, logged: Iterable[LogEntry]) -> list[CastRow]:
    """Whatever holds every word. People whose name does come before those who have them elsewhere."""
    words = folded(text).split()

    def holds(*texts: str) -> bool:
        whole = _folded("\n".join(texts))
        return all(word in whole for word in words)

    def pages(
        kind: Literal["notes", "encounters", "sessions"], all: Iterable[tuple[str, ...]]
    ) -> list[CastRow]:
        return [
            CastRow(kind, key, name, _excerpt(rest, words)) for key, name, *rest in all if holds(name, *rest)
        ]

    people = [each for each in _tagged(state, tag) if holds(*_searched(each))]
    people.sort(key=lambda each: (not holds(each.name), folded_name(each.name)))
    notes = ((id, each.name, each.text) for id, each in state.notes.items())
    encounters = (
        (id, each.name, each.notes, *(troop.sheet.name for wave in each.waves for troop in wave))
        for id, each in state.encounters.items()
    )
    sessions = [(str(n), f"Session {n}", s.date, s.notes, s.recap) for n, s in enumerate(state.sessions, 1)]
    return [
        *_under("People", [_person(state, each) for each in people]),
        *_under("Notes", pages("notes", notes)),
        *_under("Encounters", pages("encounters", encounters)),
        *_under("Play sessions", pages("sessions", reversed(sessions))),
        *_under("The log", [_logged(each) for each in logged]),
    ]


def _tagged(state: Campaign, tag: str) -> list[Character]:
    wanted = folded(tag)
    return [c for c in state.characters.values() if not tag or wanted in map(folded_name, c.sheet.tags)]


def _searched(person: Character) -> Iterator[str]:
    sheet = person.sheet
    yield from (sheet.name, sheet.epithet, sheet.description, sheet.player, sheet.origin, sheet.notes)
    yield from sheet.tags


def _person(state: Campaign, person: Character) -> CastRow:
    about = person.sheet.description[:200] or ", ".join(person.sheet.tags)
    aside = " · ".join(filter(None, (*standing(state, person), about)))
    return CastRow("person", person.id, person.name, aside, person)


def _logged(entry: LogEntry) -> CastRow:
    session = entry.event.session
    text = " ".join(entry.event.text[:300].split())
    return CastRow("log", entry.id, text, f"session {session}" if session else "", entry=entry)


def _under(title: str, rows: list[CastRow]) -> list[CastRow]:
    return [CastRow("heading", title, title), *rows] if rows else []


def _excerpt(texts: Iterable[str], words: list[str]) -> str:
    """From just before the first place where a word was found."""
    for text in texts:
        if words and (at := _folded(text).find(words[0])) >= 0:
            first = max(_folded(text).count(" ", 0, at) - 1, 0)
            return ("…" if first else "") + " ".join(text.split()[first : first + 20])[:200]
    return ""
