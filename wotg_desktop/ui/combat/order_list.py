"""The list of fighters: selecting, dragging to reorder, and repainting only what changed."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from wotg_desktop.game.core.order import MoveInOrder
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.order_model import OrderModel
from wotg_desktop.ui.combat.row_painter import COMPACT, FULL, TIGHTEST, paint_row
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import on_panel
from wotg_desktop.ui.widgets.option_list import Index
from wotg_desktop.ui.widgets.text import tooltip

_HOW = "Double-click the Initiative to set it. Drag to reorder. Right-click for more."


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "OrderList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, option.rect
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_row(painter, rect, view.order.row(index.row()), compact=view.compact, focused=view.hasFocus())
        if view.drop and index.row() == view.drop[1]:
            y = rect.top() if view.drop[1] < view.drop[0] else rect.bottom() - 2
            painter.fillRect(rect.x(), y, rect.width(), 3, look.colour("accent"))


class OrderList(QListView):
    """The store holds the selection, by id, so the view's own is unused."""

    menu_wanted = Signal(QPoint)
    initiative_wanted = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.order = OrderModel(store)
        self.row_height = look.px(FULL)
        self.drop: tuple[int, int] | None = None  # While dragging: from which row, to which.
        self._pressed = -1
        self._followed: tuple[str, int] | None = None
        self.setAccessibleName("Order of the fight")
        self.setModel(self.order)
        self.setItemDelegate(_Rows(self))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        on_panel(self)

    @property
    def compact(self) -> bool:
        return self.row_height < look.px(FULL)

    def refresh(self) -> None:
        order = self.order
        for index, shown in order.refresh().items():
            if (
                self.visualRect(order.index(index)).intersects(self.viewport().rect())
                and order.row(index) != shown
            ):
                self.update(order.index(index))
        self._fit()
        selected = self._store.selection[-1:]
        following = (selected[0], order.ids.index(selected[0])) if selected else None
        if following and following != self._followed:
            self.selectionModel().setCurrentIndex(
                order.index(following[1]), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self._followed = following

    def step(self, by: int, *, extend: bool = False) -> None:
        ids, selection = self.order.ids, self._store.selection
        if ids and selection:
            who = ids[(ids.index(selection[-1]) + by) % len(ids)]
            self._store.select([*(each for each in selection if extend and each != who), who])

    def _fit(self) -> None:
        """Rows turn compact, and then tighter, before the list has to scroll."""
        share = self.height() // max(self.order.on_stage, 1)
        height = min(max(share, look.px(TIGHTEST)), look.px(FULL if share >= look.px(FULL) else COMPACT))
        if height != self.row_height:
            self.row_height = height
            self.doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _row_at(self, event: QMouseEvent) -> int:
        return self.indexAt(event.position().toPoint()).row()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = row = self._row_at(event)
        if row < 0:
            return
        ids, selection, who = self.order.ids, self._store.selection, self.order.ids[row]
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and selection:
            anchor = ids.index(selection[0])
            self._store.select(ids[anchor : row + 1] if anchor <= row else ids[row : anchor + 1][::-1])
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._store.select([each for each in selection if each != who] + [who] * (who not in selection))
        elif event.button() == Qt.MouseButton.LeftButton or who not in selection:
            self._store.select([who])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, fighters = self._row_at(event), self.order.on_stage if self._store.state.fight else 0
        dragging = event.buttons() & Qt.MouseButton.LeftButton and 0 <= self._pressed < fighters
        drop = (self._pressed, row) if dragging and 0 <= row < fighters and row != self._pressed else None
        if drop != self.drop:
            self.drop = drop
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drop, self.drop = self.drop, None
        if drop and drop[0] < len(self.order.ids):
            self.viewport().update()
            self._store.do(MoveInOrder(self.order.ids[drop[0]], drop[1]))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if self._pressed >= 0 and event.button() == Qt.MouseButton.LeftButton:
            if event.position().x() < look.px(46) and self.order.row(self._pressed).initiative:
                self.initiative_wanted.emit()
            else:
                self.menu_wanted.emit(event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (row := self.indexAt(event.pos()).row()) >= 0:
            QToolTip.showText(event.globalPos(), tooltip(f"{self.order.row(row).spoken}\n{_HOW}"), self)
            return True
        return super().viewportEvent(event)
