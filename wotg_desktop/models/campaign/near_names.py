"""Names close to a typed one, for "did you mean" in an encounter."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from wotg_desktop.rules.notation.known_foes import folded_name
from wotg_desktop.rules.words import Match, folded, match

T = TypeVar("T")

_MOST = 6
_COPY = re.compile(r".* (?:[0-9]+|\([A-Z]{1,2}\))", re.DOTALL)


def is_copy(name: str) -> bool:
    """Such as Guard 3: one of many, whom nobody would ask for by part of the name."""
    return _COPY.fullmatch(name) is not None


def near(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """Those with the typed words in their name, best first; or else those that are spelt nearly so."""
    wanted, names = folded(typed), [(folded_name(name), thing) for name, thing in named]
    fits = [(fit, at) for at, (name, _) in enumerate(names) if (fit := match(name, wanted)) is not None]
    good = [at for fit, at in sorted(fits) if fit is not Match.WITHIN or not wanted.isascii()]
    if good or len(wanted) < 4:
        return [names[at][1] for at in good[:_MOST]]
    parts = [
        (part, thing) for name, thing in names for part in (name, *name.split()) if part[:1] == wanted[0]
    ]
    close = get_close_matches(wanted, {part for part, _ in parts}, _MOST, 0.8)
    return list({id(thing): thing for hit in close for part, thing in parts if part == hit}.values())[:_MOST]
