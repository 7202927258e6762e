"""The list of typed text that is not in the campaign, to read, copy or discard."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.storage.user.drafts import KeptText
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.button import Button
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text_pane import TextPane

_HINT = "This text is kept outside the campaign. It shows again where it was typed, and is saved once mended."
_UNFINISHED = "Not finished"
_SHOWN = 5_000  # Characters.


class DraftsDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Drafts")
        self._list: RowList[tuple[str, str, str]] = RowList("Drafts")
        self._list.empty = "Everything typed is in the campaign."
        self._list.moved.connect(self._show_text)
        self._page = TextPane("The draft")
        self._copy, self._discard = (
            Button("Copy the text", self._copy_it),
            Button("Discard", self._discard_it),
        )
        store.autosave.changed.connect(self.refresh)
        self.refresh()
        body = column(aside(_HINT), (row((self._list, 2), (self._page, 3), gap=14), 1))
        self.present(body, self._copy, self._discard, None, self.close_button, size=(780, 420), scroll=False)
        self._list.setFocus()

    @property
    def _chosen(self) -> KeptText | None:
        return self.store.autosave.drafts.get(self._list.current) if self._list.current else None

    def refresh(self) -> None:
        drafts = self.store.autosave.drafts
        rows = [ListRow(place, each.title, each.reason or _UNFINISHED) for place, each in drafts.items()]
        self._list.show_rows(rows, self._list.current if self._chosen else next(iter(drafts), None))
        self._show_text()

    def _show_text(self) -> None:
        draft, passages = self._chosen, []
        if draft:
            text = draft.text if len(draft.text) <= _SHOWN else f"{draft.text[:_SHOWN]}…"
            passages = [Passage(draft.reason or _UNFINISHED, "small", "warning"), Passage(text)]
        self._page.show_passages(passages)
        self._copy.setEnabled(bool(draft))
        self._discard.setEnabled(bool(draft))

    def _copy_it(self) -> None:
        if draft := self._chosen:
            QGuiApplication.clipboard().setText(draft.text)
            self.report("Copied.")

    def _discard_it(self) -> None:
        """Undo cannot bring a draft back, so the clipboard keeps it."""
        if draft := self._chosen:
            self._copy_it()
            self.store.autosave.discard([draft])
            self.report("Discarded. Its text is on the clipboard.")
