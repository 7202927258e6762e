"""The foot of the River panel: typed dice, the default on Enter, and what was refused."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.compound import FinishWithDefaults
from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.game.typed_input import read_entry
from wotg_desktop.models.questions.kung_fu import asking_first
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import keypad
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.text import Field, Label


class EntryBar(QWidget):
    finished = Signal()  # The typing is over, so letters are keys again.

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._choice: Choice | None = None
        self._queried = ""  # Text whose count of dice has been queried once.
        self._asked: object = None  # What the typed text was meant for.
        self._lesson = ""  # Shown while there is no other message.
        self.field = Field("Dice or total")
        self.field.setMaxLength(limits.LINE_LENGTH + 1)
        self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._message = Label("", "small", "danger", wrap=True)
        self._message.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self._keypad = keypad.Keypad("=")
        self._digits = Button("", self._toggle_keypad)
        self._finish = Button(
            Face("Finish all", tip="Take every default (Shift+Enter)"), partial(self.enter, True)
        )
        self._go = Button("", self.enter)
        self.setLayout(
            column(
                row((self.field, 100), None, self._digits, self._finish, self._go),
                self._keypad,
                self._message,
            )
        )
        self._message.hide()
        self.field.textChanged.connect(self._preview)
        self._keypad.pressed.connect(self._press)

    def refresh(self, choice: Choice | None, lesson: str) -> None:
        """`choice` is what Enter takes while nothing is typed."""
        prompt, task = self._store.prompt, self._store.state.task
        self._choice, self._lesson = choice, lesson
        asked = (prompt.who, prompt.title, prompt.step, bool(prompt.typing))
        if asked != self._asked:
            self._asked = asked
            self.clear()
        awaited = bool(prompt.typing) and (prompt.default is None if task else bool(prompt.answers))
        self.field.setPlaceholderText(prompt.typing)
        self.field.setEnabled(bool(prompt.typing))
        self.field.setVisible(bool(prompt.typing))
        self._keypad.setVisible(bool(prompt.typing) and (awaited or self._store.settings.keypad))
        self._digits.setVisible(bool(prompt.typing) and not awaited)
        self._digits.wear(Face("123", "quiet", tip="Digits for the mouse", on=self._store.settings.keypad))
        # A player alone has few steps to skip, and a narrow panel.
        self._finish.setVisible(task is not None and prompt.default is not None and not self._store.playing)
        self._preview()

    def say(self, text: str, ink: Ink = "danger") -> None:
        """While typing is possible the message keeps its room, so that no key shifts under the pointer."""
        lines = 0 if self.field.isHidden() else 1 if self._keypad.isHidden() else 2
        self._message.setMinimumHeight(lines * look.metrics("small").lineSpacing())
        self._message.show_text(text or self._lesson, ink if text else "muted")
        self._message.setVisible(bool(lines or self._message.text()))

    def type(self, text: str) -> None:
        self.field.setFocus()
        self.field.insert(text)

    def clear(self) -> bool:
        """Whether there was any typing to stop."""
        # Not hasFocus, which is false while the keys come by way of the players' screen.
        focused = self.window().focusWidget() is self.field
        typing = focused or bool(self.field.text())
        if focused:
            self.finished.emit()
        self.field.clear()
        return typing

    def enter(self, finish: bool = False) -> None:
        self._store.do(partial(self._enter, finish))

    def _enter(self, finish: bool) -> None:
        store, text = self._store, self.field.text().strip()
        if text:
            typed = read_entry(store.state, text, store.picked)
            if typed.query and self._queried != text:
                self._queried = text
                self.say(typed.query, "warning")
                return
            store.dispatch(FinishWithDefaults(typed.command) if finish else typed.command)
            self.clear()
        elif finish and store.state.task:
            chosen = self._choice if self._choice != store.prompt.default else None
            store.dispatch(FinishWithDefaults(chosen.command if chosen else None))
        elif self._choice:
            store.do(asking_first(store, self._choice).answer)
        elif store.prompt.typing:
            raise Refusal(f"{store.prompt.typing}.")

    def _preview(self) -> None:
        text, self._queried = self.field.text().strip(), ""
        go = "Enter" if text or not self._choice else self._choice.text
        self._go.wear(
            Face(go, "primary" if text or self._choice else "normal", "" if go == "Enter" else "Enter")
        )
        self._go.setVisible(bool(self._choice or self._store.prompt.typing))
        try:
            self.say(
                read_entry(self._store.state, text, self._store.picked).preview if text.strip("=+-") else "",
                "text",
            )
        except Refusal as refusal:
            self.say(str(refusal), "muted")

    def _press(self, key: str) -> None:
        self.field.setText(keypad.typed(self.field.text(), key))

    def _toggle_keypad(self) -> None:
        self._store.remember(keypad=not self._store.settings.keypad)
        self.refresh(self._choice, self._lesson)
