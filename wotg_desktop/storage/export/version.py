"""What leaves the app is made from a Version, and only `version_for` makes one."""

from collections.abc import Iterable
from enum import Enum

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.players_log import as_now_shared
from wotg_desktop.game.core.players_view import players_view
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.storage.campaign.log import LogEntry, players_entries


class Audience(Enum):
    PLAYERS = "players"
    GM = "gm"


class Version(Struct, frozen=True):
    """A campaign and its log, with nothing in either that its audience may not know."""

    state: Campaign
    newest_first: Iterable[LogEntry]  # It may be read only once.


def version_for(
    audience: Audience, state: Campaign, newest_first: Iterable[LogEntry] = (), marker: str | None = None
) -> Version:
    """Give it the log from the present back, and narrow it afterwards. See `players_view` for `marker`."""
    if audience is Audience.GM:
        return Version(
            state, (replace(each, event=as_now_shared(state, each.event)) for each in newest_first)
        )
    return Version(players_view(state, marker), players_entries(state, newest_first))
