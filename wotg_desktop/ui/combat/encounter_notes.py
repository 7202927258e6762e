"""The GM's notes on the encounter that is being fought."""

from PySide6.QtGui import QResizeEvent

from wotg_desktop.models.store import Store
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.frames import Scroller, column
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.widgets.text_metrics import wrapped

_MOST_LINES = 4  # More than these scroll.


class EncounterNotes(Scroller):
    def __init__(self, store: Store) -> None:
        self._label = Label("", "small", wrap=True)
        super().__init__(column(self._label))
        self._store = store
        self.setAccessibleName("Encounter notes")
        store.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state = self._store.state
        encounter = state.encounters.get(state.fight.encounter) if state.fight else None
        if (notes := encounter.notes.strip() if encounter else "") != self._label.text():
            self._label.show_text(notes)
            self._fit()
        if self.parentWidget() or not notes:  # With no parent yet, showing it would open a window.
            self.setHidden(not notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        lines = wrapped(self._label.text()[:2000], "small", max(self.width() - 12, 60), look.scale)
        self.setFixedHeight(min(len(lines), _MOST_LINES) * look.metrics("small").lineSpacing() + 4)
