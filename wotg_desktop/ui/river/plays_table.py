"""The table of River plays that the advisor suggests.

A click takes a play; a click on the heading folds the table away.
"""

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from wotg_desktop.models.views.plays_view import plays_table
from wotg_desktop.rules.odds.advisor import Advice
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of

_LINE = 22


class PlaysTable(QWidget):
    taken = Signal(object)  # An Advice.
    folded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.plays: tuple[Advice, ...] = ()  # Empty while folded.
        self.current = -1
        self._rows: list[tuple[str, ...]] = []
        self.setAccessibleName("River plays")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def show_plays(
        self, plays: tuple[Advice, ...], current: int, *, unfolded: bool, better: bool, odds: bool
    ) -> None:
        """`better` says, even while the list is folded, that Enter would take less than the best."""
        title = "River plays: there is a better total" if better else "River plays"
        heading: list[tuple[str, ...]] = [(title,)] if plays else []
        rows = plays_table(plays, odds=odds) if plays and unfolded else heading
        self.plays = plays if unfolded else ()
        if (rows, current) != (self._rows, self.current):
            self._rows, self.current = rows, current
            self.setFixedHeight(look.px(_LINE) * len(rows))
            spoken = (", ".join(map(" ".join, zip(rows[0], row, strict=True))) for row in rows[1:])
            folded = "Folded, with a better total" if better else "Folded"
            self.setAccessibleDescription("\n".join(spoken) or folded)
            self.setVisible(bool(rows))
            self.update()

    def line(self, index: int) -> QRect:
        """0 is the heading."""
        return QRect(0, index * look.px(_LINE), self.width(), look.px(_LINE))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, rows = look.px, self._rows
        widths = [
            max(width_of(cell, "small") for cell in cells) + px(10) for cells in zip(*rows, strict=True)
        ]
        spare = self.width() - px(20) - sum(widths)
        widths = [
            w + spare // len(widths) if spare > 0 else w + spare * (i == 0) for i, w in enumerate(widths)
        ]
        with paint.begin(self) as painter:
            paint.caret(painter, QPointF(px(9), px(_LINE) / 2), "muted", open=bool(self.plays))
            for index, cells in enumerate(rows):
                line, x = self.line(index), px(18)
                if index == self.current + 1 and index:
                    paint.box(painter, line, None, "accent", 5)
                for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
                    role = "tiny" if not index else "small_strong" if column == 1 else "small"
                    paint.text(
                        painter,
                        QRect(x, line.y(), width, line.height()),
                        cell,
                        role,
                        "text" if index else "muted",
                    )
                    x += width
            if self.hasFocus():
                paint.focus_ring(painter, self.line(0))

    def _play_at(self, y: float) -> Advice | None:
        index = int(y) // look.px(_LINE) - 1
        return self.plays[index] if 0 <= index < len(self.plays) else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if advice := self._play_at(event.position().y()):
            self.taken.emit(advice)
        elif self.line(0).contains(event.position().toPoint()):
            self.folded.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.folded.emit()
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            advice = self._play_at(event.pos().y())
            moves = (
                f"{advice.play or 'Leave the River alone'}; take {advice.taken}"
                if advice
                else "Fold or unfold"
            )
            QToolTip.showText(event.globalPos(), moves, self)
            return True
        return super().event(event)
