"""The names of the colour tokens, for views that say how something is coloured without painting it."""

from typing import Literal

from wotg_desktop.rules.skills import Colour

Token = Literal[
    "window", "panel", "card", "raised", "line", "track", "text", "muted", "accent", "on_accent", "danger",
    "warning", "water", "health", "die", "on_die", "jade", "crimson", "gold", "white", "silver",
    "taken", "hero", "ally", "foe", "neither", "on_seal", "lit",
]  # fmt: skip

Ink = Token | Colour  # Each colour of chi is a token too.
