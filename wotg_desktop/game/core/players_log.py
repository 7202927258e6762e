"""The one filter for what the players may read of the log, on their screen and in every export."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Event, EventKind, Tone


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


def for_players(state: Campaign, events: Iterable[Event]) -> Iterator[Event | None]:
    """Each event as the players may have it, or None. The events must run from the newest back.

    An event is worded for the players when it happens. What cannot be known then is that a foe will be
    hidden a moment later, so their arrival and any bookkeeping since their last deed are taken back here.
    """
    unmet = {who: each.name for who, each in state.characters.items() if each.is_unseen}
    for event in events:
        if event.kind is EventKind.HIDING:
            unmet |= event.who
        event = as_now_shared(state, event)
        if not event.public:
            yield None
        elif event.kind is EventKind.ROLL_CALL and unmet:
            yield replace(event, public=_without(event.public, unmet.values()))
        elif unmet.keys().isdisjoint(event.who):
            yield event
        elif event.kind is EventKind.ARRIVAL or event.tone is Tone.QUIET:
            unmet |= {who: name for who, name in event.who.items() if who in unmet}
            yield None
        else:
            unmet = {who: name for who, name in unmet.items() if who not in event.who}
            yield event


def _without(roll_call: str, names: Iterable[str]) -> str:
    heading, _, order = roll_call.partition(": ")
    order = f", {order.removesuffix('.')}, "
    for name in names:
        order = order.replace(f", {name}, ", ", ", 1)
    return f"{heading}: {order[2:-2]}." if order[2:] else f"{heading}."
