"""Finding kung fu styles and their techniques."""

import re

from msgspec.structs import replace

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.text.techniques.reader import read_mechanics
from wotg_desktop.storage.characters.pasted.findings import Findings, StyleDraft, TechniqueDraft, is_name
from wotg_desktop.storage.characters.pasted.lines import EDGES, Line
from wotg_desktop.storage.characters.pasted.ratings import TERM
from wotg_desktop.storage.characters.pasted.vocabulary import COLOURS, any_of, named

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_LEVEL = (
    r"(?:(?:level|lvl|lv|l)[ .:]{0,2}(?P<level>[0-9]{1,3})\b"
    rf"|(?P<ordinal>{'|'.join(_ORDINALS)}|[0-9]{{1,2}}(?:st|nd|rd|th))[ -]level\b)"
)
_PRICE = rf"(?:(?P<amount>[0-9]{{1,5}}) ?(?:(?P<colour>{any_of(COLOURS)}|any)(?: chi)?|chi)|free)\b"
_COST = re.compile(rf"(?:costs?:? ?)?{_PRICE}|costs?:? ?(?P<bare>[0-9]{{1,5}})\b")
_LEAD = re.compile(
    rf"(?P<label>technique ?[:|=] ?)?(?:{_LEVEL}[ ,.:|)-]*|(?P<listed>[0-9]{{1,2}})[.):|, -]+)?"
)
_NAME_END = re.compile(rf" ?[(\[:|]| - |, (?=cost|level|[0-9+])| (?=\+[0-9]|{_PRICE})|$")
_DETAIL = re.compile(
    rf"[ ,;:|(\[-]{{0,5}}(?:{_LEVEL}|{_COST.pattern})(?= ?(?:[)\],;:|.]|- |\+|$))(?: ?[)\]])?\.?"
)
_COLOUR_NOTE = rf"(?: ?[(\[,] ?(?P<colour>{any_of(COLOURS)})\b[a-z /]{{0,30}}[)\]]?)?"
_STYLE = re.compile(
    rf"(?P<name>.{{1,130}}?)(?:[ ,:|(\[-]{{1,4}}(?:{_LEVEL}|(?P<bare>[0-9]{{1,3}}))[)\]]?)?{_COLOUR_NOTE}:?"
)
_STYLE_LEVEL = re.compile(_LEVEL + _COLOUR_NOTE)
_RATED = re.compile(rf"{TERM}(?: [0-9].*)?|(?:current )?chi(?: pools?)?")
_SEQUEL = re.compile(r"(cost|gives|reminder|effect|description) ?[:|=] ?")


def read_styles(found: Findings, line: Line, start: int = 0) -> bool:
    """`Lightfoot 2, Painted Sleeve (level 3)`."""
    styles = []
    for item in re.compile(r"(?:[^,;]|(?<![0-9)]),)+").finditer(line.words, start):
        lead = item.start() + len(item[0]) - len(item[0].lstrip())
        parts = _STYLE.fullmatch(line.words, lead, item.end())
        if not parts or not is_name(parts["name"]) or "+" in parts["name"]:
            return False
        level = int(parts["bare"]) if parts["bare"] else _level(parts)
        styles.append(
            StyleDraft(line.part(*parts.span("name")), level, named(COLOURS, parts["colour"] or ""))
        )
    found.styles += styles
    return bool(styles)


def read_sequel(found: Findings, line: Line) -> bool:
    """A line that says more about the style or technique above it."""
    if parts := _STYLE_LEVEL.fullmatch(line.words):
        if above := found.claim_heading(line):
            found.styles.append(StyleDraft(above.part()))
        if not found.styles or found.styles[-1].level is not None:
            return False
        found.styles[-1].level, found.styles[-1].colour = _level(parts), named(COLOURS, parts["colour"] or "")
        return True
    sequel = _SEQUEL.match(line.words)
    if not sequel or not found.styles:
        return False
    cost = _COST.fullmatch(line.words.rstrip("."))
    if cost and len(found.styles) > 1 and not found.styles[-1].techniques:
        mistaken = found.styles.pop()  # A name with a cost under it is a technique, and no style.
        found.styles[-1].techniques.append(TechniqueDraft(mistaken.name, mistaken.level))
    if not found.styles[-1].techniques:
        return False
    technique = found.styles[-1].techniques[-1]
    if sequel[1] == "cost":
        if not cost or technique.cost is not None:
            return False
        technique.cost = _cost(cost, found.styles[-1])
    elif sequel[1] == "gives":
        technique.mechanics = replace(read_mechanics(line.part(sequel.end(), edges=" ")), reminders=())
    elif sequel[1] == "reminder" and (stated := technique.mechanics):
        technique.mechanics = replace(
            stated, reminders=(*stated.reminders, line.part(sequel.end(), edges=" "))
        )
    else:
        technique.text = f"{technique.text}\n{line.part(sequel.end(), edges=' ')}".strip()
    return True


def read_technique(found: Findings, line: Line, *, expected: bool) -> bool:
    """`Level 2, Bitter Dregs (1 White): +10 strike`. Under a kung fu heading, less will do."""
    lead = _LEAD.match(line.words)
    stop = _NAME_END.search(line.words, lead.end()) if lead else None
    if not lead or not stop:
        return False
    name, at = line.words[lead.end() : stop.start()].strip(EDGES), stop.start()
    level, cost = int(lead["listed"]) if lead["listed"] else _level(lead), None
    while detail := _DETAIL.match(line.words, at):
        if detail["level"] or detail["ordinal"]:
            level = _level(detail)
        elif cost:
            break
        else:
            cost = detail
        at = detail.end()
    text = line.part(at + len(re.split(r"[^ :|,)]", line.words[at:], maxsplit=1)[0]), edges=" ")
    text = re.sub(r"^[-–—] ", "", text) if line.words[at:].lstrip().startswith("- ") else text
    marked = lead["label"] or ((lead["level"] or lead["ordinal"]) and (expected or cost or text))
    bonus = re.search(r"\+[0-9]|extra ", line.words[at:])
    if not marked and _RATED.fullmatch(name):
        return False
    likely = (cost and (text or expected)) or (expected and (lead["listed"] or bonus))
    if not is_name(name) or not (marked or likely):
        return False
    style = _open_style(found, line)
    cost = cost or re.search(
        rf"\bcosts?:? ?{_PRICE}|[(\[]{_PRICE.replace('?P<', '?P<_')}[)\]]", line.words[at:]
    )
    price = _COST.search(cost[0]) if cost else None
    draft = TechniqueDraft(line.part(lead.end(), stop.start()), level, price and _cost(price, style), text)
    style.techniques.append(draft)
    return True


def _open_style(found: Findings, line: Line) -> StyleDraft:
    if (above := found.claim_heading(line)) and not read_styles(found, above):
        found.leave(above)
    if not found.styles:
        found.styles.append(StyleDraft("Kung fu"))
        found.assumed.append("Techniques that come before any style are put in one called Kung fu.")
    return found.styles[-1]


def _level(parts: re.Match[str]) -> int | None:
    if ordinal := parts["ordinal"]:
        return _ORDINALS.index(ordinal) + 1 if ordinal in _ORDINALS else int(ordinal[:-2])
    return int(parts["level"]) if parts["level"] else None


def _cost(parts: re.Match[str], style: StyleDraft) -> Cost:
    amount = int(parts["amount"] or parts["bare"] or 0)
    return Cost(
        amount, named(COLOURS, parts["colour"]) if parts["colour"] else style.colour if amount else None
    )
