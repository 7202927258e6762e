"""A character as read from a file or a paste, with an account of how it was read."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.answers import all_accepted
from wotg_desktop.text.techniques.trait_text import suggested


class LineKey(NamedTuple):
    """A line of a typed sheet, known by its words so that it is found again after an edit."""

    text: str
    repeat: int = 0  # How many lines above it are the same.


class Label(StrEnum):
    """What one line of a typed sheet is."""

    NAME = "Name"
    ABOUT = "About"
    RATINGS = "Ratings"
    WEAPON = "Weapon"
    ARMOUR = "Armour"
    EQUIPMENT = "Equipment"
    STYLE = "Style"
    STYLE_DETAILS = "Style details"
    TECHNIQUE = "Technique"
    TEXT = "Its text"
    TRAIT = "Trait"
    HEADING = "Heading"
    NOTES = "Notes"


Labels = dict[LineKey, Label]  # Those that a person chose.


class ReadLine(NamedTuple):
    key: LineKey
    text: str
    label: Label | None
    unused: tuple[tuple[int, int], ...] = ()  # The stretches of its text that gave nothing.
    after_gap: bool = False
    conflict: str = ""


class ImportResult(Struct, frozen=True):
    character: Character
    assumed: tuple[str, ...] = ()  # What was missing or unclear, and what was taken for it.
    conflicts: tuple[str, ...] = ()  # Values that disagreed, and which one was kept.
    unread: tuple[str, ...] = ()  # These are also in the character's notes.
    lines: tuple[ReadLine, ...] = ()
    usual: frozenset[str] = frozenset()  # The values that were not given, by name: "Health", "Spark cost".

    def with_suggestions_accepted(self) -> "ImportResult":
        sheet = self.character.sheet
        traits = tuple(replace(each, gives=each.gives or suggested(each)) for each in sheet.traits)
        sheet = replace(sheet, styles=all_accepted(sheet.styles), traits=traits)
        return replace(self, character=replace(self.character, sheet=sheet))
