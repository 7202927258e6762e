"""What the line is asking: its title, the answers that fit the text so far, and what taking one would do."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.views.clash_view import ClashView, view_ahead
from wotg_desktop.ui.river.clash_board import ClashBoard
from wotg_desktop.ui.river.heading import PanelTitle
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.option_list import ROW_HEIGHT, OptionList
from wotg_desktop.ui.widgets.text import Label

_MARGIN, _MOST_ROWS = 12, 10


class QuestionCard(Card):
    cancelled = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("panel", "accent", parent)
        self._title = PanelTitle()
        self._note = Label("", "small", "muted", wrap=True)
        self.ahead = ClashBoard()
        self.list = OptionList("Options")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setMinimumHeight(1)
        self._asked: Question | None = None
        heading = row((self._title, 1), Button(Face("Cancel", "quiet", "Esc"), self.cancelled.emit))
        self.setLayout(column(heading, self._note, self.ahead, (self.list, 1), margin=_MARGIN))
        self.hide()

    def ask(self, question: Question) -> None:
        self._asked = question

    def offer(self, options: Sequence[Choice]) -> None:
        marked = next((at for at, each in enumerate(options) if each.on and each.mark is not None), None)
        self.list.show_options(options, marked)
        self.look_ahead()

    def look_ahead(self) -> None:
        ahead = option.ahead if (option := self.list.current) else None
        self.ahead.show_view(view_ahead(ahead) if ahead else ClashView())
        if asked := self._asked:  # Its title and its note are about the usual people.
            others = bool(option and option.for_others)
            self._title.show_text(asked.verb if others else asked.title)
            self._note.show_or_hide("As typed, not yet taken." if ahead else "" if others else asked.note)

    def wanted_height(self, width: int) -> int:
        rows = min(max(len(self.list.options), 2), _MOST_ROWS) * look.px(ROW_HEIGHT)
        note = self._note.heightForWidth(width - 2 * _MARGIN) + 6 if self._note.text() else 0
        ahead = 0 if self.ahead.isHidden() else self.ahead.maximumHeight() + 6
        return self._title.heightForWidth(width - look.px(110)) + note + ahead + rows + 2 * _MARGIN + 8
