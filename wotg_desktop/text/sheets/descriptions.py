"""The descriptions of weapons and traits: a line such as "About weapon: Longsword", then lines after ">"."""

from typing import TypeVar

from msgspec.structs import replace

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.sheet import Sheet, Trait
from wotg_desktop.text.sheets.findings import Findings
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


def add_descriptions(found: Findings) -> None:
    """One of something that the sheet lacks is kept in the notes."""

    def described(kind: str, item: Described) -> Described:
        lines = found.described.pop((f"about {kind}", item.name), None)
        return item if lines is None else replace(item, description="\n".join(lines))

    found.weapons = [described("weapon", each) for each in found.weapons]
    found.traits = [described("trait", each) for each in found.traits]
    found.prose["notes"] += [
        f"About {name}: " + "\n".join(text) for (_, name), text in found.described.items()
    ]
