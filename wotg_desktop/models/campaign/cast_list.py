"""The rows of the cast list: everyone under headings, or what one search finds in the whole campaign."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from wotg_desktop.game.core.sides import is_beaten
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.notation.known_foes import folded_name
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.words import folded
from wotg_desktop.storage.campaign.log import LogEntry

MOST_LOGGED = 40  # Entries that a search lists. The log's own window has them all.

_Kind = Literal["heading", "person", "notes", "encounters", "sessions", "log"]

_GROUPS = {Side.HERO: "Heroes", Side.ALLY: "Allies", Side.FOE: "Foes", Side.NEITHER: "Others"}
_BEATEN = "Beaten foes"  # They gather with every fight, so they come last.
_NUMBER = re.compile("[0-9]+")
_folded = lru_cache(maxsize=8192)(folded)


class Order(StrEnum):
    SIDE = "By side"
    NAME = "By name"
    NEWEST = "Newest first"
    STAGE = "On stage first"


class CastRow(Struct, frozen=True):
    kind: _Kind
    key: str
    text: str
    aside: str = ""
    person: Character | None = None
    entry: LogEntry | None = None


class _Listed(Struct, frozen=True):
    row: CastRow
    group: str
    name: str  # This and the rest are folded.
    sorted_as: str
    text: str
    tags: tuple[str, ...]


def standing(state: Campaign, person: Character) -> list[str]:
    """What is unusual about how they stand now."""
    vitals = person.vitals
    words = (
        "absent tonight" if vitals.absent else "",
        f"fled in session {vitals.fled}" if vitals.fled else "fled" if vitals.fled == 0 else "",
        "hidden" if vitals.hidden else "",
        f"seen as “{vitals.seen_as}”" if vitals.seen_as else "",
        "in reserve" if vitals.wave else "",
        person.health_word(state.table) if person.levels_lost or (person.sheet.mob and vitals.damage) else "",
    )
    return list(filter(None, words))


def _tag_counts(state: Campaign) -> list[tuple[str, int]]:
    """The commonest first. Spellings that differ only in case or accents are one tag."""
    tags = [tag for each in state.characters.values() for tag in each.sheet.tags]
    spelt = {folded_name(tag): tag for tag in reversed(tags)}
    counts = Counter(map(folded_name, tags))
    return [(spelt[key], counts[key]) for key in sorted(counts, key=lambda key: (-counts[key], key))]


def read_tags(text: str) -> tuple[str, ...]:
    tags = (" ".join(each.split()) for each in text.replace("，", ",").replace("、", ",").split(","))
    return tuple({folded(tag): tag for tag in tags if tag}.values())


class Cast:
    """Everyone's row and searched text are worked out once, so that a key press only filters them."""

    def __init__(self, state: Campaign, earlier: "Cast | None" = None) -> None:
        known = earlier._people if earlier and earlier.state.table is state.table else {}
        self.state: Campaign = state
        self.tags = dict(_tag_counts(state))
        self._people: dict[str, _Listed] = {
            who: old if (old := known.get(who)) and old.row.person is each else _listed(state, each)
            for who, each in state.characters.items()
        }
        self._by_name = sorted(self._people.values(), key=lambda each: each.sorted_as)

    def rows(self, order: Order, tag: str) -> list[CastRow]:
        people = _tagged(reversed(self._people.values()) if order is Order.NEWEST else self._by_name, tag)
        if order in (Order.NEWEST, Order.NAME):
            return [each.row for each in people]
        titles = (*_GROUPS.values(), _BEATEN, "On stage", "Off stage")
        groups: dict[str, list[CastRow]] = {each: [] for each in titles}
        for each in people:
            staged = order is Order.STAGE and self.state.is_on_stage(each.row.key)
            stage = "On stage" if staged else "Off stage"
            groups[each.group if order is Order.SIDE else stage].append(each.row)
        return [row for title, rows in groups.items() for row in _under(title, rows)]

    def found(self, text: str, tag: str, logged: Iterable[LogEntry]) -> list[CastRow]:
        """Whatever holds every word. People whose name does come before those who have them elsewhere."""
        state, words = self.state, folded(text).split()
        named = people = _tagged(self._by_name, tag)
        for word in words:
            people = [each for each in people if word in each.text]
            named = [each for each in named if word in each.name]
        rows = {each.row.key: each.row for each in (*named, *people)}
        notes = ((id, each.name, each.text) for id, each in state.notes.items())
        encounters = (
            (id, each.name, each.notes, *(troop.sheet.name for wave in each.waves for troop in wave))
            for id, each in state.encounters.items()
        )
        sessions = [
            (str(n), f"Session {n}", s.date, s.notes, s.recap) for n, s in enumerate(state.sessions, 1)
        ]
        return [
            *_under("People", list(rows.values())),
            *_under("Notes", _pages("notes", notes, words)),
            *_under("Encounters", _pages("encounters", encounters, words)),
            *_under("Play sessions", _pages("sessions", reversed(sessions), words)),
            *_under("The log", [_logged(each) for each in logged]),
        ]


def _tagged(people: Iterable[_Listed], tag: str) -> list[_Listed]:
    wanted = folded(tag)
    return [each for each in people if not tag or wanted in each.tags]


def _listed(state: Campaign, person: Character) -> _Listed:
    sheet = person.sheet
    about = " ".join(sheet.description[:200].split()) or ", ".join(sheet.tags)
    row = CastRow(
        "person", person.id, sheet.name, " · ".join(filter(None, (*standing(state, person), about))), person
    )
    texts = (
        sheet.name,
        sheet.epithet,
        sheet.description,
        sheet.player,
        sheet.origin,
        sheet.notes,
        *sheet.tags,
    )
    name, tags = folded_name(sheet.name), tuple(map(folded_name, sheet.tags))
    sorted_as = _NUMBER.sub(lambda number: number[0].zfill(6), name)  # Guard 2 comes before Guard 10.
    group = _BEATEN if is_beaten(person) else _GROUPS[sheet.side]
    return _Listed(row, group, name, sorted_as, " ".join(map(_folded, texts)), tags)


def _pages(kind: _Kind, pages: Iterable[tuple[str, ...]], words: list[str]) -> list[CastRow]:
    """Each page is its key, its name, and the rest of its text."""
    return [
        CastRow(kind, key, name, _excerpt(rest, words))
        for key, name, *rest in pages
        if all(any(word in _folded(text) for text in (name, *rest)) for word in words)
    ]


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
