"""Reading a foe line that may name an existing sheet, such as a foe in the library."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.foe_line import Troop, read_foe, split_line
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import folded

_COPIES = r"(?:[x*] ?[0-9]+|[0-9]+x)"
_EXTRAS = re.compile(rf"(?:[ ,;:(]+(?:{_COPIES}|hidden)\)?)*[ ,;.]*")


@lru_cache(maxsize=20_000)
def folded_name(name: str) -> str:
    """Cached, because every name in the library is compared at each key press."""
    return folded(name)


def read_line(line: str, known: Iterable[Sheet]) -> Troop:
    """A known name followed only by copies or "hidden" uses that sheet. Of two namesakes, the first wins."""
    typed = folded(limits.short_enough("The line", line, limits.LINE_LENGTH))
    spellings = (typed, re.sub(rf"^({_COPIES}) (.+)", r"\2 \1", typed))  # 3x Guard
    named = [(name, sheet) for sheet in known if (name := folded_name(sheet.name)) in typed]
    for name, sheet in sorted(named, key=lambda pair: -len(pair[0])):
        for text in spellings:
            if name and text.startswith(name) and _EXTRAS.fullmatch(text, len(name)):
                terms = split_line(f"Foe {text[len(name) :].lstrip(':')}")[1]
                return Troop(sheet, terms.get("copies", 1), "hidden" in terms)
    return read_foe(line)
