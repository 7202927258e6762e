"""The River panel's title. A long one gets smaller and wraps, so that its end is never lost."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.widgets.text_metrics import width_of, wrapped

_MOST_LINES = 4


class PanelTitle(Label):
    def __init__(self) -> None:
        super().__init__("", "title")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def lines(self, width: int) -> tuple[str, tuple[str, ...]]:
        """The role of its font, and its lines."""
        if width_of(self.text(), "title") <= width:
            return "title", (self.text(),)
        lines = wrapped(self.text(), "subtitle", max(width, 40), look.scale)
        if lines[_MOST_LINES:]:
            rest = " ".join(lines[_MOST_LINES - 1 :])
            end = look.metrics("subtitle").elidedText(rest, Qt.TextElideMode.ElideLeft, width - 2)
            lines = (*lines[: _MOST_LINES - 1], end)
        return "subtitle", lines

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        role, lines = self.lines(width)
        return max(len(lines) * look.height(role), look.height("title"))

    def sizeHint(self) -> QSize:
        return QSize(0, look.height("title"))

    def paintEvent(self, event: QPaintEvent) -> None:
        role, lines = self.lines(self.width())
        step = look.height(role)
        top = (self.height() - len(lines) * step) // 2
        with paint.begin(self) as painter:
            for index, words in enumerate(lines):
                paint.text(painter, QRect(0, top + index * step, self.width(), step), words, role)
