"""Which key was pressed, whatever the keyboard's layout."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from wotg_desktop.ui.actions.keymap import spelt

_LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM"
# The codes of those keys, in that order.
_XKB = (*range(24, 34), *range(38, 47), *range(52, 59))
_MAC = (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 0, 1, 2, 3, 5, 4, 38, 40, 37, 6, 7, 8, 9, 11, 45, 46)
_WINDOWS = tuple(map(ord, _LATIN))
_RUSSIAN = tuple(map(ord, "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ"))
# Greek, Cyrillic, Hebrew, Arabic, Thai, Georgian and more; then Arabic's joined letters.
_OTHER_SCRIPTS = (range(0x370, 0x1E00), range(0xFE70, 0xFF00))
# The punctuation that the Greek, Hebrew, Arabic and Thai layouts have on a letter's key.
_MARKS = {
    "Q": ";:/", "W": "'\"", "U": "`‘", "I": "÷", "O": "×", "D": "]", "F": "[", "L": "/",
    "Z": "~(", "X": ")", "C": "}", "V": "{", "M": "'’",
}  # fmt: skip
_UNHELD = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier


def latin_letter(event: QKeyEvent, platform: str) -> str:
    """On a layout without Latin letters, the one that a US keyboard has in this key's place."""
    codes, code = {
        "windows": (_WINDOWS, event.nativeVirtualKey()),
        "cocoa": (_MAC, event.nativeVirtualKey()),
    }.get(platform, (_XKB, event.nativeScanCode()))
    key, placed = event.key(), _LATIN[codes.index(code)] if code in codes else ""
    if any(key in script for script in _OTHER_SCRIPTS):
        return placed or (_LATIN[_RUSSIAN.index(key)] if key in _RUSSIAN else "")  # Some come with no code.
    return placed if key in map(ord, _MARKS.get(placed, "")) else ""


def key_of(event: QKeyEvent) -> str:
    """As the keymap spells it."""
    letter = latin_letter(event, QGuiApplication.platformName())
    key = Qt.Key(ord(letter) if letter else event.key())
    return spelt(QKeySequence(QKeyCombination(event.modifiers() & ~_UNHELD, key)))
