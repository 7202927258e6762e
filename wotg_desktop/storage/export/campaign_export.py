"""A campaign for other programs to read: its present state and its log, as one JSON object."""

from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import asdict

from wotg_desktop.game.core.players_log import as_now_shared
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.storage.campaign.campaign_file import CampaignFile
from wotg_desktop.storage.campaign.log import LogEntry, read_log
from wotg_desktop.storage.campaign.search import Filter
from wotg_desktop.storage.characters.character_file import character_to_dict
from wotg_desktop.storage.characters.side_format import add_roles
from wotg_desktop.storage.characters.technique_format import split_all
from wotg_desktop.storage.disk.text_files import readable_json
from wotg_desktop.storage.migrations import VERSIONS

FORMAT = "wotg-campaign"


def whole_log(file: CampaignFile) -> list[LogEntry]:
    """Oldest first, up to the present."""
    with file.reading() as db:
        return list(read_log(db, (file.header.cursor + 1, 0), Filter()))[::-1]


def _as_in_files(id: str, encounter: Encounter) -> object:
    """Its foes have the keys that they have in a character file."""
    key = f"encounters/{id}"
    return add_roles("campaign", split_all("campaign", {key: to_builtins(encounter)}))[key]


def campaign_to_json(state: Campaign, entries: Sequence[LogEntry]) -> bytes:
    return readable_json(
        {
            "format": FORMAT,
            "version": VERSIONS["campaign"],
            "name": state.about.name,
            **asdict(state),
            "encounters": {id: _as_in_files(id, each) for id, each in state.encounters.items()},
            "characters": [character_to_dict(each) for each in state.characters.values()],
            "log": [
                {"id": each.id, "step": each.step, "at": each.at, **asdict(as_now_shared(state, each.event))}
                for each in entries
            ],
        }
    )
