"""Finding every sheet, cost or effect in what a migration is given, so that none is missed.

Each is stored in several places, open rolls and log entries among them. A walker yields the plain
dictionaries, to be changed in place. It passes over anything of the wrong shape, which is refused later.
"""

from collections.abc import Callable, Iterator
from typing import Any

Plain = dict[str, Any]


class Record(Plain):
    """One record of a campaign, as {key: value}, which can also read those that are in force with it."""

    def __init__(self, key: str, value: Any, others: Callable[[str], Plain]) -> None:
        super().__init__({key: value})
        self.others = others  # Those whose keys start so, by the rest of the key, as they were stored.


# For each format: a path to each place. `*` is every item of a list or table; `sheet/` every such record.
_SHEETS = {
    "campaign": ("sheet/", "encounters/ waves * * sheet"),
    "character": ("",),
    "library": ("foes *", "removed * foes *"),
}
_VITALS = {"campaign": ("vitals/",), "character": ("vitals",), "library": ()}
_LOOSE_STYLES = ("styles *", "removed * styles *")  # Of the library.
_CHANGES = ("corrected *", "step events * changes *")  # Of a campaign.


def _at(thing: Any, *paths: str) -> Iterator[Plain]:
    for path in paths:
        found = [thing]
        for key in path.split():
            found = [child for each in found for child in _children(each, key)]
        yield from (each for each in found if isinstance(each, dict))


def _children(thing: Any, key: str) -> list[Any]:
    if isinstance(thing, list | tuple):
        return list(thing) if key == "*" else []
    if not isinstance(thing, dict):
        return []
    if key == "*" or key.endswith("/"):
        return [value for name, value in thing.items() if name.startswith(key.strip("*"))]
    return [thing[key]] if key in thing else []


def sheets(kind: str, data: Plain) -> Iterator[Plain]:
    return _at(data, *_SHEETS[kind])


def techniques(kind: str, data: Plain) -> Iterator[Plain]:
    styles = [style for sheet in sheets(kind, data) for style in _at(sheet, "styles *")]
    if kind == "library":
        styles += _at(data, *_LOOSE_STYLES)
    yield from (technique for style in styles for technique in _at(style, "techniques *"))
    yield from (technique for sheet in sheets(kind, data) for technique in _at(sheet, "wishes * technique"))


def boosts(kind: str, data: Plain) -> Iterator[Plain]:
    """Techniques in force."""
    return (boost for vitals in _at(data, *_VITALS[kind]) for boost in _at(vitals, "boosts *"))


def costs(kind: str, data: Plain) -> Iterator[Plain]:
    for each in (*techniques(kind, data), *boosts(kind, data)):
        yield from _at(each, "cost", "channel", "mechanics channel")


def effects(kind: str, data: Plain) -> Iterator[Plain]:
    for vitals in _at(data, *_VITALS[kind]):
        yield from _at(vitals, "effects *")
    if kind == "campaign":
        yield from _at(data, "pending * effect")
        for change in _at(data, *_CHANGES):
            yield from _at(change, "effect", "before")
