"""Dice and amounts as people type them."""

import re
import unicodedata

from wotg_desktop.rules import limits
from wotg_desktop.rules.dice import Faces, checked_faces
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import plain

_TOP_ROW = "&é\"'(-è_çà"


def figures(text: str) -> str:
    """As `plain`, with any script's digits; and a French keyboard's top row, in case Shift was not held."""
    line = re.sub(r"(?![0-9])\d", lambda digit: str(unicodedata.decimal(digit[0])), plain(text))
    unshifted = set(line) <= {*_TOP_ROW, *" =+"} and set(line) & {*_TOP_ROW} - {"-"}
    return line.translate(str.maketrans(_TOP_ROW, "1234567890")) if unshifted else line


def read_faces(text: str, pool: int | None = None) -> Faces:
    """`55997`, `55 99 7` or `5,5,10,9,7`. A 10 is one die if it stands apart, or if that fits the pool."""
    limits.short_enough("A line of dice", text, limits.LINE_LENGTH)
    line = figures(text).strip().strip("[]()")
    groups = re.findall("[0-9]+", line)
    if not groups or not re.fullmatch(r"(?:[0-9\s,;./·。]|(?<=[0-9])-(?=[0-9]))+", line):
        raise Refusal(f"“{text.strip()}” is not dice. Type the faces, as in 5 5 9 9 7.")
    if "," in line and len(groups) > 1:
        faces = groups  # Commas part single dice, so the 12 of 5,12 is a slip.
    else:
        faces = [die for group in groups for die in ([group] if group == "10" != line else group)]
        with_tens = re.findall("10|[0-9]", line)
        if len(with_tens) == pool:
            faces = with_tens
    limits.within("The number of dice", len(faces), 1, limits.POOL)
    return checked_faces(map(int, faces))


def read_number(text: str, what: str, low: int = 0, high: int = limits.AMOUNT) -> int:
    """A whole number, or a sum such as `12+5-3`."""
    limits.short_enough(what, text, limits.LINE_LENGTH)
    line = figures(text).strip()
    if not is_amount(line):
        raise Refusal(f"{what} must be a whole number, not “{text.strip()}”.")
    terms = re.findall("[+-]?[0-9]+", "".join(line.split()))
    return limits.within(what, sum(map(int, terms)), low, high)


def is_amount(text: str) -> bool:
    return re.fullmatch(r"=? *(?:[+-] *)?[0-9]+(?: *[+-] *[0-9]+)*", plain(text).strip()) is not None


def is_total(text: str) -> bool:
    """`=34` and `+34` are a called total for anyone."""
    return plain(text).lstrip().startswith(("=", "+"))
