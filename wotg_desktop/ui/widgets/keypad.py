"""A row of digit buttons, for entering dice and amounts with the mouse."""

from functools import cached_property

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import row

ERASE, SIGNS = "←", "+−"


class _Key(Button):
    def __init__(self, key: str, keypad: "Keypad") -> None:
        tip = {ERASE: "Erase", "=": "A called total", "+": "Plus", "−": "Minus"}.get(key, "")
        super().__init__(Face(key, tip=tip, repeats=key != "="), lambda: keypad.pressed.emit(key))
        self.setAccessibleName(tip or key)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(look.px(15))


class Keypad(QWidget):
    pressed = Signal(str)

    def __init__(self, extra: str = "") -> None:
        super().__init__()
        self._extra = extra

    @cached_property
    def _keys(self) -> dict[str, _Key]:
        keys = {key: _Key(key, self) for key in f"1234567890{self._extra}{ERASE}"}
        self.setLayout(row(*((key, 1) for key in keys.values()), gap=3))
        return keys

    def setVisible(self, visible: bool) -> None:
        """The keys are made when they first show, which keeps start-up quick."""
        super().setVisible(visible and bool(self._keys))

    def offer(self, extra: str) -> None:
        """The others stay in their places, so that no digit moves."""
        for key in self._extra:
            self._keys[key].setEnabled(key in extra)


def typed(text: str, key: str) -> str:
    """The text after a key of the pad."""
    if key == "=":
        return text.removeprefix("=") if text.startswith("=") else f"={text}"
    return text[:-1] if key == ERASE else text + key.replace("−", "-")
