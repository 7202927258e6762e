"""Measuring and shaping text, which cost more than drawing it. `scale` tells cached text sizes apart."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QStaticText, QTextLayout

from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.flow import flow_lines
from wotg_desktop.ui.widgets.text_layout import wrapped_lines

_PLAIN = Qt.TextFormat.PlainText


@lru_cache(maxsize=2048)
def fitted(text: str, role: str, room: int, scale: float) -> tuple[str, int]:
    """As much of the text as fits, and its width."""
    text = text[: max(room, 0)].replace("\n", " ")
    metrics = look.metrics(role)
    if (width := metrics.horizontalAdvance(text) + 1) > room:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        width = metrics.horizontalAdvance(text) + 1
    return text, width if text else 0


def width_of(text: str, role: str = "body") -> int:
    return fitted(text, role, 9999, look.scale)[1]


def numbered(text: str, role: str, room: int) -> str:
    """Shortened before a number at its end, which tells copies apart or is the point of a modifier."""
    stem, _, number = text.rpartition(" ")
    if not (stem and number[-1:].isdecimal()) or width_of(text, role) <= room:
        return text
    return f"{fitted(stem, role, room - width_of(f' {number}', role), look.scale)[0]} {number}"


@lru_cache(maxsize=1024)
def wrapped(text: str, role: str, room: int, scale: float) -> tuple[str, ...]:
    return tuple(wrapped_lines(text, look.font(role), room - 2))


def wrapped_name(name: str, role: str, room: int) -> tuple[str, ...]:
    """Broken only at spaces, if it can be. Qt would break a Chinese name between any two characters."""
    words = name.split()
    widths = [width_of(word, role) for word in words]
    if not words or max(widths) > room:
        return wrapped(name, role, room, look.scale)
    lines = flow_lines(widths, room, width_of(" ", role) - 1)
    return tuple(" ".join(words[each.at] for each in line) for line in lines)


@lru_cache(maxsize=1024)
def shaped(text: str, role: str, scale: float) -> tuple[QStaticText, int]:
    """The text ready to draw, and how far to lift it: a taller font for Chinese would push the line down."""
    static = QStaticText(text)
    static.setTextFormat(_PLAIN)
    if text.isascii():
        return static, 0
    layout = QTextLayout(text, look.font(role))
    layout.beginLayout()
    line = layout.createLine()
    line.setNumColumns(2 * len(text))
    layout.endLayout()
    return static, round(line.ascent() - look.metrics(role).ascent())
