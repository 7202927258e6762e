"""What one line shows of itself, whatever stands around it."""

import re
from functools import cached_property

from wotg_desktop.text.sheets.findings import Scan, is_titled
from wotg_desktop.text.sheets.headings import Heading, heading_in
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import Details, details_of
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.kung_fu.lists import style_with_its_list
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.scanners.ratings import TERM
from wotg_desktop.text.sheets.scanners.scanning import scanned
from wotg_desktop.text.sheets.scanners.traits import is_usual_trait
from wotg_desktop.text.sheets.vocabulary import COLOURS, any_of

_COLOUR_ASIDE = re.compile(rf" ?[(\[](?:{any_of(COLOURS)}|any)[^()\[\]]*[)\]]")


class Clues:
    def __init__(self, line: Line) -> None:
        self.line = line

    @cached_property
    def heading(self) -> Heading | None:
        return heading_in(self.line)

    @cached_property
    def scan(self) -> Scan:
        return scanned(self.line)

    @cached_property
    def details(self) -> Details | None:
        """If it starts with a level, a cost or a colour, and has no name."""
        details = details_of(self.line)
        classed = (
            details.has_colour
            and details.cost is None
            and (details.rarity or details.says_style or details.level)
        )
        if details.text and self.line.words.startswith("["):
            return None
        aside = details.text.startswith("(")
        alone = not details.text or aside or "cost" in self.line.words[:12]
        labels_a_name = self.line.words.partition(": ")[2] == details.text.lower()
        return (
            details
            if not (details.is_empty or self.heading) and (alone or (classed and not labels_a_name))
            else None
        )

    @cached_property
    def head(self) -> Head | None:
        """If it starts with what could be the name of some kung fu."""
        head = None if self.details or self.is_labelled_text else head_of(self.line)
        if not head or (not head.numbered and re.fullmatch(rf"{TERM}|{cues.GEAR_LABEL.pattern}", head.words)):
            return None
        detailed = head.details.cost is not None or head.details.has_colour
        bracketed = re.match(r" ?[(\[:]| - ", self.line.words.partition(head.words)[2])
        plain = (
            self.line.text.islower() and head.words == self.line.words and not cues.talks_rules(head.words)
        )
        if re.fullmatch("spend|pay|costs?|uses?", head.words):
            return None
        named = is_titled(head.name) or plain or head.numbered or (detailed and bracketed)
        return head if named and not is_usual_trait(self.line) else None

    @cached_property
    def is_labelled_text(self) -> bool:
        return bool(cues.TEXT_LABEL.match(self.line.words) or cues.RULE_LABEL.match(self.line.words))

    @cached_property
    def lists_techniques(self) -> bool:
        return style_with_its_list(self.line) is not None

    @property
    def describes_a_style(self) -> bool:
        if fields := cues.style_fields(self.line):
            before = details_of(self.line.reworded(self.line.text[: fields[0][1]]))
            return not before.text and not self.scan.weapons and not (self.heading and not self.heading.rest)
        details = self.details
        rated = self.scan.is_whole and any(fact.label != "Rank" for fact in self.scan.facts)
        return bool(details and not details.of_a_technique and not rated)

    @property
    def describes_a_technique(self) -> bool:
        """Such as `Cost: 2 Jade`, but not `Jade 2/3`."""
        return bool(
            self.details and self.details.of_a_technique and not re.search("[0-9]/[0-9]+\\b", self.line.words)
        )

    @property
    def is_rules_text(self) -> bool:
        """As against another name with its own level, cost or text."""
        head = self.head
        if head and (head.numbered or head.details.cost is not None or ": " in self.line.words[:60]):
            return False
        told = self.is_labelled_text or cues.talks_rules(self.line.words)
        return told and not (
            self.heading
            or self.details
            or cues.style_fields(self.line)
            or (head and cues.names_a_style(head))
        )

    @property
    def is_prose(self) -> bool:
        return cues.is_prose(self.line) and not (self.head and self.head.numbered)

    @cached_property
    def form(self) -> tuple[object, ...]:
        """Lines of one form are set alike, and have the same marks after their names."""
        head = self.head
        after = self.line.words.partition(head.words)[2] if head else ""
        marks = re.sub(r"[0-9]+", "0", re.sub(r"[^\W\d]| ", "", _COLOUR_ASIDE.sub("", after)))
        return self.line.shape, bool(head and head.numbered), marks[:1]
