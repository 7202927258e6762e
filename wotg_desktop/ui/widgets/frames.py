"""Cards, scrolling areas and short ways to lay things out."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPaintEvent, QPalette, QScreen
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.style.stock_style import scroll_bar_style
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint

# A widget or layout, alone or with its stretch; None for empty stretch.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        thing, stretch = item if isinstance(item, tuple) else (item, 0)
        if thing is None:
            layout.addStretch(1)
        elif isinstance(thing, QWidget):
            layout.addWidget(thing, stretch)
        else:
            layout.addLayout(thing, stretch)


def row(*items: Item, gap: int = 6, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, gap, margin)
    return layout


def column(*items: Item, gap: int = 6, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, gap, margin)
    return layout


def screen_of(widget: QWidget) -> QScreen:
    """Never call QWidget.screen: PySide then destroys the screen with the widget, and the app crashes."""
    return (
        QGuiApplication.screenAt(widget.mapToGlobal(widget.rect().center()))
        or QGuiApplication.primaryScreen()
    )


class Card(QWidget):
    """A rounded surface: "panel" on the window, "card" on a panel."""

    def __init__(self, fill: Ink = "panel", edge: Ink | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._fill, self._edge = fill, edge

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty, rect = event.rect(), self.rect()
        with paint.begin(self) as painter:
            # Most repaints are well inside the corners, where a plain fill is far cheaper.
            if rect.adjusted(4, 4, -4, -4).contains(dirty):
                # A pixel over: at 150% an edge can fall on half a pixel, and what lies below would show.
                painter.fillRect(dirty.adjusted(-1, -1, 1, 1), look.colour(self._fill))
            else:
                paint.box(painter, rect, self._fill, self._edge, 9)


def on_panel(area: QAbstractScrollArea) -> None:
    """Make a list or a scrolling area blend into a panel, with a slim bar and no sideways scrolling."""
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.verticalScrollBar().setStyleSheet(scroll_bar_style())
    palette = area.palette()
    palette.setColor(QPalette.ColorRole.Window, look.colour("panel"))
    area.setPalette(palette)


class Scroller(QScrollArea):
    """Scrolls its content up and down, and leaves the arrow keys to the window."""

    def __init__(self, content: QWidget | QLayout) -> None:
        super().__init__()
        if isinstance(content, QLayout):
            layout, content = content, QWidget()
            content.setLayout(layout)
        on_panel(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
