"""The switch between the three layouts."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.widgets.button import Button
from wotg_desktop.ui.widgets.frames import row
from wotg_desktop.ui.widgets.splitter import GAP

_LAYOUTS: tuple[ActionId, ...] = ("campaign", "run", "play")


def layout_switch(store: Store, actions: Actions) -> QWidget:
    """It is empty while no campaign is open."""
    switch, layout = QWidget(), row(gap=4)
    for id in _LAYOUTS if store.session else ():
        face, run = actions.face(id, id.title(), "chip")
        checked = actions.by_id[id].checked
        button = Button(replace(face, key="", on=bool(checked and checked(store))), run)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has a key of its own.
        layout.addWidget(button)
    layout.setContentsMargins(0, 2, GAP, 2)
    switch.setLayout(layout)
    return switch
