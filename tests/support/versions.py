"""A campaign and its log as each audience gets them. The entries may come in any order."""

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.storage.export.version import Audience, version_for


def version(entries, state=None, *, players=True):
    newest_first = sorted(entries, key=lambda entry: entry.position, reverse=True)
    return version_for(Audience.PLAYERS if players else Audience.GM, state or Campaign(), newest_first)
