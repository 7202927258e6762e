"""Whether a line is a style, a technique or part of one.

Each needs evidence of its own: a name is not enough.
"""

import re
from collections.abc import Sequence

from wotg_desktop.text.import_result import Label
from wotg_desktop.text.sheets.clues import Clues
from wotg_desktop.text.sheets.findings import is_titled
from wotg_desktop.text.sheets.headings import is_page_furniture
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import Details
from wotg_desktop.text.sheets.kung_fu.drafts import LIGHTFOOT
from wotg_desktop.text.sheets.kung_fu.heads import COLOUR_LABEL, leading_level
from wotg_desktop.text.sheets.kung_fu.lists import heads_in
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.scanners.weapon_numbers import order_in
from wotg_desktop.text.sheets.vocabulary import WEAPON_INITIALS, WEAPON_NOUN

_MARTIAL = re.compile(rf"{WEAPON_NOUN}|\b(?:palm|hand|finger|step|stance|body|boxing|arts?|way|form)s?\b")
_NOT_YET = re.compile(r"[(\[]not (?:yet )?(?:bought|learn(?:t|ed)|known|yet)\b")
_REACH = 6  # Lines of introduction between a name and its evidence.


class KungFuSoFar:
    """The style and the technique that the lines above have opened."""

    def __init__(self, lines: Sequence[Clues]) -> None:
        self._lines = lines
        self.style: Clues | None = None
        self.technique: Clues | None = None
        self._last_style: Clues | None = None
        self._last_technique: Clues | None = None  # Of any style.
        self._level = 0  # Of the open style's last technique.
        self._has_rules = False  # The open technique's text does.
        self._interrupted = False  # By a name that nothing explains, which may head something else.

    def follow(self, clues: Clues, label: Label | None) -> None:
        if label is Label.STYLE:
            self.style = self._last_style = clues
            self.technique, self._level, self._interrupted = None, 0, False
            several = heads_in(clues.line, clues.heading.rest if clues.heading else 0)[1:]
            if several and (clues.heading or not clues.lists_techniques):
                self.style = None  # Nothing says which of them the lines below belong to.
        elif label is Label.TECHNIQUE:
            self.style = self.style or self._last_style or clues
            self.technique = self._last_technique = clues
            details = clues.head.details if clues.head else Details()
            self._level = details.level or self._level + 1
            self._has_rules, self._interrupted = cues.talks_rules(details.text.lower()), False
        elif label is Label.TEXT:
            self.technique = self._last_technique
            self._has_rules |= cues.talks_rules(clues.line.words) and not clues.details
        elif label is not Label.STYLE_DETAILS:
            self.technique = None
            self._interrupted |= label is None and clues.head is not None and self._level > 0
            if label is None and clues.head and clues.head.numbered:
                self.close()  # Another list has begun.

    def close(self) -> None:
        self.style = self.technique = None

    def label(self, at: int, *, expected: bool, welcome: bool) -> Label | None:
        """Kung fu is `expected` under its own heading, and not `welcome` under most others."""
        clues = self._lines[at]
        if (
            self.technique
            and not (clues.head or (clues.details and not clues.details.text))
            and leading_level(clues.line) == self._level + 1
        ):
            return None  # It starts the next technique, in words that cannot be read.
        if self.style and clues.head and _NOT_YET.search(clues.line.words):
            return None
        if self.technique and self._is_set_as_text(at, self.technique):
            return Label.TEXT
        if self.style and not self._level and clues.describes_a_style:
            return Label.STYLE_DETAILS
        if clues.heading:
            return None
        if self._is_surely_a_style(at, expected, welcome):
            return Label.STYLE
        if self._is_technique(at):
            return Label.TECHNIQUE
        if self._is_style(at, expected, welcome):
            return Label.STYLE
        return Label.TEXT if self.technique and self._goes_on(at) else None

    def _is_set_as_text(self, at: int, technique: Clues) -> bool:
        clues, line = self._lines[at], self._lines[at].line
        if clues.is_labelled_text or clues.describes_a_technique:
            return not (line.after_gap and clues.heading)
        if (clues.details or COLOUR_LABEL.match(line.words)) and not line.after_gap and not clues.scan.facts:
            return True
        unfinished = self._lines[at - 1].line.words[-1:].isalpha() and not line.shape.bullet
        if unfinished and line.text[:1].islower() and not self._lines[at - 1].line.text.islower():
            return not line.after_gap or self._lines[at - 1] is not technique  # It was wrapped.
        next_one = clues.head and (clues.head.numbered or clues.head.details.cost is not None)
        own = (clues.heading and not clues.heading.rest) or (
            line.after_gap and cues.is_of_the_sheet(clues.scan)
        )
        return line.shape.nesting > technique.line.shape.nesting and not next_one and not own

    def _below(self, at: int) -> list[Clues]:
        """The next lines that are more than an introduction."""
        near = self._lines[at + 1 : at + 1 + _REACH]
        told = (each for each in near if each.is_rules_text or not each.is_prose)
        return [each for each in told if not is_page_furniture(each.line)]

    def _is_described(self, at: int) -> bool:
        """Whether a technique's cost or its rules stand under a name."""
        for place, each in enumerate(self._below(at)[:3]):
            if each.describes_a_technique or (each.is_rules_text and not place and not each.scan.is_whole):
                return True
            if each.heading or each.line.after_gap or (each.head and not each.head.details.text):
                break
        return False

    def _is_technique(self, at: int) -> bool:
        clues, style, last = self._lines[at], self.style, self._last_technique
        if not style:
            return False
        line, first = clues.line, not self._level and not self._interrupted
        if first and not line.after_gap and len(heads_in(line)) > 1 and not cues.talks_rules(line.words):
            return True
        if not (head := clues.head):
            return False
        details, alike = head.details, last is not None and clues.form == last.form
        in_turn = details.level == self._level + 1 and (head.numbered or alike or not self._level)
        if self._interrupted or (head.loose and not in_turn):
            return in_turn and head.numbered
        follows = in_turn or (first and self._lines[at - 1].head is style.head)
        if head.marked or (follows and head.numbered) or details.of_a_technique:
            return True
        if head.numbered:
            return (alike and (details.level or 0) > self._level) or cues.talks_rules(details.text.lower())
        if self._level and last and (last.line.shape != line.shape or (last.head and last.head.numbered)):
            return False
        nested = line.shape.nesting > style.line.shape.nesting
        if nested or (alike and in_turn):
            return not (cues.talks_rules(head.words) and details.is_empty and not is_titled(head.name))
        if cues.is_of_the_sheet(clues.scan) and not (alike and cues.has_a_cost(head)):
            return False
        if details.text and not details.text.startswith("("):
            told = (
                cues.talks_rules(details.text.lower()) or cues.has_a_cost(head) or details.number is not None
            )
            return told and (alike or not self._level)
        if self.technique and not line.after_gap and not (alike and self._has_rules):
            return False
        prose = any(each.is_prose and not each.line.after_gap for each in self._lines[at + 1 : at + 2])
        return self._is_described(at) or (alike and prose and (first or self._is_under_the_style(line)))

    def _is_under_the_style(self, line: Line) -> bool:
        return self.style is not None and line.shape.is_under(self.style.line.shape)

    def _is_surely_a_style(self, at: int, expected: bool, welcome: bool) -> bool:
        """Even if it could pass for a technique."""
        clues = self._lines[at]
        if not (head := clues.head) or head.marked or clues.scan.is_whole or clues.scan.has_gear:
            return False
        if clues.lists_techniques:
            return expected or (welcome and cues.names_a_style(head))
        if not re.fullmatch(r"(?:\(.*\)|(?:see )?p[a-z.]* ?[0-9]+)?", head.details.text):
            return False
        if re.fullmatch(LIGHTFOOT, head.words):
            return expected or welcome
        below = self._below(at)[:1]
        if any(each.describes_a_style and each.details and each.details.of_a_style for each in below):
            return not (self.style and self._is_described(at + 1) and self._is_under_the_style(clues.line))
        alike = self._last_style is not None and clues.form == self._last_style.form
        return alike and head.details.of_a_style and not self._is_described(at)

    def _is_style(self, at: int, expected: bool, welcome: bool) -> bool:
        clues, last = self._lines[at], self._last_style
        if not (head := clues.head) or head.marked or clues.scan.is_whole or clues.scan.has_gear:
            return False
        details, below = head.details, self._below(at)
        named = cues.names_a_style(head) or (details.cost is not None and not self.style and not details.text)
        aside = re.fullmatch(r"(?:\(.*\))?", details.text)
        if not aside and not (named and expected and details.has_colour and details.cost is None):
            return False
        level = details.number is not None or (details.level is not None and not head.numbered)
        alike = last is not None and clues.form == last.form
        if self.style and not self._level and not (named or level or alike or clues.line.after_gap):
            return False  # It is part of the open style's introduction.
        classed = any(each.describes_a_style for each in below[:1])
        likely = named or level or (expected and (last is None or bool(_MARTIAL.search(head.words))))
        begun = _starts_a_list([each for each in below if not each.describes_a_style], likely, expected)
        if self.technique and not (clues.line.after_gap or alike or begun or classed or level):
            return False
        if not expected:
            return (named and begun) or (welcome and (begun or (named and (level or classed))))
        listed = last is None or (
            alike and not self._interrupted and (last.line.after_gap or not clues.line.after_gap)
        )
        return named or classed or begun or (level and listed)

    def _goes_on(self, at: int) -> bool:
        """Whether the open technique's text does."""
        clues, line = self._lines[at], self._lines[at].line
        if is_page_furniture(line) or order_in(line.words):
            return False
        if cues.is_of_the_sheet(clues.scan):
            begun = self._lines[at - 1] is not self.technique and not self._has_rules
            named = (line.after_gap and re.search(WEAPON_NOUN, line.words)) or re.search(
                WEAPON_INITIALS, line.words
            )
            between = any(
                each.head and each.head.details.level == self._level + 1 for each in self._below(at)[:1]
            )
            return (begun or between) and bool(clues.scan.weapons) and not named
        if not self._has_rules and not line.after_gap:
            return True
        rules = cues.talks_rules(line.words)
        if clues.head and not clues.is_prose and (not rules or (line.after_gap and self._has_rules)):
            return False
        if not line.after_gap or not self._has_rules:
            return rules or len(line.words.split()) > 2 or not is_titled(line.text)
        return bool(line.shape.bullet) or (rules and cues.goes_on_with_rules(line.words))


def _starts_a_list(below: Sequence[Clues], likely: bool, expected: bool) -> bool:
    """Whether the first of these is plainly a style's first technique.

    Bare names serve under a `likely` one.
    """
    below = below[1:] if below and below[0].line.words.startswith("techniques") else below
    if not below or below[0].heading or not (head := below[0].head) or below[0].scan.is_whole:
        return False
    priced = cues.has_a_cost(head) or any(each.describes_a_technique for each in below[1:4])
    ruled = cues.talks_rules(head.details.text.lower()) or any(each.is_rules_text for each in below[1:2])
    if head.details.of_a_style and not head.numbered:
        return False
    if head.details.level is not None or below[0].line.shape.bullet == "#":
        told = (
            priced
            or (ruled and (head.marked or expected))
            or (likely and head.details.level == 1 and head.numbered)
        )
        return head.details.level in (None, 1) and told
    first = head.details.number == 1 and bool(head.details.text)
    return head.details.names_chi or (expected and first) or ((expected or likely) and priced)
