"""Making a portrait or a picture small enough to keep."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal

SIDE = 480  # Even with no compression at all, this fits limits.PORTRAIT_BYTES.
_SCREEN_SIDE = 1600  # As a JPEG, this fits limits.PICTURE_BYTES.
PICTURES = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)"


def read_portrait(path: Path) -> bytes:
    return packed(_read(path, SIDE))


def read_picture(path: Path) -> bytes:
    """For the players' screen. What is clear in it becomes white, like paper."""
    image = _read(path, _SCREEN_SIDE)
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    return packed(paper, _SCREEN_SIDE)


def _read(path: Path, side: int) -> QImage:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    unreadable = Refusal(f"“{path.name}” cannot be read as a picture. Choose a PNG or JPEG file.")
    if not path.is_file() or (size := reader.size()).isEmpty():
        raise unreadable
    if size.width() * size.height() > limits.PORTRAIT_PIXELS:
        raise Refusal(
            f"A picture can have {limits.PORTRAIT_PIXELS:,} pixels at most, "
            f"and “{path.name}” is {size.width():,} by {size.height():,}."
        )
    if max(size.width(), size.height()) > side:
        smaller = size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise unreadable
    return image


def packed(image: QImage, side: int = SIDE) -> bytes:
    """As a PNG if any of it is clear, and otherwise as a JPEG."""
    if max(image.width(), image.height()) > side:  # One from a character file can be larger.
        image = image.scaled(
            side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    buffer, clear = QBuffer(), image.hasAlphaChannel()
    writer = QImageWriter(buffer, b"png" if clear else b"jpeg")
    writer.setQuality(-1 if clear else 88)
    if not writer.write(
        image.convertToFormat(image.Format.Format_ARGB32 if clear else image.Format.Format_RGB32)
    ):
        raise Refusal("The picture is damaged, and cannot be kept.")
    return bytes(buffer.data().data())
