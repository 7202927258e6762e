"""The foot of the window: what Undo would take back, and whether all is saved."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.rules.words import counted
from wotg_desktop.storage.disk.errors import ChangedElsewhere
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import row
from wotg_desktop.ui.widgets.text import Label

_ROOM_FOR_HELP = 640


class StatusLine(QWidget):
    def __init__(self, store: Store, actions: Actions) -> None:
        super().__init__()
        self._store = store
        undo_key, palette_key = actions.by_id["undo"].key_text, actions.by_id["palette"].key_text
        self._undoes = f"{undo_key} undoes" if undo_key else "Undo"
        self._undo = Button(*actions.face("undo"))
        self._redo = actions.button("redo", kind="quiet")
        self._news = Label("", "small", "text")
        self._saved = Button(*actions.face("saved"))
        palette = actions.button("palette", f"{palette_key} commands" if palette_key else "Commands", "quiet")
        keys = actions.button("keys", kind="quiet")
        self._day = Button(*actions.face("pass_days"))
        for button in (self._day, self._undo, self._redo, palette, keys, self._saved):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has a key of its own.
        layout = row(self._undo, self._redo, (self._news, 1), self._day, palette, keys, self._saved, gap=2)
        layout.setContentsMargins(8, 0, 8, 0)
        # Its words change at every step. With a layout of its own, it would lay out the whole window again.
        self._line = QWidget(self)
        self._line.setLayout(layout)
        store.changed.connect(self._refresh)
        store.said.connect(self._said)
        store.failed.connect(self._show_saving)
        store.autosave.changed.connect(self._show_saving)
        self._helps = (palette, keys) if store.session else (keys,)
        palette.setVisible(store.session is not None)
        self._refresh()
        self.setFixedHeight(layout.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._line.resize(event.size())
        for each in self._helps:
            each.setVisible(self.width() >= look.px(_ROOM_FOR_HELP))

    def _refresh(self) -> None:
        session = self._store.session
        label = session.undo_label if session else ""
        self._undo.wear(Face(f"{self._undoes}: {label}", "quiet", repeats=True))
        self._undo.setVisible(bool(label))
        self._redo.setVisible(bool(session and session.redo_label))
        self._news.show_text(
            f"No backup could be made. {session.backup_failure}" if session and session.backup_failure else ""
        )
        self._day.wear(Face(f"Day {self._store.state.day}", "quiet", tip="Pass days"))
        self._day.setVisible(session is not None)
        self._saved.setVisible(session is not None)
        self._show_saving()

    def _said(self, text: str, refused: bool) -> None:
        if not refused:
            self._news.show_text(text)

    def _show_saving(self) -> None:
        self._saved.wear(_saving(self._store))


def _saving(store: Store) -> Face:
    autosave = store.autosave
    if why := store.unsaved_typing:
        return Face("Typing not saved", "chip", tip=why, on=True, ink="danger")
    if store.fault:
        text = (
            "Not saved to its file" if isinstance(store.fault, ChangedElsewhere) else "Last action not saved"
        )
        return Face(text, "chip", tip=str(store.fault), on=True, ink="danger")
    if autosave.pending:
        return Face("Saving…", "quiet")
    if drafts := autosave.drafts.values():
        refused = any(each.reason for each in drafts)
        text, tip = f"{counted(len(drafts), 'draft')} kept", "Typed text that is not in the campaign yet"
        return Face(text, "chip", tip=tip, on=refused, ink="warning" if refused else None)
    return Face("Saved", "quiet", tip=str(store.session.path) if store.session else "")
