"""How a player's panels are arranged."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.splitter import GAP, Splitter
from wotg_desktop.ui.window.play_bar import PlayBar


def play_layout(store: Store, actions: Actions, sheet: QWidget, river: QWidget) -> QWidget:
    own = QWidget()
    own.setLayout(column((sheet, 1), PlayBar(store, actions), gap=GAP))
    return Splitter(store, "play", Qt.Orientation.Horizontal, {own: 920, river: 422})
