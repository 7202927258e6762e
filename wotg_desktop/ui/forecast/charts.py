"""The forecast's numbers, painted: the chance to win, each hero's fate, and the spread of rounds."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wotg_desktop.game.forecast.estimate import Estimate, roughly
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.words import counted
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of

_LINE, _HEAD, _CAPTION = 22, 52, 20
_MOST_BARS = 14


def _facts(estimate: Estimate) -> str:
    facts = [
        f"someone falls in {roughly(estimate.anyone_falls)}",
    ]
    facts.insert(0, estimate.advice or f"{counted(estimate.rounds, 'round')} is typical")
    if estimate.undecided:
        facts.append(f"{roughly(estimate.undecided)} undecided")
    line = " · ".join(facts)
    return line[0].upper() + line[1:]


def _bars(lengths: dict[int, int]) -> list[tuple[int, int]]:
    """The first round of each bar, with its fights. Long fights share bars."""
    first, last = min(lengths), max(lengths)
    step = (last - first) // _MOST_BARS + 1
    return [(at, sum(lengths.get(n, 0) for n in range(at, at + step))) for at in range(first, last + 1, step)]


class ForecastCharts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._estimate: Estimate | None = None
        self.setAccessibleName("Forecast")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_estimate(self, estimate: Estimate | None, party: int) -> None:
        """The room for the party is kept while there is no estimate, so that nothing below jumps."""
        self._estimate = estimate
        self.setFixedHeight(look.px(_HEAD + _CAPTION + _LINE * max(party, 3) + 4) if party else 0)
        spoken = []
        if estimate:
            spoken = [f"{estimate.chance}. {estimate.verdict}", _facts(estimate)]
            spoken += [
                f"{e.name} falls in {roughly(e.falls)}, with {roughly(e.left)} of health left"
                for e in estimate.party
            ]
        self.setAccessibleDescription("\n".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, estimate = look.px, self._estimate
        with paint.begin(self) as painter:
            head = QRect(0, 0, self.width(), px(_HEAD - 4))
            if estimate is None:
                paint.text(painter, head, "Playing the first fights…", "body", "muted")
                return
            head.setLeft(paint.text(painter, head, estimate.chance, "total", "accent") + px(12))
            paint.text(painter, head.adjusted(0, px(4), 0, -px(22)), estimate.verdict, "subtitle")
            paint.text(painter, head.adjusted(0, px(26), 0, -px(4)), _facts(estimate), "small", "muted")
            below = QRect(0, px(_HEAD), self.width(), self.height() - px(_HEAD))
            rounds = min(px(220), below.width() // 3)
            self._paint_party(painter, below.adjusted(0, 0, -rounds - px(22), 0), estimate)
            self._paint_rounds(painter, below.adjusted(below.width() - rounds, 0, 0, 0), estimate)

    def _paint_party(self, painter: QPainter, area: QRect, estimate: Estimate) -> None:
        px = look.px
        names = min(max(width_of(each.name) for each in estimate.party) + px(10), area.width() // 3)
        half = (area.width() - names) // 2
        columns: tuple[tuple[str, Ink, list[float]], ...] = (
            ("Falls", "danger", [each.falls for each in estimate.party]),
            ("Health left", "health", [each.left for each in estimate.party]),
        )
        for row, fate in enumerate(estimate.party):
            paint.text(
                painter, QRect(0, area.y() + px(_CAPTION + _LINE * row), names - px(6), px(_LINE)), fate.name
            )
        for index, (caption, ink, shares) in enumerate(columns):
            line = QRect(names + index * half + index * px(8), area.y(), half - px(8), px(_CAPTION))
            paint.text(painter, line, caption, "caps", "muted")
            for row, share in enumerate(shares):
                line = QRect(line.x(), area.y() + px(_CAPTION + _LINE * row), line.width(), px(_LINE))
                paint.text(painter, line, roughly(share), "small_strong", align=paint.RIGHT)
                bar = QRectF(
                    line.x(),
                    line.center().y() - px(3),
                    line.width() - width_of("100%", "small_strong") - px(4),
                    px(8),
                )
                paint.health_bar(painter, bar, share, ink, 1)

    def _paint_rounds(self, painter: QPainter, area: QRect, estimate: Estimate) -> None:
        px, bars = look.px, _bars(estimate.lengths)
        paint.text(painter, QRect(area.x(), area.y(), area.width(), px(_CAPTION)), "Rounds", "caps", "muted")
        width, most = min(area.width() / len(bars), px(34)), max(count for _, count in bars)
        floor, tallest = area.bottom() - px(16), area.height() - px(_CAPTION + 18)
        every = int(width_of(str(bars[-1][0]), "tiny") + px(3)) // max(int(width), 1) + 1
        for index, (rounds, count) in enumerate(bars):
            x, height = area.x() + index * width, max(tallest * count / most, 1.5 if count else 0)
            paint.box(painter, QRectF(x, floor - height, width - 2, height), "silver", radius=2)
            if index % every == 0:
                paint.text(
                    painter,
                    QRectF(x - px(10), floor + 1, width - 2 + px(20), px(15)),
                    str(rounds),
                    "tiny",
                    "muted",
                    paint.CENTRE,
                )
