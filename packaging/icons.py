"""Every form of the icon, drawn from resources/icon.svg. Run this file to redraw resources/icon.png."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

SVG = Path(__file__).resolve().parents[1] / "resources" / "icon.svg"

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    reader = QImageReader(str(SVG))
    reader.setScaledSize(QSize(size, size))
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise SystemExit(f"{SVG} could not be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def ico() -> bytes:
    """For Windows: a directory, then the images. A size of 256 is written as 0."""
    directory, images = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        image, offset = png(size), 6 + 16 * len(_ICO_SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def icns() -> bytes:
    """For macOS: tagged chunks inside a tagged chunk."""

    def chunk(tag: bytes, body: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(tag, png(size)) for tag, size in _ICNS_SIZES.items()))


if __name__ == "__main__":
    SVG.with_suffix(".png").write_bytes(png(128))
