"""Importing someone who is already at the table."""

from collections import Counter

from msgspec.structs import replace

from wotg_desktop.game.campaign import roster
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import DestinyEntry, Sheet
from wotg_desktop.rules.text.sheet_changes import changes
from wotg_desktop.rules.text.words import folded
from wotg_desktop.rules.validity import checked


def already_here(state: Campaign, incoming: Character) -> Character | None:
    """The same character by id, or else by name."""
    by_name = (each for each in state.characters.values() if folded(each.name) == folded(incoming.name))
    return state.characters.get(incoming.id) or next(by_name, None)


def merged(here: Sheet, incoming: Sheet) -> Sheet:
    """The incoming sheet, with the table's own notes, Destiny awards and ways of rolling kept."""
    known = set(here.notes.splitlines())
    added = [line for line in incoming.notes.splitlines() if line.strip() and line not in known]
    notes = "\n".join([here.notes, *added]).strip("\n") if here.notes else incoming.notes
    destiny = (*incoming.destiny, *missing_awards(here, incoming))
    return replace(
        incoming,
        destiny=destiny,
        notes=notes,
        role=here.role,
        side=here.side,
        description=here.description,
        tags=here.tags,
        dice=here.dice,
        edited=here.edited,
    )


def missing_awards(here: Sheet, incoming: Sheet) -> list[DestinyEntry]:
    """Awards in the table's ledger that the incoming sheet lacks, when it has earned less."""
    if incoming.destiny_earned >= here.destiny_earned:
        return []
    return [
        entry for entry in (Counter(here.destiny) - Counter(incoming.destiny)).elements() if entry.amount > 0
    ]


def update_changes(here: Character, incoming: Character) -> list[str]:
    portrait = ["Portrait changes"] if incoming.portrait not in (b"", here.portrait) else []
    return changes(here.sheet, merged(here.sheet, incoming.sheet)) + portrait


class UpdateCharacter(Command, frozen=True):
    """Take the incoming sheet, and keep the table's damage, chi, Joss, effects and notes."""

    who: str
    incoming: Character

    def run(self, draft: Draft) -> str:
        here = draft[self.who]
        found = update_changes(here, checked(self.incoming))
        roster.edit(draft, self.who, merged(here.sheet, self.incoming.sheet), refill=False)
        if found:
            now = draft[self.who]
            # The file's own date stands, so that its sender's next file is not taken for an older one.
            sheet = replace(now.sheet, edited=self.incoming.sheet.edited or draft.now)
            draft.put(replace(now, sheet=sheet, portrait=self.incoming.portrait or here.portrait))
            draft.tell(f"{here.possessive} sheet is updated.", self.who, detail="; ".join(found))
            draft.keep_from_players()
        return f"Updating {here.name}"
