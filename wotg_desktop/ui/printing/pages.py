"""Laying the sheet's blocks out on as many pages as they need."""

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.ui.printing.block import HEADING_HEIGHT, WRITING_LINE, PrintBlock, writing_lines
from wotg_desktop.ui.printing.header import attribute_cards, masthead
from wotg_desktop.ui.printing.lists import kung_fu, story, weapons
from wotg_desktop.ui.printing.trackers import trackers
from wotg_desktop.ui.printing.typography import SMALL

_GUTTER = 18
_FOOTER = 16
_UNDER_TABLE = 10  # A heading brings its own room above.


def laid_out(character: Character | None, table: TableRules, width: float, height: float) -> list[PrintBlock]:
    """A block for each page."""
    sheet = character.sheet if character else None
    flow = _Flow(width, height - _FOOTER)
    top = [
        masthead(character, width),
        attribute_cards(sheet, table, width),
        trackers(character, table, width),
    ]
    flow.add([*top, *weapons(sheet, width)])
    flow.start_columns()
    left, right = kung_fu(sheet, flow.column_width, flow.bottom), story(sheet, flow.column_width)
    flow.add(left)
    if flow.column == 0 and _height(right) + WRITING_LINE <= flow.bottom - flow.top:
        flow.rule_the_rest()
        flow.advance()
    elif not sheet or not sheet.styles:
        flow.add(writing_lines(3, flow.column_width))
    flow.add([*right, *writing_lines(right[-1].leads, flow.column_width)])
    flow.rule_the_rest()
    if flow.column == 0:
        flow.advance()
        flow.rule_the_rest()
    for number, page in enumerate(flow.pages, 1):
        page.text(sheet.name if sheet else "Character sheet", 0, height - 2, SMALL, most=width - 200)
        credit = f"WotG Desktop, an unofficial fan tool  ·  {number} of {len(flow.pages)}"
        page.text(credit, width, height - 2, SMALL, align=1)
    return flow.pages


def _height(blocks: list[PrintBlock]) -> float:
    return sum(block.height for block in blocks)


class _Flow:
    """Blocks go down the whole page at first, and then down two columns."""

    def __init__(self, width: float, bottom: float) -> None:
        self.bottom = bottom
        self.column_width = (width - _GUTTER) / 2
        self.pages = [PrintBlock()]
        self.columns = 1
        self.column = 0
        self.top = self.y = 0.0

    def start_columns(self) -> None:
        self.columns, self.top = 2, self.y

    def advance(self) -> None:
        self.column = (self.column + 1) % self.columns
        if self.column == 0:
            self.pages.append(PrintBlock())
            self.top = 0
        self.y = self.top

    def add(self, blocks: list[PrintBlock]) -> None:
        together: list[PrintBlock] = []
        for block in blocks:
            together.append(block)
            if block.leads and block is not blocks[-1]:
                continue
            # Where a heading and its block would fit no column together, they part.
            for group in [together] if _height(together) <= self.bottom else [[each] for each in together]:
                self._place(group)
            together = []

    def _place(self, group: list[PrintBlock]) -> None:
        while group[-1].marks and self.y > 0 and self.y + _height(group) > self.bottom:
            self.advance()
            group = [group[0].heading, *group] if group[0].heading else group
            if self.top and group[0].height != HEADING_HEIGHT:
                self.y += _UNDER_TABLE
        for each in group:
            self.pages[-1].place(each, self.column * (self.column_width + _GUTTER), self.y)
            self.y += each.height

    def rule_the_rest(self) -> None:
        """Lines for the pencil, counted up from the foot so that the two columns' lines are level."""
        count = max(int((self.bottom - self.y + 4) // WRITING_LINE), 0)
        self.y = self.bottom - count * WRITING_LINE - 0.01
        self.add(writing_lines(count, self.column_width))
