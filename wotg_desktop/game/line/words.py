"""A line as words, numbers and marks, each with its place in the text."""

import re
from typing import NamedTuple

from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.typed_dice import figures
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import folded

_PIECE = re.compile(r"[0-9]+|[,;=+]|-(?= *[0-9])|[^\s0-9,;=+\-:./·。()\[\]\"']+")


class Word(NamedTuple):
    text: str  # Folded.
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return self.text.isascii() and self.text.isdigit()

    @property
    def is_sign(self) -> bool:
        return self.text in ("=", "+", "-")

    @property
    def is_comma(self) -> bool:
        return self.text in (",", ";")

    @property
    def is_letters(self) -> bool:
        return not (self.is_number or self.is_sign or self.is_comma)


class Unread(Refusal):
    """A refusal that can point at the part of the line that caused it."""

    def __init__(self, why: str, first: Word, last: Word | None = None) -> None:
        super().__init__(why)
        self.start, self.end = first.start, (last or first).end


class Unfinished(Refusal):
    """The line is right so far, and waits for more."""


def tidy(text: str) -> str:
    return figures(limits.short_enough("That", text, limits.LINE_LENGTH))


def words_of(text: str) -> list[Word]:
    """The text is already tidy."""
    return [Word(folded(each[0]), each.start(), each.end()) for each in _PIECE.finditer(text)]


def all_queries(*queries: str) -> str:
    """One Enter settles a whole line, so every doubt about it is put at once."""
    return " ".join(dict.fromkeys(filter(None, queries)))
