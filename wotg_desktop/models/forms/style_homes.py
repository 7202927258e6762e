"""Where edited styles are read from and saved: a protocol, and its form for a sheet."""

from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.campaign.roster import EditSheet
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.kung_fu.styles import Style

Styles = tuple[Style, ...]


class StyleHome(Protocol):
    @property
    def key(self) -> str:
        """Tells its drafts from those of other homes."""

    @property
    def in_campaign(self) -> bool:
        """If so, `put` only makes a command. If not, it saves them itself and gives None."""

    def name(self, state: Campaign) -> str: ...

    def get(self, state: Campaign) -> Styles | None:
        """None once the home has gone."""

    def put(self, state: Campaign, styles: Styles) -> Command | None: ...


class OnSheet(Struct, frozen=True):
    key: str  # The character's id.
    in_campaign: bool = True

    def name(self, state: Campaign) -> str:
        return state.characters[self.key].name if self.key in state.characters else ""

    def get(self, state: Campaign) -> Styles | None:
        return state.characters[self.key].sheet.styles if self.key in state.characters else None

    def put(self, state: Campaign, styles: Styles) -> Command:
        return EditSheet(self.key, replace(state.character(self.key).sheet, styles=styles))
