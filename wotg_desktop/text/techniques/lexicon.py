"""Finding the game's terms in a sentence. The words between them are skipped."""

import re
import tomllib
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.words import plain
from wotg_desktop.text.techniques.costs import COLOURS, NUMBERS

_WORD = re.compile(
    r"(?:(?<![\w)])[+-] ?)?[0-9]+(?!nd\b)|2nd|d10s?|[^\W\d_]+(?:'[a-z]+)?|[,;:()\[\]&/!?%+]|(?<= )-(?= )"
)
_STAYS = "@"  # Ends a phrase whose last word is read again, as a term of its own.


class Term(NamedTuple):
    kind: str
    value: str
    start: int
    end: int
    sure: bool  # It is a word of the notation, spelt right.
    gap: int  # The unknown words just before it.


class _Entry(NamedTuple):
    kind: str
    value: str
    sure: bool
    stays: bool = False


class _Lexicon(NamedTuple):
    phrases: dict[tuple[str, ...], _Entry]
    words: frozenset[str]
    stems: tuple[str, ...]  # The longest first.
    longest: int


@cache
def _lexicon() -> _Lexicon:
    tiers = tomllib.loads((files("wotg_desktop.resources") / "lexicon.toml").read_text(encoding="utf-8"))
    own = tiers["notation"]
    for skill in Skill:
        own.setdefault(f"area {skill}", []).append(skill.value)
    for kind in KINDS.values():  # One that the lexicon does not list goes by its own words.
        own.setdefault(f"effect {kind.offered_as}", [kind.name.lower()])
        own.setdefault(f"does {kind.offered_as}", [f"{word}s" for word in kind.words])
    for word, colour in COLOURS.items():
        own.setdefault(f"colour {colour}", []).append(f"{word} chi?")
        own.setdefault(f"source {colour}", []).append(f"{word} chi? modifier|modifiers|mod|bonus")
    own |= {f"number {number}": [word] for word, number in (NUMBERS | {"fifteen": 15, "twenty": 20}).items()}
    phrases: dict[tuple[str, ...], _Entry] = {}
    for tier in ("prose", "notation"):
        for key, written in tiers[tier].items():
            kind, _, value = key.partition(" ")
            for phrase in written:
                entry = _Entry(kind, value, tier == "notation", phrase.endswith(_STAYS))
                places = [_choices(each) for each in phrase.removesuffix(_STAYS).split()]
                phrases |= dict.fromkeys((tuple(filter(None, each)) for each in product(*places)), entry)
    words = frozenset(word for phrase in phrases for word in phrase)
    stems = sorted((word[:-1] for word in words if word.endswith("*")), key=len, reverse=True)
    return _Lexicon(phrases, words, tuple(stems), max(map(len, phrases)))


def _choices(place: str) -> list[str]:
    return [*place[:-1].split("|"), ""] if place.endswith("?") and place[1:] else place.split("|")


@lru_cache(maxsize=4096)
def _forms(word: str) -> tuple[tuple[str, ...], bool]:
    """What the lexicon may list it as, and whether that takes it for a slip."""
    known = _lexicon()
    stem = next((f"{each}*" for each in known.stems if word.startswith(each)), None)
    if found := tuple(each for each in (word, stem) if each in known.words):
        return tuple(filter(None, found)), False
    alike = [each for each in known.words if each[0] == word[0] and len(each) > 5] if len(word) > 4 else []
    swapped = [each for each in alike if sorted(each) == sorted(word)]
    close = [each for each in get_close_matches(word, alike, 1, 0.9) if not word.startswith(each)]
    return tuple(swapped or close)[:1], True


def terms_in(sentence: str) -> tuple[list[Term], int]:
    """With the number of unknown words after the last of them."""
    even = sentence.translate({ord(c): plain(c) for c in set(sentence) if len(plain(c)) == 1}).lower()
    found = list(_WORD.finditer(even if len(even) == len(sentence) else sentence))
    words = [each[0].removesuffix("'s").replace("'", "").replace(" ", "") for each in found]
    known, terms, at, gap = _lexicon(), [], 0, 0
    while at < len(words):
        entry, length = _longest(known, words[at : at + known.longest])
        if words[at].lstrip("+-").isdigit():
            entry, length = _Entry("signed" if words[at][0] in "+-" else "number", words[at], True), 1
        elif words[at] == "d" and at and found[at - 1].end() == found[at].start():  # As in 2d.
            entry, length = _Entry("dice", "", True), 1
        if entry:
            terms.append(Term(*entry[:2], found[at].start(), found[at + length - 1].end(), entry.sure, gap))
        at, gap = at + length, 0 if entry else gap + 1
    return terms, gap


def _longest(known: _Lexicon, words: list[str]) -> tuple[_Entry | None, int]:
    best: tuple[_Entry | None, int] = (None, 1)
    phrases: list[tuple[str, ...]] = [()]
    slipped = False
    for length, word in enumerate(words, 1):
        forms, slip = _forms(word)
        phrases, slipped = [(*phrase, form) for phrase in phrases for form in forms], slipped or slip
        if entry := next(filter(None, map(known.phrases.get, phrases)), None):
            best = entry._replace(sure=entry.sure and not slipped), length - entry.stays
        if not phrases:
            break
    return best
