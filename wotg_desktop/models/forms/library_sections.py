"""The library's three shelves: searching them, and moving things on and off."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.models.views import rich_text
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Role, Sheet
from wotg_desktop.rules.text.words import folded
from wotg_desktop.storage.user.library import Library

Thing = Sheet | Style | Weapon


class LibrarySection(Struct, frozen=True):
    field: str  # Of a Library, and for styles and weapons of a Sheet too.
    title: str
    line: Callable[[Any], str]
    passages: Callable[[Any], list[Passage]]

    def things(self, owner: Library | Sheet) -> tuple[Thing, ...]:
        things: tuple[Thing, ...] = getattr(owner, self.field)
        return things

    def search(self, library: Library, text: str) -> list[Thing]:
        """Those whose name has every word, then those that have them anywhere."""
        words = folded(text).split()

        def has_all(within: str) -> bool:
            return all(word in folded(within) for word in words)

        named: list[Thing] = []
        others: list[Thing] = []
        for thing in sorted(self.things(library), key=lambda each: folded(each.name)):
            if has_all(thing.name):
                named.append(thing)
            elif has_all(" ".join(each.text for each in self.passages(thing))):
                others.append(thing)
        return named + others

    def carried_by(self, sheet: Sheet) -> tuple[Thing, ...]:
        """What saving this character puts on the shelf."""
        return (replace(sheet, role=Role.FOE, edited=""),) if self is FOES else self.things(sheet)

    def namesakes(self, library: Library, things: Sequence[Thing]) -> list[Thing]:
        names = {folded(each.name) for each in things}
        return [each for each in self.things(library) if folded(each.name) in names]

    def changed(self, library: Library, off: Sequence[Thing], on: Sequence[Thing]) -> Library:
        """What goes on takes the place of its namesake."""
        gone = [*off, *self.namesakes(library, on)]
        return replace(library, **{self.field: (*(t for t in self.things(library) if t not in gone), *on)})

    def given(self, sheet: Sheet, thing: Thing) -> Sheet:
        if any(folded(each.name) == folded(thing.name) for each in self.things(sheet)):
            raise Refusal(f"{sheet.name} already has {thing.name}.")
        return replace(sheet, **{self.field: (*self.things(sheet), thing)})


FOES = LibrarySection("foes", "Foes", rich_text.sheet_line, rich_text.sheet_passages)
SECTIONS = (
    FOES,
    LibrarySection("styles", "Styles", rich_text.style_line, rich_text.style_passages),
    LibrarySection("weapons", "Weapons", rich_text.weapon_line, rich_text.weapon_passages),
)
