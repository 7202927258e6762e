"""The log as Markdown, plain text or BBCode, under headings for each session, scene and round."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto

from wotg_desktop.game.state.campaign import PlaySession
from wotg_desktop.game.state.events import Event
from wotg_desktop.rules.words import without_pings
from wotg_desktop.storage.export.version import Version


class _Kind(Enum):
    TITLE = auto()
    SESSION = auto()
    NOTES = auto()
    SCENE = auto()
    ROUND = auto()
    ENTRY = auto()
    DETAIL = auto()


_Line = tuple[_Kind, str]

_HASHES = {_Kind.TITLE: "#", _Kind.SESSION: "##", _Kind.SCENE: "###", _Kind.ROUND: "####"}
_BULLETS = {_Kind.ENTRY: "- ", _Kind.DETAIL: "  - "}
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^([0-9]+)(?=[.)])")


def as_markdown(version: Version, session: int | None = None) -> str:
    """The whole log, or one play session's."""
    state = version.state
    evenings = {n: each for n, each in enumerate(state.sessions, 1) if session in (None, n)}
    events = [event for event in _events(version) if session in (None, event.session)]
    title = (_Kind.TITLE, state.about.name or "Campaign")
    parts, previous = [], _Kind.TITLE
    for kind, words in [title, *_outline(events, evenings)]:
        lines = [escaped(line) for line in _lines(words)]
        if not (kind in _BULLETS and previous in _BULLETS):
            parts.append("")
        if kind in _HASHES:
            parts.append(f"{_HASHES[kind]} {' '.join(lines)}")
        elif kind in _BULLETS:
            parts.append(_BULLETS[kind] + f"  \n{' ' * len(_BULLETS[kind])}".join(lines))
        else:
            parts.append("> " + "\n>\n> ".join(lines))
        previous = kind
    return "\n".join(parts[1:]) + "\n"


def as_text(version: Version) -> str:
    return _flat(_outline(_events(version), {}), "{}")


def as_bbcode(version: Version) -> str:
    # BBCode has no escape that every forum knows. A zero-width space stops a tag, and does not show.
    outline = _outline(_events(version), {})
    return _flat(((kind, words.replace("[", "[\u200b")) for kind, words in outline), "[b]{}[/b]")


def _flat(outline: Iterable[_Line], heading: str) -> str:
    lines: list[str] = []
    under_heading = True
    for kind, words in outline:
        if kind in _HASHES:
            lines += ([] if under_heading else [""]) + [heading.format(" ".join(_lines(words)))]
        else:
            lines += [f"    {line}" if kind is _Kind.DETAIL else line for line in _lines(words)]
        under_heading = kind in _HASHES
    return "".join(f"{line}\n" for line in lines)


def _events(version: Version) -> list[Event]:
    return [entry.event for entry in version.newest_first][::-1]


def _outline(events: Sequence[Event], evenings: dict[int, PlaySession]) -> Iterator[_Line]:
    """Each of `evenings` gets its heading and notes, even if nothing was logged in it."""
    waiting = dict(evenings)
    names = {event.scene: event.scene_name for event in events}  # The latest name of each.
    in_sessions = bool(evenings) or any(event.session for event in events)
    here: tuple[int, ...] = ()
    for event in events:
        place = (event.session, event.scene, event.round)
        if in_sessions and place[:1] != here[:1]:
            for number in [number for number in waiting if number < event.session]:
                yield from _session(number, waiting.pop(number))
            yield from _session(event.session, waiting.pop(event.session, None))
        if place[:2] != here[:2]:
            yield _Kind.SCENE, ": ".join(filter(None, (f"Scene {event.scene}", names[event.scene])))
        if place != here and (event.round or place[:2] == here[:2]):
            yield _Kind.ROUND, f"Round {event.round}" if event.round else "After the fight"
        here = place
        yield _Kind.ENTRY, event.text
        if event.detail:
            yield _Kind.DETAIL, event.detail
    for number, evening in waiting.items():
        yield from _session(number, evening)


def _session(number: int, evening: PlaySession | None) -> Iterator[_Line]:
    title = f"Session {number}" if number else "Outside a session"
    yield _Kind.SESSION, f"{title}: {evening.date}" if evening and evening.date else title
    if evening and evening.notes.strip():
        yield _Kind.NOTES, evening.notes


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def escaped(line: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", without_pings(line)))
