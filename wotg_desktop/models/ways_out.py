"""Every way in which something of a campaign leaves the window. Each is made from a Version.

The players' version is the default. The GM's own is a separate choice, named as such.
"""

from collections.abc import Callable, Collection
from itertools import takewhile

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from wotg_desktop.game.core.players_view import is_theirs
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.log_search import LogSearch
from wotg_desktop.models.views.posted_roll import roll_in_a_line, roll_in_full
from wotg_desktop.models.views.status_text import status_text
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import without_pings
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.export.version import Audience, Version, version_for

PLAYERS, GM = Audience.PLAYERS, Audience.GM


def own_version(store: Store) -> str:
    """What the whole version is called."""
    return "my own version" if store.state.about.solo else "the GM’s version"


def to_clipboard(text: str) -> str:
    QGuiApplication.clipboard().setText(text := without_pings(text))
    return text


def log(store: Store, audience: Audience = PLAYERS, search: LogSearch | None = None) -> Version:
    """All of it, or what passes a search in that audience's own words."""
    whole = version_for(audience, store.state, LogSearch().entries(store.campaign))
    return replace(whole, newest_first=filter(search.passes, whole.newest_first)) if search else whole


def entries(
    store: Store, wanted: Collection[LogEntry], write: Callable[[Version], str], audience: Audience = PLAYERS
) -> str:
    whole, places = log(store, audience), {each.position for each in wanted}
    oldest = min(places, default=(0, 0))
    since = takewhile(lambda each: each.position >= oldest, whole.newest_first)
    if not (chosen := [each for each in since if each.position in places]):
        raise Refusal(
            f"The players see nothing of that. To copy it all the same, choose {own_version(store)}."
        )
    return write(replace(whole, newest_first=chosen))


def character(store: Store, who: str, audience: Audience = PLAYERS) -> Character:
    whole = store.state.character(who)
    if audience is PLAYERS and not is_theirs(store.state, whole):
        raise Refusal(f"The players may not see {whole.possessive} sheet. Choose {own_version(store)}.")
    return _seen(store, who, audience).character(who)


def status(store: Store, who: str, audience: Audience = PLAYERS) -> str:
    state = _seen(store, who, audience)
    return status_text(
        state, state.character(who), numbers=audience is GM or is_theirs(state, state.character(who))
    )


def roll(store: Store, audience: Audience = PLAYERS, *, finished: bool = False, in_full: bool = False) -> str:
    """With `finished`, the last one, although an older one waits."""
    state = replace(store.state, pending=()) if finished else store.in_view
    write = roll_in_full if in_full else roll_in_a_line
    if text := write(version_for(audience, state).state):
        return text
    if write(state):
        raise Refusal(
            f"The players see nothing of this roll. To copy it all the same, choose {own_version(store)}."
        )
    if state.report:
        raise Refusal("This is not one roll. To copy its lines, select them in the whole log.")
    raise Refusal("There is no roll to copy yet.")


def copy_status(store: Store, audience: Audience = PLAYERS) -> None:
    to_clipboard(status(store, store.actor.id, audience))
    store.say(f"{store.actor.possessive} status is copied")


def copy_roll(
    store: Store, audience: Audience = PLAYERS, *, finished: bool = False, in_full: bool = False
) -> None:
    text = to_clipboard(roll(store, audience, finished=finished, in_full=in_full))
    store.say(f"The roll is copied. {text.splitlines()[0]}")


def _seen(store: Store, who: str, audience: Audience) -> Campaign:
    state = version_for(audience, store.state).state
    if who not in state.characters:
        raise Refusal(
            f"The players do not know of {store.state.character(who).name}. Choose {own_version(store)}."
        )
    return state
