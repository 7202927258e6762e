"""Dialogs that edit part of the campaign, with inputs that save themselves."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QWidget

from wotg_desktop.models.forms.typed_form import NEW, FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field

NOT_SAVED = "Not saved yet"


class EditingDialog(LiveDialog):
    """It edits one thing at a time, and says why any of its text is not saved."""

    def __init__(self, parent: QWidget, store: Store, title: str, kind: FormKind) -> None:
        super().__init__(parent, store, title)
        self.inputs = SavedInputs(self, store, kind)
        self.form, self.bind = self.inputs.form, self.inputs.bind
        self._reason = ""
        self.inputs.shown.connect(self._shown)

    @property
    def reason(self) -> str:
        return self.form.reason

    def preview(self) -> None:
        """Show how the text is read."""

    def save(self) -> bool:
        saved = self.inputs.finish()
        if not saved:
            self.message.show_or_hide(self.reason, "danger")
        return saved

    def finish_typing(self) -> None:
        self.save()

    def turn_to(self, key: str) -> None:
        self.inputs.turn_to(key)
        self.message.show_or_hide(self.reason, "danger")
        self.refresh()

    def _shown(self) -> None:
        if not self.live:
            return
        old, self._reason = self._reason, self.reason
        if self._reason != old:
            self.message.show_or_hide(self._reason, "danger")
            self.refresh()
        self.preview()


class ListEditingDialog(EditingDialog):
    """A list of named things, beside the inputs for the one that is chosen."""

    def __init__(self, parent: QWidget, store: Store, title: str, kind: FormKind, name_hint: str) -> None:
        super().__init__(parent, store, title, kind)
        self.list: RowList[str] = RowList(title)
        self.list.moved.connect(self._moved)
        self.name = self.bind("name", Field("Name", name_hint))

    def open_first(self, known: Collection[str]) -> None:
        self.form.key = next(iter((*self.form.draft_keys, *known)), NEW)
        self.refresh()

    def show_list(self, known: Collection[str], row: Callable[[str], ListRow[str]]) -> None:
        """What is saved, then what is only typed. If the chosen one has gone, the first takes its place."""
        form = self.form
        if form.key != NEW and form.key not in known and not form.drafts:
            form.key = next(iter(known), NEW)
        keys = dict.fromkeys((*known, *form.draft_keys, form.key))
        self.list.show_rows([row(key) for key in keys], form.key)

    def start_new(self) -> None:
        self.turn_to(NEW)
        self.name.setFocus()

    def _moved(self) -> None:
        if (key := self.list.current) is not None:
            self.turn_to(key)
