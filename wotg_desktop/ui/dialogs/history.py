"""Every step of the campaign, to go back or forward to any of them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import when
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.log import PastStep
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.button import Button
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field

_AHEAD = 50  # Undone steps listed above the present.


class HistoryDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "History")
        self._list: RowList[int] = RowList("Steps", lines=1)
        self._list.acted.connect(self._jump)
        self._number = Field("Go to step", "Step number")
        self._number.returnPressed.connect(self._jump_to_number)
        self._latest = Button("Go to the latest", lambda: self._jump(store.campaign.head))
        self._shown: object = None
        self.refresh()
        note = aside("Going back loses nothing: later steps wait here until you do something new.")
        buttons = (self._latest, self._number, None, self.close_button)
        self.present(column(note, (self._list, 1), gap=8), *buttons, size=(680, 580), scroll=False)
        self._list.scrollTo(self._list.currentIndex())
        self._list.setFocus()

    def refresh(self) -> None:
        session = self.store.campaign
        if self._shown != (now := (session.cursor, session.head, session.undo_label)):
            self._shown = now
            self._list.show_rows(self._page(session.cursor + _AHEAD + 1), session.cursor, self._page)
            self._latest.setEnabled(session.cursor != session.head)

    def _page(self, before: int) -> Sequence[ListRow[int]]:
        try:
            return [self._row(each) for each in self.store.campaign.history(before)] if self.live else ()
        except Refusal as refusal:
            self.message.show_or_hide(str(refusal), "danger")
            return ()

    def _row(self, past: PastStep) -> ListRow[int]:
        cursor, place = self.store.campaign.cursor, f"{when(past.at)} · step {past.step:,}"
        if past.step == cursor:
            return ListRow(past.step, past.label, aside=f"Now · {place}", ink="accent")
        if past.step > cursor:
            return ListRow(past.step, past.label, aside=f"Undone · {place}", ink="muted", button="Go here")
        return ListRow(past.step, past.label, aside=place, button="Go here")

    def _jump(self, step: int) -> None:
        self.attempt(lambda: self.store.jump(step))

    def _jump_to_number(self) -> None:
        text, head = self._number.text().replace(",", ""), self.store.campaign.head
        if self.attempt(lambda: self.store.jump(read_number(text, "The step", 0, head))):
            self._number.clear()
