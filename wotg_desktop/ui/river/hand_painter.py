"""Laying out and painting one person's dice, with their total and its sum."""

from msgspec import Struct
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from wotg_desktop.models.views.dice_view import Die, Hand
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.text_metrics import numbered, width_of

_LINE, _PAD, _GAP = 17, 9, 6


class LaidHand(Struct, frozen=True):
    hand: Hand
    rect: QRect
    head: QRect  # A card's seal, name and total; or, with no card, the total beside the dice.
    dice: tuple[QRect, ...]
    foot: QRect  # The first line of the sum.
    lines: tuple[str, ...]
    aside: str  # At the right of the last line.
    small: bool


def _lay_dice(area: QRect, dice: tuple[Die, ...]) -> tuple[QRect, ...]:
    """Sets sit together, with a gap between them. Big pools go on two lines."""
    if not dice:
        return ()
    gap = look.px(7 if area.width() > look.px(260) else 3)
    room = area.width() - gap * (len({die.face for die in dice}) - 1)
    lines = 1 if room // len(dice) >= area.height() // 2 else 2
    per_line = -(-len(dice) // lines)
    size = max(min(area.height() // lines, room // per_line - 1), 8)
    rects, x = [], 0
    for index, die in enumerate(dice):
        x = 0 if index % per_line == 0 else x + (gap if die.face != dice[index - 1].face else 0)
        y = area.y() + (area.height() - lines * size) // 2 + index // per_line * size
        rects.append(QRect(area.x() + x, y, size, size))
        x += size + 1
    return tuple(rects)


def _sum_lines(working: str, room: int) -> tuple[str, ...]:
    """It breaks between terms, so that a number stays with its name."""
    lines: list[str] = []
    for term in working.split(", ") if working else ():
        if lines and width_of(longer := f"{lines[-1]}, {term}", "small") <= room:
            lines[-1] = longer
        else:
            lines.append(term)
    return tuple(numbered(line, "small", room) for line in lines)


def _lay(hand: Hand, area: QRect, small: bool, tray: int) -> LaidHand:
    px, inner = look.px, QRect(area)
    if hand.name:
        inner.adjust(px(_PAD), px(5), -px(_PAD), 0)
        head = QRect(inner.x(), inner.y(), inner.width(), px(22 if small else 38))
        dice = QRect(inner.x(), head.bottom() + 2, inner.width(), tray)
    else:
        total = width_of(hand.total, "total") + px(10) if hand.total else 0
        head = QRect(inner.right() + 1 - total, inner.y(), total, tray)
        dice = QRect(inner.x(), inner.y(), inner.width() - total, tray)
    aside = " · ".join(filter(None, (hand.tier, hand.verdict)))
    lines = _sum_lines(hand.working, inner.width())
    beside = inner.width() - width_of("".join(lines[-1:]), "small") - px(10)
    # On a card it always has its own line, so that the River does not shift as dice are moved.
    if aside and (hand.name or width_of(aside, "small_strong") > beside):
        lines += ("",)
    foot = QRect(inner.x(), dice.bottom() + 2, inner.width(), px(_LINE))
    rect = QRect(area)
    rect.setBottom(foot.y() + len(lines) * foot.height() + (px(5) if hand.name else 0))
    return LaidHand(hand, rect, head, _lay_dice(dice, hand.dice), foot, lines, aside, small)


def lay_hands(hands: tuple[Hand, ...], width: int, top: int = 0, *, small: bool = False) -> list[LaidHand]:
    """Side by side, and equally tall."""
    if not hands:
        return []
    px = look.px
    each = (width - px(_GAP) * (len(hands) - 1)) // len(hands)
    most = max(len(hand.dice) for hand in hands)
    size = px(26 if small else 42 if hands[0].name else 54)
    if width > px(700):  # A wide panel has room to spare.
        size = size * 4 // 3
    tray = min(size, max(each // most, px(26))) if most and hands[0].name else size if most else 0
    laid = [_lay(h, QRect(i * (each + px(_GAP)), top, each, 0), small, tray) for i, h in enumerate(hands)]
    bottom = max(hand.rect.bottom() for hand in laid)
    for hand in laid:
        hand.rect.setBottom(bottom)
    return laid


def paint_die(painter: QPainter, rect: QRect, die: Die, *, washed: bool = False) -> None:
    fill: Ink = "taken" if die.taken else "track" if die.face is None or washed else "die"
    paint.die(painter, rect, die.face, fill, "muted" if washed else "on_die", "silver" if die.moved else None)
    if washed:
        painter.setPen(look.colour("muted"))
        painter.drawLine(rect.bottomLeft(), rect.topRight())


def paint_hand(painter: QPainter, laid: LaidHand, *, dice: bool = True) -> None:
    hand, head, px = laid.hand, QRect(laid.head), look.px
    if hand.name:
        paint.box(painter, laid.rect, "card")
    ink: Ink = "text" if hand.won is None else "gold" if hand.won else "muted"
    narrow = hand.name and head.width() < px(170)
    role = "number" if laid.small or narrow else "total"
    head.setRight(head.right() - paint.text(painter, head, hand.total, role, ink, paint.RIGHT) - px(6))
    if hand.name:
        side = px(20 if laid.small else 24 if narrow else 30)
        emblems.seal(
            painter, QRect(head.x(), head.y(), side, head.height()), hand.seal, hand.side, hand.portrait
        )
        head.setLeft(head.x() + side + px(7))
        name = numbered(hand.name, "small_strong" if laid.small else "strong", head.width())
        if laid.small:
            head.setLeft(head.x() + paint.text(painter, head, name, "small_strong") + px(6))
            if width_of(hand.skill, "small") <= head.width():
                paint.text(painter, head, hand.skill, "small", "muted")
        else:
            paint.text(painter, head.adjusted(0, px(2), 0, -px(18)), name, "strong")
            paint.text(painter, head.adjusted(0, px(19), 0, -px(3)), hand.skill, "small", "muted")
    for die, rect in zip(hand.dice if dice else (), laid.dice, strict=False):
        paint_die(painter, rect, die)
    line = laid.foot.translated(0, -laid.foot.height())
    for words in laid.lines:
        line.translate(0, line.height())
        paint.text(painter, line, words, "small", "muted" if hand.name else "text")
    ink = "muted" if hand.won is None else "jade" if hand.won else "danger"
    paint.text(painter, line, laid.aside, "small_strong", ink, paint.RIGHT)
