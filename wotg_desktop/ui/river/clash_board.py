"""Both sides' dice and totals, the margin between them, and the damage with its terms."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from wotg_desktop.models.views.clash_view import ClashView, Term
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.river.hand_painter import LaidHand, lay_hands, paint_hand
from wotg_desktop.ui.river.parts import PaintedPart, PaintedParts
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.flow import flow_lines
from wotg_desktop.ui.widgets.text_metrics import width_of, wrapped

_LINE, _VERDICT, _TERM = 17, 28, 41  # Heights.


class ClashBoard(PaintedParts):
    def __init__(self) -> None:
        super().__init__("How it went")
        self.view, self._small = ClashView(), False
        self._earlier: tuple[str, ...] = ()
        self._hands: list[LaidHand] = []
        self._verdict, self._damage = QRect(), QRect()
        self._terms: list[tuple[QRect, Term]] = []
        self.hide()

    def show_view(self, view: ClashView, *, small: bool = False) -> None:
        """`small` leaves room for a roll in hand."""
        if (view, small) != (self.view, self._small):
            self.view, self._small = view, small
            self._arrange()
            self.setVisible(bool(self.parts))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        view, px, width = self.view, look.px, self.width()
        self._earlier = wrapped(view.earlier, "small", width, look.scale)
        earlier = QRect(0, 0, width, len(self._earlier) * px(_LINE))
        y = earlier.height() + (px(5) if view.earlier and view.hands else 0)
        self._hands = lay_hands(view.hands, width, y, small=self._small)
        y = self._hands[0].rect.bottom() + 1 if self._hands else y
        self._verdict = QRect(0, y, width, px(_VERDICT) if view.verdict else 0)
        y += self._verdict.height()
        rows = self._lay_terms(y + px(3))
        self._damage = QRect(0, y, width, rows * px(_TERM) + px(8) if rows else 0)
        self.setFixedHeight(y + self._damage.height())
        rects = (earlier, *(each.rect for each in self._hands), self._verdict, self._damage)
        shown = (rect for rect in rects if rect.height())
        self.show_parts(
            [PaintedPart(rect, words, words) for rect, words in zip(shown, view.spoken, strict=False)]
        )

    def _lay_terms(self, top: int) -> int:
        """Gives the number of rows. Each is spread over the whole width."""
        px, terms, self._terms = look.px, self.view.terms, []
        room = self.width() - px(8)
        widths = (
            max(min(width_of(term.name, "small"), px(130)), width_of(term.value, "number")) + px(10)
            for term in terms
        )
        lines = list(flow_lines(widths, room, 0)) if terms else []
        for row, line in enumerate(lines):
            spare = (room - sum(each.width for each in line)) // len(line)
            for index, (at, left, width) in enumerate(line):
                rect = QRect(px(4) + left + index * spare, top + row * px(_TERM), width + spare, px(_TERM))
                self._terms.append((rect, terms[at]))
        return len(lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        px = look.px
        with paint.begin(self) as painter:
            for index, words in enumerate(self._earlier):
                paint.text(painter, QRect(0, index * px(_LINE), self.width(), px(_LINE)), words, "small")
            for hand in self._hands:
                paint_hand(painter, hand)
            if self.view.verdict:
                self._paint_verdict(painter)
            if self._terms:
                paint.box(painter, self._damage, "card")
            for index, (rect, term) in enumerate(self._terms, 1):
                ink: Ink = "gold" if index == len(self._terms) else "text"
                paint.text(painter, rect.adjusted(0, 0, 0, -px(16)), term.value, "number", ink, paint.CENTRE)
                paint.text(
                    painter, rect.adjusted(2, px(24), -2, 0), term.name, "small", "muted", paint.CENTRE
                )
            self.paint_focus(painter)

    def _paint_verdict(self, painter: QPainter) -> None:
        rect, ink = self._verdict, look.colour("line")
        taken = paint.text(
            painter, rect, self.view.verdict, "subtitle", "gold" if self.view.won else "text", paint.CENTRE
        )
        if (rule := (rect.width() - taken) // 2 - look.px(10)) > 0:
            painter.fillRect(0, rect.center().y() + 1, rule, 1, ink)
            painter.fillRect(rect.width() - rule, rect.center().y() + 1, rule, 1, ink)
