"""Painting the players' screen. Lengths are for 1280×720, and the painter scales them to the window."""

from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QPainter

from wotg_desktop.game.state.campaign import Picture
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.players_view import Fighter, Numbers, PlayersView, ShownRoll
from wotg_desktop.rules.sheet import Side
from wotg_desktop.ui.style.theme import look, sized_font
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.text_layout import wrapped_lines

_WIDTH, _HEIGHT, _MARGIN, _GAP = 1280, 720, 24, 8
_MORE_ROW, _EFFECT_LINE, _EFFECT_SIZE = 30, 24, 19
_HILLS = 150
_MOST_CONTESTS = 3  # The latest.
_INDENT = 72  # The room for a seal.
# Columns and zoom, from the largest. The first that holds everyone is used.
_LAYOUTS = ((1, 1.0), (1, 0.9), (1, 0.8), (1, 0.72), (2, 0.86), (2, 0.78), (2, 0.7))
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
    if not (view.fighters or view.roll or view.lines or view.contests or view.picture):
        emblems.hills(painter, QRect(page.x(), page.bottom() - 220, page.width(), 220))
        _text(painter, page, "Waiting for the tale to begin", 40, "muted", paint.CENTRE, serif=True)
        return
    split = page.x() + page.width() * (70 if len(view.fighters) > 7 else 60) // 100
    left = QRect(page.x(), page.y(), split - page.x(), page.height())
    if view.picture:
        _picture(painter, left, view.picture)
    else:
        _order(painter, left, view.fighters)
    page.setLeft(split + 16)
    for contest in view.contests[-_MOST_CONTESTS:]:
        page.setTop(_contest(painter, page, contest) + _GAP)
    if view.roll:
        _roll(painter, QRect(page.x(), page.y(), page.width(), 280), view.roll)
        page.setTop(page.y() + 280 + 16)
    if page.height() > 70:
        _lines(painter, page, view.lines)


@lru_cache(maxsize=1)
def _decoded(image: bytes) -> QImage:
    return QImage.fromData(image)


def _picture(painter: QPainter, rect: QRect, picture: Picture) -> None:
    if picture.caption:
        _text(
            painter,
            QRect(rect.x(), rect.bottom() - 48, rect.width(), 48),
            picture.caption,
            34,
            align=paint.CENTRE,
            serif=True,
        )
        rect = rect.adjusted(0, 0, 0, -56)
    image = _decoded(picture.image)
    place = QRect(QPoint(), image.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(rect.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, image)


def _contest(painter: QPainter, page: QRect, contest: Contest) -> int:
    """At the top of the page. Gives its foot."""
    rect = QRect(page.x(), page.y(), page.width(), 48 + 30 * len(contest.sides))
    paint.box(painter, rect, "panel", "gold" if contest.result else None, 14, 3)
    line = QRect(rect.x() + 20, rect.y() + 6, rect.width() - 40, 34)
    _text(painter, line, contest.name, 25, serif=True)
    for side, name in enumerate(contest.sides):
        line = QRect(line.x(), rect.y() + 40 + 30 * side, line.width(), 30)
        ink: Ink = "warning" if contest.ticks and not contest.sides[1:] else "silver" if side else "jade"
        named = line.width() * 2 // 5 if name else 0
        _text(painter, QRect(line.x(), line.y(), max(named - 8, 0), 30), name[:1].upper() + name[1:], 20)
        _text(painter, line, f"{contest.scores[side]}/{contest.goal}", 21, ink, paint.RIGHT)
        bar = QRect(line.x() + named, line.y() + 9, line.width() - named - 70, 13)
        paint.health_bar(
            painter, bar, contest.scores[side] / contest.goal, ink, contest.goal if contest.goal <= 12 else 1
        )
    return rect.bottom()


def _text(
    painter: QPainter,
    rect: QRect,
    words: str,
    size: int,
    ink: Ink = "text",
    align: int = paint.LEFT,
    *,
    serif: bool = False,
    keep_end: bool = False,
) -> int:
    """One line, shortened to fit. Gives the width that it took."""
    painter.setFont(sized_font(serif, size, QFont.Weight.Bold if serif else QFont.Weight.DemiBold))
    painter.setPen(look.colour(ink))
    # The end of a name or a title tells copies apart, or says what is rolled.
    mode = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
    words = painter.fontMetrics().elidedText(words, mode, rect.width())
    painter.drawText(rect, align, words)
    return painter.fontMetrics().horizontalAdvance(words)


def _effect_lines(fighter: Fighter, width: int) -> list[str]:
    """Every effect on a hero is named. Anyone else's get one line."""
    font, words = sized_font(False, _EFFECT_SIZE, QFont.Weight.DemiBold), ", ".join(fighter.effects)
    return wrapped_lines(words, font, width - _INDENT - 18) if fighter.numbers else [words] if words else []


def _height(fighter: Fighter, width: int) -> int:
    return (88 if fighter.numbers else 60) + _EFFECT_LINE * len(_effect_lines(fighter, width)) + _GAP


def _columns(heights: list[int], count: int, room: int) -> list[list[int]]:
    """As many rows as fit in that many columns, by their index."""
    columns: list[list[int]] = [[]]
    for index, height in enumerate(heights):
        if columns[-1] and sum(heights[each] for each in columns[-1]) + height > room + _GAP:
            if len(columns) == count:
                break
            columns.append([])
        columns[-1].append(index)
    return columns


def _fits(columns: list[list[int]], heights: list[int], room: int) -> bool:
    return all(sum(heights[each] for each in column) <= room + _GAP for column in columns)


def arranged(fighters: tuple[Fighter, ...], size: QSize) -> tuple[float, dict[int, QRect]]:
    """The zoom, and each fighter's place before it. If not all fit, it starts just before the turn."""
    turn = next((index for index, each in enumerate(fighters) if each.turn), 0)
    for count, zoom in _LAYOUTS:
        width, room = int((size.width() / zoom - _GAP * (count - 1)) / count), int(size.height() / zoom)
        heights = [_height(each, width) for each in fighters]
        first, columns = 0, _columns(heights, count, room)
        if sum(map(len, columns)) == len(fighters):
            even = _columns(heights, count, sum(heights) // count + max(heights, default=0) // 2)
            columns = (
                even
                if sum(map(len, even)) == len(fighters) and count > 1 and _fits(even, heights, room)
                else columns
            )
            break
    else:
        room -= int(_MORE_ROW / zoom)
        first = max(turn - 1, 0)
        while first and sum(map(len, _columns(heights[first - 1 :], count, room))) > len(fighters) - first:
            first -= 1
        columns = _columns(heights[first:], count, room)
    places = {}
    for across, column in enumerate(columns):
        y = 0
        for index in column:
            places[first + index] = QRect(across * (width + _GAP), y, width, heights[first + index] - _GAP)
            y += heights[first + index]
    return zoom, places


def _order(painter: QPainter, rect: QRect, fighters: tuple[Fighter, ...]) -> None:
    zoom, places = arranged(fighters, rect.size())
    lowest = max((place.bottom() for place in places.values()), default=0) * zoom
    if rect.height() - lowest > _HILLS:
        emblems.hills(painter, QRect(rect.x(), rect.bottom() - _HILLS, rect.width(), _HILLS))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(zoom, zoom)
    for index, place in places.items():
        _fighter(painter, place, fighters[index])
    painter.restore()
    counts = (
        (min(places, default=0), "earlier"),
        (len(fighters) - 1 - max(places, default=-1), "more to come"),
    )
    more = " · ".join(f"{count} {words}" for count, words in counts if count)
    _text(
        painter,
        QRect(rect.x(), rect.bottom() - _MORE_ROW, rect.width(), _MORE_ROW),
        more,
        22,
        "muted",
        paint.CENTRE,
    )


def _fighter(painter: QPainter, rect: QRect, fighter: Fighter) -> None:
    paint.box(painter, rect, "raised" if fighter.turn else "panel", "accent" if fighter.turn else None, 12, 4)
    numbers, spent = fighter.numbers, fighter.done or fighter.down
    line = QRect(rect.x() + _INDENT, rect.y(), rect.width() - _INDENT - 16, 54 if numbers else 60)
    painter.setOpacity(0.55 if spent else 1)
    emblems.seal(
        painter, QRect(rect.x() + 14, rect.y() + 7, 46, 46), fighter.seal, fighter.side, fighter.portrait
    )
    painter.setOpacity(1)
    health = f"{fighter.health}  {numbers.left}/{numbers.capacity}" if numbers else fighter.health
    ink: Ink = "danger" if fighter.down else "muted" if fighter.done else "text"
    line.setRight(line.right() - 14 - _text(painter, line, health, 22, ink, paint.RIGHT))
    ally = "ally" if fighter.side is Side.ALLY else ""
    room = line.adjusted(0, 0, -52 if ally else 0, 0)
    ink = "accent" if fighter.turn else "muted" if spent else "text"
    size = 29 if QFontMetrics(sized_font(True, 29)).horizontalAdvance(fighter.name) <= room.width() else 22
    line.setLeft(
        line.left()
        + 12
        + _text(painter, room, fighter.name, size, ink, serif=True, keep_end=fighter.name[-1:].isdecimal())
    )
    _text(painter, line, ally, 19, "silver")
    y = rect.y() + 50
    if numbers:
        if numbers.initiative is not None:
            count = QRect(rect.x() + 4, y + 4, _INDENT - 6, 28)
            _text(painter, count, str(numbers.initiative), 20, "muted", paint.CENTRE, serif=True)
        _numbers(painter, QRect(rect.x() + _INDENT, y - 2, rect.width() - _INDENT - 16, 34), numbers)
        y += 32
    for words in _effect_lines(fighter, rect.width()):
        place = QRect(rect.x() + _INDENT, y, rect.width() - _INDENT - 16, _EFFECT_LINE)
        _text(painter, place, words, _EFFECT_SIZE, "warning")
        y += _EFFECT_LINE


def _numbers(painter: QPainter, line: QRect, numbers: Numbers) -> None:
    if line.width() > 600:
        bar = QRect(line.right() - 109, line.y() + 12, 110, 12)
        paint.health_bar(painter, bar, numbers.left / numbers.capacity, "health")
        line.setRight(bar.left() - 12)
    # The River is laid first, at full size: it is what a player most wants to read from afar.
    size = min(36, line.width() // 4 // max(len(numbers.river), 1))
    for face in reversed(numbers.river):
        paint.die(painter, QRect(line.right() - size, line.center().y() - size // 2, size, size), face)
        line.setRight(line.right() - size - 2)
    for colour, amount in numbers.chi:
        emblems.element(painter, QRect(line.x(), line.y(), 19, line.height()), colour)
        line.setLeft(line.left() + 20)
        line.setLeft(line.left() + 7 + _text(painter, line, str(amount), 21, colour))
    others = {"Aura": numbers.aura, "Xia": numbers.xia_joss, "Corrupt": numbers.corrupt_joss}
    words = "  ".join(f"{name} {amount}" for name, amount in others.items() if amount)
    _text(painter, line, words, 18 if line.width() > 200 else 15, "muted")


def _roll(painter: QPainter, rect: QRect, roll: ShownRoll) -> None:
    paint.box(painter, rect, "water", None, 14)
    emblems.ripples(painter, QRect(rect.x() + 8, rect.bottom() - 16, rect.width() - 16, 14))
    inner = rect.adjusted(20, 10, -20, -10)
    if roll.total is None:
        painter.setFont(sized_font(True, 36))
        painter.setPen(look.colour("text"))
        painter.drawText(
            inner, Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value, roll.title
        )
        return
    _text(
        painter,
        QRect(inner.x(), inner.y(), inner.width(), 48),
        roll.title,
        26 if len(roll.title) * 14 < inner.width() else 20,
        keep_end=True,
        align=paint.CENTRE,
    )
    tray = QRect(inner.x(), inner.y() + 52, inner.width(), 104 if roll.dice else 0)
    across = len(roll.dice) if len(roll.dice) <= 8 else (len(roll.dice) + 1) // 2
    for index, face in enumerate(roll.dice):
        lines = -(-len(roll.dice) // across)
        step = min(tray.width() // across, tray.height() // lines, 88)
        x = tray.center().x() - step * across // 2 + step * (index % across)
        y = tray.center().y() - step * lines // 2 + step * (index // across)
        colours: tuple[Ink, Ink] = ("taken", "on_die") if face == roll.face else ("die", "on_die")
        paint.die(painter, QRect(x + 2, y + 2, step - 4, step - 4), face, *colours)
    foot = QRect(inner.x(), inner.bottom() - 30, inner.width(), 26)
    _text(painter, foot, roll.working, 21, "muted", paint.CENTRE)
    inner.setTop(tray.bottom())
    inner.setBottom(foot.top())
    _text(painter, inner, str(roll.total).replace("-", "−"), 72, align=paint.CENTRE, serif=True)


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
