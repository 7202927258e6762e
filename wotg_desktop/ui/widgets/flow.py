"""Placing things side by side, and starting a new line when one is full."""

from collections.abc import Iterable
from typing import NamedTuple


class Placed(NamedTuple):
    at: int  # Which of the widths it is.
    left: int
    width: int


def flow_lines(widths: Iterable[int], room: int, gap: int) -> list[list[Placed]]:
    """Anything wider than the room is narrowed to it."""
    lines: list[list[Placed]] = []
    left = 0
    for at, wanted in enumerate(widths):
        width = min(wanted, room)
        if not lines or left + width > room:
            lines.append([])
            left = 0
        lines[-1].append(Placed(at, left, width))
        left += width + gap
    return lines
