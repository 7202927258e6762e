"""Signs for the five elements, seals and portraits, hills and ripples. Each is drawn once, then copied."""

import math
import re

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.style.theme import look, sized_font
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import fitted, width_of

SIDE_INK: dict[Side, Ink] = {Side.HERO: "hero", Side.ALLY: "ally", Side.FOE: "foe", Side.NEITHER: "neither"}

_COLOURS = "|".join(colour.label for colour in Colour)
_SIGN_GAP = "\N{NO-BREAK SPACE}" * 5
_CHI, _SIGNED = re.compile(rf"(?<=\d) (?=(?:{_COLOURS})\b)"), re.compile(f"{_SIGN_GAP}({_COLOURS})")

# Outlines in a square of side 100: a start, then curves of two handles and an end, or straight lines.
_OUTLINES: dict[Colour, tuple[tuple[int, ...], ...]] = {
    Colour.JADE: (
        (92, 8), (44, 6, 8, 30, 18, 74), (6, 90), (13, 96), (28, 70, 44, 52, 64, 38),
        (50, 54, 40, 66, 31, 82), (76, 88, 96, 54, 92, 8),
    ),
    Colour.CRIMSON: (
        (52, 2), (56, 26, 86, 38, 86, 64), (86, 84, 72, 96, 58, 97), (68, 84, 60, 72, 50, 60),
        (40, 72, 32, 84, 42, 97), (26, 95, 14, 82, 14, 64), (14, 52, 20, 42, 28, 34),
        (29, 42, 32, 47, 37, 49), (34, 30, 40, 14, 52, 2),
    ),
    Colour.GOLD: ((2, 88), (38, 12), (59, 55), (71, 36), (98, 88)),
    Colour.SILVER: (
        (50, 3), (62, 26, 82, 44, 82, 65), (82, 84, 67, 97, 50, 97), (33, 97, 18, 84, 18, 65),
        (18, 44, 38, 26, 50, 3),
    ),
}  # fmt: skip

# Ridges from far to near: how strong the ink is, and each peak's place, height and half-width.
_RIDGES = (
    (0.10, ((0.16, 0.86, 0.10), (0.43, 0.55, 0.08), (0.79, 0.76, 0.11))),
    (0.13, ((0.02, 0.36, 0.16), (0.30, 0.30, 0.10), (0.62, 0.26, 0.12), (0.97, 0.44, 0.13))),
)


def _square(rect: QRect) -> QRect:
    side = min(rect.width(), rect.height())
    return QRect(rect.x() + (rect.width() - side) // 2, rect.y() + (rect.height() - side) // 2, side, side)


def element(painter: QPainter, rect: QRect, colour: Colour) -> None:
    """A leaf for Wood, a flame for Fire, peaks for Earth, a coin for Metal or a drop for Water."""
    paint.stamp(painter, _square(rect), _draw_element, colour)


def with_room_for_signs(text: str) -> str:
    """Each amount of chi, such as “2 Jade”, gets a gap that `signed_text` paints its element in."""
    return _CHI.sub(_SIGN_GAP, text)


def signed_text(painter: QPainter, rect: QRect, text: str, ink: Ink) -> None:
    """One line of small text."""
    paint.text(painter, rect, text, "small", ink)
    if _SIGN_GAP not in text:
        return
    shown, side = fitted(text, "small", rect.width(), look.scale)[0], look.px(11)
    for gap in _SIGNED.finditer(shown):
        left, right = (width_of(shown[:end], "small") for end in (gap.start(), gap.start(1)))
        place = QRect(rect.x() + (left + right - side) // 2, rect.y(), side, rect.height())
        element(painter, place, Colour(gap[1].lower()))


def _draw_element(painter: QPainter, rect: QRect, colour: Colour) -> None:
    path = QPainterPath()
    if colour in _OUTLINES:
        start, *strokes = _OUTLINES[colour]
        path.moveTo(*start)
        for stroke in strokes:
            (path.cubicTo if len(stroke) > 2 else path.lineTo)(*stroke)
    else:
        path.addEllipse(6, 6, 88, 88)
        path.addRect(35, 35, 30, 30)
    painter.scale(rect.width() / 100, rect.height() / 100)
    painter.fillPath(path, look.colour(colour))


def seal(painter: QPainter, rect: QRect, letters: str, side: Side, portrait: bytes = b"") -> None:
    """A portrait or letters: square for a hero, round for an ally, cut for a foe, and otherwise arched."""
    paint.stamp(painter, _square(rect), _draw_seal, letters, side, portrait)


def _outline(rect: QRectF, side: Side) -> QPainterPath:
    path, size = QPainterPath(), rect.width()
    if side is Side.FOE:
        near, far = 0.19, 0.81
        corners = ((near, 0), (far, 0), (1, near), (1, far), (far, 1), (near, 1), (0, far), (0, near))
        path.addPolygon(QPolygonF([rect.topLeft() + QPointF(x * size, y * size) for x, y in corners]))
    elif side is Side.NEITHER:
        path.moveTo(rect.bottomRight())
        path.arcTo(rect, 0, 180)
        path.lineTo(rect.bottomLeft())
    else:
        radius = size * (0.5 if side is Side.ALLY else 0.13)
        path.addRoundedRect(rect, radius, radius)
    path.closeSubpath()
    return path


def _draw_seal(painter: QPainter, area: QRect, letters: str, side: Side, portrait: bytes) -> None:
    rect, size = QRectF(area), area.width()
    rim = min(max(size * 0.07, 1.5), 5)
    inner = _outline(rect.adjusted(rim, rim, -rim, -rim), side)
    painter.fillPath(_outline(rect, side), look.colour(SIDE_INK[side]))
    if not (image := QImage.fromData(portrait) if portrait else QImage()).isNull():
        ratio, least = painter.deviceTransform().m11(), min(image.width(), image.height())
        # Faces are usually near the top of a tall picture.
        square = image.copy((image.width() - least) // 2, (image.height() - least) // 4, least, least)
        pixels = math.ceil(size * ratio)
        brush = QBrush(square.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation))
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.fillPath(inner, brush)
        return
    groove = QColor(look.colour("on_seal"))
    groove.setAlphaF(0.45)
    painter.strokePath(inner, QPen(groove, max(size / 44, 0.8)))
    share = (0.56, 0.44, 0.32, 0.25)[min(len(letters), 4) - 1] * (1 if letters.isascii() else 0.88)
    # As text, since a letter's outline in a path shifts a little with whichever font was used last.
    font = sized_font(True, round(size * share))
    painter.setFont(font)
    painter.setPen(look.colour("on_seal"))
    painter.drawText(rect.center() - QFontMetricsF(font).tightBoundingRect(letters).center(), letters)


def hills(painter: QPainter, rect: QRect) -> None:
    """Two ridges in thin ink, which fade into mist at the foot of the rectangle."""
    paint.stamp(painter, rect, _draw_hills)


def _draw_hills(painter: QPainter, area: QRect) -> None:
    rect, width, height = QRectF(area), area.width(), area.height()
    painter.setPen(Qt.PenStyle.NoPen)
    for strength, peaks in _RIDGES:
        points = [rect.bottomLeft()]
        for step in range(161):
            x, rise = step / 160, 0.1
            for at, tall, wide in peaks:
                rise += tall * math.exp(-(((x - at) / wide) ** 2))
            crags = 1 + 0.035 * math.sin(x * 61) + 0.02 * math.sin(x * 143)
            points.append(QPointF(x * width, height * (1 - 0.96 * rise * crags)))
        top = height * (0.9 - max(tall for _, tall, _ in peaks))
        painter.setBrush(_mist(strength * 2.08, top, height))
        painter.drawPolygon(QPolygonF([*points, rect.bottomRight()]))


def _mist(alpha: float, top: float, bottom: int) -> QBrush:
    """Ink that fades out from `top` down."""
    fade, ink = QLinearGradient(0, top, 0, bottom), QColor(look.colour("muted"))
    for at, strength in ((0, alpha), (1, 0)):
        ink.setAlphaF(strength)
        fade.setColorAt(at, ink)
    return QBrush(fade)


def ripples(painter: QPainter, rect: QRect) -> None:
    """Two lines of waves."""
    paint.stamp(painter, rect, _draw_ripples)


def _draw_ripples(painter: QPainter, rect: QRect) -> None:
    ink, height = QColor(look.colour("silver")), rect.height()
    ink.setAlphaF(0.3)
    painter.setPen(QPen(ink, 1))
    for phase, middle in ((0, 0.36), (2.2, 0.66)):
        xs = range(0, rect.width() + 3, 3)
        painter.drawPolyline(
            [QPointF(x, height * (middle + 0.24 * math.sin(x * 1.7 / height + phase))) for x in xs]
        )
