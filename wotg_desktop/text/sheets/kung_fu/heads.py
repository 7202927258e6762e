"""Splitting a line that may name a style or a technique into its name, level, cost, colour and text."""

import re
from dataclasses import dataclass

from wotg_desktop.text.sheets.findings import is_name, is_titled
from wotg_desktop.text.sheets.kung_fu.details import (
    BRACKET,
    HEAD_LENGTH,
    LEVEL,
    ROMAN,
    SEE_PAGE,
    Details,
    level_in,
    read_all,
    read_rest,
    skip,
)
from wotg_desktop.text.sheets.layout.lines import EDGES, Line
from wotg_desktop.text.sheets.scanners.ratings import TERM
from wotg_desktop.text.sheets.vocabulary import (
    COLOURS,
    ORDINALS,
    any_of,
    named,
)

_LEAD = re.compile(
    r"(?P<label>technique(?: name)? ?[:|=] ?)?(?:"
    rf"[(\[]?{LEVEL}(?: technique\b)?[)\]]?[ ,.:|)-]*"
    r"|(?:step |stance |form |move |t|l\. ?)(?P<step>[1-9])\b[ ,.:|)-]*"
    r"|[(\[](?P<boxed>[0-9]{1,2}|i{1,3}|iv|v)[)\]][ .:|-]*"
    rf"|(?P<listed>[0-9]{{1,2}}(?:st|nd|rd|th)?|{'|'.join(ROMAN + ORDINALS)}|[一二三四五六七八九十])"
    r"(?: ?[.):|,]{1,2}(?![0-9])| ?- | -)[ |-]*"
    r"|(?P<loose>[1-9])(?: {1,2}|-)(?=[^\W\d]|\"))?"
)
_NAME_END = re.compile(
    rf" ?[(\[:|●•○★]| ?\.{{3}}| -|- |  | [/=] |[,;] ?(?=costs?\b|{LEVEL.replace('?P<', '?P<_')}|[0-9+]"
    rf"|free\b|(?:an? )?(?:common|uncommon|rare|{any_of(COLOURS)}\b))|,? (?={SEE_PAGE.pattern})"
    r"| (?=[+][0-9]|[0-9]{1,3}(?:[jcgws]?\b|/))|(?<!\bst)(?<!\bmt)(?:\. |! (?![(\[]))|\.?$"
    rf"| (?={LEVEL.replace('?P<', '?P<__')}(?<=[0-9]))| (?=(?:ii|iii|iv|v|vi)(?:$| ?[(\[:]))"
)
# "2 Silver - Loose: +10 damage"
PRICE_FIRST = re.compile(r"([0-9][^:|,()-]{3,40}?)(?: - |: |\|)(?=[^\W\d][^:|+,.0-9]{1,60}(?:: | - |\|)\S)")
# "Gold: Temple Bell"
COLOUR_LABEL = re.compile(
    rf"({any_of(COLOURS)})(?: chi)?(?: style| kung[ -]?fu)?(?:: | - )(?=[^\W\d][^:+.]*$)"
)


@dataclass
class Head:
    name: str
    words: str  # The name, folded.
    details: Details
    numbered: bool = False  # The level stands before the name.
    marked: bool = False  # It has the word "level" or "technique" before the name.
    loose: bool = False  # Only a space or a hyphen parts the number from the name, as in "5 Animals Fist".


def leading_level(line: Line) -> int | None:
    lead = _LEAD.match(line.words)
    return level_in(lead) if lead and not lead["loose"] else None


def head_of(line: Line) -> Head | None:
    lead = _LEAD.match(line.words)
    assert lead  # Every part of it is optional.
    if (price := PRICE_FIRST.match(line.words)) and read_all(line, *price.span(1), paid := Details()):
        head = head_of(line.reworded(line.text[price.end() :]))
        if head and paid.cost is not None:
            head.details.cost, head.details.names_chi = paid.cost, paid.names_chi
            return head
    if (hue := COLOUR_LABEL.match(line.words)) and line.text[hue.end()].isupper():
        head = head_of(line.reworded(line.text[hue.end() :]))
        if head and not head.details.text and not re.fullmatch(TERM, head.words):
            head.details.has_colour, head.details.colour = True, named(COLOURS, hue[1])
            return head
    details, start = Details(level=level_in(lead)), lead.end()
    if (early := BRACKET.match(line.words, start, start + HEAD_LENGTH)) and read_all(
        line, *early.span(1), details
    ):
        start = skip(line, early.end())
    elif early and early[0][0] == "[" and is_titled(name := line.text[slice(*early.span(1))]):
        comma = "," if re.match(rf" {any_of(COLOURS)}\b", line.words[early.end() :]) else ""
        return head_of(line.reworded(line.text[:start] + name + comma + line.text[early.end() :]))
    stop = _NAME_END.search(line.words, min(start + 1, len(line.words)))
    end = stop.start() if stop else len(line.words)
    if (dash := line.text.find("—", start, end)) > 0:
        end = dash
    stressed = line.bold and line.bold in line.text  # A bold label may have been taken off.
    if stressed and start < (bold := line.text.find(line.bold) + len(line.bold)) < end - 1:
        end = bold if not line.words[bold].isalnum() and line.text.find(line.bold) <= start else end
    words = line.words[start:end].strip(EDGES + '"')
    goes_on = end < len(line.words) or bool(lead["level"])
    exclaims = words.endswith(("!", "?")) and goes_on and is_titled(line.text[start:end])
    if words.startswith("("):  # "Lv4 (not bought yet)"
        return None
    if not is_name(words[:-1] if exclaims else words) or re.match(r"[+-]?[0-9]+\b(?! [^\W\d])|[+-]", words):
        return None
    read_rest(line, end, details)
    marked = bool(lead["label"] or lead["level"] or lead["short"] or lead["ordinal"] or lead["step"])
    name = line.part(start, end)
    name = name[1:-1] if re.fullmatch('["“][^"“”]+["”]', name) else name
    loose = bool(lead["loose"]) and not re.match(r"\s*#[0-9]", line.typed)
    return Head(name, words, details, level_in(lead) is not None, marked, loose)
