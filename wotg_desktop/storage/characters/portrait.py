"""Checking a portrait from its header, before anything tries to draw it."""

import struct

from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8\xff"
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_BARE = frozenset((0x01, *range(0xD0, 0xD9)))  # Markers with no length after them.


def check_portrait(data: bytes) -> None:
    """Refuse anything but a PNG or JPEG within the limits. No data is no portrait, which is fine."""
    if not data:
        return
    if len(data) > limits.PORTRAIT_BYTES:
        raise Refusal(
            f"A portrait can be {limits.PORTRAIT_BYTES:,} bytes at most, and this is {len(data):,}."
        )
    width, height = portrait_size(data)
    if width * height > limits.PORTRAIT_PIXELS:
        raise Refusal(
            f"A portrait can have {limits.PORTRAIT_PIXELS:,} pixels at most, "
            f"and this is {width:,} by {height:,}."
        )


def portrait_size(data: bytes) -> tuple[int, int]:
    """The width and height that the picture's header states."""
    if data.startswith(_PNG):
        width, height = (
            struct.unpack(">II", data[16:24]) if data[12:16] == b"IHDR" and data[23:24] else (0, 0)
        )
    elif data.startswith(_JPEG):
        width, height = _jpeg_size(data)
    else:
        raise Refusal("A portrait must be a PNG or JPEG picture.")
    if not width or not height:
        raise Refusal("The portrait is damaged: its size cannot be read.")
    return width, height


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while at + 9 <= len(data) and data[at] == 0xFF:
        marker = data[at + 1]
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack(">HH", data[at + 5 : at + 9])
            return width, height
        if marker == 0xFF:  # Padding.
            at += 1
        else:
            at += 2 if marker in _JPEG_BARE else 2 + int.from_bytes(data[at + 2 : at + 4])
    return 0, 0
