"""Asks an action's short question inside the window, so that no dialog interrupts a fight."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from wotg_desktop.game.compound import FinishWithDefaults
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.prompts.choices import Answer, Question
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.rolling.groups import GroupCheck
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.actions.keyboards import latin_text
from wotg_desktop.ui.river.heading import PanelTitle
from wotg_desktop.ui.river.rest_of_word import PARTINGS, RestOfWord
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import keypad
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.option_list import ROW_HEIGHT, OptionList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field, Label

_TEXT = "text"
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Picker(Card):
    closed = Signal()

    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__("panel", "accent", parent)
        self._store = store
        self.question: Question | None = None
        self._title = PanelTitle()
        self._note = Label("", "small", "muted", wrap=True)
        self._message = Label("", "small", "danger", wrap=True)
        self.field = Field("Answer")
        self._keypad = keypad.Keypad(keypad.SIGNS)
        self.list = OptionList("Options")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._ok = Button(Face("OK", "primary", "Enter"), self._take)
        heading = row((self._title, 1), Button(Face("Cancel", "quiet", "Esc"), self._cancel))
        parts = (
            heading,
            self._note,
            row((self.field, 1), self._ok),
            self._keypad,
            self._message,
            (self.list, 1),
        )
        self._column = column(*parts, margin=12)
        self.setLayout(self._column)
        self.inputs = SavedInputs(self, store, FormKind("question", lambda state, title: title, self._given))
        self._text_given = ""
        self.field.textChanged.connect(self._typed)
        self.field.installEventFilter(self)
        self._keypad.pressed.connect(self._press)
        self.list.chosen.connect(self._chosen)
        self.list.toggled.connect(self._toggle)
        self.hide()

    def ask(self, question: Question) -> None:
        self._forget()
        self.field.setText(question.text)
        if question.free_text:
            self._text_given, self.inputs.form.key = question.text, question.title
            self.inputs.bind(_TEXT, self.field)
            self.inputs.fill()
        self.question = question
        self._title.show_text(question.title)
        self._note.show_or_hide(question.note)
        self._keypad.setVisible(question.keypad)
        self._keypad.offer(keypad.SIGNS, question.sums)
        self.field.setPlaceholderText(question.placeholder)
        self.field.setAccessibleName(question.title)
        self.field.selectAll()
        if question.prose and self.inputs.form.drafts:
            self.field.end(False)
        self.list.marked = list(question.marked) if question.several else None
        self._list()

    def wanted_height(self, width: int) -> int:
        rows = min(max(len(self.list.options), 2), 10) * look.px(ROW_HEIGHT)
        note = self._note.heightForWidth(width - 24) + 6 if self._note.text() else 0
        title = self._title.heightForWidth(width - look.px(110))
        return title + look.px(69 if self._keypad.isHidden() else 104) + note + rows + 12

    def dismiss(self) -> None:
        if self.question:
            self._forget()
            self.closed.emit()
            self.hide()

    def _given(self, state: Campaign, title: str) -> Texts:
        return {_TEXT: self._text_given}

    def _forget(self) -> None:
        """Free text stays behind as a draft, for when the same question is asked again."""
        self.question = None
        if self.inputs.widgets:
            self.inputs.unbind(_TEXT)

    def _cancel(self) -> None:
        if self.inputs.widgets:
            self.inputs.form.discard()
        self.dismiss()

    def say(self, text: str) -> None:
        self._tell(text, "danger")

    def _tell(self, text: str, ink: Ink) -> None:
        """Below the options if there are any, so that none of them moves."""
        self._message.show_or_hide(text, ink)
        if text:
            self._column.removeWidget(self._message)
            self._column.insertWidget(
                self._column.indexOf(self.list) + bool(self.list.options), self._message
            )

    def _list(self) -> None:
        assert self.question
        try:
            options = self.question.options(self.field.text())
            nothing = self.field.text().strip() and not options and not self.question.keypad
            self.list.show_options(options)
            self._tell("Nothing matches." if nothing else "", "muted")
        except Refusal as refusal:
            self.list.show_options(())
            self.say(str(refusal))
        named = [
            each.id for each in filter(None, [self.list.current]) if each.id and self.field.text().strip()
        ]
        marked = len({*self.list.marked, *named}) if self.list.marked else 0
        self._ok.wear(Face(f"OK, {marked} chosen" if marked else "OK", "primary", "Enter"))

    def _typed(self) -> None:
        if not (question := self.question):
            return
        if question.several and self.field.text().endswith((",", "，")):
            self._toggle(self.list.currentIndex().row())
            return
        self._list()
        if question.instant and self.field.text() and len(self.list.options) == 1:
            word, letter = self.list.options[0].text.split()[-1], self.field.text()[-1]
            given, before = self.field.text(), self._store.state
            self._take()
            self.field.selectAll()
            begun = letter.isalpha() and word.casefold().startswith(letter.casefold())
            if begun and (holder := QApplication.focusWidget()):
                taken, after = self._store.state is not before, self._moment()
                RestOfWord(holder, word[1:], partial(self._go_on, question, given, taken, after))

    def _moment(self) -> object:
        return self._store.state, self._store.selection

    def _go_on(
        self, question: Question, given: str, taken: bool, after: object, typed: str, key: str
    ) -> Callable[[], None] | None:
        if not question.longer or self._moment() != after:
            return None
        if typed.endswith(PARTINGS):  # After a whole word, an A is "and".
            goes_on = key in "0123456789+-jcgws" or (key == "a" and typed[0].isalpha())
        else:  # Where dice can be typed, a digit is one of those.
            goes_on = key.isdigit() and not self._store.prompt.typing
        return partial(self._ask_longer, question.longer, given + typed + key, taken) if goes_on else None

    def _ask_longer(self, question: Question, text: str, taken: bool) -> None:
        """The letter's answer is taken back, so that the whole line is read as one."""
        if not taken or self._store.do(self._store.undo):
            self._store.say("")
            self._store.do(replace(question, text=text))
            self.field.end(False)

    def _press(self, key: str) -> None:
        self.field.setText(keypad.typed("" if self.field.hasSelectedText() else self.field.text(), key))

    def _toggle(self, index: int) -> None:
        marked, options = self.list.marked, self.list.options
        if marked is not None and 0 <= index < len(options) and (id := options[index].id):
            self.list.marked = [each for each in marked if each != id] if id in marked else [*marked, id]
        searching = bool(self.field.text().strip(",，"))
        self.field.clear()
        self._list()
        if not searching:
            self.list.move_to(index)

    def _chosen(self, index: int) -> None:
        self.list.move_to(index)
        if self.list.marked and self.list.options[index].id:
            self._toggle(index)
        else:
            self._take()

    def _take(self, finish: bool = False) -> None:
        question, option, marked = self.question, self.list.current, self.list.marked
        if question and question.several and marked:
            named = [option.id] if option and option.id and self.field.text().strip() else []
            answer: Answer = partial(question.several, tuple(dict.fromkeys(marked + named)))
        elif option and not option.why:
            answer = option.answer
        else:
            if option:
                self.say(f"{option.why.rstrip('.')}.")
            return
        form = self.inputs.form
        if self.inputs.widgets and isinstance(answer, Command):
            self._store.autosave.discard_after(answer, form)
        used = list(form.drafts.values()) if self.inputs.widgets else []
        # A change to the campaign closes the picker, and a further question replaces this one.
        if self._store.do(partial(self._finishing, answer) if finish else answer):
            self._store.autosave.discard(used)
            if self.question is question:
                self.dismiss()

    def _finishing(self, answer: Answer) -> Answer:
        while callable(answer):
            answer = answer()
        return FinishWithDefaults(answer) if isinstance(answer, Attack | RollSkill | GroupCheck) else answer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A question that one letter answers takes the key's Latin letter, on any keyboard."""
        if not (isinstance(event, QKeyEvent) and self.question and self.question.instant):
            return False
        if event.type() != QEvent.Type.KeyPress or latin_text(event) == event.text():
            return False
        self.field.insert(latin_text(event))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._take(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif step := _STEPS.get(Qt.Key(event.key())):
            self.list.move_to(self.list.currentIndex().row() + step)
        elif not self.field.hasFocus() and event.text().isprintable():
            self.field.setFocus()
            self.field.insert(event.text())
