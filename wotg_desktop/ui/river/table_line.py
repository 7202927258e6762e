"""The line at the table. Between questions it takes dice and totals, and Enter takes the step's default."""

from functools import partial

from wotg_desktop.game.compound import FinishWithDefaults
from wotg_desktop.game.fight.initiative import still_to_call
from wotg_desktop.game.line.calls import read_entry
from wotg_desktop.game.line.numbers import Typed
from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.questions.fight import call_initiative
from wotg_desktop.models.questions.kung_fu import asking_first
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.river.line import Line
from wotg_desktop.ui.river.question_card import QuestionCard
from wotg_desktop.ui.widgets.button import Button, Face

_AT_INITIATIVE: tuple[ActionId, ...] = ("initiative", "next_turn")


class TableLine(Line):
    def __init__(self, store: Store, actions: Actions, card: QuestionCard) -> None:
        super().__init__(store, card)
        self._actions = actions
        self._choice: Choice | None = None
        self._step: object = None  # What the typed text was meant for.
        self._lesson = ""  # Shown while there is no other message.
        self._seen = store.state
        self._digits = Button("", self._toggle_keypad)
        self._row.insertWidget(1, self._digits)
        self.relisted.connect(self._show_step)

    def offer(self, choice: Choice | None, lesson: str) -> None:
        """`choice` is what Enter takes while nothing is typed."""
        self._choice, self._lesson = choice, lesson
        prompt, task = self._store.prompt, self._store.state.task
        step = (task and prompt.who, prompt.title, prompt.step, bool(prompt.typing))
        if step != self._step and not self.question:
            self.leave()
        self._step = step
        self._show_step()

    def follow_the_calls(self) -> None:
        """Take the keyboard while numbers are awaited by name, and ask whoever arrives or gets up."""
        store, before, state = self._store, self._seen, self._store.state
        self._seen = state
        if self.question:
            return
        if store.prompt.by_name and not store.playing:
            self.field.setFocus()
        elif state.fight and state.fight.begun and before.fight and not (state.task or store.playing):
            waiting = (*still_to_call(state, app=False), *still_to_call(state, app=True))
            late = [who for who in waiting if not before.fight.place(who) or before.character(who).is_down]
            if late:
                store.do(call_initiative(store, late))

    def type(self, text: str) -> None:
        if self.field.isEnabled():
            self.field.setFocus()
            self.field.insert(text)

    def leave(self) -> bool:
        """Whether there was any question or typing to stop."""
        if self.question:
            self.cancel()
            return True
        # Not hasFocus, which is false while the keys come by way of the players' screen.
        focused = self.window().focusWidget() is self.field
        typing = focused or bool(self.field.text())
        if focused:
            self.released.emit()
        self.field.clear()
        return typing

    def _show_step(self) -> None:
        store, on = self._store, self._store.settings.keypad
        self._digits.wear(Face("123", "quiet", tip="Digits for the mouse", on=on))
        if self.question:
            return
        prompt, task = store.prompt, store.state.task
        awaited = prompt.default is None if task else bool(prompt.answers)
        verb = (prompt.step or "Dice") if task else "Initiative"
        if prompt.typing and not (task or prompt.step):  # In mid-round, letters are keys.
            self.field.show_verb("", f"{prompt.typing} · {self._actions.press('set_initiative')}")
        else:
            self.field.show_verb(verb if prompt.typing else "", prompt.typing or self._keys())
        # A number that is not wanted must be refused. If it were dropped, its Enter would take the step.
        self.field.setEnabled(bool(prompt.typing or task))
        self._keypad.setVisible(bool(prompt.typing) and (awaited or on))
        if not self._keypad.isHidden():
            self._keypad.offer("=")
        self._preview()

    def _keys(self) -> str:
        shown: dict[ActionId, str] = {"attack": "attack", "roll": "roll", "technique": "kung fu"}
        keys = ((self._actions.by_id[id].key_text, what) for id, what in shown.items())
        return "  ·  ".join(f"{key} {what}" for key, what in keys if key)

    def _usual_key(self) -> ActionId | None:
        """At Initiative, the action whose key is all that is typed."""
        typed = "" if self._store.state.task else self.field.text().strip().upper()
        return next(
            (id for id in _AT_INITIATIVE if typed and typed == self._actions.by_id[id].key_text), None
        )

    def _read(self) -> Typed:
        return read_entry(self._store.state, self.field.text(), self._store.picked)

    def _preview(self) -> None:
        text, choice = self.field.text().strip(), self._choice
        words = "Take it" if text or not choice else choice.text
        self.button.wear(Face(words, "primary" if text or choice else "normal", "Enter", tip=words))
        self.button.setEnabled(bool(text or choice))
        if id := self._usual_key():
            self.say(self._actions.by_id[id].text, "text")
        elif not text.strip("=+-"):
            calling = self._store.prompt.by_name and not self._store.playing
            self.say(
                self._lesson or ("To use a key, such as D, press Esc first." if calling else ""), "muted"
            )
        else:
            try:
                typed = self._read()
                self.say(f"{typed.preview}\n{typed.query}".strip(), "text")
            except Refusal as refusal:
                self.say(str(refusal), "muted")

    def _list(self) -> None:
        self.button.setEnabled(True)
        super()._list()

    def _typed(self) -> None:
        super()._typed()
        if not self.question:
            self._preview()

    def enter(self, finish: bool = False) -> None:
        if self.question:
            super().enter(finish)
        elif id := self._usual_key():
            self.field.clear()
            self._actions.run(id)
        elif self.field.text().strip():
            self._take_typed(finish)
        else:
            self._store.do(partial(self._take_default, finish))

    def _take_typed(self, finish: bool) -> None:
        store = self._store
        try:
            typed = self._read()
        except Refusal as refusal:
            self._point_at(refusal)
            return
        command = FinishWithDefaults(typed.command) if finish else typed.command
        if self._is_settled(typed.query) and store.do(command) and not self.question:
            self.field.clear()
            if not store.prompt.by_name:
                self.leave()

    def _take_default(self, finish: bool) -> None:
        store, choice = self._store, self._choice
        if finish and store.state.task:
            own = choice.answer if choice and choice != store.prompt.default else None
            store.dispatch(
                FinishWithDefaults(choice.command if choice and own and not callable(own) else None)
            )
        elif choice:
            store.do(asking_first(store, choice).answer)
        elif store.prompt.typing:
            raise Refusal(f"{store.prompt.typing}.")

    def _toggle_keypad(self) -> None:
        self._store.remember(keypad=not self._store.settings.keypad)
        if self.question:
            self._keypad.setVisible(self.question.keypad or self._store.settings.keypad)
            self.field.setFocus()
        self._show_step()
