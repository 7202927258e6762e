"""The table of River plays that the advisor suggests.

A click takes a play; a click on the heading folds the table away.
"""

from functools import partial

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent

from wotg_desktop.models.views.plays_view import plays_table
from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.ui.river.parts import PaintedPart, PaintedParts
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of

_LINE = 22


class PlaysTable(PaintedParts):
    taken = Signal(object)  # An Advice.
    folded = Signal()

    def __init__(self) -> None:
        super().__init__("River plays", pressable=True)
        self.plays: tuple[Advice, ...] = ()  # Empty while folded.
        self.current = -1
        self._rows: list[tuple[str, ...]] = []
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def show_plays(
        self,
        plays: tuple[Advice, ...],
        current: int,
        *,
        unfolded: bool,
        better: bool,
        odds: bool,
        attack: int | None = None,
    ) -> None:
        """`better` says, even while the list is folded, that Enter would take less than the best."""
        title = "River plays: there is a better total" if better else "River plays"
        heading: list[tuple[str, ...]] = [(title,)] if plays else []
        rows = plays_table(plays, odds=odds, attack=attack) if plays and unfolded else heading
        self.plays = plays if unfolded else ()
        if (rows, current) != (self._rows, self.current):
            self._rows, self.current = rows, current
            self.setFixedHeight(look.px(_LINE) * len(rows))
            folded = "Folded, with a better total" if better else "Folded"
            self.setAccessibleDescription("" if rows[1:] else folded)
            self.update()
        self._name_parts()
        self.setVisible(bool(rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_parts()

    def _name_parts(self) -> None:
        rows = self._rows
        parts = [PaintedPart(self.line(0), rows[0][0], "Fold or unfold", self.folded.emit)] if rows else []
        for index, (advice, row) in enumerate(zip(self.plays, rows[1:], strict=True), 1):
            figures = (
                f"{heading} {cell}" for heading, cell in zip(rows[0][1:], row[1:], strict=True) if cell
            )
            tip = f"{advice.play or 'Leave the River alone'}; take {advice.taken}"
            take = partial(self.taken.emit, advice)
            parts.append(PaintedPart(self.line(index), ", ".join((row[0], *figures)), tip, take))
        self.show_parts(parts)

    def line(self, index: int) -> QRect:
        """0 is the heading."""
        return QRect(0, index * look.px(_LINE), self.width(), look.px(_LINE))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, rows = look.px, self._rows
        widths = [
            max(width_of(cell, "small") for cell in cells) + px(10) for cells in zip(*rows, strict=True)
        ]
        while len(widths) > 3 and sum(widths) > self.width() + px(10):  # The last columns matter least.
            widths.pop()
        spare = self.width() - px(20) - sum(widths)
        widths = [w + spare // len(widths) for w in widths] if spare > 0 else [widths[0] + spare, *widths[1:]]
        with paint.begin(self) as painter:
            paint.caret(painter, QPointF(px(9), px(_LINE) / 2), "muted", open=bool(self.plays))
            for index, cells in enumerate(rows):
                line, x = self.line(index), px(18)
                if index == self.current + 1 and index:
                    paint.box(painter, line, None, "accent", 5)
                for column, (cell, width) in enumerate(zip(cells, widths, strict=False)):
                    role = "tiny" if not index else "small_strong" if column == 1 else "small"
                    paint.text(
                        painter,
                        QRect(x, line.y(), width, line.height()),
                        cell,
                        role,
                        "text" if index else "muted",
                    )
                    x += width
            self.paint_focus(painter)

    def _play_at(self, y: float) -> Advice | None:
        index = int(y) // look.px(_LINE) - 1
        return self.plays[index] if 0 <= index < len(self.plays) else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if advice := self._play_at(event.position().y()):
            self.taken.emit(advice)
        elif self.line(0).contains(event.position().toPoint()):
            self.folded.emit()
