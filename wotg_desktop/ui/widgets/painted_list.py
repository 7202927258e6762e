"""The base of every list: it scrolls on a panel, and its subclass measures and paints each row."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QCursor, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.frames import on_panel
from wotg_desktop.ui.widgets.text import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_TEXT, _DESCRIPTION, _TIP = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
    Qt.ItemDataRole.ToolTipRole,
)
_ACTIVATION = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate)


class RowsModel(QAbstractListModel, Generic[T]):
    """A sequence of rows. `words` gives a row's text, its description for a screen reader, and its tip."""

    def __init__(self, words: Callable[[T], tuple[str, str, str]]) -> None:
        super().__init__()
        self.rows: Sequence[T] = ()
        self._words = words

    def reset(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role not in (_TEXT, _DESCRIPTION, _TIP):
            return None
        text, description, tip = self._words(self.rows[index.row()])
        return text if role == _TEXT else description if role == _DESCRIPTION else tooltip(tip)


_SELECT_ALL = QKeySequence.StandardKey.SelectAll


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "PaintedList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.height_of(index.row()))


class PaintedList(QListView):
    def __init__(self, name: str, model: QAbstractListModel, *, uniform: bool = True) -> None:
        super().__init__()
        model.setParent(self)
        self.setAccessibleName(name)
        self.setModel(model)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(uniform)
        on_panel(self)

    def height_of(self, at: int) -> int:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own would measure each row again, and prepare style options that no row uses."""
        dirty, region = event.rect(), event.region()
        first = self.indexAt(QPoint(0, dirty.top()))
        if not first.isValid():
            return
        rect, uniform = self.visualRect(first), self.uniformItemSizes()
        x, y, width, height, bottom = rect.x(), rect.y(), rect.width(), rect.height(), dirty.bottom()
        with paint.begin(self.viewport()) as painter:
            for at in range(first.row(), self.model().rowCount()):
                if y > bottom:
                    break
                height = height if uniform else self.height_of(at)
                if region.intersects(rect := QRect(x, y, width, height)):
                    self.paint_row(painter, rect, at)
                y += height

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's lists would take every letter for a search of their own, and Copy for their current row."""
        if event.text().strip() and event.key() < Qt.Key.Key_Escape and not event.matches(_SELECT_ALL):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        # Qt would repaint every row for these, and no row shows whether its window is active.
        return event.type() in _ACTIVATION or super().viewportEvent(event)

    def row_at(self, point: QPoint) -> int:
        """-1 where there is none."""
        return self.indexAt(point).row()

    def is_hovered(self, rect: QRect) -> bool:
        viewport = self.viewport()
        return viewport.underMouse() and rect.contains(viewport.mapFromGlobal(QCursor.pos()))
