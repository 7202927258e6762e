"""Reading Chi modifiers, the favoured colour, and chi pools given by their initials."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.skills import COLOUR_OF, Colour
from wotg_desktop.text.sheets.findings import Fact, Scan
from wotg_desktop.text.sheets.vocabulary import (
    ATTRIBUTES,
    COLOURS,
    SIGNED,
    any_of,
    named,
    number,
)

_HUE = rf"\b(?:{any_of(COLOURS)}|{any_of(ATTRIBUTES)})\b"
_MODIFIER = r"(?:chi )?mod(?:ifier)?s?\b\.?"
_FAVOURED = r"(?:favou?red|favou?rite|primary)"
_LIST = re.compile(rf"(?:^|(?<=[;|.] )){_MODIFIER}[ :=|-]{{1,3}}(?={_HUE}|[jcgws]\b)")
_LISTED = re.compile(rf"(?P<hue>{_HUE}|\b[jcgws]\b)(?: chi)?[ :=]{{0,3}}(?P<value>{SIGNED})[ ,;/|]{{0,3}}")
_OWN = re.compile(rf"(?P<hue>{_HUE}) {_MODIFIER}[ :=|]{{1,3}}(?P<value>{SIGNED})")
_BESIDE = re.compile(
    rf"[(\[]?(?:\b{_MODIFIER}[ :=]{{0,3}}(?P<value>{SIGNED})|(?P<first>[+-][0-9]{{1,3}}) {_MODIFIER})[)\]]?"
)
_NAMED = re.compile(
    rf"\b{_FAVOURED}(?: chi)?(?: colou?r| element| attribute)?(?: is)?[ :=|-]{{1,3}}(?P<hue>{_HUE})(?: chi)?"
    rf"(?: \({_HUE}\))?(?! ?[0-9])"
)
_MARKED = re.compile(rf"[(\[]{_FAVOURED}(?: chi| colou?r)?[)\]]|(?<=[0-9)])[ ,-]{{1,3}}{_FAVOURED}(?: chi)?$")
_INITIAL = r"(?P<hue>ja?|jd|cr?|crim|go?|gl?d|wh?|wht|si?|sil|slv)"
_POOL = r"(?P<now>[0-9]{1,2}) ?(?:/|of) ?(?P<full>[0-9]{1,2})(?![0-9/])"
_POOLS = (
    re.compile(rf"(?<![\w'/.]){_INITIAL}(?: chi|[)\]])?[ :=|.-]{{0,3}}[(\[]?{_POOL}"),
    re.compile(rf"(?<![\w/+-]){_POOL} ?{_INITIAL}(?=[,;|]| [0-9|]|  |$)"),
)


def read_chi(scan: Scan) -> None:
    if label := _LIST.search(scan.words):
        at = label.end()
        while item := _LISTED.match(scan.words, at):
            _modifier(scan, _colour(item["hue"]), item["value"], (label.start(), at := item.end()))
    for found in _OWN.finditer(scan.words):
        _modifier(scan, _colour(found["hue"]), found["value"], found.span())
    for found in _BESIDE.finditer(scan.words):
        if colour := _colour_before(scan, found.start()):
            _modifier(scan, colour, found["value"] or found["first"], found.span())
    for found in _NAMED.finditer(scan.words):
        scan.add(Fact("Favoured colour", _colour(found["hue"]).label, found.span()))
    for found in _MARKED.finditer(scan.words):
        if colour := _colour_before(scan, found.start()):
            scan.add(Fact("Favoured colour", colour.label, found.span()))
    # In "2/4 C 1/3 J" each initial goes with the numbers before it.
    pools = max((list(form.finditer(scan.words)) for form in _POOLS), key=len)
    for found in pools:
        name = _colour(found["hue"]).label
        scan.add(
            Fact(f"{name} chi now", int(found["now"]), found.span(), high=limits.AMOUNT),
            Fact(f"{name} chi when full", int(found["full"]), found.span()),
        )


def _modifier(scan: Scan, colour: Colour, value: str, span: tuple[int, int]) -> None:
    scan.add(Fact(f"{colour.label} modifier", number(value), span, -limits.MODIFIER, limits.MODIFIER))


def _colour_before(scan: Scan, end: int) -> Colour | None:
    words = re.findall(_HUE, scan.words[:end])
    return _colour(words[-1]) if words else None


def _colour(word: str) -> Colour:
    attribute = named(ATTRIBUTES, word)
    by_initial = (colour for colour in Colour if colour.startswith(word[0]))
    return named(COLOURS, word) or (COLOUR_OF[attribute] if attribute else next(by_initial))
