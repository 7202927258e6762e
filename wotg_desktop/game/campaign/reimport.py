"""Importing someone who is already at the table."""

from msgspec import field
from msgspec.structs import replace

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.updates.differences import Difference, differences, received
from wotg_desktop.rules.updates.facts import NOW, Facts, Key, facts, sheet_from, vitals_from
from wotg_desktop.rules.updates.sheet_changes import change_text
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import folded


def already_here(state: Campaign, incoming: Character) -> Character | None:
    """The same character by id, or else by name."""
    by_name = (each for each in state.characters.values() if folded(each.name) == folded(incoming.name))
    return state.characters.get(incoming.id) or next(by_name, None)


def as_received(incoming: Character) -> Character:
    """Someone new to this campaign, remembering how they arrived."""
    return replace(incoming, received=received(None, incoming))


def to_settle(state: Campaign, who: str, incoming: Character) -> list[Difference]:
    return differences(state.character(who), incoming, player=state.about.solo)


class UpdateCharacter(Command, frozen=True):
    """Settle each difference by its default, unless `chosen` says whether to take the file's."""

    who: str
    incoming: Character
    chosen: dict[Key, bool] = field(default_factory=dict)
    combined: frozenset[Key] = frozenset()  # Numbers that keep the changes of both sides.

    def run(self, draft: Draft) -> str:
        here, incoming = draft[self.who], checked(self.incoming)
        every = to_settle(draft.state, self.who, incoming)
        both = {
            each.key: each.combined for each in every if each.key in self.combined and each.was is not None
        }
        every = [replace(each, theirs=both.get(each.key, each.theirs)) for each in every]
        taken = [each for each in every if each.key in both or self.chosen.get(each.key, each.take)]
        if any(not each.key.field.startswith(NOW) for each in taken):
            found = _taking(here, taken)
            roster.edit(draft, self.who, sheet_from(found, here.sheet, incoming.sheet), refill=False)
            # The file's own date stands, so that its sender's next file is not taken for an older one.
            sheet = replace(draft[self.who].sheet, edited=incoming.sheet.edited or draft.now)
            draft.put(replace(draft[self.who], sheet=sheet, portrait=found.get(Key("portrait"), b"")))
        now = draft[self.who]
        vitals = roster.allowed(vitals_from(_taking(now, taken), now.vitals), now.sheet)
        draft.put(checked(replace(now, vitals=vitals, received=received(here, incoming))))
        if taken:
            detail = "; ".join(change_text(each.key, each.mine, each.theirs) for each in taken)
            draft.tell(f"{here.possessive} sheet is updated.", self.who, detail=detail)
            draft.keep_from_players()
        return f"Updating {here.name}"


def _taking(character: Character, taken: list[Difference]) -> Facts:
    found = facts(character)
    for each in taken:
        if each.theirs is None and each.key.name:
            found.pop(each.key, None)
        else:
            found[each.key] = each.theirs
    return found
