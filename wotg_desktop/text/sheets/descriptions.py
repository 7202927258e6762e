"""More about weapons and traits: a line such as "About weapon: Longsword", then lines after ">"."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet, Trait
from wotg_desktop.rules.validity import checked
from wotg_desktop.text.sheets.findings import Findings
from wotg_desktop.text.sheets.quoting import safe_name
from wotg_desktop.text.techniques.trait_text import read_gives, with_sure_bonus

Described = TypeVar("Described", Weapon, Trait)


def headed(sheet: Sheet) -> list[tuple[str, str]]:
    """Each description, with the heading that is written above it."""
    kinds = (("weapon", sheet.weapons), ("trait", sheet.traits))
    passages = [(f"About {kind}", each.name, each.description) for kind, items in kinds for each in items]
    for each in sheet.traits:
        passages += [
            ("Given by trait", each.name, "\n".join(map(str, each.gives))),
            ("Deeds of trait", each.name, str(each.deeds or "")),
            ("Techniques of trait", each.name, "\n".join(each.techniques)),
        ]
    return [(f"{heading}: {safe_name(name)}", text) for heading, name, text in passages if text]


def _with_facts(found: Findings, trait: Trait) -> Trait:
    """A copy states what a trait gives. On anyone else's sheet, its description may."""
    readers: dict[str, Callable[[list[str]], Trait]] = {
        "given by trait": lambda lines: replace(trait, gives=read_gives("\n".join(lines))),
        "deeds of trait": lambda lines: replace(trait, deeds=read_number(" ".join(lines), "Deeds")),
        "techniques of trait": lambda lines: replace(trait, techniques=tuple(lines)),
    }
    for heading, read in readers.items():
        if lines := found.described.get((heading, trait.name)):
            with suppress(Refusal):  # It is then kept in the notes.
                trait = checked(read(lines))
                del found.described[heading, trait.name]
    return trait if found.is_copy else with_sure_bonus(trait)


def add_descriptions(found: Findings) -> None:
    """One of something that the sheet lacks is kept in the notes."""

    def described(kind: str, item: Described) -> Described:
        lines = found.described.pop((f"about {kind}", item.name), None)
        return item if lines is None else replace(item, description="\n".join(lines))

    found.weapons = [described("weapon", each) for each in found.weapons]
    found.traits = [_with_facts(found, described("trait", each)) for each in found.traits]
    found.prose["notes"] += [
        f"About {name}: " + "\n".join(text) for (_, name), text in found.described.items()
    ]
