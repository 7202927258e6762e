"""Importing a character from a file or a pasted sheet, with an account of how it was read."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtWidgets import QMenu, QWidget

from wotg_desktop.game.campaign.reimport import UpdateCharacter, already_here, as_received, to_settle
from wotg_desktop.game.campaign.roster import ImportCharacter
from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.import_review import Correction, corrections, review
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Side
from wotg_desktop.storage.characters.character_file import character_from_text, read_character
from wotg_desktop.text.import_result import Fixes, ImportResult, read_choices, written_choices
from wotg_desktop.ui.dialogs.differences import DifferenceList
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import TextBox, caption
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Label
from wotg_desktop.ui.widgets.text_pane import TextPane

_HINT = (
    "Paste a sheet from a wiki, a forum or a chat, in any layout. What was understood shows here before"
    " anything is added, and every other line is kept in the notes."
)
_PASTED = FormKind("pasted sheet", lambda state, key: "Paste a sheet", lambda state, key: {})
_LONG_TEXT = 2_000  # Characters. Past this, reading waits for a pause in the typing.
_PAUSE_MS = 200


class ImportDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store, *, path: Path | None = None, text: str = "") -> None:
        super().__init__(parent, store, "Import a character" if path else "Paste a sheet")
        self._path = path
        self._reading: ImportResult | None = None
        self._fault = ""
        self._role: Side | None = None  # None leaves it to the sheet.
        self._inputs = SavedInputs(self, store, _PASTED)
        self._box = TextBox("The sheet", "Paste or type a character sheet here")
        self._page = TextPane("How it was read")
        self._fixes = Fixes()
        self._corrections: dict[object, Correction] = {}
        self._list = RowList[object]("Correct a guess", lines=1)
        self._list.acted.connect(self._correct)
        self._list_title = caption("Correct a guess")
        self._differences = DifferenceList()
        preview = column((self._differences, 9), (self._page, 3), self._list_title, (self._list, 2), gap=3)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._roles = {role: Button("", partial(self._cast, role)) for role in (Side.HERO, Side.FOE)}
        self._copy = Button("Add a copy", partial(self._finish, update=False))
        self._accept = Button(Face("", "primary"), partial(self._finish, update=True))
        if path:
            self._box.setParent(self)
            self._box.hide()
            body = column(Label(path.name, "small", "muted"), (preview, 1))
        else:
            self._resume(text)
            paste = Button(Face("Paste", "chip", tip="In place of this text"), self._paste)
            left = column(row(caption("The sheet"), None, paste), self._box, gap=3)
            body = column(row((left, 4), (preview, 5), gap=12))
        self._box.textChanged.connect(self._typed)
        self._pause.timeout.connect(self._read)
        buttons = (Label("Add as", ink="muted"), *self._roles.values(), None, self._copy, self._accept)
        self.present(body, *buttons, self.close_button, size=(720 if path else 940, 620), scroll=False)
        self._read()
        (self._accept if path else self._box).setFocus()

    def _resume(self, given: str) -> None:
        """A draft's key stands for the text that it began as, so that its edits are not pasted over."""
        form, key = self._inputs.form, short_id(given)
        earlier = [each for each in self.store.autosave.drafts.values() if each.kind == _PASTED.name]
        form.key = key if not earlier or any(each.key == key for each in earlier) else earlier[-1].key
        self._inputs.bind("text", self._box)
        self._inputs.fill()
        if given and (form.key != key or not form.drafts):
            self.store.autosave.discard(each for each in earlier if short_id(each.text) == each.key)
            form.key = key
            self._put(given)
        elif draft := form.drafts.get("text"):
            self._fixes, self._role = read_choices(draft.choices)

    def _paste(self) -> None:
        self._put(QGuiApplication.clipboard().text())

    def _put(self, text: str) -> None:
        """Undo in the box brings back what was there."""
        self._box.selectAll()
        self._box.insertPlainText(text)
        self._box.moveCursor(QTextCursor.MoveOperation.Start)

    def _typed(self) -> None:
        if len(self._box.text()) > _LONG_TEXT and self._reading:
            self._pause.start()
        else:
            self._read()

    def _read(self) -> None:
        self._pause.stop()
        self._reading, self._fault, text = None, "", self._box.text()
        try:
            if self._path:
                self._reading = read_character(self._path, self._fixes)
            elif text.strip():
                self._reading = character_from_text(text, fixes=self._fixes)
        except Refusal as refusal:
            self._fault = str(refusal)
        self.refresh()

    @property
    def _incoming(self) -> Character | None:
        if not self._reading:
            return None
        character = self._reading.character
        if self._role is None or (self._role is Side.HERO) == character.sheet.is_hero:
            return character
        return replace(character, sheet=replace(character.sheet, side=self._role))

    def refresh(self) -> None:
        incoming = self._incoming
        here = incoming and already_here(self.store.state, incoming)
        idle = Passage(self._fault, ink="danger") if self._fault else Passage(_HINT, ink="muted")
        self._page.show_passages(review(self._reading, here) if self._reading else [idle])
        self._differences.setVisible(bool(here))
        self._differences.show_differences(
            to_settle(self.store.state, here.id, incoming) if here and incoming else ()
        )
        self._show_corrections()
        hero = incoming.sheet.is_hero if incoming else self._role is not Side.FOE
        for each, chip in self._roles.items():
            chip.wear(Face(each.title(), "chip", on=(each is Side.HERO) == hero))
        self._copy.setVisible(bool(here))
        self._accept.wear(Face("Update" if here else "Add", "primary"))
        self._accept.setEnabled(bool(incoming))

    def _show_corrections(self) -> None:
        offered = corrections(self._reading, self._fixes) if self._reading else []
        self._corrections = {each.about: each for each in offered}
        rows = [
            ListRow[object](
                each.about, each.text, "", each.state, "accent" if each.changed else "text", each.button
            )
            for each in offered
        ]
        self._list.show_rows(rows, self._list.current)
        self._list.setVisible(bool(rows))
        self._list_title.setVisible(bool(rows))

    def _correct(self, about: object) -> None:
        choices = self._corrections[about].choices
        if len(choices) == 1:
            self._fix(*choices.values())
            return
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for words, fixes in choices.items():
            menu.addAction(words, partial(self._fix, fixes))
        button = self._list.button_rect(self._list.currentIndex().row())
        menu.popup(self._list.viewport().mapToGlobal(button.bottomLeft()))

    def _fix(self, fixes: Fixes) -> None:
        self._fixes = fixes
        self._keep_choices()
        self._read()

    def _cast(self, role: Side) -> None:
        self._role = role
        self._keep_choices()
        self.refresh()

    def _keep_choices(self) -> None:
        self._inputs.form.choose("text", written_choices(self._fixes, self._role))

    def _finish(self, *, update: bool) -> None:
        if self._pause.isActive():
            self._read()
        if not (incoming := self._incoming):
            return
        here = already_here(self.store.state, incoming) if update else None
        chosen = dict(self._differences.chosen)
        command = (
            UpdateCharacter(here.id, incoming, chosen, frozenset(self._differences.combined))
            if here
            else ImportCharacter(as_received(incoming), self.store.preparing)
        )
        if not self._path:
            self.store.autosave.discard_after(command, self._inputs.form)
        if self.send(command):
            self.store.select([here.id if here else list(self.store.state.characters)[-1]])
            self.store.say(f"{self.store.actor.name} is {'updated' if here else 'added'}.")
            self.accept()
