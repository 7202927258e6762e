"""A play session in about ten lines, made only of what the players may read."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from msgspec.structs import replace

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event, EventKind
from wotg_desktop.rules import limits
from wotg_desktop.rules.words import listed
from wotg_desktop.storage.export import story
from wotg_desktop.storage.export.log_export import escaped
from wotg_desktop.storage.export.version import Version

NOTHING = "There is nothing to tell yet."

_MOST_LINES = 12
_LINE_LENGTHS = (1500, 800, 500, 300, 200, 140)  # Tried in turn, until the whole is short enough.

_Scene = tuple[str, list[str]]  # Its name, if any, and what happened in it.


def recap(version: Version, number: int) -> str:
    """Plain text: the GM's edit, or else built from the log. Number 0 is what was played in no session."""
    return (version.state.sessions[number - 1].recap if number else "") or built_recap(version, number)


def latest_recap(version: Version) -> str:
    """Of the last session in which there is something to tell."""
    version, count = replace(version, newest_first=list(version.newest_first)), len(version.state.sessions)
    told = (text for n in range(count, -1, -1) if not (text := recap(version, n)).endswith(NOTHING))
    return next(told, "") or recap(version, count)


def built_recap(version: Version, number: int) -> str:
    state = version.state
    since = [
        each.event
        for each in takewhile(lambda entry: not 0 < entry.event.session < number, version.newest_first)
    ]
    events = [each for each in since if each.session == number][::-1]
    title = [state.about.name, *((f"Session {number}", state.sessions[number - 1].date) if number else ())]
    head, tail = (
        " · ".join(" ".join(each.split()) for each in title if each) or "Campaign",
        _destiny(state, events),
    )
    scenes = list(_scenes(state, events))
    if harm := story.lasting_harm(state, events, since):
        scenes.append(("", [harm]))
    if sum(bool(name) + len(lines) for name, lines in scenes) > _MOST_LINES:
        scenes = [(name, [" ".join(lines)] if lines else []) for name, lines in scenes]
    for length in _LINE_LENGTHS:
        if _fits(text := _joined(head, scenes, tail, length)):
            return text
    earlier: _Scene = ("", ["Earlier scenes are in the log."])
    endings = ([earlier, *scenes[-kept:]] for kept in range(min(len(scenes), 30), 0, -1))
    texts = (_joined(head, each, tail, _LINE_LENGTHS[-1]) for each in endings)
    return next(filter(_fits, texts), head)


def paragraphs(text: str) -> list[list[tuple[str, bool]]]:
    """Each line, and whether it is a heading: one that starts a paragraph, and is no sentence."""
    blocks = ([line.strip() for line in block.splitlines()] for block in re.split(r"\n\s*\n", text.strip()))
    return [
        [
            (line, at == 0 and len(line) <= 3 * limits.NAME_LENGTH and not story.is_sentence(line))
            for at, line in lines
        ]
        for lines in map(enumerate, blocks)
    ]


def recap_as_markdown(text: str) -> str:
    blocks = [
        "  \n".join(f"**{escaped(line)}**" if heading else escaped(line) for line, heading in block)
        for block in paragraphs(text)
    ]
    return "\n\n".join(blocks) + "\n"


def _fits(text: str) -> bool:
    return len(recap_as_markdown(text)) <= limits.RECAP_LENGTH


def _joined(head: str, scenes: Sequence[_Scene], tail: str, length: int) -> str:
    def short(line: str) -> str:
        return line if len(line) <= length else f"{line[: length - 1].rstrip()}…"

    blocks = ["\n".join(filter(None, (name, *map(short, lines)))) for name, lines in scenes]
    return "\n\n".join([head, *(list(filter(None, (*blocks, short(tail)))) or [NOTHING])])


def _scenes(state: Campaign, events: Sequence[Event]) -> Iterator[_Scene]:
    """A scene that is renamed between fights, after something has happened in it, counts as a new one."""
    last_word = {*{each.contest.id: id(each) for each in events if each.contest}.values()}
    parts: list[tuple[int, str, list[Event]]] = []
    for (scene, name), group in groupby(events, lambda event: (event.scene, event.scene_name)):
        held = list(group)
        if parts and parts[-1][0] == scene:
            _, before, earlier = parts[-1]
            if not before or held[0].round or not any(story.scene_story(state, earlier, last_word)):
                held = earlier + held
                parts.pop()
        parts.append((scene, name, held))
    days = 0
    for at, (_, name, held) in enumerate(parts):
        lines = list(story.scene_story(state, held, last_word))
        # They end a scene, so they are the first thing in the next.
        days += sum(each.amount for each in held if each.kind is EventKind.DAYS)
        # The scene in which the last session stopped is no news, unless something happens in it.
        news = bool(lines or (name and (at or any(event.kind is EventKind.SCENE for event in held))))
        if days and (news or at == len(parts) - 1):
            yield "", [story.days_passed(days)]
            days = 0
        if news:
            yield " ".join(name.split()), lines


def awards_in(events: Iterable[Event]) -> Iterator[tuple[str, str, int, str]]:
    """Each award of Destiny: to whom, their name, how much, and why."""
    for event in events:
        if event.kind is EventKind.DESTINY and event.amount > 0:
            yield from ((who, name, event.amount, event.what) for who, name in event.who.items())


def _destiny(state: Campaign, events: Sequence[Event]) -> str:
    earned: Counter[str] = Counter()
    names: dict[str, str] = {}
    reasons: dict[str, list[str]] = {}
    for who, name, amount, reason in awards_in(events):
        earned[who] += amount
        names[who] = name
        if reason:
            reasons.setdefault(who, []).append(f"{amount}: {' '.join(reason.split())}")
    groups: dict[tuple[int, str], list[str]] = {}
    for who, total in earned.most_common():
        why = "; ".join(reasons.get(who, ())).removeprefix(f"{total}: ")
        groups.setdefault((total, f" ({why})" if why else ""), []).append(names[who])
    heroes = {who for who, each in state.characters.items() if each.sheet.is_hero}
    alike = len(groups) == 1 and len(earned) > 1 and heroes <= earned.keys()
    shares = (f"{n} {'each' if alike else f'for {listed(who)}'}{why}" for (n, why), who in groups.items())
    return f"Destiny: {'; '.join(shares)}." if earned else ""
