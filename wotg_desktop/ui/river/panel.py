"""The River panel: the roll above, the log below, and the picker or the resume card over them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.choices_view import sample_hint
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.river.announcer import Announcer
from wotg_desktop.ui.river.log_card import LogCard
from wotg_desktop.ui.river.roll_card import RollCard
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, Scroller, column, row
from wotg_desktop.ui.widgets.splitter import GAP
from wotg_desktop.ui.widgets.text import Label

if TYPE_CHECKING:
    from wotg_desktop.ui.river.picker import Picker

_LEAST_LOG = 96


class _Hint(Card):
    def __init__(self, dismiss: Callable[[], None], parent: QWidget) -> None:
        super().__init__("water", None, parent)
        self.words = Label("", "small", wrap=True)
        layout = row((self.words, 1), Button(Face("Hide hints", "quiet"), dismiss))
        layout.setContentsMargins(12, 6, 6, 6)
        self.setLayout(layout)


class RiverPanel(QWidget):
    keys_freed = Signal()  # No text is being typed any more.

    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self.roll, self.log = RollCard(store, actions), LogCard(store, actions)
        self.roll.setParent(self)
        self.log.setParent(self)
        self.announcer = Announcer(self, store)
        self._hint: _Hint | None = None
        self._picker: Picker | None = None
        self._resume: Card | None = None
        self._asked_of: Campaign | None = None
        self.roll.entry.finished.connect(self.keys_freed)
        store.asked.connect(self._ask)
        store.logged.connect(self._answered)
        store.said.connect(self._said)
        store.changed.connect(self._changed)
        self.roll.refreshed.connect(self.announcer.changed)
        self._show_hint()

    @property
    def picker(self) -> "Picker":
        """Made on first use, which keeps start-up quick."""
        from wotg_desktop.ui.river.picker import Picker

        if self._picker is None:
            self._picker = Picker(self._store, self)
            self._picker.closed.connect(self.keys_freed)
            self._picker.closed.connect(self._place_soon)
        return self._picker

    @property
    def _asking(self) -> bool:
        return bool(self._picker and self._picker.question)

    def show_resume(self, paragraphs: list[tuple[str, str]]) -> None:
        self._resume = Card("panel", "accent", self)
        labels = [
            w for head, text in paragraphs for w in (Label(head, "caps", "muted"), Label(text, wrap=True))
        ]
        go = Button(Face("Carry on", "primary", "Enter"), self.dismiss)
        parts = (Label("Where you stopped", "title"), (Scroller(column(*labels, None)), 1), row(None, go))
        self._resume.setLayout(column(*parts, margin=12))
        self._place()
        self._resume.show()

    def dismiss(self) -> bool:
        """Close whatever lies over the panel, and say whether anything did."""
        covered = bool(self._asking or self._resume)
        if self._asking:
            self.picker.dismiss()
        if self._resume:
            self._resume.hide()
            self._resume.deleteLater()
            self._resume = None
        return covered

    def _answered(self) -> None:
        """A note goes in the log and leaves the campaign as it was, yet its question is done with."""
        self._asked_of = None

    def _changed(self) -> None:
        """A click on someone else turns an open question to them. Any other change closes it."""
        question = self.picker.question if self._asking else None
        self.dismiss()
        self._show_hint()
        if question and (again := question.again) and self._store.state is self._asked_of:
            typed = self.picker.field.text()
            self._store.do(again if question.free_text else lambda: replace(again(), text=typed))

    def _show_hint(self) -> None:
        store = self._store
        wanted = store.settings.hints and not store.playing
        words = sample_hint(store.state, self._actions.press("attack")) if wanted else ""
        if words and not self._hint:
            self._hint = _Hint(self._hide_hints, self)
            self._hint.lower()
        if self._hint:
            self._hint.words.show_text(words)
            self._hint.setVisible(bool(words))
        self._place_soon()

    def _hide_hints(self) -> None:
        self._store.remember(hints=False)
        self.keys_freed.emit()
        self._show_hint()

    def _ask(self, question: Question) -> None:
        self._asked_of = self._store.state
        self.picker.ask(question)
        self._place()
        self.picker.show()
        self.picker.raise_()
        if not self.isActiveWindow():
            self.window().activateWindow()
        self.picker.field.setFocus()

    def _said(self, text: str, refused: bool) -> None:
        if refused:
            (self.picker if self._asking else self.roll.entry).say(text)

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
        """The log takes what the roll leaves. The picker covers the log in a roll, and else the card."""
        width, least = self.width(), min(look.px(_LEAST_LOG), self.height() // 5)
        hint = self._hint if self._hint and not self._hint.isHidden() else None
        hinting = hint.heightForWidth(width) + GAP if hint else 0
        below = max(least, hinting + self.log.minimumSizeHint().height())
        y = self.roll.height_within(width, self.height() - below - GAP) + GAP
        self.roll.setGeometry(0, 0, width, y - GAP)
        if self._asking and self._store.state.task:
            height = self.height() - y
            if (wanted := self.picker.wanted_height(width)) > height:
                # It covers the buttons above the log whole, or not at all.
                height = min(max(wanted, self.height() - self.roll.entry.y() + 4), self.height())
            self.picker.setGeometry(0, self.height() - height, width, height)
        elif self._asking:
            height = max(self.picker.wanted_height(width), y - GAP)
            if height + GAP + below <= self.height():  # The log moves down, so that its newest lines show.
                y = height + GAP
            else:
                height = self.height()
            self.picker.setGeometry(0, 0, width, height)
        if hint:
            hint.setGeometry(0, y, width, hinting - GAP)
        self.log.setGeometry(0, y + hinting, width, self.height() - y - hinting)
        if self._resume:
            self._resume.setGeometry(self.rect())
