"""A question with a line of its own, for where the table's line is not in sight."""

from PySide6.QtWidgets import QWidget

from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.models.store import Store
from wotg_desktop.ui.river.line import Line
from wotg_desktop.ui.river.question_card import QuestionCard
from wotg_desktop.ui.widgets.frames import Card, column


class Picker(Card):
    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__("panel", None, parent)
        self._card = QuestionCard()
        self.line = Line(store, self._card)
        self.line.setContentsMargins(12, 0, 12, 0)
        self.setLayout(column((self._card, 1), self.line))
        self.line.relisted.connect(self._follow)
        self.hide()

    def ask(self, question: Question) -> None:
        self.line.ask(question)
        self.raise_()

    def _follow(self) -> None:
        self.setVisible(self.line.question is not None)

    def wanted_height(self, width: int) -> int:
        return self._card.wanted_height(width) + self.line.sizeHint().height() + 6
