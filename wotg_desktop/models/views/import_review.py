"""The preview of an import: how the character was read, and the corrections on offer."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.models.views.rich_text import Passage, labelled, section, when
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.characters.character_file import character_from_text
from wotg_desktop.text.import_result import Fixes, ImportResult, ItemKey, LineKey, Link, Meaning

_MOST_LINES = 200

_LONGEST_STYLE = 20_000  # Characters. Longer text is not read twice to find out.


def review(reading: ImportResult, here: Character | None) -> list[Passage]:
    """What needs a decision comes first. `here` is the same character, if already at the table."""
    incoming = reading.character
    found = [Passage(incoming.name, "title")]
    if here:
        found = [Passage(f"Already here as {here.name}.", "strong")]
        found += section("Take care", _warnings(here, incoming), "warning")
    found += section("Conflicts", _few(reading.conflicts), "danger")
    found += section("Assumed", _few(reading.assumed), "warning")
    found += [Passage("Understood", "caps", "muted"), *labelled(reading.understood)]
    return found + section("Not read, and kept in the notes", _few(reading.unread), "muted")


class Correction(Struct, frozen=True):
    """One thing that a person can change in the preview."""

    about: LineKey | ItemKey | Link
    text: str
    state: str
    button: str
    choices: dict[str, Fixes]  # The fixes after each. With only one, the button makes it.
    changed: bool = False


def corrections(reading: ImportResult, fixes: Fixes) -> list[Correction]:
    """Offered links, then unread lines, then all that was read."""
    fixable = reading.fixable
    return [
        *(_link(link, fixes) for link in fixable.links),
        *(_line(line, fixes) for line in fixable.lines[:_MOST_LINES]),
        *_items(reading, fixes),
    ]


def _link(link: Link, fixes: Fixes) -> Correction:
    answer = fixes.links.get(link)
    answers = {"Link them": True, "Do not link": False}
    return Correction(
        link,
        f"Use {link.specialty} ({link.skill.label}) with {link.weapon}?",
        "" if answer is None else "linked" if answer else "not linked",
        "Answer",
        {words: replace(fixes, links=fixes.links | {link: yes}) for words, yes in answers.items()},
        answer is not None,
    )


def _line(line: LineKey, fixes: Fixes) -> Correction:
    meaning = fixes.meanings.get(line)
    others = {key: each for key, each in fixes.meanings.items() if key != line}
    choices = {each.value: replace(fixes, meanings=others | {line: each}) for each in Meaning}
    choices["A note"] = replace(fixes, meanings=others)
    state = meaning[0].lower() + meaning[1:] if meaning else "not read"
    return Correction(line, line.text, state, "This is…", choices, bool(meaning))


def _items(reading: ImportResult, fixes: Fixes) -> Iterator[Correction]:
    """Named things come before plain numbers, since they are more often misread."""
    for key, text in sorted(reading.fixable.items, key=lambda each: not each.key.name)[: _MOST_LINES * 2]:
        if key.line not in fixes.meanings:
            away = key in fixes.to_notes
            button, after = (
                "Put back" if away else "To notes",
                replace(fixes, to_notes=fixes.to_notes ^ {key}),
            )
            yield Correction(
                key, f"{key.kind}: {text}", "in the notes" if away else "", button, {button: after}, away
            )


def _few(lines: tuple[str, ...]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"…and {more:,} more" if more > 0 else ""]


def _warnings(here: Character, incoming: Character) -> list[str]:
    found = []
    ours, theirs = _edited(here), _edited(incoming)
    is_reply = incoming.received.number > here.received.number  # Then what changed here since is kept.
    if ours and theirs and theirs < ours and not is_reply:
        dates = f"it is from {when(theirs)}, and the sheet here from {when(ours)}"
        found.append(f"This file is older: {dates if when(theirs) != when(ours) else 'by under a minute'}.")
    return found


def _edited(character: Character) -> datetime | None:
    try:
        return datetime.fromisoformat(character.sheet.edited).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def is_only_kung_fu(text: str) -> bool:
    """Whether pasted text is a style for someone, with no name or numbers of a character."""
    if len(text) > _LONGEST_STYLE:
        return False
    try:
        sheet = character_from_text(text).character.sheet
    except Refusal:
        return False
    return bool(sheet.techniques) and not (sheet.skills or sheet.weapons or sheet.name in text)
