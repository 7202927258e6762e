"""Where the Campaign layout was left. It outlives the widgets, which are made afresh at each visit."""

from typing import Literal

from msgspec import Struct

Tab = Literal["encounters", "notes", "sessions", "library"]


class Bookmark(Struct):
    tab: Tab = "encounters"
    encounter: str = ""
    note: str = ""
    order: str = ""
    tag: str = ""
    visiting: bool = False  # A tab's own key led here from the table, so Esc leads back.
