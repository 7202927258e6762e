"""The Cast panel: everyone in the campaign, and the one search."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from wotg_desktop.models.campaign.cast_list import (
    MOST_LOGGED,
    Cast,
    CastRow,
    Order,
)
from wotg_desktop.models.questions.cast import add_someone
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.names import seal_of
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.ui.actions import menus
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.campaign.bookmark import Bookmark
from wotg_desktop.ui.campaign.parts import Steering, drop_down, menu_button, shortened
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column, row
from wotg_desktop.ui.widgets.painted_list import PaintedList, RowsModel
from wotg_desktop.ui.widgets.text import Field, Label
from wotg_desktop.ui.widgets.text_metrics import width_of

_TAG_CHIPS = 4  # The rest are in a menu.
_LONG_LOG = 2_000  # Steps. Past this, the log is searched after a pause in the typing.
_PAUSE_MS = 200
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -12,
    Qt.Key.Key_PageDown: 12,
}
_NOBODY = "Nobody is here yet. Add the heroes, their friends and their enemies with + Someone."


class CastList(PaintedList):
    opened = Signal(object)  # A CastRow, by a click or Enter.
    menu_wanted = Signal(QPoint)

    def __init__(self) -> None:
        model: RowsModel[CastRow] = RowsModel(lambda r: (r.text, r.aside, f"{r.text}\n{r.aside}".strip()))
        super().__init__("Cast", model)
        self._model = model
        self.marked: tuple[str, str] | None = None  # The kind and key of the row that is lit.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def rows(self) -> Sequence[CastRow]:
        return self._model.rows

    @property
    def at(self) -> int:
        return next((n for n, each in enumerate(self.rows) if (each.kind, each.key) == self.marked), -1)

    def show_rows(self, rows: Sequence[CastRow]) -> None:
        if len(rows) == len(self.rows):
            self._model.rows = rows
        else:
            scrolled = self.verticalScrollBar().value()
            self._model.reset(rows)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self.viewport().update()

    def mark(self, marked: tuple[str, str] | None) -> None:
        if marked != self.marked:
            self.marked = marked
            if (at := self.at) >= 0:
                self.setCurrentIndex(self._model.index(at))
            self.viewport().update()

    def step(self, by: int) -> None:
        """A person shows as soon as they are reached. Anything else waits for Enter."""
        stops = [n for n, each in enumerate(self.rows) if each.kind != "heading"]
        if stops:
            now = stops.index(at) + by if (at := self.at) in stops else 0
            reached = self.rows[stops[min(max(now, 0), len(stops) - 1)]]
            self.mark((reached.kind, reached.key))
            if reached.person:
                self.opened.emit(reached)

    def open_marked(self) -> None:
        if self.rows:
            self._open(self.at if self.at >= 0 else int(self.rows[0].kind == "heading"))

    def _open(self, at: int) -> bool:
        if at < 0 or (found := self.rows[at]).kind == "heading":
            return False
        self.mark((found.kind, found.key))
        self.opened.emit(found)
        return True

    def height_of(self, at: int) -> int:
        return look.px(31)

    def paint_row(self, painter: QPainter, rect: QRect, at: int) -> None:
        shown, inner = self.rows[at], rect.adjusted(look.px(3), 0, -look.px(5), 0)
        if shown.kind == "heading":
            paint.text(painter, inner.adjusted(0, look.px(9), 0, 0), shown.text, "caps", "muted")
            return
        if (shown.kind, shown.key) == self.marked:
            paint.box(painter, rect, "raised", "text" if self.hasFocus() else None, 6)
        elif self.is_hovered(rect):
            paint.box(painter, rect, "card", None, 6)
        if person := shown.person:
            seal = QRect(inner.x(), inner.y(), look.px(25), inner.height())
            emblems.seal(painter, seal, seal_of(person.name), person.sheet.side, person.portrait)
            inner.setLeft(seal.right() + look.px(9))
        role = "small" if shown.entry else "strong"
        kept = min(width_of(shown.aside, "small") + look.px(8), inner.width() // 3) if shown.aside else 0
        ink: Ink = "muted" if person and person.vitals.absent else "text"
        taken = paint.text(painter, inner.adjusted(0, 0, -kept, 0), shown.text, role, ink)
        paint.text(
            painter, inner.adjusted(taken + look.px(8), 0, 0, 0), shown.aside, "small", "muted", paint.RIGHT
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.viewport().rect()
        if (free := room.height() - len(self.rows) * self.height_of(0)) > look.px(50):
            with paint.begin(self.viewport()) as painter:
                emblems.hills(painter, room.adjusted(0, room.height() - min(free, look.px(90)), 0, 0))
        super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._open(self.row_at(event.position().toPoint()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        at = self.row_at(event.pos()) if event.reason() == QContextMenuEvent.Reason.Mouse else self.at
        if at >= 0 and self.rows[at].person and self._open(at):
            self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.step(_STEPS[event.key()])
        elif event.key() in ENTER_KEYS:
            self.open_marked()
        else:
            event.ignore()


class CastPanel(Card):
    def __init__(self, store: Store, actions: Actions, bookmark: Bookmark) -> None:
        super().__init__()
        self._store, self._bookmark = store, bookmark
        self._listed: tuple[object, ...] = ()
        self._cast = Cast(store.state)
        self._logged: list[LogEntry] = []
        add = Button(Face("+ Someone", tip="Add to the cast, off stage"), self.add_someone)
        self.search = Field("Search the campaign", "Search people, notes and the log")
        self._order = menu_button("Sort", lambda: {each: partial(self._sort, each) for each in Order}, store)
        self._tags, self.list = ButtonRow(gap=4), CastList()
        self._empty = Label("", "body", "muted", wrap=True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        head = row(Label("Cast", "title"), None, self._order, add, gap=4)
        self.setLayout(column(head, self.search, self._tags, self._empty, (self.list, 1), gap=7, margin=10))
        self.setMinimumWidth(min(look.px(230), 300))
        Steering(self.search, self.list.step)
        self.search.textChanged.connect(self._typed)
        self.search.returnPressed.connect(self.list.open_marked)
        self._pause.timeout.connect(self._search_the_log)
        self.list.menu_wanted.connect(partial(actions.pop_up, menus.PERSON))
        store.changed.connect(self._refresh)
        store.logged.connect(self._log_changed)
        self._refresh()

    def add_someone(self) -> None:
        self._store.do(partial(add_someone, self._store, self._bookmark.tag))

    def _typed(self) -> None:
        self.list.mark(None)
        self._logged = []
        if self._store.campaign.cursor > _LONG_LOG:
            self._pause.start()
            self._refresh()
        else:
            self._search_the_log()
        self.list.scrollToTop()

    def _log_changed(self) -> None:
        if self.search.text():
            self._pause.start()

    def _search_the_log(self) -> None:
        text = self.search.text().strip()
        try:
            self._logged = self._store.campaign.log(limit=MOST_LOGGED, text=text) if text else []
        except Refusal as refusal:
            self._store.said.emit(str(refusal), True)
        self._refresh()

    def _sort(self, order: Order) -> None:
        self._bookmark.order = order
        self._refresh()

    def _narrow(self, tag: str) -> None:
        self._bookmark.tag = "" if tag == self._bookmark.tag else tag
        self._refresh()

    def _refresh(self) -> None:
        state, bookmark, text = self._store.state, self._bookmark, self.search.text().strip()
        now = (state, text, bookmark.order, bookmark.tag, self._logged)
        if now == self._listed:
            return
        self._listed = now
        if self._cast.state is not state:
            self._cast = Cast(state, self._cast)
        cast, order = self._cast, Order(bookmark.order or Order.SIDE)
        bookmark.tag = bookmark.tag if bookmark.tag in cast.tags else ""
        rows = cast.found(text, bookmark.tag, self._logged) if text else cast.rows(order, bookmark.tag)
        self.list.show_rows(rows)
        self._empty.show_or_hide("" if rows else "Nothing matches." if text else _NOBODY)
        self._show_tags(cast.tags)

    def _show_tags(self, tags: dict[str, int]) -> None:
        chosen = self._bookmark.tag
        everyone = Face(f"All {len(self._store.state.characters):,}", "chip", on=not chosen)
        chips: list[tuple[Face, Callable[[], object]]] = [(everyone, partial(self._narrow, ""))]
        for tag in dict.fromkeys(filter(None, (*list(tags)[:_TAG_CHIPS], chosen))):
            chips.append((Face(shortened(tag), "chip", on=tag == chosen), partial(self._narrow, tag)))
        if len(tags) > _TAG_CHIPS:
            every = {f"{tag} ({count})": partial(self._narrow, tag) for tag, count in sorted(tags.items())}
            chips.append(
                (Face("All tags", "chip", menu=True), partial(drop_down, self._tags, every, self._store))
            )
        self._tags.show_buttons(chips)
