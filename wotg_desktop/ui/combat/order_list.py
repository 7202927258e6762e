"""The list of fighters: selecting, dragging to reorder, and repainting only what changed."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QToolTip

from wotg_desktop.models.store import Store
from wotg_desktop.models.views.order_model import OrderModel
from wotg_desktop.ui.combat.row_painter import (
    COMPACT,
    FULL,
    TAG_LINE,
    TIGHTEST,
    member_at,
    paint_row,
    tag_lines,
)
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.painted_list import PaintedList
from wotg_desktop.ui.widgets.slips import TakesDoubleClicks
from wotg_desktop.ui.widgets.text import tooltip

_HOW = "Double-click the Initiative to set it. Drag to reorder. Right-click for more."


class OrderList(PaintedList, TakesDoubleClicks):
    """The store holds the selection, by id, so the view's own is unused."""

    menu_wanted = Signal(QPoint)
    initiative_wanted = Signal()

    def __init__(self, store: Store) -> None:
        order = OrderModel(store)
        super().__init__("Order of the fight", order)
        self._store, self.order = store, order
        self.row_height = look.px(FULL)
        self._tag_lines: list[int] = []  # Below each row, while there is room for them.
        self.drop: tuple[int, int] | None = None  # While dragging: from which row, to which.
        self._pressed = -1
        self._followed: tuple[str, int] | None = None
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def compact(self) -> bool:
        return self.row_height < look.px(FULL)

    def height_of(self, at: int) -> int:
        return self.row_height + look.px(TAG_LINE) * sum(self._tag_lines[at : at + 1])

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        paint_row(painter, rect, self.order.row(at), compact=self.compact, focused=self.hasFocus())
        if self.drop and at == self.drop[1]:
            y = rect.top() if self.drop[1] < self.drop[0] else rect.bottom() - 2
            painter.fillRect(rect.x(), y, rect.width(), 3, look.colour("accent"))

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
        ids, selection = self.order.everyone, self._store.selection
        if ids and selection:
            who = ids[(ids.index(selection[-1]) + by) % len(ids)]
            self._store.select([*(each for each in selection if extend and each != who), who])

    def _fit(self) -> None:
        """Rows turn compact, and then tighter, before the list has to scroll."""
        share = self.height() // max(self.order.on_stage, 1)
        height = min(max(share, look.px(TIGHTEST)), look.px(FULL if share >= look.px(FULL) else COMPACT))
        spare = (self.height() - height * self.order.on_stage) // look.px(TAG_LINE)
        lines = (
            self._share_out(spare, height < look.px(FULL)) if spare > 0 and height >= look.px(COMPACT) else []
        )
        if (height, lines) != (self.row_height, self._tag_lines):
            self.row_height, self._tag_lines = height, lines
            self.setUniformItemSizes(not lines)
            self.doItemsLayout()
            self.viewport().update()

    def _share_out(self, spare: int, compact: bool) -> list[int]:
        """Everyone who wants a line for their tags gets one before anyone gets two."""
        wanted = [tag_lines(self.width(), self.order.row(at), compact) for at in range(self.order.on_stage)]
        given = [0] * len(wanted)
        for _, at in sorted((nth, at) for at, count in enumerate(wanted) for nth in range(count))[:spare]:
            given[at] += 1
        return given if any(given) else []

    def paintEvent(self, event: QPaintEvent) -> None:
        """Hills lie below the rows, where there is room."""
        whole, rows = self.viewport().rect(), len(self.order.ids)
        spare = whole.height() - rows * self.row_height - look.px(TAG_LINE) * sum(self._tag_lines)
        height = min(whole.width() // 4, look.px(150), spare - look.px(10))
        foot = QRect(0, whole.height() - height, whole.width(), height)
        if height >= look.px(40) and foot.intersects(event.rect()):
            with paint.begin(self.viewport()) as painter:
                emblems.hills(painter, foot)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def repeatable_at(self, point: QPoint) -> object:
        return self.order.ids[at] if (at := self.row_at(point)) >= 0 else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = row = self.row_at(event.position().toPoint())
        if row < 0:
            return
        ids, selection = self.order.everyone, self._store.selection
        rect, shown = self.visualRect(self.order.index(row)), self.order.row(row)
        member = member_at(rect, shown, self.compact, event.position().toPoint())
        who, group = member or shown.id, (member,) if member else self.order.groups[row]
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and selection:
            anchor = ids.index(selection[0])
            first, last = ids.index(group[0]), ids.index(group[-1])
            self._store.select(ids[anchor : last + 1] if anchor <= last else ids[first : anchor + 1][::-1])
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            others = [each for each in selection if each not in group]
            self._store.select(others if {*group} <= {*selection} else [*others, *group])
        elif event.button() == Qt.MouseButton.LeftButton or who not in selection:
            self._store.select([who])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, fighters = (
            self.row_at(event.position().toPoint()),
            self.order.on_stage if self._store.state.fight else 0,
        )
        dragging = event.buttons() & Qt.MouseButton.LeftButton and 0 <= self._pressed < fighters
        drop = (self._pressed, row) if dragging and 0 <= row < fighters and row != self._pressed else None
        if drop != self.drop:
            self.drop = drop
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drop, self.drop = self.drop, None
        if drop and max(drop) < len(self.order.ids):
            self.viewport().update()
            self._store.do(self.order.move(*drop))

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
        if isinstance(event, QHelpEvent) and (row := self.row_at(event.pos())) >= 0:
            QToolTip.showText(event.globalPos(), tooltip(f"{self.order.row(row).spoken}\n{_HOW}"), self)
            return True
        return super().viewportEvent(event)
