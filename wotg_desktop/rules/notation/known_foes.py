"""Reading a foe line that may name an existing sheet, such as a foe in the library."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.foe_line import Troop, read_foe
from wotg_desktop.rules.notation.usual_fighter import Makings
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.rules.words import folded

_COPIES = r"(?:[x*] ?[0-9]+|[0-9]+x)"
_EXTRAS = re.compile(rf"(?:[ ,;:(]+(?:{_COPIES}|hidden|ally|neither|flees|yields)\)?)*[ ,;.]*")


@lru_cache(maxsize=20_000)
def folded_name(name: str) -> str:
    """Cached, because every name in the library is compared at each key press."""
    return folded(name)


def read_line(line: str, known: Iterable[Sheet], makings: Makings) -> Troop:
    """A known name with no numbers but its copies uses that sheet. Of two namesakes, the first wins."""
    typed = folded(limits.short_enough("The line", line, limits.LINE_LENGTH))
    spellings = (typed, re.sub(rf"^({_COPIES}) (.+)", r"\2 \1", typed))  # 3x Guard
    named = [(name, sheet) for sheet in known if (name := folded_name(sheet.name)) in typed]
    for name, sheet in sorted(named, key=lambda pair: -len(pair[0])):
        for text in spellings:
            if name and text.startswith(name) and _EXTRAS.fullmatch(text, len(name)):
                said = read_foe(f"Foe {text[len(name) :].lstrip(':')}")
                side = said.sheet.side
                return replace(said, sheet=sheet if side is Side.FOE else replace(sheet, side=side))
    return read_foe(line, makings)
