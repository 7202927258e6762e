"""The chances before a roll, as bars with their numbers."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent

from wotg_desktop.game.rolling.chances import RollOdds
from wotg_desktop.rules.odds.spreads import percent
from wotg_desktop.ui.river.parts import PaintedPart, PaintedParts
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of

_LINE = 19


def _footnote(odds: RollOdds) -> str:
    more, fewer = percent(odds.one_more), percent(odds.one_fewer)
    same = odds.one_fewer == dict(odds.bars).get(odds.goal)  # As when the pool is one die.
    return f"{odds.goal}: {more} with one more die{'' if same else f', {fewer} with one fewer'}"


class OddsChart(PaintedParts):
    def __init__(self) -> None:
        super().__init__("Chances")
        self._odds: RollOdds | None = None
        self.setToolTip(
            "Exact, with the River flowed in. Xia Joss or Aura adds a die; Corrupt Joss takes one."
        )
        self.hide()

    def show_odds(self, odds: RollOdds | None) -> None:
        if odds == self._odds:
            return
        self._odds = odds
        if odds:
            bars = ", ".join(f"{name} {percent(chance)}" for name, chance in odds.bars)
            self.setAccessibleDescription(f"{bars}. {_footnote(odds)}")
            self.setFixedHeight(look.px(_LINE) * (len(odds.bars) + 1))
            self.update()
        self._name_parts()
        self.setVisible(odds is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_parts()

    def _name_parts(self) -> None:
        odds, step = self._odds, look.px(_LINE)
        lines = (
            [*(f"{name}: {percent(chance)}" for name, chance in odds.bars), _footnote(odds)] if odds else []
        )
        self.show_parts(
            [PaintedPart(QRect(0, i * step, self.width(), step), line) for i, line in enumerate(lines)]
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (odds := self._odds):
            return
        px, line = look.px, QRect(0, 0, self.width(), look.px(_LINE))
        names = min(max(width_of(name, "small") for name, _ in odds.bars), self.width() * 3 // 5) + px(12)
        with paint.begin(self) as painter:
            for name, chance in odds.bars:
                paint.text(painter, QRect(0, line.y(), names - px(10), line.height()), name, "small")
                paint.text(painter, line, percent(chance), "small", align=paint.RIGHT)
                bar = QRectF(names, line.center().y() - px(3), self.width() - names - px(46), px(8))
                paint.health_bar(painter, bar, float(chance), "taken" if name == odds.goal else "silver", 1)
                line.translate(0, line.height())
            paint.text(painter, line, _footnote(odds), "small", "muted")
            self.paint_focus(painter)
