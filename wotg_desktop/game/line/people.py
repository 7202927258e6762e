"""Who is meant by a typed name: any start of a word of it, the letters on the seal, or the player's name."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from wotg_desktop.game.core.seals import seals_in
from wotg_desktop.game.line.words import Unread, Word, all_queries, words_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.words import folded, listed

_NEAR = 0.66  # How alike a slip must be to a name, from 0 to 1.
_MOST_WORDS = 8


class Fit(IntEnum):
    """The best first."""

    WHOLE = 0
    WORD = 1  # Whole words of it, or the seal.
    START = 2
    NEAR = 3


class Named(NamedTuple):
    """The start of a line, read as a name."""

    who: tuple[str, ...]  # Everyone whom it fits as well as any other.
    length: int  # In words.
    fit: Fit
    query: str  # Unless it is certain, what to ask before the first of them is taken.


@lru_cache(maxsize=2048)
def _words(name: str) -> tuple[str, ...]:
    return tuple(each.text for each in words_of(folded(name)) if each.is_letters or each.is_number)


def _fit(typed: tuple[str, ...], name: tuple[str, ...]) -> Fit | None:
    """Each typed word starts another word of the name, in order. A copy's number must be typed whole."""
    if typed == name:
        return Fit.WHOLE
    rest, whole = iter(name), True
    for word in typed:
        found = next(
            (each for each in rest if (each == word if word.isdigit() else _starts(each, word))), None
        )
        if found is None:
            return None
        whole = whole and found == word
    return Fit.WORD if whole else Fit.START


def _starts(word: str, typed: str) -> bool:
    """Chinese is written without spaces, so there any character may start a word."""
    return typed in word if typed >= "\u2e80" else word.startswith(typed)


class People:
    """Those who may be named, the likeliest first."""

    def __init__(self, state: Campaign, among: Iterable[str]) -> None:
        self._state, seals = state, seals_in(state)
        everyone = sorted(
            (state.characters[who] for who in dict.fromkeys(among)), key=lambda each: each.is_down
        )
        self._seals = {each.id: seals[each.id] for each in everyone}
        self._names = {
            each.id: {
                _words(name)
                for name in (each.name, each.sheet.name, each.sheet.player, each.vitals.seen_as)
                if name
            }
            for each in everyone
        }

    def _fitting(self, typed: tuple[str, ...]) -> tuple[Fit, list[str]] | None:
        fits: dict[str, Fit] = {}
        for who, names in self._names.items():
            found = [fit for name in names if (fit := _fit(typed, name)) is not None]
            if _words(self._seals[who]) == typed:
                found.append(Fit.WORD)
            if found:
                fits[who] = min(found)
        # Someone who is off stage is meant only when nobody on stage could be.
        fits = {who: fit for who, fit in fits.items() if self._state.is_on_stage(who)} or fits
        best = min(fits.values(), default=None)
        return None if best is None else (best, [who for who, fit in fits.items() if fit is best])

    def _near(self, typed: str) -> list[str]:
        def likeness(who: str) -> float:
            words = (word for name in self._names[who] for word in name)
            return max((SequenceMatcher(None, typed, word).ratio() for word in words), default=0)

        scores = {who: likeness(who) for who in self._names}
        here = {who: n for who, n in scores.items() if n >= _NEAR and self._state.is_on_stage(who)}
        scores = here or scores
        best = max([_NEAR, *scores.values()])
        return [who for who, score in scores.items() if score >= best]

    def at_start(self, words: Sequence[Word], *, near: bool = True) -> Named | None:
        """The longest name that the words begin with."""
        if not words or not words[0].is_letters:
            return None
        found: Named | None = None
        for length, word in enumerate(words[:_MOST_WORDS], 1):
            typed = tuple(each.text for each in words[:length])
            if not (word.is_letters or word.is_number):
                break
            if fitting := self._fitting(typed):
                found = Named(tuple(fitting[1]), length, fitting[0], "")
            elif found or length > 1:
                break
        if not found and near and (alike := self._near(words[0].text)):
            numbered = [
                who
                for who in alike
                if words[1:] and any(name[-1:] == (words[1].text,) for name in self._names[who])
            ]
            found = Named(tuple(numbered or alike), 2 if numbered else 1, Fit.NEAR, "")
        return found and found._replace(query=self._query(found, words))

    def must_start(self, words: Sequence[Word]) -> Named:
        if not (found := self.at_start(words)):
            raise Unread(f"Nobody here is called “{words[0].text}”.", words[0])
        return found

    def _query(self, found: Named, words: Sequence[Word]) -> str:
        names = [self._state.characters[who].name for who in found.who]
        if found.fit is Fit.NEAR:
            return f"Did you mean {names[0]}?"
        typed = " ".join(each.text for each in words[: found.length])
        some = listed(names[:3] + ([f"{len(names) - 3} more"] if names[3:] else []), "or")
        return f"“{typed}” could be {some}." if names[1:] else ""

    def typed_as(self, who: str) -> str:
        """Text that names them and nobody else."""
        name = self._state.characters[who].name
        words = words_of(folded(name))
        found = self.at_start(words, near=False)
        return name if found and (found.who, found.length) == ((who,), len(words)) else self._seals[who]


class Several(NamedTuple):
    """The start of a line, read as names between commas."""

    settled: tuple[str, ...]  # Each has a comma after it.
    last: Named | None
    rest: Sequence[Word]
    query: str


def several_at_start(people: People, words: Sequence[Word], *, near: bool = True) -> Several:
    settled: list[str] = []
    query = ""
    while named := people.at_start(words, near=near):
        words, query = words[named.length :], all_queries(query, named.query)
        if not (words and words[0].is_comma):
            return Several(tuple(settled), named, words, query)
        settled.append(named.who[0])
        words = words[1:]
    return Several(tuple(settled), None, words, query)
