"""Small parts that the Campaign layout's panels share."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.text import menu_text
from wotg_desktop.ui.widgets.text_metrics import width_of

_ARROWS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class CampaignPage(QWidget):
    """It follows the campaign while it shows, and catches up when it shows again."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.first_stop: QWidget | None = None  # A focus proxy would put a loop in the tab order.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        store.changed.connect(self.catch_up)

    def refresh(self) -> None:
        raise NotImplementedError

    def turn_to(self, key: str) -> None:
        """Show one of its things, if it has several."""

    def catch_up(self) -> None:
        if self.isVisible():
            self.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.first_stop:
            self.first_stop.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


class TabButton(Button):
    """Underlined while its page shows."""

    def sizeHint(self) -> QSize:
        return QSize(width_of(self.face.text, "strong") + look.px(14), look.px(30))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(30), look.px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        on, rect = self.face.on, self.rect()
        with paint.begin(self) as painter:
            lit = on or self.underMouse()
            role = "strong" if on else "body"
            paint.text(painter, rect, self.face.text, role, "text" if lit else "muted", paint.CENTRE)
            if on:
                paint.box(painter, QRect(4, rect.bottom() - 1, rect.width() - 8, 2), "accent", radius=1)
            if self.hasFocus():
                paint.focus_ring(painter, rect, 6)


class TitleButton(Button):
    """A title that opens a list."""

    def sizeHint(self) -> QSize:
        return QSize(width_of(self.face.text, "title") + look.px(26), look.px(32))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(60), look.px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.rect()
        with paint.begin(self) as painter:
            if self.underMouse():
                paint.box(painter, rect, "card", radius=6)
            width = paint.text(painter, rect.adjusted(3, 0, -look.px(20), 0), self.face.text, "title")
            paint.caret(painter, QPoint(width + look.px(14), rect.center().y() + 2).toPointF(), "text")
            if self.hasFocus():
                paint.focus_ring(painter, rect, 6)


class Steering(QObject):
    """Lets the arrow keys move through a list while text is typed in a field."""

    def __init__(self, field: QWidget, move: Callable[[int], object]) -> None:
        super().__init__(field)
        self._move = move
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ARROWS:
            self._move(_ARROWS[event.key()])
            return True
        return False


def menu_button(text: str, items: Callable[[], Mapping[str, Callable[[], object]]], store: Store) -> Button:
    """A quiet button with a menu. Whatever an item gives is carried out as an answer."""
    button = Button(Face(text, "quiet", menu=True))
    button.wear(button.face, lambda: drop_down(button, items(), store))
    return button


def drop_down(button: QWidget, items: Mapping[str, Callable[[], object]], store: Store) -> None:
    menu = QMenu(button.window())
    menu.setStyleSheet(menu_style())
    menu.aboutToHide.connect(menu.deleteLater)
    for text, run in items.items():
        menu.addAction(menu_text(text), partial(store.do, run))  # type: ignore[arg-type]
    menu.popup(button.mapToGlobal(QPoint(0, button.height())))


def shortened(name: str, most: int = 22) -> str:
    """For a button."""
    return name if len(name) <= most else f"{name[: most - 1]}…"
