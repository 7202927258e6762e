"""The user's own keys laid over the usual ones, and which keys cannot be chosen.

A key is text in Qt's portable spelling, such as "Ctrl+Shift+K". The settings hold one by action id,
or "" for none. An action loses a usual key for as long as another action has been given it.
"""

import re
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from wotg_desktop.rules.notation.typed_dice import figures

Keys = tuple[str, ...]

FULL_SCREEN = ("F11", "Meta+Ctrl+F")  # On the players' screen. The second is the usual one on macOS.

NUMBER_KEYS = tuple("0123456789=+-")

_Held = Qt.KeyboardModifier
_DEAD_KEYS = range(Qt.Key.Key_Dead_Grave.value, Qt.Key.Key_Dead_Longsolidusoverlay.value + 1)
_EDITING = "is needed to edit text"
_BY_CHORD = {
    **dict.fromkeys(("Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+Z"), _EDITING),
    **dict.fromkeys(("Ctrl+F", "Ctrl+PgUp", "Ctrl+PgDown"), "belongs to the Campaign layout"),
    **dict.fromkeys(FULL_SCREEN, "belongs to the players’ screen"),
    "Alt+F4": "closes the window",
}
_BY_LAST_KEY = {
    **dict.fromkeys(("Return", "Enter"), "is needed to take an answer"),
    **dict.fromkeys(("Tab", "Backtab"), "is needed to move between controls"),
    **dict.fromkeys(("Space", "Backspace", "Del", "Left", "Right", "Home", "End"), _EDITING),
    **dict.fromkeys(("Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"), "only changes other keys"),
    "Esc": "is needed to cancel",
}


def spelt(key: str | QKeySequence) -> str:
    """The one spelling of a key. Shift is part of how "?" is typed, so it is left out of that."""
    text = QKeySequence(key).toString().replace("Enter", "Return")
    return text.replace("Shift+", "") if re.search(r"(?:^|\+)[^\w\s]$|\+_$", text) else text


def is_fight_key(key: str) -> bool:
    """Such keys are easily pressed while writing, so they work only at the table."""
    return re.fullmatch(r"(?:Shift\+)?.|Ctrl\+(?:Up|Down)", key) is not None


def shown(key: str | QKeySequence) -> str:
    """As this system writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


def why_not(key: str) -> str:
    """Empty if an action can be given this key."""
    sequence = QKeySequence(key)
    if sequence.count() != 1 or not sequence.toString():
        return "That is not a key that can be used."
    chord = sequence[0]  # type: ignore[index]
    last, held = QKeySequence(chord.key()).toString(), chord.keyboardModifiers()
    why = _BY_CHORD.get(key) or _BY_LAST_KEY.get(last)
    if chord.key().value in _DEAD_KEYS:
        return "That key puts an accent on the next letter, so it cannot be used."
    if held & _Held.ControlModifier:
        if held & _Held.AltModifier and len(last) == 1:
            why = "types a letter on many keyboards"
    elif figures(last.casefold()) in NUMBER_KEYS:
        why = "is needed to type dice and amounts"
    elif last in ("Up", "Down", "PgUp", "PgDown") and not held & _Held.AltModifier:
        why = "is needed to move through lists"
    return f"{shown(key)} {why}." if why else ""


class Keymap:
    """What is stored but cannot be used is passed over, and that action keeps its usual keys."""

    def __init__(self, usual: Mapping[str, Keys], stored: Mapping[str, object]) -> None:
        self.usual, self._stored = usual, dict(stored)
        self.chosen: dict[str, str] = {}
        for id, text in stored.items():
            if id in usual and isinstance(text, str):
                key = spelt(text)
                if not text or not (self.why_not(id, key) or key in self.chosen.values()):
                    self.chosen[id] = key

    def keys(self, id: str) -> Keys:
        if not self.chosen:
            return self.usual[id]
        if id in self.chosen:
            return (self.chosen[id],) if self.chosen[id] else ()
        return tuple(key for key in self.usual[id] if key not in self.chosen.values())

    def is_changed(self, id: str) -> bool:
        return self.keys(id) != self.usual[id]

    def why_not(self, id: str, key: str) -> str:
        return "" if key in self.usual[id] else why_not(key)

    def holder(self, key: str) -> str | None:
        return next((id for id in self.usual if key in self.keys(id)), None)

    def giving(self, keys: Mapping[str, str]) -> dict[str, object]:
        """What to store so that these actions have these keys. Whoever had one of them loses it."""
        losers = {id: "" for id, key in self.chosen.items() if key and key in keys.values()}
        stored = self._usable() | losers | dict(keys)
        return {id: key for id, key in stored.items() if self.usual.get(id) != ((key,) if key else ())}

    def restoring(self, id: str) -> dict[str, object]:
        """What to store so that it has its usual keys. Whoever had one of them is restored too."""
        back = {id, *(other for other, key in self.chosen.items() if key in self.usual[id])}
        return {other: key for other, key in self._usable().items() if other not in back}

    def _usable(self) -> dict[str, object]:
        """An unknown id is kept, since it may be a later version's."""
        return {id: key for id, key in self._stored.items() if id not in self.usual} | self.chosen
