"""Looking down the lines to tell whether a name is a style's or a technique's, and where kung fu starts."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from wotg_desktop.text.sheets.findings import RATED_LINE, is_sentence, is_titled
from wotg_desktop.text.sheets.headings import KUNG_FU, NOTES, heading_in
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import LEVEL, Details, details_of
from wotg_desktop.text.sheets.kung_fu.heads import PRICE_FIRST, Head, head_of
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.ratings import TERM
from wotg_desktop.text.sheets.scanning import lacks_a_name, scanned
from wotg_desktop.text.sheets.traits import usual_group
from wotg_desktop.text.sheets.vocabulary import ARCHETYPES, COLOURS, any_of

_REACH = 14
_BOXED = re.compile(
    rf"[(\[](?:[0-9]{{1,2}}|[iv]{{1,3}}|{LEVEL}|(?:{any_of(COLOURS)}|any)(?: chi)?)[)\]][ .:-]*[^\W\d]"
)
_SOURCE = re.compile(r"(?:taught|learn(?:ed|t)|created|invented|practi[sc]ed) (?:by|from|at|in)\b")
_NO_NAME = re.compile(
    rf"{TERM}|{any_of(ARCHETYPES)}|(?:current )?chi(?: pools?)?|costs?|total|level|rank|age|height"
    rf"|weight|money"
)


class Outline:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self.has_gaps = any(line.after_gap for line in lines)
        self.head = cache(self._head)
        self.details = cache(self._details)

    def _head(self, line: Line) -> Head | None:
        if cues.TEXT_LABEL.match(line.words) or cues.RULE_LABEL.match(line.words) or self.details(line):
            return None
        head = head_of(line)
        if not head or (head.loose and not is_titled(head.name)):
            return None
        priced = head.numbered and (
            head.details.cost is not None or cues.talks_rules(head.details.text.lower())
        )
        if _NO_NAME.fullmatch(head.words):
            return head if priced and (head.marked or not scanned(line).is_whole) else None
        if head.numbered:
            return head
        if not cues.has_a_cost(head) and _is_gear(line) and not self._is_listed(line, head):
            return None
        if _SOURCE.match(head.words) and head.details.is_empty and not head.details.text:
            return None
        sentence = line.words.endswith(".") and not head.details.text and head.details.is_empty
        return None if sentence or usual_group(head.words) or _is_prose(line, head) else head

    def _is_listed(self, line: Line, head: Head) -> bool:
        """Whether it has a level, or is listed under a style or as the technique above it is."""
        if cues.GEAR_LABEL.fullmatch(head.words) or not head.details.text:
            return False
        if head.details.level is not None:
            return True
        for above in reversed(self._lines[max(line.number - _REACH, 0) : line.number]):
            if heading_in(above) or above.shape.depth:
                break
            if line.shape.bullet and above.shape.nesting < line.shape.nesting:
                other = head_of(above)
                return bool(other and cues.names_a_style(other) and not _NO_NAME.fullmatch(other.words))
            if above.shape == line.shape and (other := head_of(above)):
                marked = line.shape.bullet or line.shape.stress or head.details.number is not None
                alike = other.details.is_empty == head.details.is_empty and not other.numbered
                near = not line.after_gap or above.after_gap
                return bool(marked and alike and near and cues.talks_rules(other.details.text.lower()))
        return False

    def _details(self, line: Line) -> Details | None:
        """If the line has no name on it, but a level, a cost or a colour."""
        if len(line.words) > RATED_LINE or ((heading := heading_in(line)) and heading.section == KUNG_FU):
            return None
        details = details_of(line)
        if details.has_colour and details.level is None and re.search("[0-9] ?/ ?[0-9]", line.words):
            return None  # "Jade: 2/3" is a pool of chi.
        leads = PRICE_FIRST.match(line.words) or _BOXED.match(line.words)
        boxed = line.words.startswith("[")
        head = head_of(line) if (leads or boxed) and details.text else None
        if head and is_titled(head.name) and (leads or head.details.level or details.text.startswith("(")):
            return None
        labelled = re.match(r"(?:chi )?costs?\b|price:|[(\[]", line.words) or not details.text
        priced = details.cost is not None and details.level is None and details.number is None
        led = details.cost is not None and details.level is not None and "cost" in line.words[:20]
        return (
            details
            if not details.is_empty and (labelled or details.classes_a_style or priced or led)
            else None
        )

    def after(self, line: Line) -> Iterator[Line]:
        """The next few lines, as far as a heading that is about something else."""
        for below in self._lines[line.number + 1 : line.number + _REACH]:
            heading = heading_in(below)
            if heading and heading.section not in (KUNG_FU, NOTES) and not heading.rest:
                return
            yield below

    def first_technique(self, line: Line) -> Head | None:
        """The first thing under this line that is surely a technique, unless another name comes between."""
        for below in self.after(line):
            if self.is_priced_by(below) or (not self.head(below) and _is_gear(below)):
                return None
            heading = heading_in(below)
            if heading and heading.section == KUNG_FU and not re.search("technique", below.words):
                return None
            if heading or cues.style_fields(below) or not (head := self.head(below)):
                continue
            titled = head.marked or is_titled(head.name) or line.text.islower()
            if (head.numbered and titled) or head.details.cost is not None or self.has_a_cost_line(below):
                return head
            if head.details.text and cues.talks_rules(head.details.text.lower()):
                return head
            if is_titled(head.name) and not head.details.text:
                return None
        return None

    def is_priced_by(self, line: Line) -> bool:
        details = self.details(line)
        return bool(details and details.of_a_technique)

    def has_a_cost_line(self, line: Line) -> bool:
        for below in self.after(line):
            if self.is_priced_by(below) or re.match(r"effects? ?:", below.words):
                return True
            head = self.head(below)
            if head and (head.numbered or is_titled(head.name)) and not cues.style_fields(below):
                return False
        return False

    def has_style_details(self, line: Line) -> bool:
        """Whether the next line goes on about a style."""
        below = next(self.after(line), None)
        if not below or self.has_a_cost_line(line):
            return False
        if details := self.details(below):
            return details.of_a_style or (details.level is not None and bool(self.first_technique(line)))
        fields = cues.style_fields(below)
        return below.words.rstrip(":") == "techniques" or bool(fields and not self.is_a_weapon(below))

    def is_a_weapon(self, line: Line) -> bool:
        """With its numbers on its own line, or on the next."""
        following = self._lines[line.number + 1 : line.number + 2]
        return bool(scanned(line).weapons) or any(map(lacks_a_name, following))

    def has_rules_under(self, line: Line) -> bool:
        for below in self.after(line):
            head = self.head(below)
            if (head and (head.numbered or is_titled(head.name))) or scanned(below).is_whole:
                return False
            if cues.talks_rules(below.words):
                return True
        return False

    def is_described(self, line: Line) -> bool:
        return bool(self.first_technique(line)) or self.has_rules_under(line) or self.has_a_cost_line(line)

    def next_head(self, line: Line) -> Line | None:
        """The next line that starts with a name."""
        return next(
            (below for below in self.after(line) if (head := self.head(below)) and is_titled(head.name)), None
        )

    def next_number(self, line: Line) -> int | None:
        """The level of the next numbered technique."""
        heads = (self.head(below) for below in self.after(line))
        return next((head.details.level for head in heads if head and head.numbered), None)

    def starts_kung_fu(self, line: Line, *, wary: bool) -> bool:
        """With no heading to say so. Among traits and stories, which can look the same, it is `wary`."""
        if not (head := self.head(line)):
            return False
        details = head.details
        priced = details.cost is not None or (head.numbered and self.has_a_cost_line(line))
        rules = cues.talks_rules(details.text.lower())
        if (head.marked and (priced or (rules and not wary))) or (
            priced and (rules or head.numbered) and not wary
        ):
            return True
        if head.numbered or scanned(line).is_whole or (details.text and not details.text.endswith(")")):
            return False
        if details.level is None and details.number is None and not is_titled(head.name):
            return False
        first, named = self.first_technique(line), cues.names_a_style(head)
        below = next(self.after(line), None)
        said = self.details(below) if below and self.has_style_details(line) else None
        if said and not details.text:
            told = [each for each in takewhile(bool, map(self.details, self.after(line))) if each]
            rated = any(each.level is not None for each in told) and any(each.has_colour for each in told)
            return bool(first) or said.says_style or rated
        rated = details.level is not None or (details.number is not None and not wary)
        told_more = rated or self.has_style_details(line)
        if told_more and details.has_colour and not details.text and (line.after_gap or not wary):
            return True
        if named and (first or (re.search(cues.STYLE_NAME, head.words) and not details.is_empty)):
            return True
        if not first or not below or (self.head(below) is not first and line.number < 2):
            return False
        sure = first.details.cost is not None and first.numbered
        likely = first.marked or first.details.cost is not None or self.has_a_cost_line(below)
        return sure or (
            not wary and (likely or (first.numbered and cues.talks_rules(first.details.text.lower())))
        )


def _is_gear(line: Line) -> bool:
    scan = scanned(line)
    return scan.has_gear and cues.is_of_the_sheet(scan, inside=False)


def _is_prose(line: Line, head: Head) -> bool:
    """`Add +5 to Strike` and `The blade drifts - slowly` start with no name."""
    if head.details.cost is not None and not re.search(r"\b(?:for|spend|pay|costs?|loses?|of)$", head.words):
        return len(head.words.split()) > 3 and not is_titled(head.name) and cues.talks_rules(head.words)
    if is_sentence(head.words) and not is_titled(head.name):
        return True
    after = line.words[line.words.find(head.words) + len(head.words) :]
    runs_on = re.match(r" [+-]?[0-9]+ ?[^\W\d]|[.!] ", after) and head.details.text
    bonus = re.match(r":? ?[+-][0-9]", after) and cues.talks_rules(head.words)
    if (runs_on or bonus) and not line.bold and len(head.words.split()) == 1:
        return True
    lower = line.text.islower() and not runs_on and not cues.talks_rules(head.words)
    return not (is_titled(head.name) or lower) and bool(runs_on or cues.talks_rules(head.words))
