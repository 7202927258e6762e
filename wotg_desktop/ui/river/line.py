"""The line, in which every question is answered, with the main button. Nothing changes before Enter."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.compound import FinishWithDefaults
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.line.attack import AttackLine
from wotg_desktop.game.line.words import Unfinished, Unread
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
from wotg_desktop.ui.river.line_field import HEIGHT, LineField
from wotg_desktop.ui.river.question_card import QuestionCard
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import keypad
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import MessageLine

_TEXT = "text"
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_BUTTON = 148  # Its width never changes, so that it stays under the pointer.


def _finishing(answer: Answer) -> Answer:
    while callable(answer):
        answer = answer()
    rolls = isinstance(answer, Attack | AttackLine | RollSkill | GroupCheck)
    return FinishWithDefaults(answer) if rolls and isinstance(answer, Command) else answer


class Line(QWidget):
    released = Signal()  # It has given up the keyboard, so letters are keys again.
    relisted = Signal()  # The question's card has come, gone or changed.

    def __init__(self, store: Store, card: QuestionCard) -> None:
        super().__init__()
        self._store, self.card = store, card
        self.question: Question | None = None
        self._queried: str | None = None  # The text that has been asked about once.
        self._unread: Refusal | None = None
        self._text_given = ""
        self.taking = False  # Its own answer is being carried out.
        self.field = LineField()
        self._keypad = keypad.Keypad(f"={keypad.SIGNS}")
        self._keypad.hide()
        self._message = MessageLine()
        self.button = Button("", self.enter)
        self.button.setFixedSize(look.px(_BUTTON), look.px(HEIGHT))
        self._row = row((self.field, 1), self.button)
        self.setLayout(column(self._keypad, self._row, self._message, gap=4))
        self.inputs = SavedInputs(self, store, FormKind("question", lambda state, title: title, self._given))
        self.field.textChanged.connect(self._typed)
        self._keypad.pressed.connect(self._press)
        card.list.chosen.connect(self._chosen)
        card.list.toggled.connect(self._mark)
        card.cancelled.connect(self.cancel)

    def ask(self, question: Question) -> None:
        self._forget()
        self.field.setEnabled(True)
        self.field.setText(question.text)
        if question.free_text:
            self._text_given, self.inputs.form.key = question.text, question.title
            self.inputs.bind(_TEXT, self.field)
            self.inputs.fill()
        self.question, self._queried = question, None
        self.card.ask(question)
        self._keypad.setVisible(question.keypad)
        if question.keypad:
            self._keypad.offer(keypad.SIGNS if question.sums else "")
        self.field.show_verb(question.verb, question.placeholder)
        self.field.setAccessibleName(question.title)
        self.field.selectAll()
        if (question.prose and self.inputs.form.drafts) or question.text.endswith(" "):
            self.field.end(False)
        self._list()
        self.card.show()
        self.card.raise_()
        self.field.setFocus()

    def dismiss(self) -> None:
        if self.question:
            self._forget()
            self.field.clear()
            self.field.setAccessibleName("The line")
            self.released.emit()
            self.card.hide()
            self.relisted.emit()

    def cancel(self) -> None:
        if self.inputs.widgets:
            self.inputs.form.discard()
        self.dismiss()

    def say(self, text: str, ink: Ink = "danger") -> None:
        self._message.show_or_hide(text, ink)

    def _given(self, state: Campaign, title: str) -> Texts:
        return {_TEXT: self._text_given}

    def _forget(self) -> None:
        """Free text stays behind as a draft, for when the same question is asked again."""
        self.question = None
        if self.inputs.widgets:
            self.inputs.unbind(_TEXT)

    def _list(self) -> None:
        assert self.question
        text, self._unread = self.field.text(), None
        try:
            options = self.question.options(text)
        except Refusal as refusal:
            options, self._unread = (), refusal
        self.card.offer(options)
        nothing = "Nothing matches." if text.strip() and not options and not self.question.keypad else ""
        query = current.query if text and (current := self.card.list.current) else ""
        self.say(str(self._unread or "") or nothing or query or self.question.help, "muted")
        self.button.wear(Face("Take it", "primary" if options else "normal", "Enter"))
        self.relisted.emit()

    def _typed(self) -> None:
        self._queried = None
        if question := self.question:
            self._list()
            if question.instant and self.field.text() and len(self.card.list.options) == 1:
                self._take()
                self.field.selectAll()

    def _press(self, key: str) -> None:
        self.field.setText(keypad.typed("" if self.field.hasSelectedText() else self.field.text(), key))

    def _mark(self, index: int) -> None:
        if mark := self.card.list.options[index].mark:
            self.field.setText(mark())

    def _chosen(self, index: int) -> None:
        options = self.card.list.options
        if options[index].mark is not None and any(each.on and each.mark is not None for each in options):
            self._mark(index)
        else:
            self._move_to(index)
            self._take()

    def _move_to(self, index: int) -> None:
        """To point at an answer is to be sure of it."""
        self.card.list.move_to(index)
        self.card.look_ahead()
        self._queried = self.field.text()

    def _is_settled(self, query: str) -> bool:
        """A doubt is put once, and the same text with another Enter answers it."""
        text, asked = self.field.text(), self._queried
        self._queried = text
        if query and asked != text:
            self.say(f"{query} Enter again to take it.", "warning")
        return not query or asked == text

    def _point_at(self, refusal: Refusal) -> None:
        if isinstance(refusal, Unfinished):
            self.field.setText(f"{self.field.text().rstrip()} ")
        self.say(str(refusal))
        if isinstance(refusal, Unread):
            self.field.setSelection(refusal.start, refusal.end - refusal.start)

    def enter(self, finish: bool = False) -> None:
        self._take(finish)

    def _take(self, finish: bool = False) -> None:
        question, option = self.question, self.card.list.current
        if self._unread:
            self._point_at(self._unread)
        elif option and option.why:
            self.say(f"{option.why.rstrip('.')}.")
        elif option and self._is_settled(option.query):
            answer, form = option.answer, self.inputs.form
            if self.inputs.widgets and isinstance(answer, Command):
                self._store.autosave.discard_after(answer, form)
            used = list(form.drafts.values()) if self.inputs.widgets else []
            # A change to the campaign closes the question, and a further question replaces it.
            self.taking = True
            taken = self._store.do(partial(_finishing, answer) if finish else answer)
            self.taking = False
            if taken:
                self._store.autosave.discard(used)
                if self.question is question:
                    self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if not self.question:
            event.ignore()
        elif event.key() in ENTER_KEYS:
            self.enter(bool(held & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() == Qt.Key.Key_Escape:
            self.cancel()
        elif (step := _STEPS.get(Qt.Key(event.key()))) and not held:
            self._move_to(self.card.list.currentIndex().row() + step)
        else:
            event.ignore()
