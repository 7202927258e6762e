"""What the players may read of the log."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event, EventKind, Tone, roll_call


def note_key(note: Event) -> str:
    """The same words, written twice in one scene of one session, count as one note."""
    return short_id(f"{note.session} {note.scene} {note.text}")


def is_shared(state: Campaign, note: Event) -> bool:
    return state.shared_notes.get(note_key(note), bool(note.public))


def as_now_shared(state: Campaign, event: Event) -> Event:
    """A note may have been shared, or taken back, since it was written."""
    if event.tone is not Tone.NOTE or not state.shared_notes:
        return event
    return replace(event, public=event.text if is_shared(state, event) else "")


def _as_told(event: Event) -> Event:
    """With the players' wording and names, and nothing else."""
    who = {who: event.seen.get(who, name) for who, name in event.who.items()}
    return replace(event, text=event.public, detail="", who=who, changes=(), judged=None, soaked=None)


def for_players(state: Campaign, events: Iterable[Event]) -> Iterator[Event | None]:
    """Each event as the players may have it, or None. The events must run from the newest back.

    An event is worded for the players when it happens. What cannot be known then is that a foe will be
    hidden a moment later, so their arrival and any bookkeeping since their last deed are taken back here.
    """
    unmet = {who for who, each in state.characters.items() if each.is_unseen}
    for event in events:
        if event.kind is EventKind.HIDING:
            unmet |= event.who.keys()
        event = as_now_shared(state, event)
        if not event.public:
            yield None
        elif event.kind is EventKind.ROLL_CALL and not unmet.isdisjoint(event.seen):
            seen = {who: name for who, name in event.seen.items() if who not in unmet}
            yield _as_told(replace(event, public=roll_call(event.round, seen.values()), seen=seen))
        elif unmet.isdisjoint(event.who):
            yield _as_told(event)
        elif event.kind is EventKind.ARRIVAL or event.tone.is_quiet:
            yield None
        else:
            unmet -= event.who.keys()
            yield _as_told(event)
