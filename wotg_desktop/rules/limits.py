"""Stated limits, all well above real use. Input past one is refused at once."""

from typing import Annotated

from msgspec import Meta

from wotg_desktop.rules.refusal import Refusal

NAME_LENGTH = 120
TEXT_LENGTH = 100_000
LINE_LENGTH = 500
RECAP_LENGTH = 2_000  # One message in a chat.
RATING = 20
POOL = 30
RIVER = 10
MODIFIER = 999
AMOUNT = 99_999
ITEMS = 500
COPIES = 100
CHARACTERS = 1_000
OPEN_ROLLS = 20
PORTRAIT_BYTES = 1_000_000
PORTRAIT_PIXELS = 65_000_000  # Qt decodes no picture past 256 MiB.
PICTURE_BYTES = 5_000_000
CONTESTS = 12
GOAL = 100

Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Text = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Rating = Annotated[int, Meta(ge=0, le=RATING)]
Bonus = Annotated[int, Meta(ge=-MODIFIER, le=MODIFIER)]
Amount = Annotated[int, Meta(ge=0, le=AMOUNT)]
Face = Annotated[int, Meta(ge=0, le=9)]


def within(what: str, number: int, low: int, high: int) -> int:
    """The number, or a refusal that names it and its range."""
    if not low <= number <= high:
        raise Refusal(f"{what} must be from {low:,} to {high:,}, not {number:,}.")
    return number


def short_enough(what: str, text: str, most: int) -> str:
    if len(text) > most:
        raise Refusal(f"{what} can have {most:,} characters at most, and this has {len(text):,}.")
    return text
