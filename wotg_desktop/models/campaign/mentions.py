"""Finding the names of the cast in the GM's notes."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.words import folded, given_name, stands_alone


class Mention(NamedTuple):
    start: int
    end: int
    who: str


@cache
def _letter(letter: str) -> str:
    return plain if len(plain := folded(letter)) == 1 else letter


@lru_cache(maxsize=4096)
def _flattened(text: str) -> str:
    """Blind to case and accents, with every letter still in its place."""
    return text.lower() if text.isascii() else "".join(map(_letter, text))


@lru_cache(maxsize=2)
def _names(cast: tuple[tuple[str, str], ...]) -> list[tuple[str, str, bool]]:
    """Each name, whose it is, and whether it needs its capital. Longer ones are first, and so win."""
    short = dict.fromkeys((who, given_name(name)) for who, name in cast)
    uses = Counter(word for _, word in short)
    names = [(_flattened(name.strip()), who, False) for who, name in cast]
    names += [(_flattened(word), who, True) for who, word in short if uses[word] == 1]
    return sorted((each for each in names if each[0]), key=lambda each: (-len(each[0]), each[2]))


def _names_in(state: Campaign) -> list[tuple[str, str, bool]]:
    """A name that someone has now wins over the same one that another used to have."""
    cast = state.characters.items()
    former = ((who, name) for who, each in cast for name in each.sheet.former_names)
    return _names((*((who, each.sheet.name) for who, each in cast), *former))


def mentions_in(state: Campaign, text: str) -> list[Mention]:
    return _found(_names_in(state), text) if text else []


def _found(names: list[tuple[str, str, bool]], text: str) -> list[Mention]:
    flat, taken, found = _flattened(text), bytearray(len(text)), []
    for name, who, capital in names:
        at = flat.find(name)
        while at >= 0:
            end = at + len(name)
            if stands_alone(flat, at, end) and not (any(taken[at:end]) or (capital and text[at].islower())):
                taken[at:end] = b"\1" * len(name)
                found.append(Mention(at, end, who))
            at = flat.find(name, end)
    return sorted(found)


def notes_about(state: Campaign, who: str) -> list[str]:
    """The ids of the notes that mention someone."""
    names = _names_in(state) if state.notes else []
    own = [name for name, whose, _ in names if whose == who]
    rivals = [each for each in names if any(name in each[0] for name in own)]
    texts = {id: f"{note.name}\n{note.text}" for id, note in state.notes.items()}
    return [id for id, text in texts.items() if any(each.who == who for each in _found(rivals, text))]
