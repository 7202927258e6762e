"""Painting one fighter's row, at full size or compact."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from wotg_desktop.models.views.combat_view import FighterRow, Tag, mark_of
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.flow import flow_lines
from wotg_desktop.ui.widgets.text_metrics import numbered, width_of

FULL, COMPACT, TIGHTEST = 80, 54, 42  # Heights, with the gap below.
TAG_LINE = 20  # A row can have lines below it, for what is in force.

_MOST_TAG_LINES = 3
_NARROW = 340


def _margins(width: int, row: FighterRow, compact: bool) -> tuple[int, int]:
    """The room for the Initiative, and the size of the seal."""
    narrow = width < look.px(_NARROW)
    gutter = (36 if narrow else 44) if row.initiative else 10
    return look.px(gutter), look.px(26 if narrow else 30 if compact else 40)


def _inner_width(width: int, row: FighterRow, compact: bool) -> int:
    return width - sum(_margins(width, row, compact)) - look.px(17)


def _tag_width(tag: Tag) -> int:
    return width_of(tag.text, "tiny") + look.px(14)


def _tags_width(row: FighterRow) -> int:
    return sum(_tag_width(tag) + look.px(5) for tag in row.tags)


def tag_lines(width: int, row: FighterRow, compact: bool) -> int:
    """The lines that a row wants below it, because its tags do not fit beside its name."""
    room, others = _inner_width(width, row, compact), look.px(100 if compact else 56)
    if not row.tags or width_of(row.name, "strong") + _tags_width(row) + others <= room:
        return 0
    return min(len(list(flow_lines(map(_tag_width, row.tags), room - 1, look.px(5)))), _MOST_TAG_LINES)


def _lines_below(rect: QRect, compact: bool) -> int:
    return max(rect.height() - look.px(COMPACT if compact else FULL), 0) // look.px(TAG_LINE)


def _lines(rect: QRect, row: FighterRow, compact: bool) -> list[QRect]:
    """Three, of which a compact row uses two."""
    px = look.px
    pad, tags = px(2 if compact else 5), _lines_below(rect, compact) * px(TAG_LINE)
    height = (rect.height() - px(3 if compact else 6) - tags - 2 * pad) // (2 if compact else 3)
    left = rect.x() + sum(_margins(rect.width(), row, compact)) + px(8)
    width = _inner_width(rect.width(), row, compact)
    return [QRect(left, rect.y() + pad + height * index, width, height) for index in range(3)]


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
    below = _lines_below(rect, compact)
    card.setHeight(card.height() - below * px(TAG_LINE))
    gutter, side = _margins(rect.width(), row, compact)
    ink: Ink = "accent" if row.turn else "muted" if row.faded else "text"
    role = "number" if len(row.initiative) < 3 else "small"
    margin = QRect(card.x() + 4, card.y(), gutter - 4, card.height())
    paint.text(painter, margin, row.initiative, role, ink, paint.CENTRE)
    painter.setOpacity(0.55 if row.faded else 1)
    emblems.seal(
        painter, QRect(card.x() + gutter, card.y(), side, card.height()), row.seal, row.side, row.portrait
    )
    painter.setOpacity(1)
    first, second, third = _lines(rect, row, compact)
    left, width = first.x(), first.width()
    status = paint.text(painter, first, row.status, "small", "muted", paint.RIGHT)
    first.setRight(first.right() - status - px(6))
    beside = () if below else row.tags
    if compact:
        if first.width() >= px(220) or not beside:  # In a narrow row, the River gives way to tags.
            _river(painter, first, row, px(18), first.width() // 3)
        (_members if row.members else _compact)(painter, second, row)
    else:
        (_members if row.members else _health_in_words)(painter, second, row)
        _stores(painter, third, row)
    _name(painter, first, row, beside)
    tags = row.tags
    for index in range(below):
        line = QRect(
            left, card.bottom() - px(2 if compact else 4) + index * px(TAG_LINE), width, px(TAG_LINE)
        )
        tags = _tags(painter, line, tags, last=index == below - 1)


def _cells(line: QRect, row: FighterRow) -> list[QRect]:
    width = min(line.width() // len(row.members), look.px(96))
    return [
        QRect(line.x() + at * width, line.y(), width - 2, line.height()) for at in range(len(row.members))
    ]


def member_at(rect: QRect, row: FighterRow, compact: bool, point: QPoint) -> str:
    """Whose health bar is under the point, in a band's row."""
    cells = _cells(_lines(rect, row, compact)[1], row) if row.members else []
    return next((each.id for each, cell in zip(row.members, cells, strict=True) if cell.contains(point)), "")


def _members(painter: QPainter, line: QRect, row: FighterRow) -> None:
    px = look.px
    for member, cell in zip(row.members, _cells(line, row), strict=True):
        if member.selected or member.turn:
            paint.box(painter, cell, None, "accent" if member.turn else "text", 4)
        inner = cell.adjusted(px(4), 0, -px(4), 0) if cell.width() >= px(20) else cell
        if inner.width() >= px(26):
            taken = paint.text(
                painter, inner, mark_of(member), "small_strong", "muted" if member.faded else "text"
            )
            inner.setLeft(inner.x() + taken + px(3))
        bar = QRectF(inner.x(), cell.center().y() - px(3), inner.width(), px(8))
        ink: Ink = "health" if member.side.is_party else "crimson"
        paint.health_bar(painter, bar, member.left / member.capacity, ink, segments=1)


def _health_in_words(painter: QPainter, second: QRect, row: FighterRow) -> None:
    words = max(width_of(row.health, "small"), width_of("Bruised · 00/00", "small"))
    paint.text(painter, second, row.health, "small", "danger" if row.hurt else "text", paint.RIGHT)
    _health(painter, second.adjusted(0, 0, -words - look.px(10), 0), row)


def _stores(painter: QPainter, third: QRect, row: FighterRow) -> None:
    """Chi, the River and Aura."""
    gap = look.px(7 if third.width() >= look.px(260) else 3)
    chi = _chi_width(row, gap)
    _chi(painter, QRect(third), row, gap)
    third.setLeft(third.left() + chi)
    _river(painter, third, row, look.px(21), third.width())
    aura = row.aura if width_of(row.aura, "small") <= third.width() else _short_aura(row)
    if width_of(aura, "small") <= third.width():
        paint.text(painter, third, aura, "small", "text" if "aura" in row.unfull else "muted", paint.RIGHT)
    if not row.chi and not row.aura and row.river is None:
        paint.text(painter, third, row.word if row.mob else "No chi", "small", "muted")


def _short_aura(row: FighterRow) -> str:
    return row.aura.replace("Aura ", "A").partition("/")[0]


def _compact(painter: QPainter, second: QRect, row: FighterRow) -> None:
    gap = look.px(3)
    if "aura" in row.unfull and second.width() >= look.px(260):  # In less room, health and chi matter more.
        aura = paint.text(painter, second, row.aura.partition("/")[0], "small", "text", paint.RIGHT)
        second.setRight(second.right() - aura - gap)
    chi, short = _chi_width(row, gap), f"{row.left}/{row.capacity}"
    if chi + width_of(short, "small") <= second.width():
        _chi(painter, QRect(second.right() - chi, second.y(), chi + 1, second.height()), row, gap)
        second.setRight(second.right() - chi - gap)
    bar = min(look.px(70), second.width() - width_of(short, "small") - look.px(8))
    worded = second.width() - width_of(row.health, "small") - look.px(6)
    bar = min(bar, worded) if worded >= look.px(40) else bar  # A wound's name is worth a shorter bar.
    if bar >= 20:
        _health(painter, QRect(second.x(), second.y(), bar, second.height()), row)
        second.setLeft(second.x() + bar + look.px(6))
    fits = width_of(row.health, "small") <= second.width()
    paint.text(painter, second, row.health if fits else short, "small", "danger" if row.hurt else "text")


def _name(painter: QPainter, line: QRect, row: FighterRow, tags: tuple[Tag, ...]) -> None:
    """Effects matter more than the end of a long name, so the name gives way to them, up to a point."""
    gap, wanted = look.px(6), _tags_width(row) if tags else 0
    room = max(line.width() - wanted, min(look.px(110), line.width() * 2 // 5))
    name = numbered(row.name, "strong", room)
    place = QRect(line.x(), line.y(), room, line.height())
    line.setLeft(
        line.x() + paint.text(painter, place, name, "strong", "muted" if row.faded else "text") + gap
    )
    if width_of(row.kind, "small") + wanted <= line.width():
        line.setLeft(line.x() + paint.text(painter, line, row.kind, "small", "muted") + gap)
    _tags(painter, line, tags, last=True)


def _tags(painter: QPainter, line: QRect, tags: tuple[Tag, ...], *, last: bool) -> tuple[Tag, ...]:
    """Gives those that did not fit. The `last` line ends with their number."""
    px, x = look.px, line.x()
    for index, tag in enumerate(tags):
        rest, width = len(tags) - index, _tag_width(tag)
        room = line.right() - x
        if last and rest > 1 and sum(_tag_width(each) + px(5) for each in tags[index:]) - px(5) > room:
            room -= px(20)
        if width > room and (index or room < px(40)):
            if last:
                paint.text(painter, QRect(x, line.y(), px(24), line.height()), f"+{rest}", "tiny", tag.ink)
            return tags[index:]
        pill = QRect(x, line.center().y() - px(8) + 1, min(width, room), px(17))
        paint.box(painter, pill, None, tag.ink, pill.height() / 2)
        paint.text(painter, pill.adjusted(px(7), 0, -px(6), 0), tag.text, "tiny", tag.ink)
        x += pill.width() + px(5)
    return ()


def _river(painter: QPainter, line: QRect, row: FighterRow, size: int, room: int) -> None:
    slots = row.river or ()
    size = max(min(size, room // max(len(slots), 1) - 1), 8)
    for face in reversed(slots):
        square = QRect(line.right() - size, line.center().y() - size // 2, size, size)
        paint.die(painter, square, face, "die")
        line.setRight(square.left() - 2)
    line.setRight(line.right() - look.px(4))


def _chi_width(row: FighterRow, gap: int) -> int:
    return sum(look.px(13) + width_of(str(amount), "small_strong") + gap for _, amount in row.chi)


def _chi(painter: QPainter, line: QRect, row: FighterRow, gap: int) -> None:
    for colour, amount in row.chi:
        differs = colour in row.unfull
        painter.setOpacity(1 if differs else 0.45)
        emblems.element(painter, QRect(line.x(), line.y(), look.px(12), line.height()), colour)
        painter.setOpacity(1)
        line.setLeft(line.x() + look.px(13))
        paint.text(painter, line, str(amount), *(("small_strong", colour) if differs else ("small", "muted")))
        line.setLeft(line.x() + width_of(str(amount), "small_strong") + gap)


def _health(painter: QPainter, line: QRect, row: FighterRow) -> None:
    ink: Ink
    ink, step = "health" if row.side.is_party else "crimson", look.px(14)
    if row.mob and row.capacity * step <= line.width():
        for member in range(row.capacity):
            centre = QPointF(line.x() + step * (member + 0.4), line.center().y() + 1)
            paint.pip(painter, centre, step * 0.36, ink, member < row.left)
        return
    bar = QRectF(line.x(), line.center().y() - look.px(3), max(line.width(), 20), look.px(8))
    if row.mob:
        paint.health_bar(painter, bar, row.left / row.capacity, ink, segments=1)
    else:
        paint.health_bar(painter, bar, row.left / row.capacity, ink)
