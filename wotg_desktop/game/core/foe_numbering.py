"""Numbering copies of a foe, so that no gap in the numbers reveals a hidden one."""

import re
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character

_COPY = re.compile(r"(?P<stem>.+?)(?: (?P<number>[0-9]{1,4})| \((?P<letter>[A-Z]{1,2})\))?", re.DOTALL)


def _parts(name: str) -> tuple[str, int, bool]:
    """The stem, the copy's number (0 for none), and whether it has a letter instead."""
    found = _COPY.fullmatch(name)
    return (found["stem"], int(found["number"] or 0), bool(found["letter"])) if found else (name, 0, False)


def free_names(state: Campaign, name: str, *, unseen: bool, several: bool) -> Iterator[str]:
    """Names for new copies. Those in sight are numbered; the unseen take letters until they appear."""
    rivals = {each.sheet.name for each in state.characters.values() if unseen or not each.is_unseen}
    stem, number, lettered = _parts(name)
    stem = stem[: limits.NAME_LENGTH - 6]
    numbers = [n or 1 for other, n, letter in map(_parts, rivals) if other == stem and not letter]
    if not several and name not in rivals and (number or lettered or not numbers):
        yield name
    if unseen:
        letters = ("".join(each) for size in (1, 2) for each in product(ascii_uppercase, repeat=size))
        yield from (copy for letter in letters if (copy := f"{stem} ({letter})") not in rivals)
    yield from (f"{stem} {n}" for n in count(max(numbers, default=0) + 1))


def stem_of(name: str) -> str:
    """Without a copy's number or letter."""
    return _parts(name)[0]


def copies_of(state: Campaign, character: Character) -> tuple[str, ...]:
    """Everyone on stage with the same name but for its number, the character among them."""
    stem = _parts(character.sheet.name)[0]
    return tuple(
        who
        for who, each in state.characters.items()
        if _parts(each.sheet.name)[0] == stem
        and each.vitals.away == character.vitals.away
        and not each.sheet.is_hero
    )


def _rename(draft: Draft, character: Character, name: str) -> None:
    draft.put(replace(character, sheet=replace(character.sheet, name=name)))


def appear(draft: Draft, who: str) -> None:
    """Call just before someone comes into sight: a lettered copy takes the next number."""
    character = draft[who]
    stem, _, lettered = _parts(character.sheet.name)
    if not character.sheet.is_hero:
        names = free_names(
            draft.state, stem if lettered else character.sheet.name, unseen=False, several=lettered
        )
        _rename(draft, character, next(names))


def come_on_stage(draft: Draft, who: str) -> None:
    """A reserve that was stood down still has its letter, and is numbered now like any other."""
    vitals, lettered = draft[who].vitals, _parts(draft[who].sheet.name)[2]
    if not vitals.hidden and (vitals.wave or (vitals.away and lettered)):
        appear(draft, who)
    draft.set_vitals(who, away=False, wave=0, absent=False, fled=None)


def vanish(draft: Draft, who: str) -> None:
    """Call just after hiding a copy that the players have not met: the later copies close the gap."""
    stem, number, _ = _parts(draft[who].sheet.name)
    if not number:
        return
    _rename(draft, draft[who], next(free_names(draft.state, stem, unseen=True, several=True)))
    for other in draft.state.characters.values():
        other_stem, other_number, _ = _parts(other.sheet.name)
        if other_stem == stem and other_number > number and not other.is_unseen:
            _rename(draft, other, f"{stem} {other_number - 1}")
