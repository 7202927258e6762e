"""A question with no dice in hand: what has happened, and each answer with its cost and its chance."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.frames import Card, column
from wotg_desktop.ui.widgets.option_list import ROW_HEIGHT, OptionList
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.widgets.text_metrics import width_of, wrapped

_LINE, _MOST_LINES = 16, 3


class Answers(OptionList):
    """It never scrolls, and a note that does not fit beside its answer goes below it."""

    def __init__(self) -> None:
        super().__init__("Choices")
        self.setUniformItemSizes(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def _below(self, option: Choice) -> tuple[str, ...]:
        note, room = _note(option), self.width() - look.px(18)
        beside = room - width_of(option.text) - width_of(option.key, "small_strong") - look.px(22)
        if width_of(note, "small") <= beside:
            return ()
        lines = wrapped(note, "small", room, look.scale)
        return (
            (*lines[: _MOST_LINES - 1], " ".join(lines[_MOST_LINES - 1 :])) if lines[_MOST_LINES:] else lines
        )

    def height_of(self, at: int) -> int:
        return look.px(ROW_HEIGHT) + look.px(_LINE) * len(self._below(self.options[at]))

    def fit(self) -> None:
        self.setFixedHeight(sum(map(self.height_of, range(len(self.options)))))
        self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit()

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        option, px = self.options[at], look.px
        current = at == self.currentIndex().row()
        if current or self.is_hovered(rect):
            paint.box(painter, rect, "raised", "muted" if current else None, 6)
        line = QRect(rect.x() + px(9), rect.y(), rect.width() - px(18), px(ROW_HEIGHT))
        rest = QRect(line)
        if chance := paint.text(painter, line, option.key, "small_strong", "gold", paint.RIGHT):
            rest.setRight(line.right() - chance - px(10))
        taken = paint.text(painter, rest, option.text, "body", "muted" if option.why else "text")
        ink: Ink = "warning" if option.warning and not option.why else "muted"
        below = self._below(option)
        if not below:
            emblems.signed_text(painter, rest.adjusted(taken + px(10), 0, 0, 0), _note(option), ink)
        for index, words in enumerate(below):
            y = line.bottom() - px(3) + index * px(_LINE)
            emblems.signed_text(painter, QRect(line.x(), y, line.width(), px(_LINE)), words, ink)


def _note(option: Choice) -> str:
    return emblems.with_room_for_signs(" · ".join(filter(None, (option.why or option.warning, option.hint))))


class Decision(Card):
    def __init__(self) -> None:
        super().__init__("card", "accent")
        self._question = Label("", "strong", wrap=True)
        self._question.setContentsMargins(look.px(9), look.px(3), look.px(9), look.px(3))
        self.answers = Answers()
        self.setLayout(column(self._question, self.answers, gap=2, margin=5))
        self.hide()

    def ask(self, question: str, answers: Sequence[Choice]) -> None:
        if question or answers:
            self._question.show_or_hide(question)
            self.answers.show_options(answers, -1)
            self.answers.setVisible(bool(answers))
            self.answers.fit()
            self.updateGeometry()  # Now, or else the roll's card is measured with the height that this had.
        self.setVisible(bool(question or answers))
