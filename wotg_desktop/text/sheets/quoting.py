"""Writing a name or a sentence so that it reads back exactly."""

import re

from wotg_desktop.text.sheets.layout.lines import folded, quoted
from wotg_desktop.text.sheets.layout.markup import broken_up, unmarked
from wotg_desktop.text.sheets.vocabulary import ARCHETYPES, ATTRIBUTES, SPECIALTY, any_of

_SIMPLE = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,7}")
# Words that would be read as part of the line around a name.
_TELLING = re.compile(
    rf"\b(?:{any_of(ARCHETYPES)}|{SPECIALTY}|rank|level|lvl|lv|l|none|nil|stops)\b|^{any_of(ATTRIBUTES)}$"
)


def safe_name(name: str) -> str:
    """As it is, unless it could be taken for markup, a number or a word of the game."""
    words = folded(name)
    return (
        name
        if _SIMPLE.fullmatch(words) and not _TELLING.search(words) and unmarked(name) == name
        else quoted(name)
    )


def safe_sentence(text: str) -> str:
    """Text that ends a line, after a colon."""
    starts_plainly = re.match(r"[^\W\d_]|[+-][0-9]", folded(text)) and not re.match(
        r"cost|free|l|\w+[ -]level", folded(text)
    )
    plain = unmarked(f"a {text}") == f"a {text}" and text.isprintable() and not re.search("[«»|]|  |~~", text)
    return text if starts_plainly and plain and broken_up(text) == [text] else quoted(text)
