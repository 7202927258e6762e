"""A strip across the window for news that must not be missed. It blocks nothing."""

from collections.abc import Mapping
from functools import partial

from wotg_desktop.models.question import Answer
from wotg_desktop.models.store import Store
from wotg_desktop.ui.widgets.button import ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, column
from wotg_desktop.ui.widgets.text import Label


class Banner(Card):
    def __init__(self, store: Store, text: str, offers: Mapping[str, Answer]) -> None:
        super().__init__("card", "danger")
        self._store = store
        self.text, self.offers = text, offers
        buttons = ButtonRow()
        faces = [Face(name, "normal" if index else "primary") for index, name in enumerate(offers)]
        takes = [partial(self._take, answer) for answer in offers.values()]
        buttons.show_buttons([*zip(faces, takes, strict=True), (Face("Dismiss"), self.hide)])
        self.setAccessibleName("Notice")
        self.setLayout(column(Label(text, wrap=True), buttons, margin=10))

    def _take(self, answer: Answer) -> None:
        self.hide()
        self._store.do(answer)
