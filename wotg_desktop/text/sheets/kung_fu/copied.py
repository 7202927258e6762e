"""Kung fu as Copy as text sets it out: writing those lines, and reading them back exactly."""

import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.text.sheets.kung_fu.drafts import StyleSoFar, TechniqueSoFar
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.quoting import safe_name, safe_sentence
from wotg_desktop.text.sheets.vocabulary import COLOURS, named
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.reader import read_mechanics
from wotg_desktop.text.techniques.stated import read_stated

_STYLE = re.compile(r"kung fu: ([^(),]+) ([0-9]{1,2})(?: \((\w+) chi\))?")
_TECHNIQUE = re.compile(r"level ([0-9]{1,2}), ([^():]+) \(([^()]+)\)(?:: (.+))?")
_STATED = re.compile(r"(gives|reminder): ")


def style_lines(style: Style) -> Iterator[str]:
    colour = style.colour.label if style.colour else "Any"
    yield f"Kung fu: {safe_name(style.name)} {style.level} ({colour} chi)"
    if style.rarity:
        yield f"  Rarity: {safe_name(style.rarity)}"
    if style.weapon:
        yield f"  Practised with: {safe_name(style.weapon)}"
    if style.effects:
        yield f"  Default criticals: {', '.join(FAMILIES.get(each, each) for each in style.effects)}"
    for technique in style.techniques:
        yield from _technique_lines(technique)


def _technique_lines(technique: Technique) -> Iterator[str]:
    cost, mechanics = technique.cost, technique.mechanics
    price = f"0 {cost.colour.label}" if cost.colour and cost == Cost(0, cost.colour) else cost
    text = f": {safe_sentence(technique.text)}" if technique.text else ""
    yield f"  Level {technique.level}, {safe_name(technique.name)} ({price}){text}"
    played = replace(mechanics, reminders=())
    # A few abilities have no wording that reads back, such as a condition with a semicolon in its name.
    words = str(played) if read_stated(str(played)) == played else msgspec.json.encode(played).decode()
    yield f"    Gives: {safe_sentence(words) if str(played) else 'nothing'}"
    yield from (f"    Reminder: {safe_sentence(each)}" for each in mechanics.reminders)


def copied_style(line: Line) -> StyleSoFar | None:
    if not (parts := _STYLE.fullmatch(line.words)):
        return None
    name, colour = line.part(*parts.span(1)), named(COLOURS, parts[3] or "")
    return StyleSoFar(name, line, int(parts[2]), bool(parts[3]), colour, copied=True)


def copied_technique(line: Line) -> TechniqueSoFar | None:
    parts = _TECHNIQUE.fullmatch(line.words)
    if not parts or (cost := _price(parts[3])) is None:
        return None
    text = line.part(parts.start(4), edges=" ") if parts[4] else ""
    name = line.part(*parts.span(2))
    return TechniqueSoFar(name, line, int(parts[1]), cost, True, None, text, exact=True)


def _price(words: str) -> Cost | None:
    amount, _, colour = words.partition(" ")
    if re.fullmatch("[0-9]{1,5}", amount) and (colour == "any" or named(COLOURS, colour)):
        return Cost(int(amount), named(COLOURS, colour))  # A file can hold more than anyone can type.
    try:
        return read_cost(words)
    except Refusal:
        return None


def read_correction(line: Line, technique: TechniqueSoFar) -> bool:
    """A `Gives:` line, or a `Reminder:` under one."""
    if not (label := _STATED.match(line.words)):
        return False
    words, stated = line.part(label.end(), edges=" "), technique.mechanics
    if label[1] == "gives":
        stated = _stated(words)
    elif stated and len(stated.reminders) < limits.ITEMS and len(words) <= limits.TEXT_LENGTH:
        stated = replace(stated, reminders=(*stated.reminders, words))
    else:
        return False
    technique.mechanics = stated or technique.mechanics
    return stated is not None


def _stated(words: str) -> Mechanics | None:
    try:
        if words.startswith("{"):
            return msgspec.json.decode(words, type=Mechanics)
        if words.casefold() == "nothing":
            return Mechanics()
        return read_stated(words) or read_mechanics(words)
    except (Refusal, msgspec.DecodeError):
        return None
