"""How a player's panels are arranged: three columns, two in a tall window, or one beside a chat."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.river.panel import RiverPanel
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.sheet.standing_panel import StandingPanel
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.splitter import GAP, Splitter
from wotg_desktop.ui.window.play_bar import PlayBar

_TWO_COLUMNS, _THREE_COLUMNS = 900, 1200  # The widths that they need.
_NARROWEST, _TALL = 400, 760
_ANY = 1 << 20


class PlayLayout(QWidget):
    def __init__(self, store: Store, actions: Actions, sheet: SheetPanel, river: RiverPanel) -> None:
        super().__init__()
        self._sheet, self._river, self._columns, self._log_wanted = sheet, river, 3, False
        self.standing, self._bar = (
            StandingPanel(store, actions, sheet),
            PlayBar(store, actions, self._toggle_log),
        )
        self._middle, self._right = QWidget(), QWidget()
        self._sheets, self._rivers = column((sheet, 1), self._bar, gap=GAP), column((river, 1), gap=GAP)
        self._middle.setLayout(self._sheets)
        self._right.setLayout(self._rivers)
        self._right.setMaximumWidth(look.px(640))
        shares = {self._middle: 660, self._right: 410}
        self._row = row(
            self.standing, (Splitter(store, "play", Qt.Orientation.Horizontal, shares), 1), gap=GAP
        )
        self.setLayout(self._row)
        sheet.edit_toggled.connect(self._share_the_log)

    def minimumSizeHint(self) -> QSize:
        """That of one column, or the window could never be narrowed to it."""
        return QSize(_NARROWEST, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        banded = width < look.px(_THREE_COLUMNS) and height >= look.px(_TALL)
        self._arrange(1 if width < min(look.px(_TWO_COLUMNS), _THREE_COLUMNS) else 2 if banded else 3)
        if self._columns == 3:
            self.standing.be_column(min(max(look.px(256), width // 7), width // 4))
        else:
            self.standing.be_band(height * 2 // 5, slim=self._columns == 1)

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns, single = columns, columns == 1
        (self._row if columns == 3 else self._rivers).insertWidget(0, self.standing)
        if single:
            self._rivers.insertWidget(1, self._bar)
            self._sheet.setParent(self._river)
        else:
            self._sheets.insertWidget(0, self._sheet, 1)
            self._sheets.addWidget(self._bar)
        self._middle.setVisible(not single)
        self._right.setMaximumWidth(_ANY if single else look.px(640))
        for each in (self.standing, self._bar, self._sheet):
            each.show()
        self._share_the_log()

    def _toggle_log(self) -> None:
        self._log_wanted = not self._log_wanted
        self._share_the_log()

    def _share_the_log(self) -> None:
        """In one column the sheet and the log take turns, so that the line stays in view."""
        single, editing = self._columns == 1, self._sheet.editing
        log = single and self._log_wanted and not editing
        self._bar.be_slim(single, log)
        self._bar.setHidden(single and editing)
        self._sheet.setVisible(not log)
        self._river.lend(self._sheet if single and not log else None, whole=editing, tight=single)
