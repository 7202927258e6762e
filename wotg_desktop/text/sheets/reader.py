"""Going down a typed sheet line by line, and handing each line to the reader for its section."""

import re

from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import DestinyEntry
from wotg_desktop.rules.skills import Attribute
from wotg_desktop.text.import_result import Fixes, ImportResult, Meaning
from wotg_desktop.text.sheets import headings
from wotg_desktop.text.sheets.assembly import assembled
from wotg_desktop.text.sheets.descriptions import Descriptions
from wotg_desktop.text.sheets.effects import read_effect
from wotg_desktop.text.sheets.findings import SKILL_LABELS, Findings, Scan, excerpt
from wotg_desktop.text.sheets.headings import (
    ARMOUR,
    EQUIPMENT,
    GROUPS,
    KUNG_FU,
    NOT_OWNED,
    NOTES,
    OTHER,
    WEAPONS,
)
from wotg_desktop.text.sheets.identity import choose_title, title_in, warn_of_another_game
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.drafts import finished
from wotg_desktop.text.sheets.kung_fu.section import KungFuReader
from wotg_desktop.text.sheets.layout.arranging import arranged
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.meanings import read_as
from wotg_desktop.text.sheets.scanning import lacks_a_name, scanned
from wotg_desktop.text.sheets.spelling import respelled
from wotg_desktop.text.sheets.traits import is_usual_trait, read_traits
from wotg_desktop.text.sheets.vocabulary import number
from wotg_desktop.text.sheets.weapon_numbers import order_in
from wotg_desktop.text.sheets.weapons import Setting, name_alone

_TITLE_LINES = 8
_NAME_REACH = 3
_OF_A_CHARACTER = {"Name", "Player", "Archetype", *(each.label for each in Attribute), *SKILL_LABELS}
_GEAR = (EQUIPMENT, WEAPONS, ARMOUR)
_UNDER_A_NAME = re.compile(r'["(]|(?:(?:fe)?male|aged?)\b')
_ENTRY = re.compile(r"([+-] ?[0-9]{1,9}|0)\b")


def read(text: str, fixes: Fixes) -> ImportResult:
    if not text.strip():
        raise Refusal("There is no text to read as a sheet.")
    reader = _Reader(text, fixes)
    descriptions = Descriptions(reader.lines)
    for line in reader.lines:
        if line.number not in descriptions.lines:
            reader.read(line)
    found = reader.found
    if reader.titles and "Name" not in found.values:
        choose_title(found, reader.titles)
    warn_of_another_game(found, reader.lines)
    styles = finished(found, reader.kung_fu.styles)
    for style in reader.kung_fu.styles:
        found.note(style.name, style.about)
    return descriptions.added_to(assembled(found, styles, labelled=reader.labelled or fixes != Fixes()))


def read_kung_fu(text: str) -> tuple[tuple[Style, ...], tuple[str, ...]]:
    reader = _Reader(text, Fixes())
    found, kung_fu = reader.found, reader.kung_fu
    scans = map(scanned, reader.lines[:200])
    rated = (fact.label for scan in scans for fact in scan.facts if fact.sure or scan.is_whole)
    if len(_OF_A_CHARACTER.intersection(rated)) > 1:
        for line in reader.lines:  # There is a character around it after all.
            reader.read(line)
    else:
        for line in reader.lines:
            reader.read_as_kung_fu(line)
    described = [each for each in kung_fu.styles if cues.is_described(each)]
    for each in kung_fu.styles:
        found.leave(*each.about, *(() if each in described else each.lines))
    styles = finished(found, described)
    if not styles:
        raise Refusal(
            "No style was found. Paste its name, then techniques such as “1. Spark (1 Crimson): +5 Strike”."
        )
    unread = (f"Not read: {excerpt(found.unread[number])}" for number in sorted(found.unread))
    return styles, tuple(dict.fromkeys((*found.conflicts, *found.assumed, *unread)))


def _says_who(scan: Scan) -> bool:
    return scan.is_whole and any(fact.label in ("Player", "Archetype", "Rank") for fact in scan.facts)


class _Reader:
    def __init__(self, text: str, fixes: Fixes) -> None:
        self.lines, is_copy = arranged(text)
        self.found = Findings(fixes, is_copy)
        self.kung_fu = KungFuReader(self.found, self.lines)
        self.contents = set(headings.contents_list(self.lines))
        self.section = ""
        self.heading: Line | None = None
        self.group = ""  # Of the traits under the present heading.
        self.setting = Setting()
        self.titles: list[tuple[Scan, int]] = []
        self.labelled = False  # Whether anything has been read for certain.

    def read(self, line: Line) -> None:
        found = self.found
        if meaning := found.fixes.meanings.get(line.key):
            read_as(meaning, line, found, self.kung_fu)
            self.section = KUNG_FU if meaning in (Meaning.STYLE, Meaning.TECHNIQUE) else self.section
        elif self.section in found.prose and line.typed.startswith(">") and not self._is_quoted_gear(line):
            found.prose[self.section].append(line.typed[1:].removeprefix(" "))
        elif line in self.contents:
            found.leave(line)
        elif line.text and not (self.section == KUNG_FU and self.kung_fu.read(line)):
            if self.section == KUNG_FU:
                self.kung_fu.close()
                self.section = ""
            self._outside_kung_fu(line)

    def _is_quoted_gear(self, line: Line) -> bool:
        """In a chat message, ">" only sets a line in."""
        return self.section == EQUIPMENT and not self.found.is_copy and scanned(line).has_gear

    def read_as_kung_fu(self, line: Line) -> None:
        """On a page of styles, no line ends the kung fu."""
        if line in self.contents or (line.text and not self.kung_fu.read(line)):
            heading = None if line in self.contents else headings.heading_in(line)
            if heading and heading.section == KUNG_FU:
                self.kung_fu.open(line, heading)
            else:
                self.kung_fu.technique = None
                self.found.leave(line)

    def _outside_kung_fu(self, line: Line) -> None:
        found = self.found
        wary = self.section in GROUPS or self.section in found.prose or self.section == OTHER
        if heading := headings.heading_in(line):
            self._heading(line, heading)
        elif headings.is_page_furniture(line) and self.section != NOTES:
            self.section = ""
            found.leave(line)
        elif self.section in NOT_OWNED and self._is_under_its_heading(line):
            found.leave(line)
        elif self.section == headings.LEDGER and (entry := _ENTRY.match(line.words)):
            reason = line.part(entry.end() + line.words.startswith(":", entry.end()), edges=" ")
            if found.admits(
                "Destiny", entry[1], [line], value=(new := DestinyEntry(number(entry[1]), reason))
            ):
                found.ledger.append(new)
        elif effect := read_effect(line):
            if found.admits("Effect", line.part(), [line], value=effect):
                found.effects.append(effect)
        elif self.kung_fu.starts(line, wary=wary):
            self.section = KUNG_FU
        else:
            self._body(line)

    def _is_under_its_heading(self, line: Line) -> bool:
        """Whether it is in the first paragraph there, or in a list."""
        first = self.heading is self.lines[line.number - 1]
        if line.after_gap and not first and not line.shape.bullet:
            self.section = OTHER
        return self.section in NOT_OWNED

    def _heading(self, line: Line, heading: headings.Heading) -> None:
        found, section, rest = self.found, heading.section, heading.rest
        own_name = heading.aside and (section == "Traits" or not re.search("[0-9]", heading.aside))
        self.group = heading.aside if own_name else section
        self.section, self.heading = section if not rest or section == KUNG_FU else "", line
        self.setting = Setting(order=order_in(line.words) or self.setting.order)
        if section == KUNG_FU:
            self.kung_fu.open(line, heading)
        elif section in (*NOT_OWNED, OTHER):
            found.leave(line)
        elif section == NOTES and not re.match(r"\W*note", line.words):
            found.prose[section].append(line.restored(line.text))
            if line.words.startswith("concept"):
                found.doubtful += [(f, line) for f in scanned(line).facts if f.label in ("Archetype", "Rank")]
        elif not rest:
            return
        elif section == EQUIPMENT:
            self._gear(line.reworded(line.text[rest:]), self.setting._replace(is_gear=True))
        elif section in found.prose:
            found.prose[section].append(line.part(rest, edges=" "))
        elif section not in GROUPS or not read_traits(found, line, self.group, rest):
            found.leave(line)

    def _gear(self, line: Line, setting: Setting) -> None:
        scan = scanned(line, setting)
        if scan.has_gear:
            self.found.accept(scan)
        else:
            self.found.prose[EQUIPMENT].append(line.part(edges=" "))

    def _body(self, line: Line) -> None:
        if self.section and self._is_signature(line):
            self.section = ""
        found, section = self.found, self.section
        scan, above = self._scan(line)
        if scan.is_whole and not self._is_of_the_section(scan):
            found.accept(scan, above)
            self.labelled = True
            self.section = section if section in _GEAR and scan.has_gear else ""
            if _says_who(scan):
                self._title_above(line)
        elif section and (scan.weapons or (scan.has_gear and section != NOTES)):
            found.accept(scan, above)
        elif not scan.weapons and (order := order_in(line.words)):
            self.setting = self.setting._replace(order=order)
        elif section not in ("", NOTES) and self._ends_section(line):
            self.section, self.heading = OTHER, line
            found.leave(line)
        elif section in found.prose:
            found.prose[section].append(line.typed.strip() if section == NOTES else line.restored(line.text))
        elif section in GROUPS:
            if not read_traits(found, line, self.group):
                found.leave(line)
        elif not (is_usual_trait(line) and read_traits(found, line, "")):
            signed = any(fact.label == "Player" for fact in scan.facts)
            if (signed or self._is_near_the_top(line)) and not section and (end := title_in(scan)):
                self.titles.append((scan, end))
            found.accept(scan, above)

    def _scan(self, line: Line) -> tuple[Scan, Line | None]:
        """With the line above, if a weapon took its name from there."""
        above, prose = self._name_above(line), self.found.prose[EQUIPMENT]
        text = above.restored(above.text)
        listed = self.section == EQUIPMENT and text in prose[-_NAME_REACH:]
        name = (
            name_alone(above) if above is not line and (listed or above.number in self.found.unread) else ""
        )
        setting = Setting(name, self.setting.order, self.section in _GEAR, self.section == ARMOUR)
        scan = scanned(line, setting)
        if not scan.is_whole and self.section in ("", headings.RATINGS):
            scan = respelled(scan) or scan
        if not scan.uses_line_above:
            return scan, None
        if listed:
            del prose[-1 - prose[::-1].index(text)]
        self.found.unread.pop(above.number, None)
        self.titles = [each for each in self.titles if each[0].line is not above]
        return scan, above

    def _name_above(self, line: Line) -> Line:
        """The line above. Among gear, a name that stands out may have a description under it."""
        above = self.lines[max(line.number - _NAME_REACH, 0) : line.number][::-1] or [line]
        titles = (each for each in above if each.shape.stands_out and self.section in _GEAR)
        return above[0] if name_alone(above[0]) else next(titles, above[0])

    def _ends_section(self, line: Line) -> bool:
        following = self.lines[line.number + 1 : line.number + 2]
        names_a_weapon = any(map(lacks_a_name, following))
        return bool(self.heading and headings.is_unknown_heading(line, self.heading) and not names_a_weapon)

    def _is_near_the_top(self, line: Line) -> bool:
        return line.number < _TITLE_LINES + len(self.contents)

    def _is_signature(self, line: Line) -> bool:
        """Whether it is the name that a sheet ends with, over its player, straight after another section."""
        if not (line.after_gap or line.shape.stands_out) or line.shape.bullet or line.words.endswith("."):
            return False
        if "Name" in self.found.values or self.titles or line.number - 1 == (self.heading or line).number:
            return False
        below = map(scanned, self.lines[line.number + 1 : line.number + 2])
        return any(map(_says_who, below)) and bool(title_in(scanned(line)))

    def _title_above(self, line: Line) -> None:
        """Some sheets end with who they are about."""
        above = self.found.unread.get(line.number - 1)
        if above and _UNDER_A_NAME.match(above.words):
            above = self.found.unread.get(line.number - 2, above)
        if above and not self._is_near_the_top(above) and (end := title_in(scan := scanned(above))):
            self.titles.append((scan, end))

    def _is_of_the_section(self, scan: Scan) -> bool:
        """Under Lores, "Medicine 2" is a Lore, and under Equipment "3 gold" is money."""
        labels = [fact.label for fact in scan.facts]
        if self.section == EQUIPMENT and labels and "chi" not in scan.line.words:
            return set(labels) <= {"Gold chi", "Silver chi"}
        return self.section in GROUPS and len(labels) == 1 and labels[0] in SKILL_LABELS
