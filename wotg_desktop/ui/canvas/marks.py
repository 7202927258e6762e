"""The shapes and text on a page. Each is plain data, so that two pages can be compared."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint

Box = tuple[int, int, int, int]  # Left, top, width and height.


class Mark(NamedTuple):
    box: Box
    draw: Callable[..., object]  # Given a painter, the box as a QRect, and the details.
    details: tuple[Any, ...]


class Words(NamedTuple):
    box: Box
    text: str
    role: str
    ink: Ink


def card(painter: QPainter, rect: QRect, stripe: Ink | None) -> None:
    if stripe:
        paint.box(painter, QRect(rect.x(), rect.y(), rect.width(), 16), stripe, radius=6)
    paint.box(painter, rect.adjusted(0, 2 if stripe else 0, 0, 0), "card", radius=6)


def caret(painter: QPainter, rect: QRect, open: bool = True) -> None:
    paint.caret(painter, QRectF(rect).center(), "muted", open=open)


def pip(painter: QPainter, rect: QRect, ink: Ink, full: bool, extra: bool = False) -> None:
    """A point above the maximum is a diamond."""
    radius = min(rect.width() * 0.38, rect.height() * 0.29)
    (paint.diamond if extra else paint.pip)(painter, QRectF(rect).center(), radius, ink, full)


def sign(painter: QPainter, rect: QRect, which: str, ink: Ink) -> None:
    """One of + − × and ⊘, drawn so as not to depend on a font."""
    centre, arm = QRectF(rect).center(), look.scale * 3.6
    strokes = {"+": ((1, 0), (0, 1)), "−": ((1, 0),), "×": ((1, 1), (1, -1)), "⊘": ((0.75, -0.75),)}[which]
    paint.pip(painter, centre, arm * 1.15 if which == "⊘" else 0, ink, False)
    for x, y in strokes:
        reach = QPointF(x * arm, y * arm)
        painter.drawLine(centre - reach, centre + reach)
