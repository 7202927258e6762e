"""Making a portrait small enough to keep in a character."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal

SIDE = 480  # Even with no compression at all, this fits limits.PORTRAIT_BYTES.
PICTURES = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)"


def read_portrait(path: Path) -> bytes:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    unreadable = Refusal(f"“{path.name}” cannot be read as a picture. Choose a PNG or JPEG file.")
    if not path.is_file() or (size := reader.size()).isEmpty():
        raise unreadable
    if size.width() * size.height() > limits.PORTRAIT_PIXELS:
        raise Refusal(
            f"A portrait can have {limits.PORTRAIT_PIXELS:,} pixels at most, "
            f"and “{path.name}” is {size.width():,} by {size.height():,}."
        )
    if max(size.width(), size.height()) > SIDE:
        smaller = size.scaled(SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise unreadable
    return packed(image)


def packed(image: QImage) -> bytes:
    """As a PNG if any of it is clear, and otherwise as a JPEG."""
    if max(image.width(), image.height()) > SIDE:  # One from a character file can be larger.
        image = image.scaled(
            SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    buffer, clear = QBuffer(), image.hasAlphaChannel()
    writer = QImageWriter(buffer, b"png" if clear else b"jpeg")
    writer.setQuality(-1 if clear else 88)
    if not writer.write(
        image.convertToFormat(image.Format.Format_ARGB32 if clear else image.Format.Format_RGB32)
    ):
        raise Refusal("The picture is damaged, and cannot be kept.")
    return bytes(buffer.data().data())
