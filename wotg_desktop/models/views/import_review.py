"""What someone is shown before a character is imported."""

from datetime import datetime

from wotg_desktop.game.campaign.reimport import missing_awards, update_changes
from wotg_desktop.models.views.rich_text import Passage, labelled, section, when
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.text.words import listed
from wotg_desktop.storage.characters.import_result import ImportResult

_MOST_LINES = 200


def review(reading: ImportResult, here: Character | None) -> list[Passage]:
    """What needs a decision comes first. `here` is the same character, if already at the table."""
    incoming = reading.character
    found = [Passage(incoming.name, "title")]
    if here:
        found += section("Take care", _warnings(here, incoming), "warning")
        changes = update_changes(here, incoming) or ["Nothing: the sheets are the same."]
        found += section(f"Already here as {here.name}. Updating changes", changes)
        found.append(Passage("The table’s damage, chi, Joss, effects and notes are kept.", "small", "muted"))
    found += section("Conflicts", _few(reading.conflicts), "danger")
    found += section("Assumed", _few(reading.assumed), "warning")
    found += [Passage("Understood", "caps", "muted"), *labelled(reading.understood)]
    return found + section("Not read, and kept in the notes", _few(reading.unread), "muted")


def _few(lines: tuple[str, ...]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"…and {more:,} more" if more > 0 else ""]


def _warnings(here: Character, incoming: Character) -> list[str]:
    found = []
    ours, theirs = _edited(here), _edited(incoming)
    if ours and theirs and theirs < ours:
        dates = f"it is from {when(theirs)}, and the sheet here from {when(ours)}"
        found.append(f"This file is older: {dates if when(theirs) != when(ours) else 'by under a minute'}.")
    if awards := missing_awards(here.sheet, incoming.sheet):
        lost = listed(
            f"{each.amount} ({each.reason})" if each.reason else str(each.amount) for each in awards
        )
        found.append(f"It lacks Destiny that was awarded here, which updating keeps: {lost}.")
    return found


def _edited(character: Character) -> datetime | None:
    try:
        return datetime.fromisoformat(character.sheet.edited).astimezone()
    except (ValueError, OverflowError, OSError):
        return None
