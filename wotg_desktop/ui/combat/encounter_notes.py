"""The GM's notes on the encounter that is being fought."""

from PySide6.QtGui import QResizeEvent

from wotg_desktop.models.store import Store
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import Scroller, column
from wotg_desktop.ui.widgets.text import Label

_MOST_LINES = 4  # More than these scroll.


class EncounterNotes(Scroller):
    def __init__(self, store: Store) -> None:
        self._label = Label("", "small", "muted", wrap=True)
        super().__init__(column(self._label))
        self._store = store
        self.setAccessibleName("Encounter notes")
        store.changed.connect(self._refresh)
        self.hide()
        self._refresh()

    def _refresh(self) -> None:
        state = self._store.state
        encounter = state.encounters.get(state.fight.encounter) if state.fight else None
        if (notes := encounter.notes.strip() if encounter else "") != self._label.text():
            self._label.show_text(notes)
            self.setHidden(not notes)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        most = _MOST_LINES * look.metrics("small").lineSpacing()
        self.setFixedHeight(min(max(self._label.heightForWidth(self.width()), 0), most) + 2)
