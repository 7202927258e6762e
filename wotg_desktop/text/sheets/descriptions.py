"""The descriptions of weapons and traits: a line such as "About weapon: Longsword", then lines after ">"."""

import re
from typing import TypeVar

from msgspec.structs import replace

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.sheet import Sheet, Trait
from wotg_desktop.rules.validity import checked
from wotg_desktop.text.import_result import ImportResult
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.quoting import safe_name

Described = TypeVar("Described", Weapon, Trait)


def headed(sheet: Sheet) -> list[tuple[str, str]]:
    """Each description, with the heading that is written above it."""
    kinds = (("weapon", sheet.weapons), ("trait", sheet.traits))
    return [
        (f"About {kind}: {safe_name(each.name)}", each.description)
        for kind, items in kinds
        for each in items
        if each.description
    ]


class Descriptions:
    def __init__(self, lines: list[Line]) -> None:
        self._found: list[tuple[str, str, str]] = []  # The kind, the name and the text.
        self.lines: set[int] = set()  # The numbers of those that it took.
        for at, line in enumerate(lines):
            if head := re.match("about (weapon|trait): ", line.words):
                end = next((n for n in range(at + 1, len(lines)) if lines[n].typed[:1] != ">"), len(lines))
                if quoted := lines[at + 1 : end]:
                    text = "\n".join(each.typed[1:].removeprefix(" ") for each in quoted)
                    self._found.append((head[1], line.part(head.end()), text))
                    self.lines |= {each.number for each in lines[at:end]}

    def added_to(self, reading: ImportResult) -> ImportResult:
        """One of something that the sheet lacks is kept in the notes."""
        if not self._found:
            return reading
        sheet, left = reading.character.sheet, [*self._found]

        def described(kind: str, item: Described) -> Described:
            if found := next((each for each in left if each[:2] == (kind, item.name)), None):
                left.remove(found)
                return replace(item, description=found[2])
            return item

        weapons = tuple(described("weapon", each) for each in sheet.weapons)
        traits = tuple(described("trait", each) for each in sheet.traits)
        unread = [f"About {name}: {text}" for _, name, text in left]
        sheet = replace(
            sheet, weapons=weapons, traits=traits, notes="\n".join(filter(None, (sheet.notes, *unread)))
        )
        character = replace(reading.character, sheet=checked(sheet))
        return replace(reading, character=character, unread=(*reading.unread, *unread))
