"""Ranks, which count down from 5th to 1st, and the table of what each is worth."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.limits import Rating
from wotg_desktop.rules.words import plain

LOWEST, USUAL = 5, 4
_WORDS = (
    *("first|one", "second|two", "third|three", "fourth|four", "fifth|five"),
    *("sixth|six", "seventh|seven", "eighth|eight", "ninth|nine", "tenth|ten"),
)


class RankRow(Struct, frozen=True):
    step: Rating  # What "per Rank" multiplies by.
    aura: Annotated[int, Meta(ge=0, le=limits.RIVER)]  # And River.
    health: Annotated[int, Meta(ge=1, le=limits.MODIFIER)]
    attribute: Rating  # A usual fighter's best.
    skill: Rating


# A placeholder, from 1st Rank to 5th. The sources give only the Aura and River of 4th.
RANKS = (
    RankRow(5, 5, 28, 7, 6),
    RankRow(4, 4, 24, 6, 5),
    RankRow(3, 3, 20, 5, 4),
    RankRow(2, 2, 16, 4, 3),
    RankRow(1, 1, 12, 3, 2),
)


def rank_in(text: str) -> int | None:
    """A sheet's Rank is free text, such as "4", "Fourth" or "D"."""
    words = plain(text).casefold()
    if figures := re.search("[0-9]{1,3}", words):
        return int(figures[0])
    spelt = (number for number, word in enumerate(_WORDS, 1) if re.search(rf"\b(?:{word})\b", words))
    letter = re.fullmatch(r"(?:rank )?([a-e])(?:[ -]rank)?", words.strip())
    return next(spelt, "abcde".index(letter[1]) + 1 if letter else None)


def rank_name(rank: int) -> str:
    return f"{rank}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(rank, 'th') } Rank"
