"""A dialog whose inputs save themselves. Text that is refused stays, even after the dialog closes."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from wotg_desktop.models.forms.unsaved import Texts, unsaved
from wotg_desktop.models.store import Store
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.inputs import Switch, TextBox
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field

NEW = ""  # The key of something that has not been saved yet.
NOT_SAVED = "Not saved yet"

Input = TypeVar("Input", bound=Field | TextBox | Switch)


class EditingDialog(LiveDialog):
    """It edits one thing at a time, named by `key`. An input shows what was typed, else what is saved."""

    def __init__(self, parent: QWidget, store: Store, title: str) -> None:
        super().__init__(parent, store, title)
        self.key = NEW
        self.typed = unsaved(store, title)
        self._inputs: dict[str, Field | TextBox | Switch] = {}
        self._busy = False

    def saved(self) -> Texts:
        """The text of each input, as the campaign has it."""
        raise NotImplementedError

    def write(self, texts: Texts) -> str:
        """Save it, or raise a Refusal. Gives its key."""
        raise NotImplementedError

    def preview(self) -> None:
        """Show how the text is read."""

    def bind(self, name: str, widget: Input) -> Input:
        self._inputs[name] = widget
        if isinstance(widget, Switch):
            widget.clicked.connect(partial(self._edited, name))
            widget.clicked.connect(self.finish_typing)
        else:
            widget.textChanged.connect(partial(self._edited, name))
            widget.editingFinished.connect(self.finish_typing)
        return widget

    @property
    def texts(self) -> Texts:
        return dict.fromkeys(self._inputs, "") | self.saved() | self.typed.get(self.key, {})

    def fill(self) -> None:
        busy, self._busy = self._busy, True
        texts = self.texts
        for name, widget in self._inputs.items():
            if isinstance(widget, Switch):
                widget.setChecked(bool(texts[name]))
            elif widget.text() != texts[name]:
                widget.setText(texts[name])
        self._busy = busy
        self.preview()

    def save(self) -> bool:
        if self._busy or not self.live or self.key not in self.typed:
            return True
        self._busy = True
        saved = self.attempt(self._write)
        self._busy = False
        self.refresh()
        return saved

    def finish_typing(self) -> None:
        self.save()

    def turn_to(self, key: str) -> None:
        self.save()
        self.key = key
        self.message.show_or_hide("")
        self.refresh()
        self.save()  # Text that was refused says why again.

    def _write(self) -> None:
        old = self.key
        self.key = self.write(self.texts)
        self.typed.pop(old, None)
        for widget in self._inputs.values():  # From here on, Undo is the campaign's.
            if isinstance(widget, Field):
                widget.setModified(False)
            elif isinstance(widget, TextBox):
                widget.document().clearUndoRedoStacks()

    def _changed(self) -> None:
        if not self._busy:
            super()._changed()

    def _edited(self, name: str, *_: object) -> None:
        if self._busy:
            return
        widget = self._inputs[name]
        text = "on" * widget.isChecked() if isinstance(widget, Switch) else widget.text()
        typed = self.typed.setdefault(self.key, {})
        typed[name] = text
        if text == self.saved().get(name, ""):
            del typed[name]
        if not typed:
            del self.typed[self.key]
            self.message.show_or_hide("")
        self.preview()


class ListEditingDialog(EditingDialog):
    """A list of named things, beside the inputs for the one that is chosen."""

    def __init__(self, parent: QWidget, store: Store, title: str, name_hint: str) -> None:
        super().__init__(parent, store, title)
        self.list: RowList[str] = RowList(title)
        self.list.moved.connect(self._moved)
        self.name = self.bind("name", Field("Name", name_hint))

    def show_list(self, known: Collection[str], row: Callable[[str], ListRow[str]]) -> None:
        """What is saved, then what is only typed. If the chosen one has gone, the first takes its place."""
        if self.key != NEW and self.key not in known and self.key not in self.typed:
            self.key = next(iter(known), NEW)
        self.list.show_rows([row(key) for key in dict.fromkeys((*known, *self.typed, self.key))], self.key)

    def start_new(self) -> None:
        self.turn_to(NEW)
        self.name.setFocus()

    def _moved(self) -> None:
        if (key := self.list.current) is not None:
            self.turn_to(key)
