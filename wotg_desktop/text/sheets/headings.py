"""Recognising the headings of a sheet, and the lines that a wiki or forum puts around it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wotg_desktop.rules.sheet import TRAIT_GROUPS
from wotg_desktop.text.sheets.findings import is_name
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import COLOURS, any_of, named

KUNG_FU, LEDGER, EQUIPMENT, WEAPONS, ARMOUR = "kung fu", "ledger", "equipment", "weapons", "armour"
NOTES, RATINGS, COMPANIONS, PLANS, OTHER = "notes", "ratings", "companions", "plans", "other"
NOT_OWNED = (COMPANIONS, PLANS)  # Their numbers are someone else's, or not yet bought.

DESCRIBED = (
    "about weapon",
    "about trait",
    "given by trait",
    "deeds of trait",
    "techniques of trait",
)  # As a copy heads them.
LEDGER_ENTRY = re.compile(r"([+-] ?[0-9]{1,9}|0)\b")

GROUPS = {group: f"{group.lower()}?" for group in (*TRAIT_GROUPS, "Traits")} | {
    "Virtues": "(?:(?:xia|corrupt|chivalrous|selfish) )?virtues?",
    "Backgrounds": "backgrounds",  # "Background" is a life story.
    "Lores": "lores?|lore ?sheets?",
    "Disadvantages": "disadvantages?|disads|flaws|drawbacks|weaknesses",
}
_SECTIONS = {
    **GROUPS,
    KUNG_FU: f"{any_of(COLOURS)}(?: chi)? styles|"
    "kung[ -]?fu(?: styles?| techniques)?|(?:martial |fighting )?styles?|style #?[0-9]|techniques"
    "|technique (?:descriptions|details|list)"
    "|martial arts|wu ?shu",
    LEDGER: "destiny (?:ledger|log)",
    "origin": "origin",
    "passion": "passions?",
    EQUIPMENT: "equipment|gear|inventory|possessions|items|belongings|stuff|kit|loot"
    "|(?:what|things) (?:s?he|i|they) (?:carr(?:y|ies)|owns?)",
    NOTES: "notes?|background|back ?story|story|history|bio(?:graphy)?|description|appearance|personality"
    "|concept|overview|quotes?",
    WEAPONS: r"weapon\(s\)|weapons?|weaponry|attacks|arms|armaments?",
    ARMOUR: "armou?r|protection",
    RATINGS: "attributes?|skills?|stats|statistics|chi(?: pools?)?|combat|health|joss|destiny"
    "|vitals|abilities|tactics"
    "|special(?:i?ties|i[sz]ations)|basics|crunch|quick ref(?:erence)?|cheat sheet|defen[cs]es",
    COMPANIONS: "(?:animal )?companions?|followers?|minions|retainers?|servants?|sidekick|mounts?"
    "|steed|pets?",
    PLANS: "wish ?list|not yet (?:learned|known)|to (?:learn|buy)|(?:planned|future) (?:purchases|techniques)"
    "|(?:advancement |future |build )?plans?",
    OTHER: "secret arts?(?: of [a-z' ]{1,40})?|(?:extraordinary|secret) techniques|contacts|allies|enemies"
    "|relationships?|goals?|family|talents|predictions|quirks|powers"
    "|(?:[dt]aoist )?sorcery|(?:chi )?conditions|log|ooc"
    "|(?:medical|prediction|predictionist|taoist|scholarly|courtly|mystic(?:al)?) arts?"
    "|experience|xp|advancement|journal|birthrights?|treasures?|curses|influences?|languages|links|see also"
    "|references|trivia|comments|(?:destiny|xp|points?) (?:spent|spending|expenditures?|breakdown)"
    "|(?:scholar|courtier|warrior|daoist|doctor)(?:'?s)? (?:secret )?(?:arts?|techniques)",
}
# These label a value on their own line, as in "Armour: 5", and head a section only when they stand alone.
_ONLY_ALONE = (WEAPONS, ARMOUR, RATINGS, COMPANIONS)
_WORD = any_of(_SECTIONS)
_BEFORE = (
    "known|my|his|her|other|current|starting|external|internal|derived|secondary|character|basic|vital|misc"
    "|combat|personal|notable|important|special|carried|worn|session|gm|campaign|role-?playing|favou?rite"
    "|main|primary|magic(?:al)?"
)
_AFTER = (
    "name|known|information|info|block|section|list|log|learned|carried|stats|details|summary|and such|etc"
    "|descriptions|in detail|reference|of note|owned|worn|used|(?:to|for) (?:the )?gm"
    "|(?:and|&) (?:money|wealth|things)"
)
_HEADING = re.compile(
    rf"[\[<(_ -]{{0,40}}(?P<number>(?:[0-9]{{1,2}}|[ivx]{{1,4}})[.)] )?(?:(?:{_BEFORE}) )?(?P<first>{_WORD})"
    rf"(?P<more>(?:(?:,| and| &| ?/|, and|\|{{1,9}}) ?{_WORD}){{0,3}})(?: (?:{_AFTER}))?"
    r"(?: \((?P<aside>[^()]{1,120})\))?(?:[\]>)_ :.*=-]{0,40}$| {0,2}(?:[:|=]|- ) {0,2})"
)
_FURNITURE = re.compile(
    r"retrieved from|categor(?:y|ies) ?:|this page (?:was|has been)|(?:last )?edited (?:by|on)"
    r"|last (?:edit|modif|updated)|tags:"
    r"|jump to|navigation(?: menu)?$|privacy policy|powered by|page revision|(?:back|return) to "
    r"|post(?:ed)? ?(?:by|on)\b|re: |by \S+ »"
    r"|(?:posts|joined|join date|location) ?:|reply with quote|from \w+$|[\w' ]{0,60}wiki$|https?://"
    r"|(?:(?:search|log in|create account|main (?:page|menu)|recent changes"
    r"|random page|page|discussion|read|edit"
    r"|view (?:history|source)|tools)(?: |$))+$"
    r"|< |(?:home|main page) [»>]|tab [0-9]+$|page [0-9]+(?: of [0-9]+)?$"
)


class Heading(NamedTuple):
    section: str
    rest: int = 0  # Where the words after it start, if its line goes on.
    aside: str = ""  # What it has in brackets.


def heading_in(line: Line) -> Heading | None:
    if (about := line.words.partition(": "))[0] in DESCRIBED:
        return Heading(about[0], aside=line.part(len(about[0]) + 2))
    if not (found := _HEADING.match(line.words)):
        return None
    section = named(_SECTIONS, found["first"]) or OTHER
    rest = found.end() if found.end() < len(line.words) else 0
    if found["more"] and section in (WEAPONS, ARMOUR):
        section = EQUIPMENT
    elif rest and (section in _ONLY_ALONE or (section == OTHER and re.match("destiny", found["first"]))):
        return None
    if found["aside"] and section in _ONLY_ALONE and re.search("[0-9]|light|medium|heavy", found["aside"]):
        return Heading(section) if "point" in found["aside"] else None
    return Heading(section, rest, line.part(*found.span("aside")) if found["aside"] else "")


def is_kept(heading: Heading, line: Line) -> bool:
    """Whether it goes to the notes with the lines under it."""
    return heading.section in (*NOT_OWNED, OTHER) or (heading.section == NOTES and "note" not in line.words)


def is_page_furniture(line: Line) -> bool:
    return bool(_FURNITURE.match(line.words))


def is_set_as_one(line: Line) -> bool:
    return is_name(line.words.removesuffix(":")) and (line.shape.stands_out or line.words.endswith(":"))


def is_unknown_heading(line: Line, above: Line) -> bool:
    """Whether a line of no known word is set as a heading, at least as high as the one `above`."""
    shape = line.shape
    if not is_name(line.words.removesuffix(":")) or re.search("[0-9]", line.words):
        return False
    if shape.depth:
        return not above.shape.depth or shape.depth <= above.shape.depth
    alike = shape == above.shape and line.words.endswith(":") == above.words.endswith(":")
    return alike and (shape.stands_out or line.words.endswith(":"))


def contents_list(lines: Sequence[Line]) -> list[Line]:
    """A wiki's numbered table of contents, whose entries look like ratings and headings."""
    for line in lines[:30]:
        if re.fullmatch(r"(?:table of )?contents(?: ?\[?(?:hide|show)\]?)?", line.words):
            entries = [line]
            last: tuple[int, ...] = (0,)
            for entry in lines[line.number + 1 :]:
                numbered = re.match(r"([0-9]{1,2}(?:\.[0-9]{1,2})*)\.? ?[^\W\d]", entry.words)
                place = tuple(map(int, numbered[1].split("."))) if numbered else ()
                if place <= last and not re.fullmatch(r"\[?hide\]?", entry.words):
                    break
                entries.append(entry)
                last = place or last
            return entries
    return []
