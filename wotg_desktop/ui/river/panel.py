"""The River panel reads like a chat: the log, the roll in hand, and then the line, which never moves."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.choices_view import sample_hint
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.river.announcer import Announcer
from wotg_desktop.ui.river.log_card import LogCard
from wotg_desktop.ui.river.question_card import QuestionCard
from wotg_desktop.ui.river.roll_card import RollCard
from wotg_desktop.ui.river.table_line import TableLine
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, Scroller, column, row
from wotg_desktop.ui.widgets.splitter import GAP
from wotg_desktop.ui.widgets.text import Label

_LEAST_LOG, _LEAST_SHEET, _LOW = 76, 50, 545
_IN_A_ROLL = 560  # The height of the roll with the line. It is the same at every step, so that no chip moves.


class _Hint(Card):
    def __init__(self, dismiss: Callable[[], None], parent: QWidget) -> None:
        super().__init__("water", None, parent)
        self.words = Label("", "small", wrap=True)
        layout = row((self.words, 1), Button(Face("Hide hints", "quiet"), dismiss))
        layout.setContentsMargins(12, 6, 6, 6)
        self.setLayout(layout)


class _Hand(Card):
    """Behind the roll and the line, which the panel places."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class RiverPanel(QWidget):
    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self.log = LogCard(store, actions)
        self.log.setParent(self)
        self._hand = _Hand(parent=self)
        self.roll, self.question = RollCard(store, actions), QuestionCard(self)
        self.line = TableLine(store, actions, self.question)
        self.line.setContentsMargins(12, 6, 12, 2)
        self.roll.setParent(self._hand)
        self.line.setParent(self._hand)
        self.announcer = Announcer(self, store)
        self._hint: _Hint | None = None
        self._resume: Card | None = None
        self._guest: QWidget | None = None  # It has the log's place,
        self._guest_has_all = False  # and perhaps the card's too.
        self._tight = False  # In one column, the card leaves room for what is above it.
        self._asked_of: Campaign | None = None
        self._question_height = 0  # It only grows while one question is open, so that no answer moves.
        store.asked.connect(self._ask)
        store.logged.connect(self._answered)
        store.said.connect(self._said)
        store.changed.connect(self._changed)
        self.line.relisted.connect(self._place_soon)
        self.roll.offered.connect(self.line.offer)
        self.roll.refresh()
        self.roll.refreshed.connect(self.announcer.changed)
        self._show_hint()

    def lend(self, guest: QWidget | None, *, whole: bool, tight: bool) -> None:
        self._tight = tight
        self._guest, self._guest_has_all = guest, whole and guest is not None
        self.log.setHidden(guest is not None)
        if guest:
            guest.lower()
        self._place()

    def show_resume(self, paragraphs: list[tuple[str, str]]) -> None:
        self._resume = Card("panel", "accent", self)
        labels = [
            w for head, text in paragraphs for w in (Label(head, "caps", "muted"), Label(text, wrap=True))
        ]
        go = Button(Face("Carry on", "primary", "Enter"), self.close_resume)
        parts = (Label("Where you stopped", "title"), (Scroller(column(*labels, None)), 1), row(None, go))
        self._resume.setLayout(column(*parts, margin=12))
        self._place()
        self._resume.show()

    def close_resume(self) -> bool:
        """Whether it was showing."""
        card, self._resume = self._resume, None
        if card:
            card.hide()
            card.deleteLater()
        return card is not None

    def _answered(self) -> None:
        """A note goes in the log and leaves the campaign as it was, yet its question is done with."""
        self._asked_of = None

    def _changed(self) -> None:
        """A click on someone else turns an open question to them. Any other change closes it."""
        question, typed = self.line.question, self.line.field.text()
        self.line.dismiss()
        self.close_resume()
        self._show_hint()
        if question and (again := question.again) and self._store.state is self._asked_of:
            self._store.do(again if question.free_text else lambda: replace(again(), text=typed))
        elif question and question.keypad and typed != question.text and not self.line.taking:
            self.line.say(f"{question.verb} “{typed}” was not taken.", "warning")

    def _show_hint(self) -> None:
        store = self._store
        wanted = store.settings.hints and not store.playing
        words = sample_hint(store.state, self._actions.press("attack")) if wanted else ""
        if words and not self._hint:
            self._hint = _Hint(self._hide_hints, self)
            self._hint.stackUnder(self._hand)
        if self._hint:
            self._hint.words.show_text(words)
            self._hint.setVisible(bool(words))
        self._place_soon()

    def _hide_hints(self) -> None:
        self._store.remember(hints=False)
        self.line.released.emit()
        self._show_hint()

    def _ask(self, question: Question) -> None:
        self._asked_of, self._question_height = self._store.state, 0
        self.close_resume()
        self.line.ask(question)
        self._place()
        if not self.isActiveWindow():
            self.window().activateWindow()

    def _said(self, text: str, refused: bool) -> None:
        if refused:
            self.line.say(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(look.px(300), 400), look.px(200))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()
        self.roll.updateGeometry()  # What wraps may now need another height.

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def _place_soon(self) -> None:
        """Qt joins this with the cards' own requests, so they are measured once before the next paint."""
        QCoreApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))

    def _place(self) -> None:
        """The log takes what the roll leaves. A question covers the log in a roll, and else its card."""
        width, height, state = self.width(), self.height(), self._store.state
        rolling = state.task is not None and not self._guest_has_all
        self.roll.be_low(height < look.px(_LOW))
        hint = self._hint if self._hint and not self._hint.isHidden() else None
        hinting = hint.heightForWidth(width) + GAP if hint else 0
        line, roll = self.line.sizeHint().height(), self.roll.wanted_height(width)
        most = height - min(look.px(_LEAST_LOG), height // 6) - GAP
        if self._guest_has_all:
            roll = 0
        elif self._guest and (rolling or state.critical):
            most = height
        elif self._tight:
            roll = min(roll, height * 11 // 20 if self.roll.clash.parts else height * 2 // 5)
        if self.line.question:
            self._question_height = max(self._question_height, self.question.wanted_height(width))
        asking = min(self._question_height, height - line) if self.line.question else 0
        top = height - min(look.px(_IN_A_ROLL) if rolling else max(roll, asking) + line, most)
        if self._guest and not self._guest_has_all and top < look.px(_LEAST_SHEET):
            top = 0
        self._hand.setGeometry(0, top, width, height - top)
        self.roll.setGeometry(0, 0, width, max(height - top - line, 0))
        self.line.setGeometry(0, height - top - line, width, line)
        if rolling:
            self.question.setGeometry(0, 0, width, max(asking, top - GAP))
        else:
            start = min(top, height - line - asking)
            self.question.setGeometry(0, start, width, height - line - start)
        crowded = top - GAP - hinting < self.log.minimumSizeHint().height()
        (self._guest or self.log).setGeometry(0, 0, width, max(top - GAP - (0 if crowded else hinting), 0))
        if hint:
            hint.setGeometry(0, max(top - hinting, 0), width, hinting - GAP)
        if self._resume:
            self._resume.setGeometry(self.rect())
