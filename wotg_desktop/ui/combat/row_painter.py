"""Painting one fighter's row, at full size or compact."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from wotg_desktop.models.views.combat_view import FighterRow
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of

FULL, COMPACT, TIGHTEST = 80, 54, 42  # Heights, with the gap below.

_MOST_SLOTS = 5


def paint_row(painter: QPainter, rect: QRect, row: FighterRow, *, compact: bool, focused: bool) -> None:
    px = look.px
    card = rect.adjusted(0, 0, 0, -px(3 if compact else 6))
    paint.box(painter, card, "raised" if row.selected else "card")
    if row.turn:
        paint.box(painter, card, None, "accent", thickness=1.5)
        paint.box(painter, QRect(card.x(), card.y() + 3, 4, card.height() - 6), "accent", radius=2)
    if row.selected and (focused or not row.turn):
        inset = 3 if row.turn else 0
        ring = card.adjusted(inset, inset, -inset, -inset)
        paint.box(painter, ring, None, "text" if focused else "muted", thickness=2 if focused else 1)
    gutter = px(46) if row.initiative else px(12)
    ink: Ink = "accent" if row.turn else "muted" if row.faded else "text"
    role = "number" if len(row.initiative) < 4 else "small"
    paint.text(
        painter,
        QRect(card.x() + 4, card.y(), gutter - 4, card.height()),
        row.initiative,
        role,
        ink,
        paint.CENTRE,
    )
    lines = 2 if compact else 3
    pad = px(2 if compact else 5)
    height = (card.height() - 2 * pad) // lines
    left, width = card.x() + gutter, card.width() - gutter - px(10)
    first, second, third = (QRect(left, card.y() + pad + height * i, width, height) for i in range(3))
    if compact:
        _compact(painter, first, second, row)
    else:
        _full(painter, first, second, third, row)


def _full(painter: QPainter, first: QRect, second: QRect, third: QRect, row: FighterRow) -> None:
    _actions(painter, first, row)
    _name(painter, first, row)
    words = max(width_of(row.health, "small"), width_of("Wounded · 00/00", "small"))
    paint.text(painter, second, row.health, "small", "danger" if row.hurt else "text", paint.RIGHT)
    _health(painter, second.adjusted(0, 0, -words - look.px(10), 0), row)
    _river(painter, third, row, look.px(21))
    _chi(painter, third, row, look.px(7))
    paint.text(painter, third, row.aura, "small", "muted", paint.RIGHT)
    if not row.chi and not row.aura and not row.river:
        paint.text(painter, third, row.word if row.mob else "No chi", "small", "muted")


def _compact(painter: QPainter, first: QRect, second: QRect, row: FighterRow) -> None:
    _actions(painter, first, row)
    _river(painter, first, row, look.px(18))
    _name(painter, first, row)
    aura = row.aura.replace("Aura ", "A").partition("/")[0]
    if second.width() >= look.px(260):  # In less room than this, health and chi matter more.
        second.setRight(second.right() - paint.text(painter, second, aura, "small", "muted", paint.RIGHT))
    gap = look.px(4)
    chi = sum(width_of(f"{colour.letter}{amount}", "small_strong") + gap for colour, amount in row.chi)
    _chi(painter, QRect(second.right() - chi, second.y(), chi + 1, second.height()), row, gap)
    second.setRight(second.right() - chi - gap)
    short = f"{row.left}/{row.capacity}"
    bar = max(
        min(look.px(70), second.width() // 3, second.width() - width_of(short, "small") - look.px(6)), 0
    )
    if bar >= 20:
        _health(painter, QRect(second.x(), second.y(), bar, second.height()), row)
    second.setLeft(second.x() + bar + look.px(6))
    fits = width_of(row.health, "small") <= second.width()
    words = row.health if fits else short
    paint.text(painter, second, words, "small", "danger" if row.hurt else "text")


def _name(painter: QPainter, line: QRect, row: FighterRow) -> None:
    """Effects matter more than the end of a long name, so the name gives way to them, up to a point."""
    gap, pad = look.px(6), look.px(7)
    widths = [width_of(tag.text, "tiny") + 2 * pad for tag in row.tags]
    wanted = sum(widths) + gap * len(widths)
    room = max(line.width() - wanted, min(look.px(110), line.width() // 2))
    name = QRect(line.x(), line.y(), room, line.height())
    x = line.x() + paint.text(painter, name, row.name, "strong", "muted" if row.faded else "text") + gap
    if width_of(row.kind, "small") + wanted <= line.right() - x:
        x += (
            paint.text(
                painter, QRect(x, line.y(), line.right() - x, line.height()), row.kind, "small", "muted"
            )
            + gap
        )
    for index, (tag, width) in enumerate(zip(row.tags, widths, strict=True)):
        rest = len(row.tags) - index
        room = line.right() - x - (look.px(22) if rest > 1 else 0)
        if width > room and (index or room < look.px(46)):
            paint.text(painter, QRect(x, line.y(), look.px(22), line.height()), f"+{rest}", "tiny", tag.ink)
            return
        pill = QRect(x, line.center().y() - look.px(8) + 1, min(width, room), look.px(17))
        paint.box(painter, pill, None, tag.ink, pill.height() / 2)
        paint.text(painter, pill.adjusted(pad, 0, -pad, 0), tag.text, "tiny", tag.ink)
        x += pill.width() + gap


def _actions(painter: QPainter, line: QRect, row: FighterRow) -> None:
    """Drawn at the right of the line, which is then shortened: a big diamond for a full action."""
    x = float(line.right())
    if row.status:
        x -= paint.text(painter, line, row.status, "small", "muted", paint.RIGHT)
    else:
        for slots, radius in ((row.actions[1], 3.4 * look.scale), (row.actions[0], 5.2 * look.scale)):
            for left in reversed(slots):
                paint.diamond(painter, QPointF(x - radius, line.center().y() + 1), radius, "muted", left)
                x -= 2 * radius + 3
    line.setRight(int(x) - look.px(6))


def _river(painter: QPainter, line: QRect, row: FighterRow, size: int) -> None:
    slots = [face for index, face in enumerate(row.river) if face is not None or index < _MOST_SLOTS]
    size = min(size, line.width() // 2 // max(len(slots), 1))
    for face in reversed(slots):
        square = QRect(line.right() - size, line.center().y() - size // 2, size, size)
        paint.die(painter, square, face, "track" if face is None else "die")
        line.setRight(square.left() - 2)
    line.setRight(line.right() - look.px(4))


def _chi(painter: QPainter, line: QRect, row: FighterRow, gap: int) -> None:
    for colour, amount in row.chi:
        width = paint.text(
            painter, line, f"{colour.letter}{amount}", "small_strong" if amount else "small", colour
        )
        line.setLeft(line.left() + width + gap)


def _health(painter: QPainter, line: QRect, row: FighterRow) -> None:
    ink: Ink
    ink, step = "health" if row.hero else "crimson", look.px(14)
    if row.mob and row.capacity * step <= line.width():
        for member in range(row.capacity):
            centre = QPointF(line.x() + step * (member + 0.4), line.center().y() + 1)
            paint.pip(painter, centre, step * 0.36, ink, member < row.left)
        return
    bar = QRectF(line.x(), line.center().y() - look.px(3), line.width(), look.px(8))
    if row.mob:
        paint.health_bar(painter, bar, row.left / row.capacity, ink, segments=1)
    else:
        paint.health_bar(painter, bar, row.left / row.capacity, ink)
