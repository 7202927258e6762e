"""Colours and fonts for paper. Nothing here comes from the theme or the screen."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QFont, QFontMetricsF

from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.widgets.text_layout import wrapped_lines

# Sizes are given in points and drawn in tenths of one, since a font's pixel size is a whole number.
GRAIN = 10

INK = "#24211c"
SOFT = "#655e52"
RULE = "#c9c2b3"
CINNABAR = "#9b3022"
WATER = "#38608f"
CHI = {
    Colour.JADE: "#1f7a50",
    Colour.CRIMSON: "#b02e26",
    Colour.GOLD: "#8f6410",
    Colour.WHITE: "#6e675c",
    Colour.SILVER: WATER,
}

_SANS = ["Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]
_SERIF = ["Noto Serif", "Cambria", "Charter", "Times New Roman", "DejaVu Serif"]  # With lining figures.
_CHINESE = ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"]
_CHINESE_SERIF = ["Noto Serif CJK SC", "Songti SC", "SimSun"]


@dataclass(frozen=True)
class Type:
    size: float
    colour: str = INK
    bold: bool = False
    serif: bool = False
    italic: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.36

    @property
    def font(self) -> QFont:
        return _font(self)

    def width(self, text: str) -> float:
        return QFontMetricsF(self.font).horizontalAdvance(text) / GRAIN

    def wrapped(self, text: str, width: float) -> list[str]:
        return wrapped_lines(text, self.font, width * GRAIN)


@cache
def _font(face: Type) -> QFont:
    font = QFont([*_SERIF, *_CHINESE_SERIF] if face.serif else [*_SANS, *_CHINESE])
    font.setStyleHint(QFont.StyleHint.Serif if face.serif else QFont.StyleHint.SansSerif)
    font.setPixelSize(round(face.size * GRAIN))
    font.setBold(face.bold)
    font.setItalic(face.italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature or an alternate glyph cannot be searched for in the PDF.
    for feature in ("liga", "clig", "calt"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


BODY = Type(8.5)
STRONG = Type(8.5, bold=True)
QUIET = Type(8.5, SOFT)
SMALL = Type(7, SOFT)
HEADING = Type(10.5, CINNABAR, bold=True, serif=True)
