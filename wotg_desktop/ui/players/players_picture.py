"""Painting the players' screen. Lengths are for 1280×720, and the painter scales them to the window."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont, QPainter

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.players_view import Fighter, Numbers, PlayersView, ShownRoll
from wotg_desktop.ui.style.theme import look, sized_font
from wotg_desktop.ui.widgets import paint

_WIDTH, _HEIGHT, _MARGIN, _GAP = 1280, 720, 24, 8
_HERO_ROW, _FOE_ROW, _MORE_ROW = 96, 56, 30
_WRAPPED = Qt.AlignmentFlag.AlignLeft.value | Qt.TextFlag.TextWordWrap.value


def paint_view(painter: QPainter, rect: QRect, view: PlayersView) -> None:
    painter.fillRect(rect, look.colour("window"))
    scale = min(rect.width() / _WIDTH, rect.height() / _HEIGHT)
    painter.scale(scale, scale)
    page = QRect(0, 0, int(rect.width() / scale), int(rect.height() / scale))
    page.adjust(_MARGIN, _MARGIN // 2, -_MARGIN, -_MARGIN)
    head = QRect(page.x(), page.y(), page.width(), 64)
    taken = _text(painter, head, view.status, 36, "accent", paint.RIGHT, serif=True)
    _text(painter, head.adjusted(0, 0, -taken - _MARGIN, 0), view.title, 36, serif=True)
    page.setTop(head.bottom() + _GAP)
    if not (view.fighters or view.roll or view.lines):
        _text(painter, page, "Waiting for the tale to begin", 40, "muted", paint.CENTRE, serif=True)
        return
    split = page.x() + page.width() * 60 // 100
    _order(painter, QRect(page.x(), page.y(), split - page.x(), page.height()), view.fighters)
    page.setLeft(split + 16)
    if view.roll:
        _roll(painter, QRect(page.x(), page.y(), page.width(), 280), view.roll)
        page.setTop(page.y() + 280 + 16)
    _lines(painter, page, view.lines)


def _text(
    painter: QPainter,
    rect: QRect,
    words: str,
    size: int,
    ink: Ink = "text",
    align: int = paint.LEFT,
    *,
    serif: bool = False,
) -> int:
    """One line, shortened to fit. Gives the width that it took."""
    painter.setFont(sized_font(serif, size, QFont.Weight.Bold if serif else QFont.Weight.DemiBold))
    painter.setPen(look.colour(ink))
    words = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, align, words)
    return painter.fontMetrics().horizontalAdvance(words)


def in_view(fighters: tuple[Fighter, ...], room: int) -> range:
    """As many as fit, from just before whoever has the turn."""
    heights = [(_HERO_ROW if each.numbers else _FOE_ROW) + _GAP for each in fighters]
    if sum(heights) <= room + _GAP:
        return range(len(fighters))
    room -= _MORE_ROW
    first = last = max(next((i for i, each in enumerate(fighters) if each.turn), 0) - 1, 0)
    while last < len(fighters) and sum(heights[first : last + 1]) <= room:
        last += 1
    while first and sum(heights[first - 1 : last]) <= room:
        first -= 1
    return range(first, last)


def _order(painter: QPainter, rect: QRect, fighters: tuple[Fighter, ...]) -> None:
    shown, y = in_view(fighters, rect.height()), rect.y()
    for index in shown:
        height = _HERO_ROW if fighters[index].numbers else _FOE_ROW
        _fighter(painter, QRect(rect.x(), y, rect.width(), height), fighters[index])
        y += height + _GAP
    counts = ((shown.start, "earlier"), (len(fighters) - shown.stop, "more to come"))
    more = " · ".join(f"{count} {words}" for count, words in counts if count)
    _text(painter, QRect(rect.x(), y, rect.width(), _MORE_ROW), more, 22, "muted", paint.CENTRE)


def _fighter(painter: QPainter, rect: QRect, fighter: Fighter) -> None:
    paint.box(painter, rect, "raised" if fighter.turn else "panel", "accent" if fighter.turn else None, 12, 4)
    line, numbers = QRect(rect.x() + 68, rect.y(), rect.width() - 88, _FOE_ROW), fighter.numbers
    margin = QRect(rect.x() + 6, rect.y(), 58, _FOE_ROW)
    if fighter.turn:
        middle = margin.center().toPointF()
        corners = [middle + QPointF(x, y) for x, y in ((-9, -13), (14, 1), (-9, 15))]
        paint.polygon(painter, corners, "accent")
    elif numbers and numbers.initiative is not None:
        _text(painter, margin, str(numbers.initiative), 26, "muted", paint.CENTRE, serif=True)
    health = f"{fighter.health}  {numbers.left}/{numbers.capacity}" if numbers else fighter.health
    ink: Ink = "danger" if fighter.down else "muted" if fighter.done else "text"
    line.setRight(line.right() - 16 - _text(painter, line, health, 24, ink, paint.RIGHT))
    room = line.adjusted(0, 0, -line.width() // 3 if fighter.effects else 0, 0)
    ink = "accent" if fighter.turn else "muted" if fighter.done or fighter.down else "text"
    line.setLeft(line.left() + 16 + _text(painter, room, fighter.name, 31, ink, serif=True))
    _text(painter, line, ", ".join(fighter.effects), 22, "warning")
    if numbers:
        _numbers(painter, QRect(rect.x() + 68, rect.y() + 50, rect.width() - 88, 36), numbers)


def _numbers(painter: QPainter, line: QRect, numbers: Numbers) -> None:
    bar = QRect(line.right() - 129, line.y() + 12, 130, 12)
    paint.health_bar(painter, bar, numbers.left / numbers.capacity, "health")
    line.setRight(bar.left() - 12)
    # The River is laid first, at full size: it is what a player most wants to read from afar.
    size = min(40, line.width() // 3 // max(len(numbers.river), 1))
    for face in reversed(numbers.river):
        paint.die(painter, QRect(line.right() - size, line.center().y() - size // 2, size, size), face)
        line.setRight(line.right() - size - 2)
    words: list[tuple[str, Ink]] = [
        (f"{colour.letter}{amount}", colour.value) for colour, amount in numbers.chi
    ]
    others = {"Aura": numbers.aura, "Xia": numbers.xia_joss, "Corrupt": numbers.corrupt_joss}
    words += [(f"{name} {amount}", "muted") for name, amount in others.items() if amount]
    for text, ink in words:
        line.setLeft(line.left() + 11 + _text(painter, line, text, 22, ink))


def _roll(painter: QPainter, rect: QRect, roll: ShownRoll) -> None:
    paint.box(painter, rect, "water", None, 14)
    inner = rect.adjusted(20, 10, -20, -10)
    if roll.total is None:
        painter.setFont(sized_font(True, 36))
        painter.setPen(look.colour("text"))
        painter.drawText(
            inner, Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value, roll.title
        )
        return
    _text(painter, QRect(inner.x(), inner.y(), inner.width(), 48), roll.title, 26, align=paint.CENTRE)
    tray = QRect(inner.x(), inner.y() + 52, inner.width(), 104 if roll.dice else 0)
    across = len(roll.dice) if len(roll.dice) <= 8 else (len(roll.dice) + 1) // 2
    for index, face in enumerate(roll.dice):
        lines = -(-len(roll.dice) // across)
        step = min(tray.width() // across, tray.height() // lines, 88)
        x = tray.center().x() - step * across // 2 + step * (index % across)
        y = tray.center().y() - step * lines // 2 + step * (index // across)
        colours: tuple[Ink, Ink] = ("accent", "on_accent") if face == roll.face else ("die", "on_die")
        paint.die(painter, QRect(x + 2, y + 2, step - 4, step - 4), face, *colours)
    inner.setTop(tray.bottom())
    _text(painter, inner, str(roll.total).replace("-", "−"), 84, align=paint.CENTRE, serif=True)


def _lines(painter: QPainter, rect: QRect, lines: tuple[str, ...]) -> None:
    """The newest first, and as many more as fit."""
    paint.box(painter, rect, "panel", None, 14)
    inner = rect.adjusted(20, 16, -20, -12)
    for age, line in enumerate(reversed(lines)):
        painter.setFont(
            sized_font(False, 24 if age else 27, QFont.Weight.Normal if age else QFont.Weight.DemiBold)
        )
        painter.setPen(look.colour("muted" if age else "text"))
        height = painter.fontMetrics().boundingRect(inner, _WRAPPED, line).height()
        if age and height > inner.height():
            return
        painter.drawText(inner, _WRAPPED, line)
        inner.setTop(inner.top() + height + 12)
