"""Painting text, boxes, pips, dice and bars. Colours and fonts are named by token and role."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter, QPen, QPolygonF

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.ui.style.theme import look, sized_font
from wotg_desktop.ui.widgets import text_metrics

_ONE_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextSingleLine.value
LEFT = Qt.AlignmentFlag.AlignLeft.value | _ONE_LINE
RIGHT = Qt.AlignmentFlag.AlignRight.value | _ONE_LINE
CENTRE = Qt.AlignmentFlag.AlignHCenter.value | _ONE_LINE

_NO_PEN, _NO_BRUSH, _SMOOTH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush, QPainter.RenderHint.Antialiasing


def begin(device: QPaintDevice) -> QPainter:
    """Use it in a `with` block."""
    painter = QPainter(device)
    painter.setRenderHint(_SMOOTH)
    return painter


def _picture(
    draw: Callable[..., None], width: int, height: int, ratio: float, style: object, *details: Any
) -> QImage:
    image = QImage(
        math.ceil(width * ratio), math.ceil(height * ratio), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with begin(image) as painter:
        draw(painter, QRect(0, 0, width, height), *details)
    return image


# By their pixels. Few large pictures are kept, since resizing a window makes one at each size.
_SMALL, _LARGE = 9000, 30000
_small_picture, _middle_picture, _large_picture = (lru_cache(kept)(_picture) for kept in (320, 32, 6))


def stamp(painter: QPainter, rect: QRect, draw: Callable[..., None], *details: Any) -> None:
    """Calls `draw(painter, rect, *details)` once, and afterwards copies its picture, which is far quicker."""
    width, height = rect.width(), rect.height()
    if width > 0 and height > 0:
        # The players' screen scales its painter, and a picture must stay sharp there.
        ratio = painter.deviceTransform().m11()
        pixels = width * height
        picture = (
            _small_picture if pixels < _SMALL else _middle_picture if pixels < _LARGE else _large_picture
        )
        painter.drawImage(
            rect.topLeft(), picture(draw, width, height, ratio, (look.tokens, look.scale), *details)
        )


def text(
    painter: QPainter,
    rect: QRect | QRectF,
    words: str,
    role: str = "body",
    ink: Ink = "text",
    align: int = LEFT,
) -> int:
    """One line, shortened to fit. Returns the width that it took."""
    room = int(rect.width())
    words, width = text_metrics.fitted(words, role, 9999, look.scale)
    if width > room:
        words, width = text_metrics.fitted(words, role, room, look.scale)
    if words:
        static, lift = text_metrics.shaped(words, role, look.scale)
        x = rect.x() + (
            0 if align == LEFT else room - width + 1 if align == RIGHT else (room - width + 1) // 2
        )
        painter.setFont(look.font(role))
        painter.setPen(look.colour(ink))
        painter.drawStaticText(
            int(x), int(rect.y() + (rect.height() - look.height(role)) // 2 - lift), static
        )
    return width


def _tools(painter: QPainter, fill: Ink | None, edge: Ink | None, thickness: float) -> None:
    painter.setBrush(look.colour(fill) if fill else _NO_BRUSH)
    painter.setPen(QPen(look.colour(edge), thickness) if edge else _NO_PEN)


def box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: Ink | None,
    edge: Ink | None = None,
    radius: float = 7,
    thickness: float = 1,
) -> None:
    _tools(painter, fill, edge, thickness)
    inset = thickness / 2 if edge else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def focus_ring(painter: QPainter, rect: QRect | QRectF, radius: float = 7) -> None:
    box(painter, rect, None, "text", radius, 2)


def pip(painter: QPainter, centre: QPointF, radius: float, ink: Ink, full: bool) -> None:
    _tools(painter, ink if full else None, ink, 1.2)
    painter.drawEllipse(centre, radius, radius)


def polygon(painter: QPainter, points: list[QPointF], fill: Ink | None, edge: Ink | None = None) -> None:
    _tools(painter, fill, edge, 1.1)
    painter.drawPolygon(QPolygonF(points))


def diamond(painter: QPainter, centre: QPointF, radius: float, ink: Ink, full: bool) -> None:
    corners = [centre + QPointF(x * radius, y * radius) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]
    polygon(painter, corners, ink if full else None, ink)


def caret(painter: QPainter, centre: QPointF, ink: Ink, *, open: bool = True) -> None:
    """A small triangle, pointing down when open and right when folded."""
    size = look.px(3.5)
    corners = ((-1, -0.55), (1, -0.55), (0, 0.75)) if open else ((-0.55, -1), (-0.55, 1), (0.75, 0))
    polygon(painter, [centre + QPointF(x * size, y * size) for x, y in corners], ink)


@cache
def _pentagon(size: int) -> QPolygonF:
    angles = [math.radians(72 * corner - 90) for corner in range(5)]
    return QPolygonF(
        [QPointF(size * (0.5 + 0.5 * math.cos(a)), size * (0.54 + 0.52 * math.sin(a))) for a in angles]
    )


def die(
    painter: QPainter,
    rect: QRect,
    face: int | None,
    fill: Ink = "die",
    ink: Ink = "on_die",
    edge: Ink | None = None,
) -> None:
    """A d10 in a square. With no face it is a blank die, or an empty slot."""
    # A pixel of margin holds the edge.
    stamp(painter, rect.adjusted(-1, -1, 1, 1), _draw_die, face, fill, ink, edge)


def _draw_die(
    painter: QPainter, area: QRect, face: int | None, fill: Ink, ink: Ink, edge: Ink | None
) -> None:
    rect = area.adjusted(1, 1, -1, -1)
    size = rect.width()
    _tools(painter, fill, edge or ("line" if fill == "die" else None), 2 if edge and size > 30 else 1)
    painter.drawPolygon(_pentagon(size).translated(rect.x(), rect.y()))
    if face is not None:
        painter.setFont(sized_font(True, round(size * (0.46 if size > 30 else 0.58))))
        painter.setPen(look.colour(ink))
        painter.drawText(rect.translated(0, round(size * 0.03)), CENTRE, str(face))


def health_bar(
    painter: QPainter, rect: QRect | QRectF, share: float, ink: Ink, segments: int = LEVELS
) -> None:
    """One segment for each health level, filled from the left by the share that is left."""
    gap = 2
    width = (rect.width() - gap * (segments - 1)) / segments
    for level in range(segments):
        segment = QRectF(rect.x() + level * (width + gap), rect.y(), width, rect.height())
        filled = min(max(share * segments - level, 0), 1)
        if filled < 1:
            box(painter, segment, "track", radius=2)
        if filled > 0:
            segment.setWidth(max(width * filled, 2))
            box(painter, segment, ink, radius=2)
