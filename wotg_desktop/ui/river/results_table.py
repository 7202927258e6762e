"""The table of a roll for several people, or of a finished fight: a row for each of them."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent, QResizeEvent

from wotg_desktop.ui.river.parts import PaintedPart, PaintedParts
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import numbered, width_of

_LINE, _GAP = 26, 14


class ResultsTable(PaintedParts):
    def __init__(self) -> None:
        super().__init__("Results")
        self.rows: tuple[tuple[str, ...], ...] = ()
        self._marked = ""
        self.hide()

    def show_rows(self, rows: tuple[tuple[str, ...], ...], marked: str) -> None:
        """The headings come first. `marked` is the name of whoever's number is awaited."""
        if (rows, marked) != (self.rows, self._marked):
            self.rows, self._marked = rows, marked
            self.setFixedHeight(look.px(_LINE) * len(rows))
            self._name_parts()
            self.setVisible(bool(rows))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_parts()

    def line(self, index: int) -> QRect:
        return QRect(0, index * look.px(_LINE), self.width(), look.px(_LINE))

    def _name_parts(self) -> None:
        spoken = (
            ", ".join(
                (
                    name,
                    *(
                        f"{title} {cell}".strip()
                        for title, cell in zip(self.rows[0][1:], cells, strict=True)
                        if cell
                    ),
                )
            )
            for name, *cells in self.rows[1:]
        )
        self.show_parts(
            [PaintedPart(self.line(index), words, words) for index, words in enumerate(spoken, 1)]
        )

    def _widths(self) -> list[int]:
        """When they do not all fit, the widest columns give way."""
        gap, room = look.px(_GAP), self.width() - look.px(8)
        widths = [
            max(width_of(cell, "strong") for cell in cells) + gap for cells in zip(*self.rows, strict=True)
        ]
        for taken, width in enumerate(sorted(widths)):
            if width > (most := room // (len(widths) - taken)):
                return [min(each, most) for each in widths]
            room -= width
        return [each + room // len(widths) for each in widths]

    def paintEvent(self, event: QPaintEvent) -> None:
        widths = self._widths()
        with paint.begin(self) as painter:
            for index, row in enumerate(self.rows):
                line, x = self.line(index), look.px(8)
                if index % 2:
                    paint.box(painter, line, "card", radius=5)
                if index and row[0] == self._marked:
                    paint.box(painter, line, None, "accent", 5)
                for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
                    place = QRect(x, line.y(), width - look.px(_GAP) // 2, line.height())
                    if not index:
                        paint.text(painter, place, cell, "tiny", "muted")
                    elif column:
                        paint.text(painter, place, cell, "strong" if cell.isdigit() else "body")
                    else:
                        paint.text(painter, place, numbered(cell, "strong", place.width()), "strong")
                    x += width
            self.paint_focus(painter)
