"""The second pass: each line gets one label, or none. The lines below follow a label that a person chose."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from wotg_desktop.text.import_result import Label, Labels
from wotg_desktop.text.sheets import headings
from wotg_desktop.text.sheets.clues import Clues
from wotg_desktop.text.sheets.findings import SKILL_LABELS, Scan, is_sentence
from wotg_desktop.text.sheets.headings import (
    ARMOUR,
    EQUIPMENT,
    GROUPS,
    KUNG_FU,
    LEDGER,
    NOT_OWNED,
    NOTES,
    OTHER,
    WEAPONS,
    Heading,
)
from wotg_desktop.text.sheets.kung_fu.copied import copied_style, copied_technique
from wotg_desktop.text.sheets.kung_fu.cues import IN_PLAY, is_of_the_sheet
from wotg_desktop.text.sheets.kung_fu.evidence import KungFuSoFar
from wotg_desktop.text.sheets.kung_fu.lists import heads_in
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.scanners.effects import read_effect
from wotg_desktop.text.sheets.scanners.identity import FIELDS, title_among
from wotg_desktop.text.sheets.scanners.scanning import scanned
from wotg_desktop.text.sheets.scanners.spelling import respelled
from wotg_desktop.text.sheets.scanners.traits import is_usual_trait, traits_in
from wotg_desktop.text.sheets.scanners.weapon_numbers import order_in
from wotg_desktop.text.sheets.scanners.weapons import Setting, name_alone, qualities_alone
from wotg_desktop.text.sheets.vocabulary import ATTRIBUTES, SKILLS, any_of

_TITLE_LINES = 8
_GEAR = (EQUIPMENT, WEAPONS, ARMOUR)
_PASSAGES = {"origin": Label.ABOUT, "passion": Label.ABOUT, EQUIPMENT: Label.EQUIPMENT, NOTES: Label.NOTES}
_PASSAGES |= dict.fromkeys(headings.DESCRIBED, Label.NOTES)
_UNRATED = re.compile(rf"(?:(?:{any_of(SKILLS)}|{any_of(ATTRIBUTES)})[ ,:|_-]*)+")


class Row(NamedTuple):
    line: Line
    label: Label | None
    heading: Heading  # The one that it is, starts with or stands under.
    start: int = 0  # Where its words start, after a heading of its own.
    chosen: bool = False  # A person gave it its label.
    order: tuple[str, ...] = Setting().order  # Of a weapon's three numbers.


def labelled(lines: Sequence[Line], chosen: Labels, *, is_copy: bool, only_kung_fu: bool) -> list[Row]:
    labeller = _Labeller(lines, is_copy, only_kung_fu)
    rows = [labeller.row(at, chosen.get(line.key)) for at, line in enumerate(lines)]
    if any(row.label is Label.NAME and row.chosen for row in rows):
        return [
            row._replace(label=None) if row.label is Label.NAME and not row.chosen else row for row in rows
        ]
    if not only_kung_fu and all(row.label is not Label.NAME for row in rows):
        _name_by_its_place(rows, labeller.clues, len(labeller.contents))
    return rows


def _name_by_its_place(rows: list[Row], clues: Sequence[Clues], contents: int) -> None:
    """With no label, the name is a title near the top, or just above the player or the archetype."""
    told = {at for at, row in enumerate(rows) if row.label is Label.ABOUT and clues[at].scan.found_any}
    menus = sum(1 for _ in takewhile(headings.is_page_furniture, (row.line for row in rows)))
    top = menus + contents + _TITLE_LINES
    near = [at for at in range(len(rows)) if at < top or {at, at + 1, at + 2} & told]
    free = (
        at
        for at in near
        if not rows[at].chosen
        and not clues[at].heading
        and (
            rows[at].label in (None, Label.ABOUT)
            or (at == 0 and len(clues[0].scan.facts) > 4)
            or (rows[at].label is Label.TRAIT and rows[at].line.after_gap and {at + 1, at + 2} & told)
        )
        and (not rows[at].heading.section or {at, at + 1, at + 2} & told)
    )
    if title := title_among([clues[at].scan for at in free]):
        at = title.line.number
        rows[at] = rows[at]._replace(label=Label.NAME)
        for below in rows[at + 1 : at + 2]:
            if not below.chosen and re.fullmatch(r'"[^"]+"|\([^()]+\)', below.line.words):
                rows[at + 1] = below._replace(label=Label.ABOUT, heading=Heading(""))


class _Labeller:
    def __init__(self, lines: Sequence[Line], is_copy: bool, only_kung_fu: bool) -> None:
        self.clues = [Clues(line) for line in lines]
        self.contents = {line.number for line in headings.contents_list(lines)}
        self._is_copy, self._only_kung_fu = is_copy, only_kung_fu
        self._kung_fu = KungFuSoFar(self.clues)
        self._heading = Heading("")
        self._heading_line: Line | None = None
        self._order = Setting().order
        self._last: Label | None = None
        self._chosen: Label | None = None
        self._weapon_name = ""  # One that waits for its numbers.
        self._bare_styles = 0  # Styles in a row with no techniques.
        self._skills_given = self._skills_over = self._under_unknown = False

    def row(self, at: int, chosen: Label | None) -> Row:
        clues = self.clues[at]
        label = chosen or self._guess(at) or self._following(clues)
        self._chosen = label if chosen or label is self._chosen else None
        own = (
            None
            if self._is_quoted(clues.line) or label in (Label.TEXT, Label.STYLE_DETAILS)
            else clues.heading
        )
        if label is Label.HEADING:
            self._open(clues, own or Heading(OTHER))
        elif label in (Label.STYLE, Label.TECHNIQUE):
            self._heading = Heading(KUNG_FU)
        elif own and own.rest and not self._only_kung_fu:
            self._open(clues, Heading(""))
        elif label in (Label.NAME, Label.ABOUT, Label.RATINGS, Label.WEAPON, Label.ARMOUR):
            self._leave_the_section(clues, label)
        if label in (Label.STYLE, Label.TECHNIQUE):
            self._bare_styles = self._bare_styles + 1 if label is Label.STYLE else 0
        self._kung_fu.follow(clues, label)
        self._follow_the_skills(clues, label)
        self._last = label
        if label not in (Label.EQUIPMENT, Label.NOTES):
            self._weapon_name = (
                name_alone(clues.line) if label is Label.WEAPON and not clues.scan.weapons else ""
            )
        own = own if own and own.rest and label is not Label.HEADING else None
        return Row(clues.line, label, own or self._heading, own.rest if own else 0, bool(chosen), self._order)

    def _follow_the_skills(self, clues: Clues, label: Label | None) -> None:
        if label is Label.RATINGS:
            self._skills_given |= any(fact.label in SKILL_LABELS for fact in clues.scan.facts)
        self._skills_over |= self._skills_given and label in (Label.STYLE, Label.WEAPON, Label.TRAIT)
        if clues.heading or (label in (None, Label.HEADING) and headings.is_set_as_one(clues.line)):
            self._under_unknown = not clues.heading

    def _following(self, clues: Clues) -> Label | None:
        """A line with no evidence of its own goes on with the list that a person began above it."""
        if self._chosen is Label.TRAIT:
            return Label.TRAIT if traits_in(clues.line, "") else None
        return (
            self._chosen
            if self._chosen in (Label.NOTES, Label.EQUIPMENT) and not clues.line.after_gap
            else None
        )

    def _open(self, clues: Clues, heading: Heading) -> None:
        self._heading, self._heading_line = heading, clues.line
        self._order = order_in(clues.line.words) or self._order
        # Under a list of several styles, nothing says whose the techniques are.
        of_the_style = (
            heading.section == KUNG_FU and "technique" in clues.line.words and self._bare_styles < 2
        )
        if not (of_the_style or self._only_kung_fu):
            self._kung_fu.close()

    def _leave_the_section(self, clues: Clues, label: Label) -> None:
        section = self._heading.section
        stays = section in _GEAR and label in (Label.WEAPON, Label.ARMOUR)
        if not (
            stays
            or (section in (LEDGER, "origin", "passion") and not clues.scan.is_whole)
            or self._is_quoted(clues.line)
        ):
            self._heading = Heading("")
        self._kung_fu.close()

    def _is_quoted(self, line: Line) -> bool:
        return self._heading.section in _PASSAGES and line.typed.startswith(">")

    def _guess(self, at: int) -> Label | None:
        clues, section = self.clues[at], self._heading.section
        line = clues.line
        if self._is_quoted(line) and (self._is_copy or section != EQUIPMENT):
            return _PASSAGES[section]
        if at in self.contents or headings.is_page_furniture(line) or not line.text:
            return Label.NOTES
        if read_effect(line) or (section == LEDGER and headings.LEDGER_ENTRY.match(line.words)):
            return Label.RATINGS
        if copied_style(line) or (self._kung_fu.style and copied_technique(line)):
            return Label.STYLE if copied_style(line) else Label.TECHNIQUE
        if section not in NOT_OWNED and not (self._is_copy and not self._kung_fu.style):
            expected = section == KUNG_FU or self._only_kung_fu
            welcome = section in ("", headings.RATINGS, "Advantages")
            if label := self._kung_fu.label(at, expected=expected, welcome=welcome):
                return label
        if clues.heading:
            return self._headed(clues, clues.heading)
        if (
            self._heading_line
            and headings.is_unknown_heading(line, self._heading_line)
            and not self._names_a_weapon(at)
        ):
            return Label.HEADING if section else None
        if section in NOT_OWNED and not (
            line.after_gap and self._last is not Label.HEADING and not line.shape.bullet
        ):
            return Label.NOTES
        if clues.is_labelled_text or (clues.describes_a_technique and "cost" in line.words):
            return self._by_its_section(clues)
        if (self._kung_fu.style or section == KUNG_FU) and not self._is_copy and not self._stands_apart(at):
            return self._by_its_section(clues)
        return self._by_its_words(at) or self._by_its_section(clues)

    def _stands_apart(self, at: int) -> bool:
        """Among kung fu, numbers are the character's own only on a line that shows it."""
        clues = self.clues[at]
        return is_of_the_sheet(clues.scan) or (
            not clues.scan.found_any and (clues.line.after_gap or clues.line.shape.stands_out)
        )

    def _headed(self, clues: Clues, heading: Heading) -> Label | None:
        """It is a heading, or starts with one."""
        if not heading.rest:
            listed = self._heading.section == "Lores" and heading.section == OTHER and self._heading_line
            return (
                Label.TRAIT
                if listed and "secret art" in clues.line.words and " of " in clues.line.words
                else Label.HEADING
            )
        rest = clues.line.reworded(clues.line.text[heading.rest :])
        if heading.section == KUNG_FU and not clues.line.words.startswith("tech"):
            return Label.STYLE if Clues(rest).head or heads_in(rest) else None
        if heading.section == KUNG_FU:
            return Label.TECHNIQUE if self._kung_fu.style and self._bare_styles < 2 else None
        if heading.section in GROUPS:
            return (
                None
                if traits_in(clues.line, heading.section, heading.rest, exact=self._is_copy) is None
                else Label.TRAIT
            )
        if heading.section == EQUIPMENT and (scan := scanned(rest, Setting(is_gear=True))).has_gear:
            return Label.WEAPON if scan.weapons else Label.ARMOUR
        return _PASSAGES.get(heading.section, Label.NOTES if heading.section in NOT_OWNED else None)

    def _setting(self, above: str = "") -> Setting:
        section = self._heading.section
        return Setting(above, self._order, section in _GEAR, section == ARMOUR)

    def _names_a_weapon(self, at: int) -> bool:
        """Whether the line below, past any description, has a weapon's numbers and leaves the name to this
        one.
        """
        if not (name := name_alone(self.clues[at].line)):
            return False
        below = next((each.line for each in self.clues[at + 1 : at + 3] if not each.is_prose), None)
        return bool(
            below and re.search("[0-9]", below.words) and scanned(below, self._setting(name)).uses_line_above
        )

    def _by_its_words(self, at: int) -> Label | None:
        clues, section = self.clues[at], self._heading.section
        line, setting = clues.line, self._setting(self._weapon_name)
        scan = clues.scan if setting == Setting() else scanned(line, setting)
        if not scan.is_whole and section in ("", headings.RATINGS):
            scan = respelled(scan) or scan
        if scan.weapons:
            return Label.WEAPON if scan.is_whole or section not in (NOTES, OTHER, *GROUPS) else None
        if order := order_in(line.words):
            self._order = order
            return Label.HEADING if section not in _GEAR else Label.EQUIPMENT
        if (self._last is Label.WEAPON and qualities_alone(line)) or self._names_a_weapon(at):
            return Label.WEAPON
        labels = [fact.label for fact in scan.facts]
        if scan.has_gear and (scan.is_whole or (section != NOTES and not IN_PLAY.search(line.words))):
            return Label.ARMOUR if all(each.startswith("Armour") for each in labels) else Label.RATINGS
        if self._skills_over and self._under_unknown and SKILL_LABELS.intersection(labels):
            return None  # Skills that come again, under a heading of unknown meaning, may be only planned.
        if not _is_about_them(scan, section):
            return (
                Label.RATINGS
                if section in ("", headings.RATINGS) and _UNRATED.fullmatch(line.words)
                else None
            )
        return (
            Label.NAME
            if "Name" in labels
            else Label.ABOUT
            if {*labels} <= {*FIELDS} and labels
            else Label.RATINGS
        )

    def _by_its_section(self, clues: Clues) -> Label | None:
        section, line = self._heading.section, clues.line
        if section in _PASSAGES:
            return _PASSAGES[section]
        if is_usual_trait(line) or (
            section in GROUPS and not clues.is_prose and traits_in(line, section) is not None
        ):
            return Label.TRAIT
        return Label.NOTES if clues.is_prose or section == OTHER else None


def _is_about_them(scan: Scan, section: str) -> bool:
    """Under Lores, "Medicine 2" is a Lore; under Equipment, "3 gold" is money; and a sentence rates
    nothing.
    """
    labels = {fact.label for fact in scan.facts}
    if section == EQUIPMENT and labels <= {"Gold chi", "Silver chi"} and "chi" not in scan.line.words:
        return False
    if section in GROUPS and len(scan.facts) == 1 and labels <= SKILL_LABELS:
        return False
    if scan.is_whole or any(fact.sure for fact in scan.facts):
        return True
    alone = [fact for fact in scan.facts if scan.stands_alone(fact)]
    listed = len(alone) > 1 or (alone and not is_sentence(scan.words))
    return bool(listed) and section in ("", headings.RATINGS, KUNG_FU)
