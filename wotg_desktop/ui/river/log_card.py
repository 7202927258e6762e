"""The log above the roll, newest last. A click on an entry shows its working, and offers to correct it."""

from functools import partial

from msgspec import Struct
from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QResizeEvent,
    QShowEvent,
    QTextLayout,
)
from PySide6.QtWidgets import QListView, QToolTip

from wotg_desktop.models.questions.corrections import can_be_corrected, correct
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.log_model import SHOWN, LogModel, ink_of
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.painted_list import Index, PaintedList
from wotg_desktop.ui.widgets.text import Label, tooltip
from wotg_desktop.ui.widgets.text_layout import laid_out

_LONGEST = 400  # Characters. The whole text is a click away.


class _Wrapped(Struct, frozen=True):
    name: str  # It is in bold, before the rest.
    rest: QTextLayout
    height: int


def _wrap(entry: LogEntry, width: int) -> _Wrapped:
    event = entry.event
    text = (event.text if len(event.text) <= _LONGEST else f"{event.text[:_LONGEST]}…").replace("\n", " ")
    name = next((name for name in event.who.values() if text.startswith(name)), "")
    indent = look.metrics("strong").horizontalAdvance(name)
    if event.tone.is_quiet or indent > 0.75 * width:
        name, indent = "", 0
    rest = laid_out(text[len(name) :], look.font(), width, indent)
    return _Wrapped(name, rest, round(rest.boundingRect().height()) + look.px(4))


def _draw_entry(painter: QPainter, rect: QRect, wrapped: _Wrapped, ink: Ink) -> None:
    painter.setPen(look.colour(ink))
    painter.setFont(look.font("strong"))
    painter.drawText(QPointF(2, look.px(2) + wrapped.rest.lineAt(0).ascent()), wrapped.name)
    wrapped.rest.draw(painter, QPointF(2, look.px(2)))


class LogList(PaintedList):
    def __init__(self, store: Store) -> None:
        log = LogModel(store)
        super().__init__("Log", log, uniform=False)
        self._store, self.log = store, log
        self._layouts: dict[tuple[str, int], _Wrapped] = {}
        self._wrapped_to = 0
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._open)
        log.modelReset.connect(self.scrollToBottom)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)

    def _keep_to_the_end(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)

    @property
    def text_width(self) -> int:
        """The scroll bar's room is always left, so that its coming and going rewraps nothing."""
        return self.width() - 16

    def _layout(self, entry: LogEntry) -> _Wrapped:
        key = (entry.event.text, self.text_width)
        if key not in self._layouts:
            if len(self._layouts) > 3 * SHOWN:
                del self._layouts[next(iter(self._layouts))]
            self._layouts[key] = _wrap(entry, key[1])
        return self._layouts[key]

    def height_of(self, at: int) -> int:
        entry = self.log.rows[at]
        # Until it shows, the list has no true width to wrap to.
        return look.px(22) if isinstance(entry, str) or not self.isVisible() else self._layout(entry).height

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        entry = self.log.rows[at]
        if self.hasFocus() and at == self.currentIndex().row():
            paint.focus_ring(painter, rect, 3)
        if isinstance(entry, str):
            end = paint.text(painter, rect.adjusted(2, 0, 0, 0), entry, "caps", "muted") + look.px(14)
            painter.fillRect(end, rect.center().y() + 1, rect.width() - end, 1, look.colour("line"))
        else:
            paint.stamp(painter, rect, _draw_entry, self._layout(entry), ink_of(entry.event))

    def _open(self, index: Index) -> None:
        if index.isValid() and isinstance(entry := self.log.rows[index.row()], LogEntry):
            self._store.do(partial(correct, self._store, entry))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._wrapped_to != self.text_width:  # Its height changes far more often, and rewraps nothing.
            self._wrapped_to = self.text_width
            self.scheduleDelayedItemsLayout()

    def showEvent(self, event: QShowEvent) -> None:
        self.scheduleDelayedItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._open(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            if isinstance(entry := self.log.rows[index.row()], LogEntry):
                hint = "Click to correct it" if can_be_corrected(entry) else ""
                QToolTip.showText(event.globalPos(), tooltip(f"{entry.event.detail}\n{hint}".strip()), self)
            return True
        return super().viewportEvent(event)


class LogCard(Card):
    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store, self._actions = store, actions
        self.list = LogList(store)
        self.list.setMinimumHeight(1)
        self._session = Button("")
        links: dict[ActionId, str] = {"note": "Note", "correct": "Correct", "log": "Whole log"}
        buttons = [actions.button(id, text, "quiet") for id, text in links.items()]
        layout = column(
            row(Label("Log", "caps", "muted"), self._session, None, *buttons, gap=0), (self.list, 1), gap=0
        )
        layout.setContentsMargins(12, 6, 8, 8)
        self.setLayout(layout)
        if store.playing:  # Play sessions are the GM's.
            self._session.hide()
        else:
            store.changed.connect(self._refresh)
            self._refresh()

    def _refresh(self) -> None:
        number = self._store.state.session_number
        id: ActionId
        id, text = ("sessions", f"Session {number}") if number else ("start_session", "Start a session")
        self._session.wear(*self._actions.face(id, text, "quiet"))
