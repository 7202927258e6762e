"""Changing one thing on a sheet. A path says which: ("weapons", 0, "strike") or ("skills", Skill.MELEE)."""

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.kung_fu.wulin import with_wulin
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Mob, Sheet, Specialty
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import plain

Path = tuple[Any, ...]
Change = Callable[[Sheet], Sheet]

KINDS = ("Full sheet", "One pool", "Mob")
_FIRST_POOL = 3
_FIRST_MOB = Mob(10)


def path_name(path: Path) -> str:
    """What a text field that edits it is called."""
    return "/".join(map(str, path))


def value_at(thing: Any, path: Path) -> Any:
    for step in path:
        if isinstance(thing, dict):
            thing = thing.get(step)
        elif thing is None or (isinstance(step, int) and step >= len(thing)):
            raise Refusal("That is no longer on the sheet.")
        else:
            thing = thing[step] if isinstance(step, int) else getattr(thing, step)
    return thing


def put_at(thing: Any, path: Path, value: Any) -> Any:
    """In a list or a table, None takes the item out."""
    if not path:
        return value
    step, new = path[0], put_at(value_at(thing, path[:1]), path[1:], value)
    if isinstance(thing, dict):
        return {key: each for key, each in {**thing, step: new}.items() if each is not None}
    if isinstance(thing, tuple):
        return (*thing[:step], *([] if new is None else [new]), *thing[step + 1 :])
    return replace(thing, **{step: new})


def changed(sheet: Sheet, path: Path, value: Any) -> Sheet:
    """The sheet with this value, and whatever follows from it."""
    match path:
        case ("wulin",):
            return with_wulin(sheet, value)
        case ("skills", _):
            value = value or None
        case (*_, "name") if path[0] != "armour":
            _check_name(sheet, path, value)
    result: Sheet = put_at(sheet, path, value)
    return result


def _rivals(sheet: Sheet, item: object) -> list[str]:
    """The names that it must not share, because commands find such things by name."""
    if isinstance(item, Specialty):
        return [each.name for each in sheet.specialties_of(item.skill)]
    lists: dict[type, Iterable[Weapon | Style | Technique]] = {
        Weapon: sheet.weapons,
        Style: sheet.styles,
        Technique: sheet.techniques,
    }
    return [each.name for each in lists.get(type(item), ())]


def _check_name(sheet: Sheet, path: Path, name: str) -> None:
    item = value_at(sheet, path[:-1])
    what = "character" if item is sheet else type(item).__name__.lower()
    if not name:
        raise Refusal(f"A {what} needs a name.")
    if name != item.name and name in _rivals(sheet, item):
        raise Refusal(f"{sheet.name} already has a {what} called {name}.")


def _free_name(name: str, taken: Iterable[str]) -> str:
    names, stem = set(taken), name[: limits.NAME_LENGTH - 8]
    return next(n for n in (f"{stem} {i}" if i > 1 else name for i in count(1)) if n not in names)


def added(sheet: Sheet, path: Path, item: Any) -> Sheet:
    """The sheet with one more item in a list, numbered if its name is taken.

    A new style's techniques are numbered when the sheet is stored.
    """
    if taken := _rivals(sheet, item):
        item = replace(item, name=_free_name(item.name, taken))
    return changed(sheet, path, (*value_at(sheet, path), item))


def kind_of(sheet: Sheet) -> str:
    return KINDS[2 if sheet.mob else 0 if sheet.pool is None else 1]


def as_kind(sheet: Sheet, kind: str) -> Sheet:
    pool = None if kind == KINDS[0] else sheet.pool or _FIRST_POOL
    return replace(sheet, pool=pool, mob=(sheet.mob or _FIRST_MOB) if kind == KINDS[2] else None)


def stopping_sooner(sheet: Sheet, colour: Colour) -> Sheet:
    """The colour one place nearer to being the first to stop returning; from there, it goes to the back."""
    order = [each for each in sheet.chi_order if each is not colour]
    order.insert((sheet.chi_order.index(colour) + 1) % len(Colour), colour)
    return replace(sheet, chi_order=tuple(order))


def read_blank(what: str, text: str, low: int, high: int) -> int:
    """The number typed into one of the sheet's blanks."""
    digits = plain(text).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,12}", digits):
        raise Refusal(f"{what} must be a whole number from {low:,} to {high:,}, not “{text[:20]}”.")
    # Where only a penalty makes sense, 5 means −5.
    return limits.within(what, -abs(int(digits)) if high == 0 else int(digits), low, high)
