"""Going down a typed sheet line by line. A heading only says what is likelier below it."""

import re

from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DestinyEntry, Trait
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.validity import checked
from wotg_desktop.storage.characters.import_result import ImportResult
from wotg_desktop.storage.characters.pasted.assembly import assembled, style_of
from wotg_desktop.storage.characters.pasted.effects import read_effect
from wotg_desktop.storage.characters.pasted.findings import Findings, Scan, excerpt, is_name
from wotg_desktop.storage.characters.pasted.gear import read_armour, read_weapons
from wotg_desktop.storage.characters.pasted.identity import choose_title, read_fields, title_in
from wotg_desktop.storage.characters.pasted.kung_fu import read_sequel, read_styles, read_technique
from wotg_desktop.storage.characters.pasted.lines import Line, lines_of
from wotg_desktop.storage.characters.pasted.ratings import read_ratings
from wotg_desktop.storage.characters.pasted.tables import untabled
from wotg_desktop.storage.characters.pasted.vocabulary import any_of, named, number

SHEET_LINES = 20_000
RATED_LINE = 2_000  # A longer line is not searched for ratings.

_TITLE_LINES = 8
_GROUPS = {group: f"{group.lower()}?" for group in (*TRAIT_GROUPS, "Advantages", "Traits")} | {
    "Backgrounds": "backgrounds",  # "Background" is a life story.
    "Disadvantages": "disadvantages?|flaws",
}
_SECTIONS = {
    **_GROUPS,
    "kung fu": "kung[ -]?fu(?: styles?| techniques)?|styles?|techniques|martial arts",
    "ledger": "destiny (?:ledger|log)",
    "origin": "origin",
    "equipment": "(?:weapons (?:and|&) )?(?:equipment|gear)|inventory|possessions|items",
    "notes": "notes?|background|back ?story|story|history|bio(?:graphy)?|description|appearance|personality",
}
_HEADING = re.compile(
    rf"({any_of(_SECTIONS)})(?: \((?P<group>[^()]{{1,120}})\))?(?: {{0,2}}(?:[:|=]|- |$)) {{0,2}}"
)
_PLAIN_WORD = (
    "attributes?|skills?|stats|statistics|chi(?: pools)?|weapons?|armou?r|combat|health|joss|destiny|vitals"
)
_PLAIN_HEADING = re.compile(rf"(?:{_PLAIN_WORD})(?:(?:,| and| &| ?/) ?(?:{_PLAIN_WORD})){{0,3}}:?")
_TRAIT = re.compile(r" *(?P<name>.+?)(?:[ :|(\[-]{1,3}(?P<rating>[0-9]{1,2})[)\]]?(?P<aside> ?\(.*\))?)? *")
_TRAIT_ITEM = re.compile(r"(?:\([^()]*\)|(?!(?<=[^\W\d] [0-9]) [^\W\d])[^,;])+")
_ENTRY = re.compile(r"([+-] ?[0-9]{1,9}|0)\b")
_SKILL_LABELS = {skill.label for skill in Skill}


def read(text: str) -> ImportResult:
    if "\0" in text or re.search("[\ud800-\udfff]", text):
        raise Refusal("That text holds a broken character.")
    if max(text.count("\n"), text.count("\r")) > SHEET_LINES:
        raise Refusal(f"A pasted sheet can have {SHEET_LINES:,} lines at most.")
    if not text.strip():
        raise Refusal("There is no text to read as a sheet.")
    reader = _Reader()
    for line in untabled(lines_of(text)):
        reader.read(line)
    if reader.titles and "Name" not in reader.found.values:
        choose_title(reader.found, reader.titles)
    return assembled(reader.found, labelled=reader.labelled)


def read_kung_fu(text: str) -> tuple[tuple[Style, ...], tuple[str, ...]]:
    reader = _Reader()
    reader.section = "kung fu"
    for line in untabled(lines_of(text)):
        reader.read(line)
    found = reader.found
    styles = tuple(checked(style_of(found, draft)) for draft in found.styles if draft.techniques)
    if not styles:
        raise Refusal(
            "No style was found. Paste its name, then techniques such as “1. Spark (1 Crimson): +5 Strike”."
        )
    return styles, (*found.assumed, *(f"Not read: {excerpt(line)}" for line in found.unread.values()))


class _Reader:
    def __init__(self) -> None:
        self.found = Findings()
        self.section = ""
        self.group = ""  # Of the traits under the present heading.
        self.titles: list[tuple[Scan, int]] = []
        self.labelled = False  # Whether anything has been read for certain.

    def read(self, line: Line) -> None:
        found = self.found
        if self.section in found.prose and line.typed.startswith(">"):
            found.prose[self.section].append(line.typed[1:].removeprefix(" "))
        elif (
            not line.text
            or (self.section == "kung fu" and read_sequel(found, line))
            or self._heading(line)
            or self._ledger(line)
        ):
            return
        elif effect := read_effect(line):
            found.effects.append(effect)
        else:
            self._body(line)

    def _heading(self, line: Line) -> bool:
        if _PLAIN_HEADING.fullmatch(line.words):
            self.section = ""
            return True
        heading = _HEADING.match(line.words)
        section = named(_SECTIONS, heading[1]) if heading else None
        if not heading or not section:
            return False
        rest = heading.end() if heading.end() < len(line.words) else None
        self.group = line.part(*heading.span("group")) if heading["group"] else section
        self.section = section if rest is None or section == "kung fu" else ""
        if section == "notes" and not heading[1].startswith("note"):
            self.found.prose[section].append(line.restored(line.text))
        elif rest is None:
            return True
        elif section == "equipment" and (scan := self._scan(line.reworded(line.text[rest:]))).weapons:
            self.found.accept(scan)
        elif section in self.found.prose:
            self.found.prose[section].append(line.part(rest, edges=" "))
        elif not (read_styles(self.found, line, rest) if section == "kung fu" else self._traits(line, rest)):
            self.found.leave(line)
        return True

    def _ledger(self, line: Line) -> bool:
        entry = _ENTRY.match(line.words) if self.section == "ledger" else None
        if entry:
            reason = line.part(entry.end() + line.words.startswith(":", entry.end()), edges=" ")
            self.found.ledger.append(DestinyEntry(number(entry[1]), reason))
        return bool(entry)

    def _traits(self, line: Line, start: int = 0) -> bool:
        traits = []
        if len(line.words) > RATED_LINE:
            return False
        for item in _TRAIT_ITEM.finditer(line.words, start):
            parts = _TRAIT.fullmatch(line.words, *item.span())
            if not parts or not is_name(parts["name"].replace(":", "")):
                return False
            name = line.part(*parts.span("name")) + (
                f" {line.part(*parts.span('aside'))}" if parts["aside"] else ""
            )
            traits.append(Trait(self.group, name, int(parts["rating"]) if parts["rating"] else None))
        self.found.traits += traits
        return bool(traits)

    def _scan(self, line: Line) -> Scan:
        scan = Scan(line)
        if len(line.words) <= RATED_LINE:
            read_fields(scan)
            above = self.found.unread.get(line.number - 1)
            if read_weapons(scan, above.part() if above and is_name(above.words.removesuffix(":")) else ""):
                self.found.claim_heading(line)
            read_armour(scan)
            read_ratings(scan)
        return scan

    def _body(self, line: Line) -> None:
        found = self.found
        # A technique's text is full of words and numbers that are not the sheet's own.
        if read_technique(found, line, expected=False):
            self.section, self.labelled = "kung fu", True
            return
        scan = self._scan(line)
        if scan.is_whole and not self._is_trait(scan):
            if (
                self.section == "kung fu"
                and _gives_bonuses(scan)
                and read_technique(found, line, expected=True)
            ):
                return
            found.accept(scan)
            self.labelled = True
            if not (self.section == "equipment" and (scan.weapons or "armo" in line.words)):
                self.section = ""
        elif self.section in found.prose and not (self.section == "equipment" and scan.weapons):
            found.prose[self.section].append(
                line.restored(line.text) if self.section != "notes" else line.typed.strip()
            )
        elif self.section == "kung fu":
            if not (read_technique(found, line, expected=True) or read_styles(found, line)):
                found.accept(Scan(line) if _gives_bonuses(scan) else scan)
        elif read_sequel(found, line):
            self.section = "kung fu"
        elif not (self.section in _GROUPS and self._traits(line)):
            if line.number < _TITLE_LINES and not self.section and (end := title_in(scan)):
                self.titles.append((scan, end))
            found.accept(scan)

    def _is_trait(self, scan: Scan) -> bool:
        """Under Lores, "Medicine 2" is a Lore."""
        labels = [fact.label for fact in scan.facts]
        return self.section in _GROUPS and len(labels) == 1 and labels[0] in _SKILL_LABELS


def _gives_bonuses(scan: Scan) -> bool:
    """Under kung fu, two of a weapon's three numbers are a technique's bonuses."""
    return bool(scan.weapons) and not re.search(r"speed|spd|/", scan.line.words)
