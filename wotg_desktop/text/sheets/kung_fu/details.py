"""Reading the level, cost, colour and rarity that stand beside a name, or on a line of their own."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import COLOUR_OF, Attribute, Colour
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import (
    ATTRIBUTES,
    COLOURS,
    ORDINALS,
    PAGE,
    any_of,
    named,
)
from wotg_desktop.text.techniques.costs import find_cost, read_cost

_CARDINALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_NUMERALS = {word: n for words in (ORDINALS, _CARDINALS, ROMAN) for n, word in enumerate(words, 1)}
_NUMERALS |= {sign: n for signs in ("一二三四五六七八九十",) for n, sign in enumerate(signs, 1)}

HEAD_LENGTH = 400  # Past this, a line is only text.
_STEP = "level|lvl|lev|lv|rank|tier|mastery(?=:)|technique|tech"
LEVEL = (
    rf"(?:(?:levels (?:[1-9](?:, | ?- ?| to |,? and | & )){{1,9}}|(?:{_STEP})[ .:#=]{{0,3}})"
    rf"(?P<level>[0-9]{{1,3}}|(?<= )(?:{'|'.join(_CARDINALS + ROMAN)}))\b"
    rf"(?: ?(?:/|of) ?[0-9]{{1,2}}\b(?! (?:{any_of(COLOURS)}|any|chi)\b))?|l(?P<short>[0-9]{{1,2}})\b"
    rf"|(?P<ordinal>{'|'.join(ORDINALS)}|[0-9]{{1,2}}(?:st|nd|rd|th))[ -](?:{_STEP})\b(?: technique)?)"
)
SEE_PAGE = re.compile(rf"(?:see )?{PAGE}")
_COST_LABEL = (
    r"(?:(?:chi |activation )?costs?(?: to (?:use|activate))?|chi (?:required|needed|spent|used)"
    r"|(?:chi|activation|price)(?= ?[:=|]))[ :=|-]{0,3}"
)
_ALSO_CALLED = {colour: ATTRIBUTES[attribute] for attribute, colour in COLOUR_OF.items()} | {
    Colour.JADE: f"{ATTRIBUTES[Attribute.MIGHT]}|green",
    Colour.CRIMSON: f"{ATTRIBUTES[Attribute.SPEED]}|red",
}
_TOKEN = re.compile(
    rf"{LEVEL}|(?P<cost>{_COST_LABEL})|(?P<free>free|no cost)\b"
    r"|(?P<rarity>(?:very )?(?:common|uncommon|rare|legendary|secret|signature|unique|forbidden|lost))\b"
    rf"|(?P<colour>{any_of(COLOURS)}|any(?= chi| colou?r|[)\]]|$))\b"
    rf"|(?P<other_name>{any_of(_ALSO_CALLED)})(?= chi\b|[)\]]|$)"
    r"|(?P<style>style|kung[ -]?fu|martial art)\b|(?<=[^:] )(?P<technique>technique)(?=[)\].,]|$)"
    r"|[0-9]{1,3} (?:destiny|xp|dp)\b|(?:up to|to|at)(?= l(?:eve|v)l)|(?<=style )of\b"
    r"|x?(?P<bare>[0-9]{1,3}|(?:ii|iii|iv|vi?)\b)(?: ?/ ?[0-9]{1,2}| levels?| techniques?|nd|rd|th)?"
    r"(?![\w.%]\w|\w)"
    r"|(?P<dots>[●•★](?: ?[●•○★☆]){0,9})"
    r"|(?!(?:speed|spd)[ :]*[0-9]+[ ,/]*(?:st|d[am]))"  # That is a weapon's Speed.
    rf"(?:an?|chi|colou?r|rarity|element|external|internal|based|known|current|uses|(?<=chi )type"
    rf"|{any_of(ATTRIBUTES)})\b"
)
_BETWEEN = re.compile(r"[ ,;:|/=.-]*")
_BOUNDARY = re.compile(r" ?(?:$|[,;:|(\[]|\.(?![0-9])|[-/=] |  )| -| \+[0-9]")
_STYLE_GOES_ON = re.compile(r" (?:for|using|used|with|that|which|from|taught|practi[sc]ed)\b")
_INITIAL = re.compile(r"(?<=[0-9])[jcgws]\b")  # Of a colour, as in "2c".
_HUE_AND_AMOUNT = rf"{any_of(COLOURS)}(?: chi)? [1-9]\b"
_COLOUR_FIRST = re.compile(rf"{_HUE_AND_AMOUNT}(?: ?[,+/&] ?{_HUE_AND_AMOUNT}){{0,4}}(?! ?/)")
_SENTENCE = re.compile(r" (?!Style|Chi|Level|Kung)[A-Z][a-z]* \S+ \S")
BRACKET = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*)[)\]]")
# Inside brackets. A slash parts two pieces only before a Channel, as "2 Jade / 2 Silver" is one cost.
_PIECE = re.compile(r"[^,;](?:(?!/ ?channel)[^,;])*")
_PRICE_END = re.compile(r"[,;:|(\[]|\.(?![0-9])| - |$")


@dataclass
class Details:
    level: int | None = None
    cost: Cost | None = None
    names_chi: bool = False  # Whether the cost says which colour, or Any.
    number: int | None = None  # With no word beside it: a level, or a cost.
    has_colour: bool = False
    colour: Colour | None = None
    rarity: str = ""
    says_style: bool = False
    says_technique: bool = False
    text: str = ""  # What is left of the line.

    @property
    def of_a_technique(self) -> bool:
        return self.cost is not None or self.says_technique

    @property
    def of_a_style(self) -> bool:
        return not self.of_a_technique and (self.has_colour or self.says_style or bool(self.rarity))

    @property
    def classes_a_style(self) -> bool:
        """As "Common Crimson style" does, which is no name."""
        return self.says_style and self.has_colour and bool(self.rarity)

    @property
    def is_empty(self) -> bool:
        return self.level is None and self.number is None and self.cost is None and not self.of_a_style


def details_of(line: Line) -> Details:
    """For a line with no name on it, such as `Cost: 2 Jade` or `Common Crimson style`."""
    details = Details()
    read_rest(line, 0, details)
    return details


def skip(line: Line, at: int) -> int:
    """Past the punctuation between two parts, but not past a minus sign."""
    between = _BETWEEN.match(line.words, at)
    end = between.end() if between else at
    signed = re.compile(r"(?<![\w)\]])-[0-9]").match(line.words, max(end - 1, at))
    return end - 1 if end > at and signed and line.text[end - 1] != "—" else end


def read_rest(line: Line, at: int, details: Details) -> None:
    """Details are taken for as long as each stands by itself. From there on it is text."""
    asides = []
    while (start := skip(line, at)) < min(len(line.words), HEAD_LENGTH):
        if (
            details.cost is not None
            and ":" in line.words[at:start]
            and not re.match(LEVEL, line.words[start:])
        ):
            break
        if bracket := BRACKET.match(line.words, start, start + HEAD_LENGTH):
            pieces = _PIECE.finditer(line.words, *bracket.span(1))
            if not read_all(line, *bracket.span(1), details):
                unread = [
                    line.part(*p.span(), edges=" /") for p in pieces if not read_all(line, *p.span(), details)
                ]
                asides += [f"({', '.join(unread)})"] if unread else []
            at = bracket.end()
        elif page := SEE_PAGE.match(line.words, start):
            asides.append(f"({line.part(*page.span())})")
            at = page.end()
        elif end := _read_run(line, start, len(line.words), details):
            at = end
        else:
            break
    details.text = " ".join(filter(None, (*asides, line.part(skip(line, at), edges=" "))))


def read_all(line: Line, start: int, end: int, details: Details) -> bool:
    """Whether the stretch is nothing but details. If it is not, none is taken."""
    trial = Details(**vars(details))
    while (start := skip(line, start)) < end:
        if line.words[start] in "()[]":
            start += 1
        elif not (start := _read_token(line, start, end, trial)):
            return False
    vars(details).update(vars(trial))
    return True


def _read_run(line: Line, at: int, end: int, details: Details) -> int:
    """Details up to the next punctuation, and where they end; or 0 if other words are among them."""
    trial = Details(**vars(details))
    while at := _read_token(line, at, end, trial):
        priced = trial.names_chi and not details.names_chi and _SENTENCE.match(line.text, at)
        classed = trial.classes_a_style and _STYLE_GOES_ON.match(line.words, at)
        if _BOUNDARY.match(line.words, at) or line.text[at] == "—" or priced or classed:
            if vars(trial) == vars(details) and not re.match(r"chi|colou?r|rarity", line.words[:at]):
                return 0
            vars(details).update(vars(trial))
            return at
        at = skip(line, at)
    return 0


def _read_token(line: Line, at: int, end: int, details: Details) -> int:
    """Where the one detail that starts here ends, or 0."""
    token = _TOKEN.match(line.words, at, end)
    start = token.end() if token and token["cost"] else at
    found = find_cost(_INITIAL.sub(lambda each: each[0].upper(), line.words[start : min(end, start + 120)]))
    if found and found[1] == 0 and details.cost is None:
        _set_cost(details, found[0], line.words[start : start + found[2]])
        return start + found[2]
    if found and found[1] == 0 and (first := details.cost) and (more := found[0]).colour:
        if first.colour in (None, more.colour) or first.plus or more != Cost(more.amount, more.colour):
            return 0
        details.cost = replace(first, plus=(Chi(more.amount, more.colour),))
        return start + found[2]
    if details.cost is None and (paid := _COLOUR_FIRST.match(line.words, start, end)):
        parts = re.findall(r"([a-z]+)(?: chi)? ([0-9])", paid[0])
        if details.level is not None or len(parts) > 1:  # Alone, "Gold 2" may be a style's colour and level.
            _set_cost(details, read_cost("+".join(f"{n} {colour}" for colour, n in parts)), paid[0])
            return paid.end()
    if not token:
        return 0
    if token["cost"]:
        return _read_price(line, start, end, details)
    if token["free"]:
        _set_cost(details, Cost(), "any")
    elif token["rarity"]:
        details.rarity = details.rarity or token["rarity"].title()
    elif token["colour"] and not details.has_colour:
        details.has_colour, details.colour = True, named(COLOURS, token["colour"])
    elif (
        token["other_name"]
        and token.end() < len(line.words)
        and not (details.has_colour or details.names_chi)
    ):
        details.has_colour, details.colour = True, named(_ALSO_CALLED, token["other_name"])
    elif token["technique"]:
        details.says_technique = True
    elif token["style"]:
        details.says_style = True
    elif token["bare"] or token["dots"]:
        if details.number is not None:
            return 0
        details.number = _number(token["bare"]) if token["bare"] else len(re.findall("[●•★]", token["dots"]))
    elif (level := level_in(token)) is not None:
        details.level = level
    return token.end()


def _read_price(line: Line, start: int, end: int, details: Details) -> int:
    """What follows the word "cost", in any form that the editor's field takes."""
    stop = _PRICE_END.search(line.words, start, end)
    words = line.words[start : stop.start() if stop else end].rstrip(" )]")
    if not re.search(r"[0-9]|free|none|no cost", words):
        return start if re.match(rf"{any_of(COLOURS)}|any", words) else 0
    try:
        _set_cost(details, read_cost(words), words)
    except Refusal:
        return 0
    return start + len(words)


def _set_cost(details: Details, cost: Cost, words: str) -> None:
    if details.cost is None:
        details.cost, details.names_chi = cost, cost.colour is not None or "any" in words


def level_in(found: re.Match[str]) -> int | None:
    groups = found.groupdict()
    word = next(
        filter(None, map(groups.get, ("level", "short", "ordinal", "step", "boxed", "listed", "loose"))), None
    )
    return _number(word) if word else None


def _number(word: str) -> int:
    return _NUMERALS.get(word) or int(word.rstrip("stndrh"))
