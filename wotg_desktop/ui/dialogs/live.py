"""A dialog that shows part of the campaign, and follows it through every change and undo."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.draft import Command
from wotg_desktop.models.store import Store
from wotg_desktop.ui.dialogs.base import Dialog
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face

_ARROWS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class LiveDialog(Dialog):
    def __init__(self, parent: QWidget, store: Store, title: str) -> None:
        super().__init__(parent, store, title)
        self.session = store.session
        self.close_button = Button(Face("Close", key="Esc"), self.reject)
        self._give_up = Button("Close, and lose it", self._close_anyway, self)
        self._give_up.hide()
        self._closed = False
        self._look = (look.tokens, look.scale)
        self._steered: dict[QObject, Callable[[int], object]] = {}
        store.changed.connect(self._changed)

    @property
    def live(self) -> bool:
        """False once it is closed, or another campaign has taken the place of its own."""
        return not self._closed and self.store.session is self.session

    def refresh(self) -> None:
        """Show the campaign as it now is."""

    def finish_typing(self) -> None:
        """Save what has been typed, before it closes."""

    def send(self, command: Command) -> bool:
        return self.attempt(lambda: self.store.dispatch(command))

    def report(self, text: str) -> None:
        self.message.show_or_hide(text, "jade")

    def steer(self, field: QWidget, move: Callable[[int], object]) -> None:
        """Let the arrow keys move through a list while a search is being typed."""
        self._steered[field] = move
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ARROWS:
            self._steered[watched](_ARROWS[event.key()])
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The main window's keys do not reach a dialog."""
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._redo()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        if self.live:
            self.finish_typing()
            if self.session is None and not self._may_close():
                return
        self._closed = True
        super().done(result)

    def _may_close(self) -> bool:
        """An editor with no campaign behind it is the only place that holds what it could not save."""
        autosave = self.store.autosave
        autosave.retry()
        if why := self.store.unsaved_typing:
            self.message.show_or_hide(
                f"What you typed is not saved. {why} Close again to try once more.", "danger"
            )
            if (layout := self.layout()) and layout.indexOf(self._give_up) < 0:
                layout.addWidget(self._give_up)
            self._give_up.show()
        return not why

    def _close_anyway(self) -> None:
        autosave = self.store.autosave
        autosave.discard(list(autosave.drafts.values()))
        self._closed = True
        self.reject()

    def _changed(self) -> None:
        if self._look != (look.tokens, look.scale):
            self.reject()  # Its colours and sizes were fixed when it was made.
        elif self.live:
            self.refresh()

    def undo(self) -> None:
        if self.attempt(self.store.undo):
            self.report(f"Undone: {self.store.steps.redo_label}")

    def _redo(self) -> None:
        if self.attempt(self.store.redo):
            self.report(f"Redone: {self.store.steps.undo_label}")
