"""The character that a sheet shows, and the commands that clicks on it run."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from wotg_desktop.game.campaign.roster import EditSheet
from wotg_desktop.game.character.vitals import Adjust
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.resources import Tracked
from wotg_desktop.game.prompts.choices import Answer
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.canvas.layout import KeptParts, Run


class Folds(Struct, frozen=True):
    """By the techniques' names."""

    open: Collection[str]
    helping: Mapping[str, str]  # At the present step. Each has any bonus that would outdo it.
    toggle: Callable[[str], None]


class SheetContext(Struct, frozen=True):
    store: Store
    actions: Actions
    character: Character
    table: TableRules
    wide: bool
    edit: Callable[[str], None]
    room: int  # The height that shows without scrolling.
    kept: KeptParts = field(default_factory=KeptParts)

    @property
    def now(self) -> Character:
        """For a click or a tooltip on a kept part, which may have been written some steps ago."""
        return self.store.state.character(self.character.id)

    @property
    def weapon(self) -> Weapon:
        """What they fight with, which may be a technique's own."""
        return weapon_of(self.store.state, self.character.id, attacking=True)

    def does(self, answer: Answer) -> Run:
        return partial(self.store.do, answer)

    def flow(self, start: Callable[..., Answer], *details: Any) -> Run:
        return self.does(partial(start, self.store, self.character.id, *details))

    def adjusts(self, what: Tracked, amount: int) -> Run:
        return self.does(Adjust((self.character.id,), what, amount))

    def changes(self, **fields: Any) -> Run:
        store, who = self.store, self.character.id
        return self.does(lambda: EditSheet(who, replace(store.state.character(who).sheet, **fields)))

    def edits(self, section: str) -> Run:
        return partial(self.edit, section)
