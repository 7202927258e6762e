"""The kung fu reader's state, and from it whether a line is a style, a technique or text."""

import re
from itertools import islice

from wotg_desktop.rules.chi import Cost
from wotg_desktop.text.sheets.findings import RATED_LINE, is_titled
from wotg_desktop.text.sheets.headings import heading_in
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import Details
from wotg_desktop.text.sheets.kung_fu.drafts import LIGHTFOOT, StyleSoFar, TechniqueSoFar
from wotg_desktop.text.sheets.kung_fu.heads import COLOUR_LABEL, Head
from wotg_desktop.text.sheets.kung_fu.outline import Outline
from wotg_desktop.text.sheets.layout.lines import Line, folded
from wotg_desktop.text.sheets.scanning import scanned


class ReaderPosition:
    def __init__(self, lines: list[Line]) -> None:
        self.outline = Outline(lines)
        self.styles: list[StyleSoFar] = []
        self.style: StyleSoFar | None = None
        self.technique: TechniqueSoFar | None = None  # The one whose text may go on.
        self._heading: Line | None = None
        self._fresh = True  # No style has been named since the heading.

    def _is_inside(self, line: Line) -> bool:
        """Whether it is set as the open technique's text."""
        if not self.technique or line.shape.depth or self._is_section(line):
            return False
        top = self.technique.lines[0]
        if line.shape.nesting > top.shape.nesting:
            return True
        if top.shape.bullet and line.shape.bullet and line.shape.nesting < top.shape.nesting:
            return False
        awaited = not self.technique.text and not line.after_gap and line.shape.stress != "bold"
        before = self.style.techniques[-2:-1] if self.style else []
        awaited = awaited and all(each.text for each in before)  # Some sheets give only the names.
        own_list = len(self.technique.lines) > 1 or not self.technique.text
        alike = line.shape == top.shape and not self.technique.numbered
        return not alike and (awaited or (bool(line.shape.bullet) and own_list))

    def _is_marked(self, line: Line, head: Head) -> bool:
        """Whether it is kung fu by its number, its cost or its place in a list, whatever its text says."""
        if head.numbered:
            return not head.loose or self._is_next(head)
        if not self.style or cues.GEAR_LABEL.fullmatch(head.words) or not scanned(line).has_gear:
            return False
        if self.style.techniques:
            listed = line.shape == self.style.techniques[-1].lines[0].shape
        else:
            listed = line.shape.nesting > self.style.lines[0].shape.nesting
        return listed or cues.has_a_cost(head) or head.details.level is not None

    def _is_of_the_sheet(self, line: Line, *, inside: bool) -> bool:
        """In a paragraph of a technique's text, even a weapon's three numbers are the technique's."""
        scan, technique = scanned(line), self.technique
        if line.words.startswith("weapon"):
            return self.outline.is_a_weapon(line) and not inside
        if technique and not technique.text and self.style and not line.shape.stands_out:
            # It is owed a text, if the one before it has one.
            inside = inside or any(each.text for each in self.style.techniques[-2:-1])
        if technique and scan.weapons and technique.numbered:
            inside = inside or self.outline.next_number(line) == (technique.level or 0) + 1
        if technique and scan.weapons and not line.after_gap:
            flush = line.shape.nesting >= technique.lines[-1].shape.nesting and not line.shape.stands_out
            paragraph = len(technique.lines) > 1 and self.outline.has_gaps and flush
            inside = inside or paragraph or (technique.cost is None and self.outline.has_a_cost_line(line))
        return cues.is_of_the_sheet(scan, inside=inside)

    def _next_level(self) -> int:
        techniques = self.style.techniques if self.style else []
        return ((techniques[-1].level or len(techniques)) if techniques else 0) + 1

    def _is_next(self, head: Head) -> bool:
        return head.details.level == self._next_level()

    def _is_style(self, line: Line, head: Head, *, inside: bool) -> bool:
        details, outline, style = head.details, self.outline, self.style
        first = outline.first_technique(line)
        restarts = bool(first and first.numbered and first.details.level == 1)
        wordy = bool(details.text) and not re.fullmatch(r"\(.*\)", details.text)
        if self.technique and self.technique.numbered and COLOUR_LABEL.match(line.words) and not restarts:
            return False  # One of the technique's choices.
        if head.numbered:
            if not wordy and details.cost is None and self._heads_a_list(line):
                return True
            rated = details.number is not None and not (wordy or head.marked or details.cost)
            if rated and (re.fullmatch(LIGHTFOOT, head.words) or head.words.endswith(" style")):
                return True  # "2. Lightfoot 1"
            above = first is outline.head(next(outline.after(line), line))
            return (
                not wordy
                and details.cost is None
                and ((restarts and above) or outline.has_style_details(line))
            )
        if outline.has_a_cost_line(line) and not cues.STYLE_NAME.search(head.words):
            return False
        if re.fullmatch(LIGHTFOOT, head.words) and not (inside and wordy):
            return True
        granted = details.cost == Cost() and details.number is not None and not details.text  # "Ox 2 (free)"
        if details.cost is not None and not granted:
            return not wordy and restarts and not inside
        if not style or self._fresh:
            return not cues.talks_rules(folded(details.text)) or cues.names_a_style(head) or restarts
        rated = details.level is not None or details.number is not None
        if not (is_titled(head.name) or line.text.islower() or rated):
            return False
        if outline.has_style_details(line):
            return True
        if self._costs_its_level(line, head, style) or self._is_written_as_a_technique(line, head, restarts):
            return False
        if not style.techniques and not rated and not cues.names_a_style(head):
            return line.shape == style.lines[0].shape and restarts and style.level is not None
        last = style.techniques[-1] if style.techniques else None
        set_alike, set_as_technique = (
            line.shape == style.lines[0].shape,
            last and line.shape == last.lines[0].shape,
        )
        if not last and line.shape.is_under(style.lines[0].shape):
            return False
        if cues.names_a_style(head) and (set_alike or not inside) and (rated or not wordy):
            return set_alike or not set_as_technique or bool(last and last.numbered) or restarts
        if wordy and cues.talks_rules(folded(details.text)):
            return False
        if first and first.numbered:
            return not self._is_next(first) if last else restarts
        if last and set_as_technique and not last.numbered and not set_alike:
            return False
        if rated:
            in_turn = (details.level or details.number) == self._next_level()
            return (set_alike or not inside) and not (in_turn and outline.has_rules_under(line))
        if outline.has_rules_under(line) and not first:
            return False
        return bool(first) and not wordy and (set_alike or not inside) and not self._is_section(line)

    def _is_written_as_a_technique(self, line: Line, head: Head, restarts: bool) -> bool:
        """Whether it has the next level, and is written as earlier techniques are and as no style is."""
        form, styles, level = self._form(line), self.styles[-3:], head.details.level or head.details.number
        if level != self._next_level() or any(self._form(each.lines[0]) == form for each in styles):
            return False
        if any(self._form(each.lines[0]) == form for style in styles for each in style.techniques[:3]):
            return True
        below = next(self.outline.after(line), line)
        described = head.details.text or (below.words.endswith(".") and not self.outline.head(below))
        if level == 1 and described and not restarts and not cues.names_a_style(head):
            return True
        other = self._next_alike(line)
        return bool(other and other.details.level == self._next_level() + 1 and not other.details.of_a_style)

    def _next_alike(self, line: Line) -> Head | None:
        """The next name, if it is written as this one is."""
        below = self.outline.next_head(line)
        return self.outline.head(below) if below and self._form(below) == self._form(line) else None

    def _form(self, line: Line) -> tuple[object, ...]:
        """How it is set, and which details it has."""
        head = self.outline.head(line)
        details = head.details if head else Details()
        return line.shape, details.level is None, details.number is None, details.has_colour

    def _costs_its_level(self, line: Line, head: Head, style: StyleSoFar) -> bool:
        """`Find the Joint (Crimson 1)`, with rules of its own, as the first in a Crimson style."""
        details = head.details
        in_turn = details.number == len(style.techniques) + 1
        if not (in_turn and details.has_colour and style.has_colour and details.colour is style.colour):
            return False
        return cues.talks_rules(folded(details.text)) or self.outline.has_rules_under(line)

    def _heads_a_list(self, line: Line) -> bool:
        """Whether techniques are listed under it, as in an outline whose styles are numbered."""
        below = next(self.outline.after(line), line)
        if below.shape.nesting <= line.shape.nesting or not (head := self.outline.head(below)):
            return False
        if self.style and not self._fresh:
            return line.shape == self.style.lines[0].shape and any(
                each.lines[0].shape == below.shape for each in self.style.techniques[:1]
            )
        return is_titled(head.name) and not head.details.is_empty

    def _is_technique(self, line: Line, head: Head, *, inside: bool) -> bool:
        details, style = head.details, self.style
        nested = self.technique and line.shape.nesting > self.technique.lines[0].shape.nesting
        if head.numbered:
            doubtful = head.loose or nested or not (head.marked or is_titled(head.name))
            return not doubtful or self._is_next(head) or details.cost is not None
        last = style.techniques[-1] if style and style.techniques else None
        titled = is_titled(head.name) or line.text.islower() or bool(line.bold)
        if details.cost is not None:
            return (titled and not (nested and self.technique and self.technique.numbered)) or not inside
        if self.outline.has_a_cost_line(line):
            return not (nested or (inside and self.technique and self.technique.cost is None))
        if not titled or not style:
            return not style and cues.talks_rules(folded(details.text))
        if details.level is not None or (details.number == self._next_level() and details.text):
            return True
        if last:
            alike = line.shape == last.lines[0].shape and not last.numbered and not heading_in(last.lines[0])
            above = self.outline.head(last.lines[0])
            if details.is_empty and not details.text and above and not above.details.is_empty:
                return alike and not above.details.text and self.outline.has_rules_under(line)
            if details.is_empty and line.after_gap and above and not above.details.is_empty:
                in_line = bool(above.details.text) and cues.talks_rules(folded(details.text))
                return alike and (in_line or cues.has_a_cost(head))
            led = bool(details.text) or details.number is not None or self.outline.has_rules_under(line)
            owed = len(style.techniques) < (style.level or 0)
            led = led or bool(owed and self._has_text_under(line) and len(last.lines) > 1)
            return alike and (led or line.shape != style.lines[0].shape or not (line.after_gap or last.text))
        if self.outline.next_number(line) == 1:
            return False
        under = line.shape.is_under(style.lines[0].shape) and not self._is_section(line)
        earlier = [each.techniques[0] for each in self.styles[-2:] if each.techniques]
        below = next(self.outline.after(line), line)
        described = self._has_text_under(line)
        if described and any(each.lines[0].shape == line.shape and not each.numbered for each in earlier):
            return True
        ruled = cues.talks_rules(folded(details.text)) or self.outline.has_rules_under(line)
        if (other := self._next_alike(line)) and bool(other.details.text) == bool(details.text):
            ruled |= cues.talks_rules(folded(other.details.text)) and line.shape.stands_out
            ruled |= below.shape.nesting > line.shape.nesting and not self.outline.head(below)
        return under or ruled or cues.has_a_cost(head)

    def _has_text_under(self, line: Line) -> bool:
        below = next(self.outline.after(line), line)
        return not below.after_gap and not self.outline.head(below) and below.words.endswith(".")

    def _is_a_plain_list(self, line: Line, head: Head) -> bool:
        """A bare name over bare numbered names, on a sheet that describes every technique."""
        earlier = [each for style in self.styles[-3:] for each in style.techniques[:3]]
        if len(earlier) < 2 or not all(each.text for each in earlier):
            return False
        if cues.names_a_style(head) or not head.details.is_empty or head.details.text:
            return False
        items = [self.outline.head(below) for below in islice(self.outline.after(line), 2)]
        bare = [
            each for each in items if each and not (each.marked or each.details.text or each.details.cost)
        ]
        return [each.details.level for each in bare] == [1, 2]

    def _is_section(self, line: Line) -> bool:
        """Whether it is set as the kung fu's own heading was, and not as its styles are."""
        top, shape = self._heading, line.shape
        if not top or (self.style and shape == self.style.lines[0].shape):
            return False
        return 0 < shape.depth <= top.shape.depth or (shape == top.shape and shape.stands_out)

    def _is_other_heading(self, line: Line, head: Head) -> bool:
        if head.details.text or self.outline.next_number(line) == self._next_level():
            return False
        titled = is_titled(head.name)
        told = self.technique and self.technique.text and not cues.talks_rules(line.words)
        apart = line.after_gap or (bool(told) and not line.shape.bullet and head.details.is_empty)
        return line.shape.stands_out or line.words.endswith(":") or (apart and titled)

    def _is_text(self, line: Line, technique: TechniqueSoFar) -> bool:
        """After a gap, a paragraph may be the next thing on the page."""
        if not line.after_gap or not technique.text or self._is_inside(line):
            return True
        flavour_so_far = not cues.talks_rules(folded(technique.text[-RATED_LINE:]))
        if cues.talks_rules(line.words) and (flavour_so_far or cues.goes_on_with_rules(line.words)):
            return True
        if flavour_so_far and self.outline.has_rules_under(line):
            return True
        return self.outline.next_number(line) == (technique.level or 0) + 1
