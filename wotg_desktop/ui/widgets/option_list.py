"""A painted list of options, each with a hint, a warning or the reason that it cannot be taken."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QPointF,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QMouseEvent, QPainter

from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.painted_list import PaintedList, RowsModel

ROW_HEIGHT = 27


def _words(option: Choice) -> tuple[str, str, str]:
    notes = "\n".join(filter(None, (option.hint, option.why, option.warning)))
    return option.text, f"{notes}\n{option.key}".strip(), f"{option.text}\n{notes}".strip()


class OptionList(PaintedList):
    chosen = Signal(int)  # A click on a row.
    toggled = Signal(int)  # A click on a row's mark, or with Ctrl or Shift.

    def __init__(self, name: str) -> None:
        model = RowsModel(_words)
        super().__init__(name, model)
        self._model = model
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        # It may lie over other text, so its card paints below it.
        self.viewport().setAutoFillBackground(False)

    @property
    def options(self) -> Sequence[Choice]:
        return self._model.rows

    @property
    def current(self) -> Choice | None:
        row = self.currentIndex().row()
        return self.options[row] if 0 <= row < len(self.options) else None

    def show_options(self, options: Sequence[Choice], current: int | None = None) -> None:
        """The current one is the first that can be taken, unless it is given."""
        self._model.reset(options)
        self.move_to(next((i for i, o in enumerate(options) if not o.why), 0) if current is None else current)

    def move_to(self, row: int) -> None:
        if self.options:
            self.setCurrentIndex(self._model.index(row % len(self.options)))

    def height_of(self, at: int) -> int:
        return look.px(ROW_HEIGHT)

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        option = self.options[at]
        if at == self.currentIndex().row():
            paint.box(painter, rect, "raised", "text" if self.hasFocus() else "accent", 6)
        elif self.is_hovered(rect):
            paint.box(painter, rect, "card", None, 6)
        inner = rect.adjusted(look.px(9), 0, -look.px(9), 0)
        if option.mark:
            centre = QPointF(inner.x() + look.px(6), rect.center().y() + 1)
            paint.pip(painter, centre, look.px(6), "accent" if option.on else "muted", option.on)
            inner.setLeft(inner.left() + look.px(22))
        if key := paint.text(painter, inner, option.key, "tiny", "muted", paint.RIGHT):
            inner.setRight(inner.right() - key - look.px(10))
        ink: Ink = "muted" if option.why else "accent" if option.on else "text"
        taken = paint.text(painter, inner, option.text, "strong" if option.on else "body", ink)
        inner.setLeft(inner.left() + taken + look.px(10))
        note = option.why or option.warning or option.hint
        ink = "warning" if note == option.warning else "muted"
        emblems.signed_text(painter, inner, emblems.with_room_for_signs(note), ink)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        row = self.row_at(event.position().toPoint())
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            on_mark = event.position().x() < look.px(28)
            marking = on_mark or event.modifiers() != Qt.KeyboardModifier.NoModifier
            several = marking and self.options[row].mark
            (self.toggled if several else self.chosen).emit(row)
