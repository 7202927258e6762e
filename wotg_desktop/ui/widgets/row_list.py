"""A painted list for dialogs: one or two lines a row, a button on each, and more rows as it scrolls."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QItemSelection, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import ENTER_KEYS
from wotg_desktop.ui.widgets.frames import on_panel
from wotg_desktop.ui.widgets.option_list import Index
from wotg_desktop.ui.widgets.text import tooltip
from wotg_desktop.ui.widgets.text_metrics import width_of

T = TypeVar("T")

_SHOWN = 300  # Characters. A row never has room for more.


class ListRow(Struct, Generic[T], frozen=True):
    value: T
    text: str
    under: str = ""  # The second line.
    aside: str = ""  # On the right.
    ink: Ink = "text"
    button: str = ""  # Clicking it, or Enter on the row, emits `acted`.


class _Rows(QAbstractListModel):
    rows: Sequence[ListRow[Any]] = ()
    more: Callable[[Any], Sequence[ListRow[Any]]] | None = None

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return row.text
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{row.text[:_SHOWN]}\n{row.under[:_SHOWN]}".strip())
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return ". ".join(filter(None, (row.under, row.aside, row.button and f"Enter: {row.button}")))
        return None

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
    width, height = width_of(row.button, "small_strong") + look.px(20), look.px(23)
    return QRect(rect.right() - width - look.px(5), rect.center().y() - height // 2 + 1, width, height)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "RowList[Any]", lines: int) -> None:
        super().__init__(view)
        self._view, self._lines = view, lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, look.px(29 if self._lines == 1 else 46))

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        view, row, rect = self._view, self._view.rows[index.row()], style.rect.adjusted(0, 1, 0, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = bool(style.state & QStyle.StateFlag.State_Selected)
        hovered = bool(style.state & QStyle.StateFlag.State_MouseOver)
        if selected or hovered or self._lines > 1:
            paint.box(painter, rect, "raised" if selected else "card", "accent" if selected else None, 6)
        if view.hasFocus() and index == view.currentIndex():
            paint.focus_ring(painter, rect, 6)
        inner = rect.adjusted(look.px(10), 0, -look.px(10), 0)
        if row.button:
            button = _button_rect(rect, row)
            paint.box(painter, button, "panel", "line", 6)
            paint.text(painter, button, row.button, "small_strong", "accent", paint.CENTRE)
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


class RowList(QListView, Generic[T]):
    moved = Signal()  # The user changed the selection.
    acted = Signal(object)  # The value of the row whose button was pressed.

    def __init__(self, name: str, *, lines: int = 2, several: bool = False) -> None:
        super().__init__()
        self.empty = ""  # Said when there are no rows.
        self._model, self._filling, self._pressed = _Rows(self), False, -1
        self._acted_on: T | None = None
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, lines))
        self.setUniformItemSizes(True)
        self.setMinimumSize(look.px(120), look.px(60))
        if several:
            self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        on_panel(self)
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
            self._model.beginResetModel()
            self._model.rows, self._model.more = rows, more
            self._model.endResetModel()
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

    def button_rect(self, at: int) -> QRect:
        return _button_rect(self.visualRect(self._model.index(at)), self.rows[at])

    def _button_under(self, event: QMouseEvent) -> int:
        point = event.position().toPoint()
        at = self.indexAt(point).row()
        hit = at >= 0 and self.rows[at].button and self.button_rect(at).contains(point)
        return at if hit and event.button() == Qt.MouseButton.LeftButton else -1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._button_under(event)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It counts as a second click, unless the first has put another row under the pointer."""
        at = self._button_under(event)
        self._pressed = at if at >= 0 and self.rows[at].value == self._acted_on else -1

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, -1
        if pressed >= 0 and pressed == self._button_under(event):
            self._acted_on = self.rows[pressed].value
            self.acted.emit(self._acted_on)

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
