"""Editing one character in place. Each finished change is saved at once, as one step."""

from collections.abc import Callable
from functools import partial
from pathlib import Path as FilePath

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.roster import EditSheet, SetPortrait
from wotg_desktop.game.core.draft import Command
from wotg_desktop.models.forms.sheet_edits import Path
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.canvas import CanvasScroller
from wotg_desktop.ui.canvas.fields import FormCanvas
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.dialogs.files import choose_to_open
from wotg_desktop.ui.sheet.edit import gear, kung_fu, ratings, story
from wotg_desktop.ui.sheet.edit.form import Change, Form
from wotg_desktop.ui.sheet.edit.portrait_file import PICTURES, read_portrait
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.widgets.text_metrics import width_of

_SECTIONS: dict[str, tuple[str, Callable[[Pen, Form], None]]] = {
    "skills": ("Skills", ratings.ratings),
    "kung_fu": ("Kung fu", kung_fu.kung_fu),
    "gear": ("Gear", gear.gear),
    "story": ("Story", story.story),
    "setup": ("Setup", ratings.setup),
}
_NAME = ("name",)


class Editor(QWidget):
    finished = Signal()
    _moved_on = Signal()  # The selection or the turn has.
    _wanted = Signal(object)  # A field to go to, once a picker has closed and given back the focus.

    def __init__(self, store: Store, who: str) -> None:
        super().__init__()
        self.who, self._store, self._session = who, store, store.session
        self._character, self._selection, self._section = (
            store.state.character(who),
            store.selection,
            "skills",
        )
        self._canvas = FormCanvas("Sheet editor", self._write)
        self._scroller, self._tabs = CanvasScroller(self._canvas), ButtonRow(gap=4)
        self._message = Label("", "small", "danger", wrap=True)
        done = Button(Face("Done", "primary", tip="Every change is already saved (Esc)"), self.finish)
        bar = column(row((self._tabs, 1), done), self._message)
        bar.setContentsMargins(4, 0, 10, 0)
        self.setLayout(column(bar, (self._scroller, 1), gap=8))
        self._message.hide()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        store.changed.connect(self._refresh)
        store.opened.connect(self.commit)
        self._canvas.judged.connect(self._judged)
        # Queued, so that keeping a field never starts a command in the middle of another.
        self._moved_on.connect(self.commit, Qt.ConnectionType.QueuedConnection)
        self._wanted.connect(self._go_to, Qt.ConnectionType.QueuedConnection)

    def open_at(self, section: str) -> None:
        self._section = section or "skills"
        self._tabs.show_buttons(
            [
                (Face(text, "chip", on=each == self._section), partial(self._turn_to, each))
                for each, (text, _) in _SECTIONS.items()
            ]
        )
        self._canvas.rewrite()
        self._scroller.verticalScrollBar().setValue(0)
        if section:
            self._canvas.setFocus()
        else:
            self._canvas.go_to(_NAME)
            self._wanted.emit(_NAME)

    def next_tab(self) -> None:
        sections = list(_SECTIONS)
        self._turn_to(sections[(sections.index(self._section) + 1) % len(sections)])

    def commit(self) -> bool:
        return self._current is None or self._canvas.commit()

    def finish(self) -> None:
        self._canvas.activate(self.finished.emit)

    @property
    def holds_focus(self) -> bool:
        focused = self.window().focusWidget()
        return focused is not None and self.isAncestorOf(focused)

    @property
    def _current(self) -> Character | None:
        """Nobody once they are removed, or another campaign is open, where the id may be someone else's."""
        return self._store.state.characters.get(self.who) if self._store.session is self._session else None

    def _turn_to(self, section: str) -> None:
        self._canvas.activate(partial(self.open_at, section))

    def _refresh(self) -> None:
        character = self._current
        if character is None:
            self.finished.emit()
            return
        if self._store.selection != self._selection:
            self._selection = self._store.selection
            self._moved_on.emit()
        old, self._character = self._character, character
        if character.sheet is not old.sheet or character.portrait is not old.portrait:
            self._canvas.rewrite()

    def _write(self, pen: Pen) -> None:
        form = Form(self._store, self._character, self._apply, self._arrive_at, self._choose_portrait)
        side = look.metrics("title").height() + 4
        if portrait := self._character.portrait:
            pen.part(0, side).mark(side, marks.portrait, portrait)
        title = pen.part(side + 6 if portrait else 0)
        fits = width_of(self._character.name, "title") < title.width - 8
        form.name(title, _NAME, "Name", "Name", "title" if fits else "strong")
        pen.y += side + look.px(8)
        _SECTIONS[self._section][1](pen, form)

    def _apply(self, change: Change) -> bool:
        def command(character: Character) -> Command | None:
            sheet = checked(change(character.sheet))
            return None if sheet == character.sheet else EditSheet(self.who, sheet)

        return self._send(command)

    def _send(self, command: Callable[[Character], Command | None]) -> bool:
        def explained() -> Command | None:
            try:
                if (character := self._current) is None:
                    raise Refusal("That character is no longer in the campaign.")
                return command(character)
            except Refusal as refusal:
                self._message.show_or_hide(str(refusal))
                raise

        if done := self._store.do(explained):
            self._judged()
        return done

    def _judged(self) -> None:
        if not self._canvas.refused:
            self._message.show_or_hide("")

    def _arrive_at(self, path: Path) -> None:
        self._canvas.go_to(path)
        self._wanted.emit(path)

    def _go_to(self, path: Path) -> None:
        if not self.holds_focus:
            self._canvas.go_to(path)

    def _choose_portrait(self) -> None:
        choose_to_open(self, "Choose a portrait", PICTURES, self._take_portrait)

    def _take_portrait(self, path: FilePath) -> None:
        self._send(lambda character: SetPortrait(character.id, read_portrait(path)))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                # Text that has already been refused is given up; anything else is kept.
                for entry in self._canvas.refused:
                    if not entry.keep():
                        entry.restore()
                self.finish()
            event.accept()
            return True
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        self.commit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # By the time that the editor is hidden, the window has closed its campaign.
        if event.type() == QEvent.Type.Close:
            self.commit()
        return False
