"""msgspec checks limits only when it decodes, so values made in memory are checked by a round trip."""

import re
from typing import TypeVar

import msgspec

from wotg_desktop.rules.refusal import Refusal

T = TypeVar("T")

_WORDINGS = (
    (r"Expected `int` >= (\S+)", r"must be at least \1"),
    (r"Expected `int` <= (\S+)", r"can be \1 at most"),
    (r"Expected `str` of length <= (\d+)", r"can have \1 characters at most"),
    (r"Expected `array` of length <= (\d+)", r"can have \1 entries at most"),
    (r"Expected `bytes` of length <= (\d+)", r"can be \1 bytes at most"),
    (r"Expected `int.*`, got .*", "must be a whole number"),
    (r"Expected `str.*`, got .*", "must be text"),
    (r"Expected `bool.*`, got .*", "must be true or false"),
    (r"Expected `array.*`, got .*", "must be a list"),
    (r"Expected `object.*`, got .*", "must be a set of named values"),
    (r"Invalid enum value (.*)", r"cannot be \1"),
    (r"Object missing required field `(.*)`", r"has no \1"),
)


def explain(error: msgspec.ValidationError) -> str:
    """The error in plain words, such as "weapons 2 strike can be 999 at most"."""
    fault, _, path = str(error).partition(" - at ")
    path = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", path.replace("`key` in", "a name in"))
    place = " ".join(re.sub(r"\[\.\.\.\]|[`$._]", " ", path).split()) or "it"
    for pattern, wording in _WORDINGS:
        if re.fullmatch(pattern, fault):
            return f"{place} {re.sub(pattern, wording, fault)}"
    return fault if place == "it" else f"{place}: {fault}"


def checked(value: T) -> T:
    """The value, if it would load again after saving."""
    try:
        msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except msgspec.ValidationError as error:
        raise Refusal(f"That cannot be kept: {explain(error)}.") from None
    except UnicodeError:
        raise Refusal("That text holds a broken character.") from None
    return value
