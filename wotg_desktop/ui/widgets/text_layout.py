"""Breaking text into lines, for the screen and for paper."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QTextLayout, QTextOption


def _utf16(text: str) -> bytes:
    """Qt counts in UTF-16, where Python counts characters."""
    return text.encode("utf-16-le", "replace")


def laid_out(paragraph: str, font: QFont, width: float, indent: float = 0) -> QTextLayout:
    """One paragraph, ready to draw. `indent` is left free at the start of its first line."""
    layout, option = QTextLayout(paragraph, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    y = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width - indent)
        line.setPosition(QPointF(indent, y))
        y, indent = y + line.height(), 0
    layout.endLayout()
    return layout


def wrapped_lines(text: str, font: QFont, width: float) -> list[str]:
    lines = []
    for paragraph in text.expandtabs(4).splitlines():
        layout, units = laid_out(paragraph, font, width), _utf16(paragraph)
        for line in map(layout.lineAt, range(layout.lineCount())):
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
    return lines


def character_at(line: str, font: QFont, x: float) -> int:
    """The gap between characters that is nearest to x."""
    layout = laid_out(line, font, 1e6)
    return len(_utf16(line)[: 2 * layout.lineAt(0).xToCursor(x)].decode("utf-16-le", "ignore"))
