"""Patterns over standard words, and the tokens that tie those words to the user's text.

A pattern is a regular expression whose atoms are whole words. `<...>` captures, and `(...)` only groups.
`_` is any word, `_w` one that stands for itself, `#n` a number with no sign, and `#s` an amount from the
sheet. A mark alone, such as `@`, is any word that starts with it. `[` and `]` are brackets in the text.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple


class Token(NamedTuple):
    word: str
    start: int
    end: int


Tokens = Sequence[Token]

_CLASSES = {"_": r"\S+", "_w": r"[^\W\dA-Z]\S*", "#n": "#[0-9]+", "#s": r"#\S*\*\w+"} | {
    mark: rf"{re.escape(mark)}\S+" for mark in "@#$%=~!&"
}
_SYNTAX = {"(": "(?:", "<": "(", ">": ")", "END": "$"}


@cache
def pattern(source: str) -> re.Pattern[str]:
    def atom(found: re.Match[str]) -> str:
        word = found[0].strip()
        if word in _SYNTAX or not word or word[0] in "({":
            return _SYNTAX.get(word, word)
        return rf"(?: {_CLASSES.get(word) or re.escape(word)}(?!\S))"

    return re.compile(re.sub(r"\(\?[=!]|\{[0-9,]+\}|[(<>]|\s+|[^\s()<>{|?*+^]+", atom, source))


def line_of(tokens: Tokens) -> str:
    """What patterns are matched against: each word with a space before it."""
    return "".join([f" {token.word}" for token in tokens])


def has(source: str, line: str) -> bool:
    return pattern(source).search(line) is not None


def only(source: str, line: str) -> bool:
    return pattern(source).fullmatch(line) is not None


def place(line: str, offset: int) -> int:
    """The index of the token at an offset into its line."""
    return line.count(" ", 0, offset)
