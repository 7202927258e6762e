"""Editing one character in place. Each change is saved as it is made."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path as FilePath

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.roster import EditSheet, SetPortrait
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.sheet_edits import Change, Path, changed, path_name
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.names import seal_of
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.validity import checked
from wotg_desktop.ui.canvas.canvas import CanvasScroller
from wotg_desktop.ui.canvas.fields import FormCanvas
from wotg_desktop.ui.canvas.layout import Blank, Pen, Run
from wotg_desktop.ui.dialogs.files import choose_to_open
from wotg_desktop.ui.sheet.edit import gear, kung_fu, ratings, story
from wotg_desktop.ui.sheet.edit.form import Form
from wotg_desktop.ui.sheet.edit.portrait_file import PICTURES, read_portrait
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.text import MessageLine
from wotg_desktop.ui.widgets.text_metrics import width_of

_SECTIONS: dict[str, tuple[str, Callable[[Pen, Form], None]]] = {
    "skills": ("Skills", ratings.ratings),
    "kung_fu": ("Kung fu", kung_fu.kung_fu),
    "gear": ("Gear", gear.gear),
    "story": ("Story", story.story),
    "setup": ("Setup", ratings.setup),
}
_NAME = ("name",)
_MISSED = "Click a field to type in it, or press Esc to leave."
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class Editor(QWidget):
    OVERVIEW = "overview"
    finished = Signal()
    _moved_on = Signal()  # The selection or the turn has changed.
    _wanted = Signal(object)  # A field to go to, once a picker has closed and given back the focus.

    def __init__(
        self,
        store: Store,
        who: str,
        only: Callable[[Pen, Form], None] | None = None,
        turns_page: Callable[[QKeyEvent], bool] = lambda event: False,
        overview: Callable[[Pen, Form], None] | None = None,
    ) -> None:
        """With `only`, it shows that one part of the sheet, with no name and no tabs.

        With an `overview`, that is its first tab, and whatever holds the editor has the buttons.
        """
        super().__init__()
        self._sections = ({self.OVERVIEW: ("As read", overview)} if overview else {}) | _SECTIONS
        self._only, self._turns_page = only, turns_page
        self.who, self._store, self._session = who, store, store.session
        self._character, self._selection, self._section = (
            store.state.character(who),
            store.selection,
            "skills",
        )
        self._readers: dict[str, Callable[[Sheet, str], Sheet]] = {}
        self._others: dict[str, Callable[[Campaign, str], Command]] = {}
        self.ways_out: list[tuple[Face, Run]] = []  # In place of tabs, where it has `only` one page.
        self._texts: Texts = {}
        self._reason, self._table = "", store.state.table
        kind = FormKind("sheet", self._title, lambda state, who: self._texts, self._command)
        self._canvas = FormCanvas("Sheet editor", self._write, store, kind, who)
        self._scroller, self._tabs = CanvasScroller(self._canvas), ButtonRow(gap=4)
        self._message = MessageLine()
        done = Button(Face("Done", "primary", tip="Every change is already saved (Esc)"), self.finish)
        bar = row((self._tabs, 1), *([] if overview else [done]))
        bar.setContentsMargins(4, 0, 10, 0)
        self.setLayout(column(bar, (self._scroller, 1), self._message, gap=6))
        self._message.setContentsMargins(4, 0, 10, 0)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        store.changed.connect(self._refresh)
        self._canvas.inputs.shown.connect(self._explain)
        # Queued, so that keeping a field never starts a command in the middle of another.
        self._moved_on.connect(self.commit, Qt.ConnectionType.QueuedConnection)
        self._wanted.connect(self._go_to, Qt.ConnectionType.QueuedConnection)

    def open_at(self, section: str) -> None:
        self._section = section or "skills"
        self._tabs.show_buttons(
            self.ways_out
            or [
                (Face(text, "chip", on=each == self._section), partial(self._turn_to, each))
                for each, (text, _) in self._sections.items()
                if not self._only
            ]
        )
        self._canvas.rewrite()
        self._scroller.verticalScrollBar().setValue(0)
        if section:
            self._canvas.setFocus()
        else:
            self._canvas.go_to(path_name(_NAME))
            self._wanted.emit(_NAME)

    def next_tab(self) -> None:
        sections = list(self._sections)
        self._turn_to(sections[(sections.index(self._section) + 1) % len(sections)])

    def rewrite(self) -> None:
        self._canvas.rewrite()

    def go_to_spot(self, name: str) -> None:
        if self._section != self.OVERVIEW:
            self.open_at(self.OVERVIEW)
        self._canvas.go_to_spot(name)

    def is_at(self, spots: Collection[str]) -> bool:
        return self._canvas.focused is not None and self._canvas.focused.spot.name in spots

    def commit(self) -> None:
        self._canvas.inputs.finish()

    def finish(self) -> None:
        if self._all_accepted():
            self.finished.emit()

    def _all_accepted(self) -> bool:
        """If not, it goes to the field that was refused. Text that only the disk refused waits as a draft."""
        self.commit()
        refused = [] if self._canvas.inputs.form in self._store.autosave.unwritten else self._canvas.refused
        if refused:
            self._canvas.go_to(refused[0].blank.key)
        return not refused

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
        table, self._table = self._table, self._store.state.table
        if (
            character.sheet is not old.sheet
            or character.portrait is not old.portrait
            or character.private_notes != old.private_notes
            or table is not self._table
        ):
            self._canvas.rewrite()

    def _write(self, pen: Pen) -> None:
        form = Form(
            self,
            self._store,
            self._character,
            self._apply,
            self._arrive_at,
            self._remove,
            self._readers,
            self._choose_portrait,
            self._others,
            self._send,
            self._canvas,
        )
        (self._only or self._write_page)(pen, form)
        self._texts |= {each.key: each.text for each in pen.page.controls if isinstance(each, Blank)}

    def _write_page(self, pen: Pen, form: Form) -> None:
        side = look.metrics("title").height() + 4
        if portrait := self._character.portrait:
            pen.part(0, side).mark(
                side, emblems.seal, seal_of(form.sheet.short_name), form.sheet.side, portrait
            )
        title = pen.part(side + 6 if portrait else 0)
        fits = width_of(self._character.name, "title") < title.width - 8
        form.name(title, _NAME, "Name", "Name", "title" if fits else "strong")
        pen.y += side + look.px(8)
        self._sections[self._section][1](pen, form)

    def _title(self, state: Campaign, who: str) -> str:
        return self._character.name

    def _command(self, state: Campaign, who: str, typed: Texts) -> Command:
        sheet = state.character(who).sheet
        own = {field: text for field, text in typed.items() if field not in self._others}
        for field, text in own.items():
            sheet = self._readers[field](sheet, text)
        commands: list[Command] = [EditSheet(who, checked(sheet))] if own else []
        for field in typed.keys() - own.keys():
            commands.append(self._others[field](state, typed[field]))
            state = apply(state, commands[-1], silent=True).state
        return Together(tuple(commands), f"Editing {sheet.name}") if commands[1:] else commands[0]

    def _remove(self, path: Path) -> None:
        """A draft goes by its place in a list, so no list closes up under one."""
        inputs, place = self._canvas.inputs, f"{path_name(path)}/"
        if own := [field for field in inputs.form.drafts if field.startswith(place)]:
            inputs.form.discard(*own)
        if self._all_accepted():
            self._apply(lambda sheet: changed(sheet, path, None))

    def _apply(self, change: Change) -> bool:
        def command(character: Character) -> Command | None:
            sheet = checked(change(character.sheet))
            return None if sheet == character.sheet else EditSheet(self.who, sheet)

        form, before = self._canvas.inputs.form, dict(self._texts)
        done = self._send(command)
        # A stepper's new value takes the place of what was refused in its field.
        if replaced := [field for field in form.drafts if self._texts.get(field) != before.get(field)]:
            form.discard(*replaced)
        return done

    def _send(self, command: Callable[[Character], Command | None]) -> bool:
        def explained() -> Command | None:
            try:
                if (character := self._current) is None:
                    raise Refusal("That character is no longer in the campaign.")
                return command(character)
            except Refusal as refusal:
                self._message.show_or_hide(str(refusal), "danger")
                raise

        if done := self._store.do(explained):
            self._message.show_or_hide(self._reason, "danger")
        return done

    def _explain(self) -> None:
        drafts = [each for each in self._canvas.inputs.form.drafts.values() if each.reason]
        here = [each.reason for each in drafts if each.field in self._canvas.entries]
        reason = next(iter([*here, *(f"{each.title}: {each.reason}" for each in drafts)]), "")
        if reason != self._reason or self._message.text() == _MISSED:
            self._reason = reason
            self._message.show_or_hide(reason, "danger")

    def _arrive_at(self, path: Path) -> None:
        self._canvas.go_to(path_name(path))
        self._wanted.emit(path)

    def _go_to(self, path: Path) -> None:
        if not self.holds_focus:
            self._canvas.go_to(path_name(path))

    def _choose_portrait(self) -> None:
        choose_to_open(self, "Choose a portrait", PICTURES, self._take_portrait)

    def _take_portrait(self, path: FilePath) -> None:
        self._send(lambda character: SetPortrait(character.id, read_portrait(path)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif _is_prose(event) and not self._turns_page(event):
            self._message.show_or_hide(_MISSED, "warning")
        else:
            event.ignore()

    def _escape(self) -> None:
        """A number or a name that was already refused is given up. Longer text stays as a draft."""
        form, seen = self._canvas.inputs.form, self._canvas.refused
        self.commit()
        if any(entry not in seen for entry in self._canvas.refused):
            self.finish()
            return
        short = [entry.blank.key for entry in seen if entry.blank.kind in ("line", "number")]
        if short and form not in self._store.autosave.unwritten:
            form.discard(*short)
        self.finished.emit()


def _is_prose(event: QKeyEvent) -> bool:
    """A character that missed its field, and must not run as a key of the fight."""
    menu = event.modifiers() == Qt.KeyboardModifier.AltModifier
    typed = bool(event.text()) and event.text().isprintable()
    return typed and not (menu or event.modifiers() & _COMMANDING)
