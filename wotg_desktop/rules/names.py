"""The short name that stands in rows and in the log, and the letters on a seal."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from wotg_desktop.rules.words import folded

_LONG = 20  # A name of no more letters than this is short already.
_EPITHET = re.compile(r"(?:[\s,]+[\"“][^\"”]+[\"”]|\s+\((?:the|aka) [^)]*\)|,\s+the\b\D*)$", re.IGNORECASE)
_COPY = re.compile(r"(?<=\S) [0-9]{1,3}$")

# Many people share these, so a seal takes the word after them.
_TITLES = frozenset((
    "the", "a", "an", "of", "old", "young", "little", "big", "master", "mistress", "madam", "lady", "lord",
    "sir", "auntie", "aunt", "uncle", "brother", "sister", "mother", "father", "grandmother", "grandfather",
    "elder", "scholar", "doctor", "captain", "general", "magistrate", "prince", "princess",
))  # fmt: skip


def short_name(name: str, chosen: str = "") -> str:
    """The one that was chosen, or else a long name without its epithet. A copy keeps its number."""
    number = found[0] if (found := _COPY.search(name)) else ""
    if chosen:
        return chosen if chosen.endswith(number) else chosen + number
    bare = " ".join(_EPITHET.sub(" ", name.removesuffix(number)).split()) if len(name) > _LONG else ""
    return bare + number if bare else name


def _offers(name: str) -> Iterator[str]:
    """The letters that a seal could have, the best first. There is no end to them."""
    words = [kept for word in name.split() if (kept := "".join(filter(str.isalnum, word)))] or ["?"]
    number = words.pop() if words[1:] and words[-1].isdecimal() else ""
    own = [each for each in words if each.lower() not in _TITLES] or words
    wide = "".join(each for each in "".join(words) if unicodedata.east_asian_width(each) == "W")
    first = wide[:1] or own[0][0].upper()[0]
    if number:
        yield from (start + number for start in (first, wide[:2] or own[0][:2].capitalize()))
    elif wide:
        yield from (first, wide[:2], first + wide[-1])
    else:
        yield from (word[:2].capitalize() for word in own)
        yield from (first + word[0].upper() for word in own[1:])
        yield from (first + letter.lower() for letter in "".join(own)[2:])
    yield from (f"{first}{extra}" for extra in count(1))


@lru_cache(maxsize=8)
def seals(names: tuple[str, ...]) -> tuple[str, ...]:
    """No two are alike. An earlier name keeps its letters when another is added."""
    taken: dict[str, str] = {}
    for name in names:
        letters = next(each for each in _offers(name) if folded(each) not in taken)
        taken[folded(letters)] = letters
    return tuple(taken.values())


def seal_of(name: str) -> str:
    """For someone who is shown alone."""
    return next(_offers(name))
