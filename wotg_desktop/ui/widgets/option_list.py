"""A painted list of options, each with a hint, a warning or the reason that it cannot be taken."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.frames import on_panel
from wotg_desktop.ui.widgets.text import tooltip

Index = QModelIndex | QPersistentModelIndex

ROW_HEIGHT = 27


class _Options(QAbstractListModel):
    options: Sequence[Choice] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.options)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        option = self.options[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return option.text
        notes = "\n".join(filter(None, (option.hint, option.why, option.warning)))
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{option.text}\n{notes}".strip())
        return notes if role == Qt.ItemDataRole.AccessibleDescriptionRole else None


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "OptionList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, look.px(ROW_HEIGHT))

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        view, option, rect = self._view, self._view.options[index.row()], style.rect
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == view.currentIndex().row():
            paint.box(painter, rect, "raised", "text" if view.hasFocus() else "accent", 6)
        elif view.viewport().underMouse() and rect.contains(view.viewport().mapFromGlobal(QCursor.pos())):
            paint.box(painter, rect, "card", None, 6)
        inner = rect.adjusted(look.px(9), 0, -look.px(9), 0)
        if option.id and view.marked is not None:
            centre = QPointF(inner.x() + look.px(6), rect.center().y() + 1)
            marked = option.id in view.marked
            paint.pip(painter, centre, look.px(6), "accent" if marked else "muted", marked)
            inner.setLeft(inner.left() + look.px(22))
        if key := paint.text(painter, inner, option.key, "tiny", "muted", paint.RIGHT):
            inner.setRight(inner.right() - key - look.px(10))
        ink: Ink = "muted" if option.why else "accent" if option.on else "text"
        taken = paint.text(painter, inner, option.text, "strong" if option.on else "body", ink)
        inner.setLeft(inner.left() + taken + look.px(10))
        note = option.why or option.warning or option.hint
        paint.text(painter, inner, note, "small", "warning" if note == option.warning else "muted")


class OptionList(QListView):
    chosen = Signal(int)  # A click on a row.
    toggled = Signal(int)  # A click on a row's mark, or with Ctrl or Shift.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.marked: list[str] | None = None  # A list when several can be marked.
        self._model = _Options(self)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Rows(self))
        self.setUniformItemSizes(True)
        on_panel(self)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setAutoFillBackground(
            False
        )  # It may lie over other text, so its card paints below it.

    @property
    def options(self) -> Sequence[Choice]:
        return self._model.options

    @property
    def current(self) -> Choice | None:
        row = self.currentIndex().row()
        return self.options[row] if 0 <= row < len(self.options) else None

    def show_options(self, options: Sequence[Choice], current: int | None = None) -> None:
        """The current one is the first that can be taken, unless it is given."""
        self._model.beginResetModel()
        self._model.options = options
        self._model.endResetModel()
        self.move_to(next((i for i, o in enumerate(options) if not o.why), 0) if current is None else current)

    def move_to(self, row: int) -> None:
        if self.options:
            self.setCurrentIndex(self._model.index(row % len(self.options)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        row = self.indexAt(event.position().toPoint()).row()
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            marking = event.modifiers() != Qt.KeyboardModifier.NoModifier or event.position().x() < look.px(
                28
            )
            several = marking and self.marked is not None and self.options[row].id
            (self.toggled if several else self.chosen).emit(row)
