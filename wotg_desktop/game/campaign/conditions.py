"""The command that edits the campaign's own conditions."""

from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.events import Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import folded, listed


class SetConditions(Command, frozen=True):
    """The campaign's own conditions. Anyone already under one keeps it as it was."""

    conditions: tuple[Condition, ...]

    def run(self, draft: Draft) -> str:
        seen = [folded(checked(each).name) for each in self.conditions]
        if "" in seen:
            raise Refusal("A condition needs a name.")
        if len(set(seen)) < len(seen):
            raise Refusal("Two conditions cannot share a name.")
        limits.within("The number of conditions", len(seen), 0, limits.ITEMS)
        renamed = [each.name for each in self.conditions] != [each.name for each in draft.state.conditions]
        draft.set(conditions=self.conditions)
        if renamed:
            listing = listed(each.name for each in self.conditions) or "none"
            draft.tell(f"The campaign’s conditions: {listing}.", public="", tone=Tone.BOOKKEEPING)
        return "Editing conditions"
