"""Dice and amounts as people type them."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import plain


def read_faces(text: str) -> Faces:
    """`55997`, `5 5 9 9 7` or `5,5,10,9,7`. A 10 is one die only when separators set it apart."""
    limits.short_enough("A line of dice", text, limits.LINE_LENGTH)
    groups = [group for group in re.split(r"[\s,;.]+", plain(text)) if group]
    if not groups or not all(re.fullmatch("[0-9]+", group) for group in groups):
        raise Refusal(f"“{text.strip()}” is not dice. Type the faces, as in 5 5 9 9 7.")
    if len(groups) == 1:
        faces = [int(digit) for digit in groups[0]]
    else:
        faces = [int(part) for group in groups for part in ([group] if group == "10" else group)]
    limits.within("The number of dice", len(faces), 1, limits.POOL)
    return checked_faces(faces)


def read_number(text: str, what: str, low: int = 0, high: int = limits.AMOUNT) -> int:
    limits.short_enough(what, text, limits.LINE_LENGTH)
    found = re.fullmatch(r"=?\s*([+-]?)\s*([0-9]+)", plain(text).strip())
    if not found:
        raise Refusal(f"{what} must be a whole number, not “{text.strip()}”.")
    return limits.within(what, int(found[1] + found[2]), low, high)


def is_total(text: str) -> bool:
    """`=34` and `+34` are a called total for anyone."""
    return plain(text).lstrip().startswith(("=", "+"))
