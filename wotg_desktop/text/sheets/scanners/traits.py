"""Reading Virtues, backgrounds, Lores and disadvantages."""

import re

from wotg_desktop.rules.sheet import Trait
from wotg_desktop.text.sheets.findings import RATED_LINE, is_name
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import PAGE, named

_TRAIT = re.compile(
    r"[ |/]*(?P<name>.+?)(?:[ :|(\[-]{1,3}(?P<rating>[0-9]{1,2})[)\]]?(?P<aside> ?\(.*\))?)? *"
)
_ITEM = re.compile(r"[^,;](?:\([^()]*\)|(?!(?<=[ |][0-9])[ |/]{1,4}[^\W\d])[^,;])*")
_KIND = re.compile(r"(?:xia|corrupt|chivalrous|selfish)(?: ?[:|] ?| - |$)")
_DESCRIBED = re.compile(
    r"[^:]{2,80}?(?:(?<=[0-9)\]])|(?=: [^0-9]| - [^0-9]))(?=(?::| -) (?:[+-][0-9]+|\S+ \S+) \S)"
)
_PLACE = re.compile(r"(?:[0-9]{1,2}|[ivx]{1,4})[.)] |level [0-9](?::| -) ")
_VIRTUES = (
    "(?:benevolence|force|honou?r|loyalty|righteousness|ferocity|individualism|obsession|revenge"
    "|ruthlessness)"
)
_WHICH = r"(?:(?::| -) .+| ?\(.+\))"
_USUAL = {
    "Virtues": rf"{_VIRTUES}(?: ?\(\w+\))?|\w+ ?\({_VIRTUES}\)",
    "Backgrounds": f"(?:status|affiliation|wealth|followers?|beauty|good looks|fame|reputation){_WHICH}?",
    "Disadvantages": f"(?:rival|nemesis|(?:onerous )?obligation|hunted|debt|dark secret){_WHICH}?",
}


def is_usual_trait(line: Line) -> bool:
    """`Honour 3, Loyalty 2` and `Rival: Ma` need no heading."""
    items = _items(line, 0, len(line.words))
    groups = ((named(_USUAL, each["name"]), each) for each in items)
    return bool(items) and all(
        group and (each["rating"] or (group == "Disadvantages" and ":" in each[0])) for group, each in groups
    )


def traits_in(line: Line, group: str, start: int = 0, *, exact: bool = False) -> list[Trait] | None:
    """With no group, each goes to its usual one. None if the line is no list of names."""
    if not start and (place := _PLACE.match(line.words)):
        start = place.end()
    if group == "Virtues" and not exact and (kind := _KIND.match(line.words, start)):
        start = kind.end()
    described = None if exact else _DESCRIBED.match(line.words, start)
    traits = []
    for parts in _items(line, start, described.end() if described else len(line.words)):
        aside = f" {line.part(*parts.span('aside'))}" if parts["aside"] else ""
        name, rating = line.part(*parts.span("name")) + aside, parts["rating"]
        if rating and re.search(PAGE, parts[0][: parts.end("rating") - parts.pos]):
            name, rating = line.part(*parts.span()), None
        usual = named(_USUAL, parts["name"]) if group in ("", "Advantages") and not exact else None
        about = line.part(described.end()) if described else ""
        traits += [Trait(usual or group or "Traits", name, int(rating) if rating else None, about)] * bool(
            name
        )
    return traits if traits or start == len(line.words) else None


def _items(line: Line, start: int, end: int) -> list[re.Match[str]]:
    items = []
    for item in _ITEM.finditer(line.words, start, end) if len(line.words) <= RATED_LINE else ():
        parts = _TRAIT.fullmatch(line.words, *item.span())
        if not parts or not is_name(parts["name"].replace(":", "").removesuffix("p.")):
            return []
        items.append(parts)
    return items
