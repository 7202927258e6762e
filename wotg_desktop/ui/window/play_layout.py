"""How a player's panels are arranged: three columns, or two in a tall, narrow window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.sheet.standing_panel import StandingPanel
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.splitter import GAP, Splitter
from wotg_desktop.ui.window.play_bar import PlayBar

_THREE_COLUMNS = 1200  # The width that they need.
_TALL = 760


class PlayLayout(QWidget):
    def __init__(self, store: Store, actions: Actions, sheet: SheetPanel, river: QWidget) -> None:
        super().__init__()
        self.standing = StandingPanel(store, actions, sheet)
        middle, right = QWidget(), QWidget()
        middle.setLayout(column((sheet, 1), PlayBar(store, actions), gap=GAP))
        self._right = column((river, 1), gap=GAP)
        right.setLayout(self._right)
        right.setMaximumWidth(look.px(640))
        shares = {middle: 660, right: 410}
        self._row = row(
            self.standing, (Splitter(store, "play", Qt.Orientation.Horizontal, shares), 1), gap=GAP
        )
        self.setLayout(self._row)

    def minimumSizeHint(self) -> QSize:
        """That of two columns, or the window could never be narrowed to them."""
        least = super().minimumSizeHint()
        beside = self.standing.width() + GAP if self._row.indexOf(self.standing) >= 0 else 0
        return QSize(least.width() - beside, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        banded = width < look.px(_THREE_COLUMNS) and height >= look.px(_TALL)
        if banded:
            self.standing.be_band(height * 2 // 5)
        else:
            self.standing.be_column(min(max(look.px(256), width // 7), width // 4))
        home = self._right if banded else self._row
        if home.indexOf(self.standing) < 0:
            (self._row if banded else self._right).removeWidget(self.standing)
            home.insertWidget(0, self.standing)
            self.standing.show()
