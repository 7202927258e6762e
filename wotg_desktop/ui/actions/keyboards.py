"""Letter keys on keyboards without Latin letters, such as a Russian one."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication

_LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM"
# The codes of those keys, in that order.
_XKB = (*range(24, 34), *range(38, 47), *range(52, 59))
_MAC = (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 0, 1, 2, 3, 5, 4, 38, 40, 37, 6, 7, 8, 9, 11, 45, 46)
_WINDOWS = tuple(map(ord, _LATIN))
_RUSSIAN = tuple(map(ord, "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ"))
_OTHER_SCRIPTS = range(0x370, 0x1E00)  # Greek, Cyrillic, Hebrew, Arabic, Thai, Georgian and more.


def latin_letter(event: QKeyEvent, platform: str) -> str:
    """The Latin letter on the key that typed a letter of another script. Empty for any other key."""
    if event.key() not in _OTHER_SCRIPTS or chr(event.key()).isdigit():
        return ""
    places: list[tuple[tuple[int, ...], int]] = [(_RUSSIAN, event.key())]  # For keys that come with no code.
    if platform == "windows":
        places.insert(0, (_WINDOWS, event.nativeVirtualKey()))
    elif platform == "cocoa":
        places.insert(0, (_MAC, event.nativeVirtualKey()))
    else:
        places.insert(0, (_XKB, event.nativeScanCode()))
    return next((_LATIN[codes.index(code)] for codes, code in places if code in codes), "")


def latin_text(event: QKeyEvent) -> str:
    """For where only a Latin letter can be meant."""
    lettered = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z and not event.text().isascii()
    return chr(event.key()).lower() if lettered else event.text()


def redirect(event: QKeyEvent, repeated: bool) -> bool:
    """Given each key before any widget is. True if it has been dealt with."""
    offered, focus = event.type() == QEvent.Type.ShortcutOverride, QApplication.focusWidget()
    letter, target = latin_letter(event, QGuiApplication.platformName()), focus or QApplication.activeWindow()
    if not letter or not target or event.type() == QEvent.Type.KeyRelease or QApplication.activePopupWidget():
        return False
    if not offered:  # It is the Latin key with its own text, so a field types what it would have.
        QApplication.sendEvent(
            target, QKeyEvent(event.type(), ord(letter), event.modifiers(), event.text(), repeated)
        )
    event.accept()
    return True
