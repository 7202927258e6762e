"""The painted dice and the River below them. Dice move by click, drag or key."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from wotg_desktop.game.rolling.rolls import MoveDie
from wotg_desktop.models.views import glossary
from wotg_desktop.models.views.dice_view import DiceView, Die
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.river.hand_painter import LaidHand, lay_hands, paint_die, paint_hand
from wotg_desktop.ui.river.parts import PaintedPart, PaintedParts
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.text_metrics import width_of, wrapped

_BED, _STRIP, _GAP = 56, 28, 6  # Heights. The River is a strip until there is something to do with it.
_ZONES = {"roll": "Die", "river": "River die", "washed": "Washed die"}
_HOW = {
    "roll": f"Click to float it, or right-click to take its set.\n{glossary.FLOAT}",
    "river": f"Click to flow it. Right-click, or drag it away, to wash it.\n{glossary.FLOW}\n{glossary.WASH}",
}


class PlacedDie(Struct, frozen=True):
    """Where one die lies."""

    zone: str  # "roll", "river" or "washed".
    die: Die
    rect: QRect

    @property
    def spoken(self) -> str:
        moved = "" if not self.die.moved else ", flowed in" if self.zone == "roll" else ", floated"
        return f"{_ZONES[self.zone]} {self.die.face}{', in the set' if self.die.taken else ''}{moved}"

    @property
    def tip(self) -> str:
        move = self.die.move
        if not isinstance(move, MoveDie):
            return "Click to take its set." if move else ""
        return f"Click to take back the {move.move.title()}." if move.back else _HOW[self.zone]


class DiceTable(PaintedParts):
    moved = Signal(object)  # A Command.

    def __init__(self) -> None:
        super().__init__("Dice and River", pressable=True)
        self.view = DiceView()
        self.spots: list[PlacedDie] = []
        self._bed = QRect()
        self._held: tuple[PlacedDie, QPoint] | None = None
        self._dragged_to: QPoint | None = None
        self._clicked: PlacedDie | None = None  # While its move is carried out.
        self._hands: list[LaidHand] = []  # Any rival's, then the roller's.
        self.hide()

    def show_view(self, view: DiceView) -> None:
        if view == self.view:
            return
        self.view, self._held, self._dragged_to = view, None, None
        self.setAccessibleDescription(view.spoken)
        self._arrange()
        self.setVisible(bool(view.hand or view.owner))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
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
        self._hands = lay_hands(tuple(filter(None, (view.rival, view.hand))), self.width())
        top = self._hands[0].rect.bottom() + 1 if self._hands else 0
        bed = px(_BED if view.in_play else _STRIP)
        self._bed = QRect(0, top + (px(_GAP) if top else 0), self.width(), bed) if view.owner else QRect()
        if (height := self._bed.bottom() + 1 if view.owner else top) != self.maximumHeight():
            self.setFixedHeight(height)
        rolled = zip(view.hand.dice, self._hands[-1].dice, strict=True) if view.hand else ()
        spots = self._steadied([PlacedDie("roll", die, rect) for die, rect in rolled])
        if view.owner:
            count = len(view.river) + len(view.washed)
            size = min(bed - px(6), px(44), self.width() // 2 // max(count, 1) - 4)
            x = self._bed.right() - px(8)
            for zone, dice, side in (("river", view.river, size), ("washed", view.washed, size * 2 // 3)):
                x -= (side + 4) * len(dice)
                y = self._bed.center().y() - side // 2
                spots += self._steadied(
                    [PlacedDie(zone, d, QRect(x + (side + 4) * i, y, side, side)) for i, d in enumerate(dice)]
                )
                x = min([x, *(each.rect.x() for each in spots if each.zone == zone)]) - px(8)
        self.spots = spots
        self.show_parts([self._part(each) for each in spots if each.die.face is not None])

    def _part(self, spot: PlacedDie) -> PaintedPart:
        move = spot.die.move
        return PaintedPart(spot.rect, spot.spoken, spot.tip, partial(self.moved.emit, move) if move else None)

    def tip_at(self, event: QHelpEvent) -> str:
        tier = glossary.TIERS.get(self.view.hand.tier, "") if self.view.hand else ""
        return super().tip_at(event) or (glossary.RIVER if self._bed.contains(event.pos()) else tier)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.begin(self) as painter:
            for laid in self._hands:
                paint_hand(painter, laid, dice=laid.hand is self.view.rival)
            if self.view.owner:
                self._paint_bed(painter)
            for spot in self.spots:
                painter.setOpacity(0.25 if self._held and self._dragged_to and spot is self._held[0] else 1)
                paint_die(painter, spot.rect, spot.die, washed=spot.zone == "washed")
            painter.setOpacity(1)
            self.paint_focus(painter)
            if self._held and self._dragged_to:
                spot, start = self._held
                paint_die(painter, spot.rect.translated(self._dragged_to - start), spot.die)

    def _paint_bed(self, painter: QPainter) -> None:
        view, px, bed = self.view, look.px, self._bed
        paint.box(painter, bed, "water")
        room = min(spot.rect.x() for spot in self.spots if spot.zone != "roll") - px(20)
        hints = wrapped(view.hint, "small", room, look.scale)
        said = (view.play, view.hint) if view.play else (*hints[:1], " ".join(hints[1:]))
        name = f"{view.owner}’s River"
        name = name if width_of(name, "caps") <= room else f"River of {view.owner}"
        if not view.in_play:
            strip = QRect(px(12), bed.y(), room, bed.height())
            strip.setLeft(strip.x() + paint.text(painter, strip, name, "caps", "muted") + px(10))
            paint.text(painter, strip, view.play or view.hint, "small", "muted")
            return
        emblems.ripples(painter, QRect(3, bed.bottom() - px(9), bed.width() - 6, px(9)))
        lines: list[tuple[str, str, Ink]] = [(name, "caps", "muted")]
        lines += [(words, "small", "text" if words == view.play else "muted") for words in said if words]
        for index, (words, role, ink) in enumerate(lines):
            y = bed.center().y() + round(px(16) * (index - len(lines) / 2)) - px(1)
            paint.text(painter, QRect(px(12), y, room, px(16)), words, role, ink)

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
