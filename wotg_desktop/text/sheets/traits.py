"""Reading Virtues, backgrounds, Lores and disadvantages."""

import re

from wotg_desktop.rules.sheet import Trait
from wotg_desktop.text.sheets.findings import RATED_LINE, Findings, is_name
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import PAGE, named

_TRAIT = re.compile(
    r"[ |/]*(?P<name>.+?)(?:[ :|(\[-]{1,3}(?P<rating>[0-9]{1,2})[)\]]?(?P<aside> ?\(.*\))?)? *"
)
_ITEM = re.compile(r"[^,;](?:\([^()]*\)|(?!(?<=[ |][0-9])[ |/]{1,4}[^\W\d])[^,;])*")
_KIND = re.compile(r"(?:xia|corrupt|chivalrous|selfish)(?: ?[:|] ?| - |$)")
_DESCRIBED = re.compile(r"[^:]{2,80}?(?:(?<=[0-9)\]])|(?=: [^0-9]| - [^0-9]))(?=(?::| -) \S+ \S+ \S)")
_VIRTUES = (
    "(?:benevolence|force|honou?r|loyalty|righteousness|ferocity|individualism|obsession|revenge"
    "|ruthlessness)"
)
_USUAL = {
    "Virtues": rf"{_VIRTUES}(?: ?\(\w+\))?|\w+ ?\({_VIRTUES}\)",
    "Backgrounds": "status|affiliation|wealth|followers?|beauty|fame|reputation",
}


def usual_group(name: str) -> str | None:
    """The group of a trait that is known by its name alone."""
    return named(_USUAL, name)


def is_usual_trait(line: Line) -> bool:
    """`Honour 3, Loyalty 2` needs no heading."""
    items = _items(line, 0, len(line.words))
    return bool(items) and all(each["rating"] and usual_group(each["name"]) for each in items)


def read_traits(found: Findings, line: Line, group: str, start: int = 0) -> bool:
    """With no group, each goes to its usual one. A description after a trait stays in the notes."""
    if not start and (place := re.match(r"(?:[0-9]{1,2}|[ivx]{1,4})[.)] |level [0-9](?::| -) ", line.words)):
        start = place.end()
    if group == "Virtues" and not found.is_copy and (kind := _KIND.match(line.words, start)):
        if kind.end() == len(line.words):
            return True
        start = kind.end()
    described = None if found.is_copy else _DESCRIBED.match(line.words, start)
    items = _items(line, start, described.end() if described else len(line.words))
    for parts in items:
        aside = f" {line.part(*parts.span('aside'))}" if parts["aside"] else ""
        name, rating = (
            line.part(*parts.span("name")) + aside,
            int(parts["rating"]) if parts["rating"] else None,
        )
        if parts["rating"] and (page := re.search(PAGE, parts[0][: parts.end("rating") - parts.pos])):
            name, rating = line.part(parts.pos, parts.pos + page.start(), edges=" ,;:(["), None
            found.leave(line)
        usual = usual_group(parts["name"]) if group in ("", "Advantages") and not found.is_copy else None
        trait = Trait(usual or group, name, rating)
        if name and found.admits("Trait", name, [line], value=trait, count=len(found.traits)):
            found.traits.append(trait)
    if items and described:
        found.leave(line)
    return bool(items)


def _items(line: Line, start: int, end: int) -> list[re.Match[str]]:
    items = []
    for item in _ITEM.finditer(line.words, start, end) if len(line.words) <= RATED_LINE else ():
        parts = _TRAIT.fullmatch(line.words, *item.span())
        if not parts or not is_name(parts["name"].replace(":", "")):
            return []
        items.append(parts)
    return items
