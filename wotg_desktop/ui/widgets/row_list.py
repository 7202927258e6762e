"""A painted list for dialogs: one or two lines a row, a button on each, and more rows as it scrolls."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QItemSelection, QModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Face, paint_button
from wotg_desktop.ui.widgets.painted_list import Index, PaintedList, RowsModel
from wotg_desktop.ui.widgets.slips import TakesDoubleClicks

T = TypeVar("T")

_SHOWN = 300  # Characters. A row never has room for more.


class ListRow(Struct, Generic[T], frozen=True):
    value: T
    text: str
    under: str = ""  # The second line.
    aside: str = ""  # On the right.
    ink: Ink = "text"
    button: str = ""  # Clicking it, or Enter on the row, emits `acted`.


def _words(row: ListRow[Any]) -> tuple[str, str, str]:
    description = ". ".join(filter(None, (row.under, row.aside, row.button and f"Enter: {row.button}")))
    return row.text, description, f"{row.text[:_SHOWN]}\n{row.under[:_SHOWN]}".strip()


class _PagedRows(RowsModel[ListRow[Any]]):
    more: Callable[[Any], Sequence[ListRow[Any]]] | None = None

    def canFetchMore(self, parent: Index) -> bool:
        return bool(self.more and self.rows)

    def fetchMore(self, parent: Index) -> None:
        if self.more and self.rows and (rows := self.more(self.rows[-1].value)):
            self.beginInsertRows(parent, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows = [*self.rows, *rows]
            self.endInsertRows()
        else:
            self.more = None


def _button_rect(rect: QRect, row: ListRow[Any]) -> QRect:
    width, height = Face(row.button, "row").width, look.px(23)
    return QRect(rect.right() - width - look.px(5), rect.center().y() - height // 2 + 1, width, height)


class RowList(PaintedList, TakesDoubleClicks, Generic[T]):
    moved = Signal()  # The user changed the selection.
    acted = Signal(object)  # The value of the row whose button was pressed.
    _filling = True  # The selection is being set by the program.

    def __init__(self, name: str, *, lines: int = 2, several: bool = False) -> None:
        model = _PagedRows(_words)
        super().__init__(name, model)
        self.empty = ""  # Said when there are no rows.
        self._model, self._lines, self._filling, self._pressed = model, lines, False, -1
        self.setMinimumSize(look.px(120), look.px(60))
        if several:
            self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def rows(self) -> Sequence[ListRow[T]]:
        return self._model.rows

    @property
    def chosen(self) -> list[T]:
        return [self.rows[at].value for at in sorted(index.row() for index in self.selectedIndexes())]

    @property
    def current(self) -> T | None:
        return next(iter(self.chosen), None)

    def show_rows(
        self,
        rows: Sequence[ListRow[T]],
        current: T | None = None,
        more: Callable[[T], Sequence[ListRow[T]]] | None = None,
    ) -> None:
        """Selects `current`, or else the same place as before. `more` gives the rows after a value."""
        at = next((i for i, row in enumerate(rows) if row.value == current), self.currentIndex().row())
        scrolled, self._filling = self.verticalScrollBar().value(), True
        if len(rows) == len(self.rows):  # A reset would lose a click that is under way.
            self._model.rows, self._model.more = rows, more
            self.viewport().update()
        else:
            self._model.more = more
            self._model.reset(rows)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self.move_to(at)
        self._filling = False
        self.setAccessibleDescription("" if rows else self.empty)

    def add_above(self, rows: Sequence[ListRow[T]]) -> None:
        """The selection stays on its own rows."""
        self._model.beginInsertRows(QModelIndex(), 0, len(rows) - 1)
        self._model.rows = [*rows, *self.rows]
        self._model.endInsertRows()

    def move_to(self, at: int) -> None:
        if self.rows:
            index = self._model.index(min(max(at, 0), len(self.rows) - 1))
            self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)

    def step(self, by: int) -> None:
        self.move_to(self.currentIndex().row() + by)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._filling:
            self.moved.emit()

    def height_of(self, at: int) -> int:
        return look.px(29 if self._lines == 1 else 46)

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        row, whole, rect = self.rows[at], rect, rect.adjusted(0, 1, 0, -1)
        selected = self.selectionModel().isSelected(self._model.index(at))
        if selected or self.is_hovered(whole) or self._lines > 1:
            paint.box(painter, rect, "raised" if selected else "card", "accent" if selected else None, 6)
        if self.hasFocus() and at == self.currentIndex().row():
            paint.focus_ring(painter, rect, 6)
        inner = rect.adjusted(look.px(10), 0, -look.px(10), 0)
        if row.button:
            button = _button_rect(rect, row)
            paint_button(painter, button, Face(row.button, "row", ink="accent"))
            inner.setRight(button.left() - look.px(10))
        side = inner.adjusted(inner.width() // 2, 0, 0, 0)
        if width := paint.text(painter, side, row.aside, "tiny", "muted", paint.RIGHT):
            inner.setRight(inner.right() - width - look.px(10))
        text, under = (" ".join(each[:_SHOWN].split()) for each in (row.text, row.under))
        if under:
            lower = inner.adjusted(0, inner.height() // 2, 0, -look.px(4))
            paint.text(painter, lower, under, "small", "muted")
            inner.adjust(0, look.px(4), 0, -(inner.height() // 2))
        paint.text(painter, inner, text, "strong" if self._lines > 1 else "body", row.ink)

    def button_rect(self, at: int) -> QRect:
        return _button_rect(self.visualRect(self._model.index(at)), self.rows[at])

    def _button_under(self, event: QMouseEvent) -> int:
        point = event.position().toPoint()
        at = self.row_at(point)
        hit = at >= 0 and self.rows[at].button and self.button_rect(at).contains(point)
        return at if hit and event.button() == Qt.MouseButton.LeftButton else -1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._button_under(event)
        super().mousePressEvent(event)

    def repeatable_at(self, point: QPoint) -> object:
        return self.rows[at].value if (at := self.row_at(point)) >= 0 else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._button_under(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, -1
        if pressed >= 0 and pressed == self._button_under(event):
            self.acted.emit(self.rows[pressed].value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = self.currentIndex().row()
        if event.key() in ENTER_KEYS and at >= 0 and self.rows[at].button:
            self.acted.emit(self.rows[at].value)
        elif event.key() in ENTER_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with paint.begin(self.viewport()) as painter:
                rect, inset = self.viewport().rect(), look.px(18)
                paint.box(painter, rect, "card", "text" if self.hasFocus() else None, 8)
                painter.setFont(look.font())
                painter.setPen(look.colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(rect.adjusted(inset, 0, -inset, 0), flags, self.empty)
