"""Reading kung fu line by line: styles, their techniques, each one's text, and the line that ends them."""

import re
from dataclasses import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.sheets.findings import Findings, is_titled
from wotg_desktop.text.sheets.headings import (
    NOTES,
    Heading,
    heading_in,
    is_page_furniture,
)
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.copied import (
    copied_style,
    copied_technique,
    read_correction,
)
from wotg_desktop.text.sheets.kung_fu.details import LEVEL, Details
from wotg_desktop.text.sheets.kung_fu.drafts import StyleSoFar, TechniqueSoFar
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.kung_fu.lists import heads_in
from wotg_desktop.text.sheets.kung_fu.position import ReaderPosition
from wotg_desktop.text.sheets.kung_fu.style_fields import read_about_style
from wotg_desktop.text.sheets.layout.lines import Line, folded
from wotg_desktop.text.sheets.traits import is_usual_trait
from wotg_desktop.text.sheets.vocabulary import COLOURS, PAGE, named

_UNFINISHED = re.compile(r" (?:to|the|an?|and|or|of|your|with)$")


class KungFuReader(ReaderPosition):
    def __init__(self, found: Findings, lines: list[Line]) -> None:
        super().__init__(lines)
        self.found = found
        self._named: dict[str, StyleSoFar] = {}
        self._colour: Colour | None = None  # From a heading such as "Crimson styles".
        self._together: list[StyleSoFar] = []  # Named one after another, with their techniques to follow.

    def open(self, line: Line, heading: Heading) -> None:
        """A kung fu heading, and any styles or techniques listed after it on its line."""
        self.technique = None
        self._colour = named(COLOURS, line.words.split()[0])
        lists_techniques = line.words.startswith(("techniques", "known techniques")) and self.style
        if (
            lists_techniques
            and self.style is self.styles[-1]
            and not any(each.techniques for each in self.styles)
        ):
            self._together = [*self.styles]
        if self.found.is_copy and (style := copied_style(line)):
            self.styles.append(style)
            self.style, self._fresh = style, False
        elif not heading.rest:
            self._heading, self._fresh = (self._heading, False) if lists_techniques else (line, True)
        else:
            for head in [*heads_in(line, heading.rest)] or (
                head_of(line.reworded(line.text[heading.rest :])),
            ):
                if not head or head.words == "none":
                    self.found.leave(line)
                elif lists_techniques or (head.details.cost is not None and head.details.text):
                    self.add_technique(line, head)
                else:
                    self.add_style(line, head)

    def starts(self, line: Line, *, wary: bool) -> bool:
        """Whether kung fu starts here with no heading. If it does, the line is read."""
        named_before = self._lists(line) or self._names_again(line)
        if not named_before and not self.outline.starts_kung_fu(line, wary=wary):
            return False
        self._heading, self._fresh = None, True
        return self.read(line)

    def close(self) -> None:
        self.technique, self._fresh = None, False

    def read(self, line: Line) -> bool:
        """False if the line is no part of the kung fu, which ends it."""
        if self._exact(line) or self._style_detail(line):
            return True
        technique, head = self.technique, self.outline.head(line)
        if is_page_furniture(line):
            return False
        if technique and self._goes_on(line, technique):
            return True
        if (heading := heading_in(line)) and not (head and head.numbered and self._is_next(head)):
            return self._is_aside(line, heading)
        inside = self._is_inside(line)
        if not (head and self._is_marked(line, head)) and (
            (not inside and is_usual_trait(line)) or self._is_of_the_sheet(line, inside=inside)
        ):
            return False
        if len(heads := heads_in(line)) > 1 and self._take_list(line, heads):
            return True
        if head and (style := self._lists(line)):
            self.style = style
            self.add_technique(line, head)
        elif head and self._is_a_plain_list(line, head):
            return False
        elif head and (self._names_again(line) or self._is_style(line, head, inside=inside)):
            self.add_style(line, head)
        elif head and self._is_technique(line, head, inside=inside):
            self.add_technique(line, head)
        elif head and not inside and self._is_other_heading(line, head):
            return False
        elif technique and self._is_text(line, technique):
            self.add_text(line)
        elif self.style and not self.style.techniques and not self._fresh and cues.is_prose(line):
            self.style.about.append(line)
        else:
            self.technique = None
            self.found.leave(line)
        return True

    def add_style(self, line: Line, head: Head) -> None:
        details, name = head.details, head.name
        if head.loose:
            name, details.level = line.text[:2] + name, None
        elif head.numbered and not re.search(LEVEL, line.words):
            details.level = None  # The number is its place in a list.
        name = re.sub(r"^(?:Style|STYLE) +(?=[A-Z])", "", name)
        # Many sheets list their styles first, and describe them later.
        if style := self._named.get(_key(name)):
            style.lines.insert(0, line)
        else:
            self.styles.append(style := StyleSoFar(name, [line]))
            self._named[_key(name)] = style
        style.take(details)
        style.take(Details(has_colour=bool(self._colour), colour=self._colour))
        same_line = self.style and self.style.lines[0] is line and not self.style.techniques
        self._together = [*self._together, style] if same_line else [style]
        self.style, self.technique, self._fresh = style, None, False
        rest = line.reworded(_unbracketed(re.sub(r"(?i)^techniques(?: known)?: ", "", details.text)))
        names = heads_in(rest) if details.text and not re.search(PAGE, rest.words) else []
        priced = all(each.details.cost is not None for each in names)
        alone = style.level and is_titled(details.text) and details.text[:1] != "("
        fewest = 1 if alone else 2  # One name may be a remark.
        if names and (priced or fewest <= len(names) <= (style.level or len(names))):
            for each in names:
                self.add_technique(line, each)
            self.technique = None
        elif details.text and not self._style_detail(rest):
            self.found.leave(line)

    def add_technique(self, line: Line, head: Head) -> None:
        if head.details.cost and head.details.names_chi:
            alike = [each for each in self._together if each.colour is head.details.cost.colour]
            self.style = alike[0] if len(alike) == 1 and not self._lists(line) else self.style
        details = self._without_its_style(line, head.details)
        if not self.style:
            self.styles.append(style := StyleSoFar("Kung fu", [line]))
            self.style = style
            self.found.assumed.append("Techniques that come before any style are put in one called Kung fu.")
        self.technique = TechniqueSoFar(head.name, [line], numbered=head.numbered)
        label = cues.TEXT_LABEL.match(folded(details.text))
        self.technique.take(replace(details, text=_unbracketed(details.text[label.end() if label else 0 :])))
        self.style.add(self.technique)
        self._fresh = False

    def _names_again(self, line: Line) -> bool:
        """Whether it is only the name of a style that was listed, over its techniques."""
        style = self._named.get(_key(line.text.rstrip(":")))
        return bool(style and not style.techniques and self.outline.is_described(line))

    def _lists(self, line: Line) -> StyleSoFar | None:
        """The style that has only named the technique which this line describes."""
        styles = [each for each in self.styles[: limits.RATING] if each.techniques and not each.copied]
        if not styles or not (head := self.outline.head(line)) or (head.numbered and self._is_next(head)):
            return None
        style = next((each for each in (self.style, *styles) if each and each.listed(head.name)), None)
        return style if style and (head.details.text or self.outline.has_rules_under(line)) else None

    def _without_its_style(self, line: Line, details: Details) -> Details:
        """`Howl (Border Wolf 1)` names an earlier style, which is opened again."""
        aside = re.match(r"\(([^()]{1,120})\) ?", details.text)
        head = head_of(line.reworded(aside[1])) if aside else None
        if not aside or not head or head.details.text or not (style := self._named.get(_key(head.name))):
            return details
        self.style = style
        level = details.level or head.details.level or head.details.number
        return replace(details, level=level, text=details.text[aside.end() :])

    def add_text(self, line: Line) -> bool:
        """To the last technique, if there is one."""
        if not self.style or not self.style.techniques:
            return False
        technique = self.style.techniques[-1]
        label = cues.TEXT_LABEL.match(line.words)
        text = line.part(label.end() if label else 0, edges=" ")
        technique.add_text(text, " " if _is_wrapped(line, technique) and not label else "\n")
        technique.lines.append(line)
        return True

    def _exact(self, line: Line) -> bool:
        if self.style and self.style.copied and (technique := copied_technique(line)):
            technique.place = len(self.style.techniques)
            self.style.techniques.append(technique)
            self.technique = technique
        elif self.technique and read_correction(line, self.technique):
            self.technique.lines.append(line)
        else:
            return False
        return True

    def _style_detail(self, line: Line) -> bool:
        """`Common Crimson style`, or `Weapon: sabres`, under a style's name."""
        style, fields = self.style, cues.style_fields(line)
        if not style or self._fresh or (fields and self.outline.is_a_weapon(line)):
            return False
        default = fields and fields[0][:2] == ("effects", 0) and "default" in line.words
        if style.techniques and (not default or (line.shape.bullet and self._is_inside(line))):
            return False
        return read_about_style(self.found, self.outline, style, line)

    def _goes_on(self, line: Line, technique: TechniqueSoFar) -> bool:
        """A cost, a level or a labelled piece of text, for the open technique."""
        details = self.outline.details(line)
        if details and _adds_to(details, technique) and not (line.after_gap and _is_chi_left(line, details)):
            technique.take(details)
            technique.lines.append(line)
            return True
        set_under = line.words.endswith(".") or line.shape.nesting > technique.lines[0].shape.nesting
        if set_under and _is_wrapped(line, technique) and not self.outline.head(line):
            return self.add_text(line)
        labelled = cues.TEXT_LABEL.match(line.words) or cues.RULE_LABEL.match(line.words)
        apart = line.after_gap and line.words.startswith("description") and technique.text
        return bool(labelled) and not apart and self.add_text(line)

    def _is_aside(self, line: Line, heading: Heading) -> bool:
        """`Notes: …` in a technique's text, or `History` under a style's own heading, ends nothing."""
        if heading.rest and heading.section == NOTES and self.technique:
            between = self.outline.next_number(line) == (self.technique.level or 0) + 1
            return (between or self._is_inside(line)) and self.add_text(line)
        style = self.style
        under = style and not (style.techniques or style.copied) and self.outline.next_number(line) == 1
        if heading.section == NOTES and under:
            self.found.leave(line)
        return heading.section == NOTES and bool(under)

    def _take_list(self, line: Line, heads: list[Head]) -> bool:
        """`Lightfoot 2, Painted Sleeve 3`, or `Peck (1 Jade), Wing (2 Jade)`."""
        every = [head.details for head in heads]
        if all(head.numbered for head in heads) or all(each.cost is not None for each in every):
            add = self.add_technique
        elif all(each.level is not None or each.number is not None for each in every):
            add = self.add_style
        elif self.style and not self.style.techniques and len(heads) == self.style.level:
            if self.outline.is_described(line) or any(head.numbered or head.details.level for head in heads):
                return False  # One name, with a comma in it.
            add = self.add_technique
        else:
            return False
        for head in heads:
            add(line, head)
        return True


def _is_wrapped(line: Line, technique: TechniqueSoFar) -> bool:
    """Whether it goes on with a sentence that the line above left open."""
    runs_on = _UNFINISHED.search(technique.text[-9:]) or (
        line.text[:1].islower() and re.search(r"[\w,]$", technique.text[-1:])
    )
    return bool(runs_on) and not line.shape.bullet and not line.after_gap


def _adds_to(details: Details, technique: TechniqueSoFar) -> bool:
    if details.cost is not None:
        return technique.cost is None and bool(details.cost.amount or not details.cost.joss)
    return not technique.text and (
        details.level is not None or (details.has_colour and details.number is None)
    )


def _is_chi_left(line: Line, details: Details) -> bool:
    return line.words.startswith("chi:") and bool(details.text or "/" in line.words)


def _unbracketed(text: str) -> str:
    whole = re.fullmatch(r"\(((?:[^()]|\([^()]*\))*)\)", text)
    return whole[1] if whole else text


def _key(name: str) -> str:
    return re.sub(r"^the | (?:style|kung fu)$", "", folded(name))
