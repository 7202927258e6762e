"""A strip across the window for news that must not be missed. It blocks nothing."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from wotg_desktop.game.prompts.choices import Answer
from wotg_desktop.models.store import Store
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column
from wotg_desktop.ui.widgets.text import Label


class Banner(Card):
    closed = Signal()

    def __init__(self, store: Store, text: str, offers: Mapping[str, Answer]) -> None:
        super().__init__("card", "danger" if offers else "warning")
        self._store = store
        self.text, self.offers = text, offers
        self._buttons = buttons = ButtonRow()
        faces = [Face(name, "normal" if index else "primary") for index, name in enumerate(offers)]
        takes = [partial(self._take, answer) for answer in offers.values()]
        buttons.show_buttons([*zip(faces, takes, strict=True), (Face("Dismiss"), self.dismiss)])
        self.setAccessibleName("Notice")
        self.setLayout(column(Label(text, wrap=True), buttons, margin=10))

    def present(self, take_keys: bool) -> None:
        """Enter takes the first offer. Mere news leaves the keys where they were."""
        self.show()
        if take_keys and self.offers and (first := self._buttons.findChild(Button)):
            first.setFocus()

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.closed.emit()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            event.ignore()

    def _take(self, answer: Answer) -> None:
        self.dismiss()
        self._store.do(answer)
