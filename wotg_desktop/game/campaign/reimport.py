"""Importing someone who is already at the table."""

import re

from msgspec import field
from msgspec.structs import replace

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.updates.differences import Difference, differences, received
from wotg_desktop.rules.updates.facts import NOW, Facts, Key, facts, sheet_from, vitals_from
from wotg_desktop.rules.updates.sheet_changes import change_text, label
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import folded

_MOST_TOLD = 6


def already_here(state: Campaign, incoming: Character) -> Character | None:
    """The same character by id, or whoever last took in a file of theirs, or else by name."""
    everyone = state.characters.values()
    by_file = (each for each in everyone if incoming.id and each.received.sender == incoming.id)
    by_name = (each for each in everyone if folded(each.sheet.name) == folded(incoming.sheet.name))
    return state.characters.get(incoming.id) or next(by_file, None) or next(by_name, None)


def may_be(state: Campaign, incoming: Character) -> Character | None:
    """A hero whom the table knows by part of this name, such as Lan for Lan Meihua."""
    words = set(re.findall(r"\w+", folded(incoming.sheet.name)))
    heroes = (each for each in state.characters.values() if each.sheet.is_hero)
    return next((each for each in heroes if set(folded(each.sheet.name).split()) <= words), None)


def as_received(incoming: Character) -> Character:
    """Someone new to this campaign, remembering how they arrived."""
    return replace(incoming, received=received(None, incoming))


def to_settle(state: Campaign, who: str, incoming: Character) -> list[Difference]:
    return differences(state.character(who), incoming, player=state.about.solo)


class UpdateCharacter(Command, frozen=True):
    """Settle each difference by its default, unless `chosen` says whether to take the file's.

    What both sides changed has no default.
    """

    who: str
    incoming: Character
    chosen: dict[Key, bool] = field(default_factory=dict)
    combined: frozenset[Key] = frozenset()  # Numbers that keep the changes of both sides.

    def run(self, draft: Draft) -> str:
        here, incoming = draft[self.who], checked(self.incoming)
        every = to_settle(draft.state, self.who, incoming)
        both = {each.key for each in every if each.key in self.combined and each.can_combine}
        for each in every:
            if each.take is None and each.key not in both and each.key not in self.chosen:
                raise Refusal(
                    f"Both sides changed {label(each.key, each.mine or each.theirs)}. Choose which counts."
                )
        every = [_combined(each) if each.key in both else each for each in every]
        taken = [each for each in every if each.key in both or self.chosen.get(each.key, each.take)]
        taken = [each for each in taken if each.mine != each.theirs]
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
            changes = [change_text(each.key, each.mine, each.theirs) for each in taken]
            more = f", and {len(changes) - _MOST_TOLD} more" if changes[_MOST_TOLD:] else ""
            text = f"{here.possessive} sheet is updated: {'; '.join(changes[:_MOST_TOLD])}{more}."
            draft.tell(text, self.who, detail="\n".join(changes) if more else "")
            draft.keep_from_players()
        return f"Updating {here.name}"


def _combined(each: Difference) -> Difference:
    return replace(each, mine=None, rival=None) if each.rival else replace(each, theirs=each.combined)


def _taking(character: Character, taken: list[Difference]) -> Facts:
    found = facts(character)
    for each in taken:
        if each.rival:
            found.pop(each.rival, None)
        if each.theirs is None and each.key.name:
            found.pop(each.key, None)
        elif isinstance(each.mine, Effect) and each.mine.condition and each.theirs.condition:
            condition = replace(each.theirs.condition, note=each.mine.condition.note)
            found[each.key] = replace(each.theirs, condition=condition)
        else:
            found[each.key] = each.theirs
    return found
