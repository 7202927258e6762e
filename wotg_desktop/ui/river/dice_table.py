"""The painted dice and the River below them. Dice move by click, drag or key."""

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.models.views.dice_view import DiceView, Die
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text import tooltip
from wotg_desktop.ui.widgets.text_metrics import width_of

_ROLL, _BED, _GAP = 66, 62, 6  # Heights.
_HOW = (
    "Click a rolled die to float it, or right-click to take its set.\n"
    "Click a River die to flow it. To wash it, right-click or drag it off the table."
)


class PlacedDie(Struct, frozen=True):
    """Where one die lies."""

    zone: str  # "roll", "river" or "washed".
    die: Die
    rect: QRect


class DiceTable(QWidget):
    moved = Signal(object)  # A Command.

    def __init__(self) -> None:
        super().__init__()
        self.view = DiceView()
        self.spots: list[PlacedDie] = []
        self._bed = QRect()
        self._held: tuple[PlacedDie, QPoint] | None = None
        self._dragged_to: QPoint | None = None
        self._clicked: PlacedDie | None = None  # While its move is carried out.
        self._focus = 0
        self.setAccessibleName("Dice and River")
        self.setFixedHeight(0)

    def show_view(self, view: DiceView) -> None:
        if view == self.view:
            return
        self.view, self._held, self._dragged_to = view, None, None
        self.setAccessibleDescription(view.spoken)
        live = any(die.move for die in (*view.dice, *view.river))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if live else Qt.FocusPolicy.NoFocus)
        self.setToolTip(tooltip(_HOW) if live else "")
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def leaveEvent(self, event: QEvent) -> None:
        """The gaps that clicks left close up once the pointer has gone."""
        before = self.spots
        self._arrange()
        if self.spots != before:
            self.update()

    def _steadied(self, fresh: list[PlacedDie]) -> list[PlacedDie]:
        """The dice beside a clicked one stay where they lay, so that none slides under the pointer."""
        clicked = self._clicked
        if not clicked or not fresh or fresh[0].zone != clicked.zone:
            return fresh
        places = [each for each in self.spots if each.zone == clicked.zone and each != clicked] + [clicked]
        if len(fresh) > len(places):
            return fresh
        kept, rest = [], []
        for spot in fresh:
            alike = [each for each in places if each.die.face == spot.die.face]
            if alike:
                place = next((each for each in alike if each.die.moved == spot.die.moved), alike[0])
                places.remove(place)
                kept.append(PlacedDie(spot.zone, spot.die, place.rect))
            else:
                rest.append(spot)
        return kept + [PlacedDie(new.zone, new.die, old.rect) for new, old in zip(rest, places, strict=False)]

    def _arrange(self) -> None:
        view, px = self.view, look.px
        top = px(_ROLL) if view.dice or view.total else 0
        self._bed = QRect(0, top + px(_GAP) * bool(top), self.width(), px(_BED)) if view.owner else QRect()
        if (height := self._bed.bottom() + 1 if view.owner else top) != self.maximumHeight():
            self.setFixedHeight(height)
        spots = self._steadied(self._lay_roll(QRect(0, 0, self.width() - self._total_width(), top)))
        if view.owner:
            count = len(view.river) + len(view.washed)
            size = min(px(50), self.width() * 3 // 5 // max(count, 1) - 4)
            x = self._bed.right() - px(8)
            for zone, dice, side in (("river", view.river, size), ("washed", view.washed, size * 2 // 3)):
                x -= (side + 4) * len(dice)
                y = self._bed.center().y() - side // 2
                spots += self._steadied(
                    [PlacedDie(zone, d, QRect(x + (side + 4) * i, y, side, side)) for i, d in enumerate(dice)]
                )
                x = min([x, *(each.rect.x() for each in spots if each.zone == zone)]) - px(8)
        self.spots = spots

    def _total_width(self) -> int:
        view = self.view
        words = max(width_of(self._caption(), "small"), width_of(view.total, "total"))
        return (
            min(words, self.width() // 2 if len(view.dice) < 7 else self.width() // 3) + look.px(10)
            if view.total
            else 0
        )

    def _caption(self) -> str:
        view = self.view
        return (
            view.verdict or view.caption
            if view.past
            else " · ".join(filter(None, (view.caption, view.verdict)))
        )

    def _lay_roll(self, area: QRect) -> list[PlacedDie]:
        """Sets sit together, with a gap between them. Big pools go on two lines."""
        dice, px = self.view.dice, look.px
        if not dice:
            return []
        if self.view.past:
            area.setTop(px(18))
        gaps = len({die.face for die in dice}) - 1
        lines = 1 if (area.width() - gaps * px(8)) // len(dice) >= px(28) else 2
        per_line = -(-len(dice) // lines)
        size = min(px(56), area.height() // lines - 2, (area.width() - gaps * px(8)) // per_line - 1)
        size, spots, x = max(size, 8), [], 0
        for index, die in enumerate(dice):
            x = 0 if index % per_line == 0 else x + px(8) * (die.face != dice[index - 1].face)
            y = area.y() + (area.height() - lines * size) // 2 + index // per_line * size
            spots.append(PlacedDie("roll", die, QRect(x, y, size, size)))
            x += size + 1
        return spots

    def paintEvent(self, event: QPaintEvent) -> None:
        view, px = self.view, look.px
        with paint.begin(self) as painter:
            if view.total:
                side = QRect(self.width() - self._total_width(), 0, self._total_width(), px(_ROLL - 18))
                paint.text(painter, side, view.total, "total", "text" if view.past else "accent", paint.RIGHT)
                side = QRect(side.x(), side.bottom(), side.width(), px(18))
                paint.text(
                    painter, side, self._caption(), "small", "danger" if view.failed else "text", paint.RIGHT
                )
                if view.past and view.verdict:
                    paint.text(painter, QRect(0, 0, side.x(), px(16)), view.caption, "caps", "muted")
            if view.owner:
                self._paint_bed(painter)
            live = [spot for spot in self.spots if spot.die.move]
            for spot in self.spots:
                lifted = self._held and self._dragged_to and spot is self._held[0]
                self._paint_die(painter, spot, spot.rect, 0.25 if lifted else 1)
            if self.hasFocus() and live:
                paint.focus_ring(painter, live[self._focus % len(live)].rect)
            if self._held and self._dragged_to:
                spot, start = self._held
                self._paint_die(painter, spot, spot.rect.translated(self._dragged_to - start), 1)

    def _paint_bed(self, painter: QPainter) -> None:
        view, px = self.view, look.px
        paint.box(painter, self._bed, "water")
        right = min(spot.rect.x() for spot in self.spots if spot.zone != "roll") - px(8)
        lines: list[tuple[str, str, Ink]] = [
            (f"{view.owner}’s River", "caps", "muted"),
            (view.play, "small", "text"),
            (view.hint, "small", "muted"),
        ]
        lines = [line for line in lines if line[0]]
        ink: Ink
        for index, (words, role, ink) in enumerate(lines):
            y = self._bed.center().y() + round(px(17) * (index - len(lines) / 2)) + 1
            paint.text(painter, QRect(px(12), y, right - px(12), px(17)), words, role, ink)

    def _paint_die(self, painter: QPainter, spot: PlacedDie, rect: QRect, opacity: float) -> None:
        die = spot.die
        fill: Ink
        ink: Ink
        fill, ink = ("track", "muted") if die.face is None or spot.zone == "washed" else ("die", "on_die")
        if die.taken:
            fill, ink = "accent", "on_accent"
        painter.setOpacity(opacity)
        paint.die(painter, rect, die.face, fill, ink, "silver" if die.moved else None)
        if spot.zone == "washed":
            painter.drawLine(rect.bottomLeft(), rect.topRight())
        painter.setOpacity(1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        spot = next((each for each in self.spots if each.rect.contains(point) and each.die.move), None)
        self._held = (spot, point) if spot else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._held and (point - self._held[1]).manhattanLength() > QApplication.startDragDistance():
            self._dragged_to = point
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, dragged, self._held, self._dragged_to = self._held, self._dragged_to, None, None
        self.update()
        if not held:
            return
        spot, point = held[0], event.position().toPoint()
        other = (
            event.button() == Qt.MouseButton.RightButton
            or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        )
        command = spot.die.other if other else spot.die.move
        if dragged:
            in_roll = self.rect().contains(point) and point.y() < self._bed.top()
            zone = "river" if self._bed.contains(point) else "roll" if in_roll else "away"
            # A River die dragged off the table is washed.
            command = spot.die.other if (spot.zone, zone) == ("river", "away") else None
            command = spot.die.move if zone not in (spot.zone, "away") else command
        if command:
            self._clicked = None if dragged else spot
            self.moved.emit(command)
            self._clicked = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        live = [spot for spot in self.spots if spot.die.move]
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step:
            self._focus += step
            self.update()
        elif event.key() == Qt.Key.Key_Space and live:
            self.moved.emit(live[self._focus % len(live)].die.move)
        else:
            event.ignore()
