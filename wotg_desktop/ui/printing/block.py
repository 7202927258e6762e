"""A piece of the sheet that is never split between pages. It is measured first and painted later."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from wotg_desktop.ui.printing.typography import BODY, GRAIN, HEADING, RULE, SMALL, SOFT, Type

WRITING_LINE = 17.0
HEADING_HEIGHT = 27.0


@dataclass
class PrintBlock:
    """Places are in points from the block's top left corner."""

    height: float = 0
    leads: bool = False  # A heading, which stays with what follows it.
    heading: "PrintBlock | None" = None  # Put above it, if it starts a column.
    marks: list[Callable[[QPainter], None]] = field(default_factory=list)

    def paint(self, painter: QPainter) -> None:
        for mark in self.marks:
            mark(painter)

    def place(self, other: "PrintBlock", x: float, y: float) -> None:
        def mark(painter: QPainter) -> None:
            painter.save()
            painter.translate(x * GRAIN, y * GRAIN)
            other.paint(painter)
            painter.restore()

        self.marks.append(mark)

    def text(
        self, text: str, x: float, baseline: float, face: Type = BODY, *, align: float = 0, most: float = 0
    ) -> float:
        """One line, shrunk to fit `most`. `align` is 0.5 to have its middle at x, and 1 for its end."""
        text = " ".join(text.splitlines())
        width = face.width(text)
        if most and width > most:
            face = replace(face, size=max(math.floor(face.size * most / width * GRAIN), 1) / GRAIN)
            width = face.width(text)

        def mark(painter: QPainter) -> None:
            painter.setFont(face.font)
            painter.setPen(QColor(face.colour))
            painter.drawText(QPointF((x - align * width) * GRAIN, baseline * GRAIN), text)

        self.marks.append(mark)
        return width

    def passage(self, text: str, x: float, top: float, width: float, face: Type = BODY) -> float:
        """Wrapped text. Gives the place below it."""
        for line in face.wrapped(text, width):
            self.text(line, x, top + face.size, face)
            top += face.leading
        return top

    def line(self, x: float, y: float, to_x: float, colour: str = RULE, weight: float = 0.5) -> None:
        path = QPainterPath(QPointF(x * GRAIN, y * GRAIN))
        path.lineTo(to_x * GRAIN, y * GRAIN)
        self._stroke(path, colour, weight)

    def box(
        self, x: float, y: float, width: float, height: float, colour: str = SOFT, radius: float = 1.2
    ) -> None:
        path = QPainterPath()
        path.addRoundedRect(_rect(x, y, width, height), radius * GRAIN, radius * GRAIN)
        self._stroke(path, colour, 0.6)

    def pip(self, x: float, y: float, size: float, colour: str) -> None:
        path = QPainterPath()
        path.addEllipse(_rect(x, y, size, size))
        self._stroke(path, colour, 0.9)

    def die(self, x: float, y: float, size: float, colour: str) -> None:
        """The outline of a ten-sided die."""
        corners = ((0.5, 0.02), (0.98, 0.38), (0.79, 0.96), (0.21, 0.96), (0.02, 0.38))
        path = QPainterPath()
        path.addPolygon(
            [QPointF((x + across * size) * GRAIN, (y + down * size) * GRAIN) for across, down in corners]
        )
        path.closeSubpath()
        self._stroke(path, colour, 0.9)

    def picture(self, image: QImage, x: float, y: float, width: float, height: float) -> None:
        self.marks.append(lambda painter: painter.drawImage(_rect(x, y, width, height), image))

    def _stroke(self, path: QPainterPath, colour: str, weight: float) -> None:
        pen = QPen(QColor(colour), weight * GRAIN, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
        self.marks.append(lambda painter: painter.strokePath(path, pen))


def _rect(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x * GRAIN, y * GRAIN, width * GRAIN, height * GRAIN)


def heading(title: str, width: float, aside: str = "") -> PrintBlock:
    block = PrintBlock(HEADING_HEIGHT, leads=True)
    left = block.text(title, 0, 20, HEADING)
    right = block.text(aside, width, 20, SMALL, align=1, most=width - left - 20)
    block.line(left + 6, 17.5, width - (right + 6 if aside else 0))
    return block


def paragraph(text: str, width: float, face: Type = BODY, indent: float = 0) -> list[PrintBlock]:
    """A block for each line, so that a long text can run over pages."""
    blocks = []
    for line in face.wrapped(text, width - indent):
        blocks.append(PrintBlock(face.leading))
        blocks[-1].text(line, indent, face.size, face)
    return blocks


def whole(blocks: list[PrintBlock], tallest: float) -> list[PrintBlock]:
    """The blocks as one, unless that would be too tall."""
    joined = PrintBlock()
    for block in blocks:
        joined.place(block, 0, joined.height)
        joined.height += block.height
    return [joined] if joined.height <= tallest else blocks


def writing_lines(count: int, width: float, label: str = "") -> list[PrintBlock]:
    blocks = [PrintBlock(WRITING_LINE) for _ in range(count)]
    for block in blocks:
        block.line(0, WRITING_LINE - 2, width)
    if label:
        blocks[0].text(label, 0, WRITING_LINE - 5, SMALL)
    return blocks
