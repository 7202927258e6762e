"""Packing a stored value as JSON under zlib, whose checksum catches damage that SQLite misses."""

import zlib
from typing import Any, TypeVar

import msgspec

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import explain

T = TypeVar("T")

RECORD_BYTES = 16_000_000  # Before compression.


class Unsound(Exception):
    """Something in the file is not as it was written. The connection turns this into Damaged."""


def pack(value: object, decoder: msgspec.json.Decoder[Any]) -> bytes:
    """Refuses a value that `unpack` would not give back."""
    try:
        text = msgspec.json.encode(value)
        if len(text) > RECORD_BYTES:
            raise Refusal(f"That cannot be kept: it takes more than {RECORD_BYTES // 10**6} MB.")
        decoder.decode(text)
    except msgspec.ValidationError as error:
        raise Refusal(f"That cannot be kept: {explain(error)}.") from None
    except UnicodeError:
        raise Refusal("That text holds a broken character.") from None
    return zlib.compress(text)


def unpack(body: object, decoder: msgspec.json.Decoder[T], what: str) -> T:
    if not isinstance(body, bytes):
        raise Unsound(f"{what} is missing")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(body, RECORD_BYTES + 1)
        if len(text) > RECORD_BYTES:
            raise Unsound(f"{what} takes more than {RECORD_BYTES // 10**6} MB")
        if not inflater.eof:
            raise Unsound(f"{what} is cut short")
        return decoder.decode(text)
    except msgspec.ValidationError as error:
        raise Unsound(f"in {what}, {explain(error)}") from None
    except (zlib.error, ValueError, RecursionError):
        raise Unsound(f"{what} cannot be read") from None
