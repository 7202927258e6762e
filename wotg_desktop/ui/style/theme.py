"""Colours, fonts and sizes. Every painted thing reads them from `look`."""

import sys
from functools import cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from wotg_desktop.models.views.ink import Ink


class Tokens(Struct, frozen=True, cache_hash=True):  # They are in the key of every kept picture.
    window: str
    panel: str
    card: str
    raised: str  # Hovered or selected.
    line: str
    track: str  # The empty part of a bar, and empty slots.
    text: str
    muted: str
    accent: str
    on_accent: str
    danger: str
    warning: str
    lit: str  # Behind words that need a look.
    water: str  # The River's bed.
    health: str
    die: str
    on_die: str
    jade: str
    crimson: str
    gold: str
    white: str
    silver: str
    # The same in every theme.
    taken: str = "#e3b04f"  # The dice of the set that counts.
    hero: str = "#37694f"  # Seals, by side.
    ally: str = "#3f5c8e"
    foe: str = "#ad3828"
    neither: str = "#66605a"
    on_seal: str = "#fff8ec"


DARK = Tokens(
    window="#15161a",
    panel="#1d1f26",
    card="#272a33",
    raised="#323744",
    line="#3f4451",
    track="#3a3e4b",
    text="#ece7da",
    muted="#a9adb9",
    accent="#e3b04f",
    on_accent="#1c1608",
    danger="#fb9070",
    warning="#efb76a",
    lit="#54431c",
    water="#182a38",
    health="#c9c1b0",
    die="#f0ebdc",
    on_die="#1b1b1f",
    jade="#54c593",
    crimson="#f78aa4",
    gold="#e3b04f",
    white="#f4efe2",
    silver="#97b5dc",
)
LIGHT = Tokens(
    window="#e8e2d3",
    panel="#f9f5ea",
    card="#efe9d9",
    raised="#e4dbc3",
    line="#c9bfa6",
    track="#d3cab4",
    text="#23201b",
    muted="#5e584c",
    accent="#4a3886",
    on_accent="#fff8ec",
    danger="#a23400",
    warning="#7d4e00",
    lit="#f0dba6",
    water="#d9e5ee",
    health="#5a5547",
    die="#ffffff",
    on_die="#23201b",
    jade="#136643",
    crimson="#a8134a",
    gold="#755309",
    white="#5c574f",
    silver="#30558a",
)
HIGH_DARK = replace(DARK, window="#000000", panel="#000000", text="#ffffff", muted="#dcdee4", line="#9aa0ae")
HIGH_LIGHT = replace(
    LIGHT, window="#d9d4c7", panel="#ffffff", text="#000000", muted="#2e2a23", line="#6b6454"
)

_SANS = ("Inter", "Segoe UI", "SF Pro Text", "Helvetica Neue", "Noto Sans", "Liberation Sans")
# Each has lining figures. In Georgia or Constantia, a die that shows 0 would read as "o".
_SERIF = ("Noto Serif", "Cambria", "Charter", "Times New Roman", "Liberation Serif", "DejaVu Serif")

_LARGE_WINDOWS = ((3400, 1900, 90), (2300, 1250, 30))  # The least width and height, and the extra percent.

# Role: serif?, pixels, weight.
_FONTS = {
    "body": (False, 13, QFont.Weight.Normal),
    "strong": (False, 13, QFont.Weight.DemiBold),
    "small": (False, 12, QFont.Weight.Normal),
    "small_strong": (False, 12, QFont.Weight.Bold),
    "tiny": (False, 11, QFont.Weight.Normal),
    "caps": (False, 11, QFont.Weight.DemiBold),
    "large": (False, 15, QFont.Weight.Normal),
    "title": (True, 20, QFont.Weight.Bold),
    "subtitle": (True, 15, QFont.Weight.Bold),
    "number": (True, 19, QFont.Weight.Bold),
    "total": (True, 40, QFont.Weight.Bold),
}


@cache
def _family(serif: bool) -> str:
    # Naming a family that is not installed makes Qt load its whole fallback list.
    wanted = (name for name in (_SERIF if serif else _SANS) if QFontDatabase.hasFamily(name))
    return next(wanted, QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family())


@cache
def sized_font(serif: bool, pixels: int, weight: QFont.Weight = QFont.Weight.Bold) -> QFont:
    font = QFont(_family(serif))
    font.setPixelSize(max(pixels, 1))
    font.setWeight(weight)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def high_contrast_tokens(system: QPalette) -> Tokens:
    return HIGH_LIGHT if system.window().color().lightness() > 127 else HIGH_DARK


def _system_tokens() -> Tokens:
    hints = QGuiApplication.styleHints()
    scheme = hints.colorScheme()
    # Windows names no scheme in high contrast. Other systems say that they want it, from Qt 6.10 on.
    if (sys.platform == "win32" and scheme == Qt.ColorScheme.Unknown) or (
        hasattr(hints, "accessibility")
        and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    ):
        QApplication.setPalette(QPalette())  # With nothing set, it is the system's again.
        return high_contrast_tokens(QApplication.palette())
    return LIGHT if scheme == Qt.ColorScheme.Light else DARK


def extra_percent(width: int, height: int) -> int:
    """How much larger everything is drawn in a window of this size, which would otherwise be half empty."""
    return next((extra for wide, high, extra in _LARGE_WINDOWS if width >= wide and height >= high), 0)


class Look:
    def __init__(self) -> None:
        self.tokens = DARK
        self.scale = 1.0
        self._colours: dict[str, QColor] = {}
        self._fonts: dict[str, tuple[QFont, QFontMetrics, int]] = {}

    def colour(self, token: Ink) -> QColor:
        """By token name. A chi Colour is one."""
        if token not in self._colours:
            self._colours[token] = QColor(getattr(self.tokens, token))
        return self._colours[token]

    def px(self, size: float) -> int:
        """A length that grows with the text size."""
        return round(size * self.scale)

    def font(self, role: str = "body") -> QFont:
        return self._font(role)[0]

    def metrics(self, role: str = "body") -> QFontMetrics:
        return self._font(role)[1]

    def height(self, role: str = "body") -> int:
        return self._font(role)[2]

    def _font(self, role: str) -> tuple[QFont, QFontMetrics, int]:
        if role not in self._fonts:
            serif, pixels, weight = _FONTS[role]
            font = sized_font(serif, self.px(pixels), weight)
            if role == "caps":
                font.setCapitalization(QFont.Capitalization.AllUppercase)
                font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.8)
            self._fonts[role] = font, QFontMetrics(font), QFontMetrics(font).height()
        return self._fonts[role]

    def wear(self, theme: str, percent: int) -> None:
        """Switch theme and text size. Panels are rebuilt afterwards."""
        self.tokens = _system_tokens() if theme == "system" else LIGHT if theme == "light" else DARK
        self.scale = percent / 100
        self._colours.clear()
        self._fonts.clear()
        QApplication.setFont(self.font())
        QApplication.setPalette(self._palette())

    def _palette(self) -> QPalette:
        palette, role = QPalette(self.colour("card"), self.colour("window")), QPalette.ColorRole
        uses: dict[Ink, tuple[QPalette.ColorRole, ...]] = {
            "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "panel": (role.Base,),
            "card": (role.AlternateBase, role.ToolTipBase),
            "muted": (role.PlaceholderText,),
            "accent": (role.Highlight, role.Link, role.Accent),
            "on_accent": (role.HighlightedText,),
        }
        for token, roles in uses.items():
            for each in roles:
                palette.setColor(each, self.colour(token))
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, self.colour("muted"))
        return palette


look = Look()
