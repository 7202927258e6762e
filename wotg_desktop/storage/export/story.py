"""Sentences about what happened, from the typed fields of events."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from wotg_desktop.game.core.foe_numbering import stem_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Ending, Event, EventKind, Fate, Tone
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.words import counted, listed, spelt

_MOST_NAMES = 5


def is_sentence(line: str) -> bool:
    return line.rstrip("”’\"')」").endswith((*".!?…。！？",))


def _people(names: Iterable[str]) -> str:
    """Copies are counted, and a crowd is cut short."""
    copies: dict[str, list[str]] = {}
    for name in names:
        copies.setdefault(stem_of(name), []).append(name)
    told = [_copies(stem, len(each)) if each[1:] else each[0] for stem, each in copies.items()]
    return listed([*told[: _MOST_NAMES - 1], "others"] if told[_MOST_NAMES:] else told)


def _copies(name: str, count: int) -> str:
    takes_an_s = name[-1:] in set("abcdegiklmnpqrtw") and not name.endswith("man")
    return f"{spelt(count)} {name}s" if takes_an_s else f"{name} ({spelt(count)} of them)"


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _named(events: Iterable[Event], *kinds: EventKind) -> dict[str, str]:
    return {who: name for each in events if each.kind in kinds for who, name in each.who.items()}


def _ended(ending: Ending, rounds: int) -> Iterator[str]:
    foes = [each for each in ending.fighters if each.side is Side.FOE]
    allies = _people(each.name for each in ending.fighters if each.side is Side.ALLY)
    length = f"{spelt(rounds)} round{'s' * (rounds != 1)}"
    result = {True: f", and won in {length}", False: f", and lost in {length}", None: f" for {length}"}
    heroes = f"With {allies}, the heroes" if allies else "The heroes"
    against = f" {_people(each.name for each in foes)}" if foes else ""
    routed = ending.heroes_won and all(each.fate is Fate.FELL for each in foes)
    yield (
        f"{heroes} beat{against} in {length}."
        if routed
        else f"{heroes} fought{against}{result[ending.heroes_won]}."
    )
    fates = {Fate.FELL: "went down", Fate.FLED: "escaped", Fate.YIELDED: "yielded"}
    for fate, verb in fates.items():
        if (who := [each.name for each in foes if each.fate is fate]) and not routed:
            yield _sentence(f"{_people(who)} {verb}")
    for fate, verb in {Fate.FELL: "fell", Fate.FLED: "left the fight"}.items():
        if who := [each.name for each in ending.fighters if each.side.is_party and each.fate is fate]:
            yield _sentence(f"{_people(who)} {verb}")


def _fight(state: Campaign, events: Sequence[Event]) -> str:
    """One from before version 3 has no Ending, and one that is still going on has none yet."""
    deeds = (e for e in events if e.who and not e.tone.is_quiet and e.kind is not EventKind.ARRIVAL)
    if not any(deeds):
        return ""
    end = next((each for each in events if each.kind is EventKind.FIGHT_ENDS), None)
    if end and end.ending:
        return " ".join(_ended(end.ending, end.round))
    if summary := next((each.text for each in events if each.kind is EventKind.FIGHT_OVER), ""):
        return summary
    others = (name for who, name in _in_fights(events).items() if not _is_of_the_party(state, who))
    fight = f"A fight with {foes}" if (foes := _people(others)) else "A fight"
    sentences = [
        f"{fight} lasted {counted(end.round, 'round')}"
        if end
        else f"{fight} had reached round {events[-1].round}"
    ]
    for kind, verb in {
        EventKind.FALL: "fell",
        EventKind.FLIGHT: "left it",
        EventKind.YIELDING: "yielded",
    }.items():
        sentences += [f"{who} {verb}"] if (who := _people(_named(events, kind).values())) else []
    return " ".join(map(_sentence, sentences))


def _is_of_the_party(state: Campaign, who: str) -> bool:
    return who in state.characters and state.characters[who].sheet.side.is_party


def _in_fights(events: Iterable[Event]) -> dict[str, str]:
    named = (each.seen if each.kind is EventKind.ROLL_CALL else each.who for each in events if each.round)
    return {who: name for each in named for who, name in each.items()}


def _line(event: Event) -> str:
    if event.tone is Tone.NOTE:
        text = " ".join(event.text.split())
        return text if is_sentence(text) else f"{text}."
    if event.kind is EventKind.UNMASKING:
        return _sentence(f"{event.what} turned out to be {listed(event.who.values())}")
    if contest := event.contest:
        left = "ended undecided" if event.kind is EventKind.CONTEST_PUT_AWAY else "stands"
        name = (
            f"A duel of words between {listed(contest.sides)}" if contest.duellists else f"“{contest.name}”"
        )
        return contest.result or f"{name} {left} at {contest.standing}."
    return ""


def scene_story(state: Campaign, events: Sequence[Event], last_word: Collection[int]) -> Iterator[str]:
    """Who was met, and then the rest in order. `last_word` has the id() of each contest's last event."""
    fought = _in_fights(events).keys()
    heroes = {who for who, each in state.characters.items() if each.sheet.is_hero}
    met = {
        who: name
        for who, name in _named(events, EventKind.ARRIVAL).items()
        if who not in heroes and who not in fought
    }
    if met:
        yield f"The heroes met {_people(met.values())}."
    fight: list[Event] = []
    after: list[str] = []  # Contests that were settled in it.
    for event in events:
        if (fight or after) and (not event.round or event.kind is EventKind.FIGHT_BEGINS):
            yield from filter(None, [_fight(state, fight), *after])
            fight, after = [], []
        if event.contest and id(event) not in last_word:
            continue
        if event.contest and event.round:
            after.append(_line(event))
        elif line := _line(event):
            yield line
        elif event.round:
            fight.append(event)
    yield from filter(None, [_fight(state, fight), *after])


def days_passed(days: int) -> str:
    return "A day passed." if days == 1 else _sentence(f"{spelt(days)} days passed")


def lasting_harm(state: Campaign, events: Sequence[Event], later: Iterable[Event]) -> str:
    """Harm that was since made a secret is not told: it is neither on them now, nor known to be over."""

    def harms(some: Iterable[Event], kind: EventKind) -> dict[tuple[str, str], str]:
        return {(who, e.what): name for e in some if e.kind is kind for who, name in e.who.items()}

    latest = {
        (who, e.what): e.kind
        for e in events
        if e.kind in (EventKind.LASTING_HARM, EventKind.RECOVERY)
        for who in e.who
    }
    known = {(who, e.rules.state) for who, each in state.characters.items() for e in each.vitals.effects}
    known |= harms(later, EventKind.RECOVERY).keys()
    suffered, rid = harms(events, EventKind.LASTING_HARM), harms(events, EventKind.RECOVERY)
    told: dict[str, list[str]] = {}
    for (who, what), name in (suffered | rid).items():
        if latest[who, what] is EventKind.RECOVERY:
            told.setdefault(f"{'came through' if (who, what) in suffered else 'got over'} {what}", []).append(
                name
            )
        elif (who, what) in known:
            told.setdefault(f"came away with {what}", []).append(name)
    return " ".join(_sentence(f"{_people(names)} {deed}") for deed, names in told.items())
