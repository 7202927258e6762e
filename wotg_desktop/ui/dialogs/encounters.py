"""Fights prepared in advance: a line for each foe, with waves in reserve."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.encounters import DeleteEncounter, SaveEncounter, StartEncounter
from wotg_desktop.game.state.campaign import Campaign, Encounter
from wotg_desktop.models.forms.encounter_form import NEXT_WAVE, FoeList, encounter_line, one_more
from wotg_desktop.models.forms.typed_form import NEW, FormKind, Texts
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import Passage
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.storage.user.library import load_library
from wotg_desktop.ui.dialogs.editing import NOT_SAVED, ListEditingDialog
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.inputs import TextBox, caption, captioned
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text_pane import TextPane

_EXAMPLE = f"For example:\nGuard x2 5d hp12 armour5\n{NEXT_WAVE}\nHillside archer x3 hidden"
_HINT = (
    "Write a line for each foe: a name with its numbers, or the name of someone in the library or the"
    f" campaign. Add x3 for copies, or “hidden”. A line of {NEXT_WAVE} starts a wave in reserve."
)


def _encounter(state: Campaign, id: str) -> Encounter:
    return state.encounters.get(id, Encounter(""))


def _title(state: Campaign, id: str) -> str:
    return _encounter(state, id).name or "New encounter"


def _id_after(state: Campaign, id: str, typed: Texts) -> str:
    return id or next(reversed(state.encounters))


class EncountersDialog(ListEditingDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        kind = FormKind("encounter", _title, self._saved, self._command, _id_after)
        super().__init__(parent, store, "Encounters", kind, "Such as Ambush at the ford")
        self._library: tuple[Sheet, ...] = ()
        self._foe_list: tuple[object, FoeList] | None = None
        self.list.acted.connect(self._start)
        self._foes = self.bind("foes", TextBox("Foes", _EXAMPLE, 4))
        self._reading = TextPane("How the lines are read")
        self._shelf: RowList[str] = RowList("From the library", lines=1)
        self._shelf.empty = "The library has no foes."
        self._shelf.acted.connect(self._add)
        # A click must not end the typing in Foes, where a wave that is still empty would be tidied away.
        self._shelf.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        wave = Button(Face("Next wave", "chip", tip="Start a wave that waits in reserve"), self._next_wave)
        form = column(
            captioned(self.name),
            (column(row(caption("Foes"), None, wave), self._foes, gap=3), 3),
            (self._reading, 4),
            captioned(self.bind("notes", TextBox("Notes", "For the GM only", 2))),
            gap=8,
        )
        self._shelf.setMinimumWidth(look.px(160))
        self._delete = Button("Delete", self._delete_it)
        self.attempt(self._read_library)
        self.open_first(store.state.encounters)
        body = row((self.list, 6), (Scroller(form), 9), (captioned(self._shelf), 5), gap=14)
        buttons = (Button("New encounter", self.start_new), self._delete, None, self.close_button)
        self.present(body, *buttons, size=(1060, 590), scroll=False)
        (self.name if self.form.key == NEW else self.list).setFocus()

    def _read_library(self) -> None:
        library, notice = load_library(self.store.folders)
        self._library = library.foes
        self.message.show_or_hide(notice, "warning")

    def _lines(self, state: Campaign, id: str) -> FoeList:
        sheets = [*self._library, *(each.sheet for each in state.characters.values())]
        source = (_encounter(state, id), sheets)
        if not self._foe_list or self._foe_list[0] != source:
            self._foe_list = source, FoeList(*source)
        return self._foe_list[1]

    def _saved(self, state: Campaign, id: str) -> Texts:
        encounter = _encounter(state, id)
        return {"name": encounter.name, "foes": self._lines(state, id).text, "notes": encounter.notes}

    def _command(self, state: Campaign, id: str, typed: Texts) -> SaveEncounter:
        texts = self._saved(state, id) | typed
        waves = self._lines(state, id).waves(texts["foes"])
        name = texts["name"].strip() or (waves[0][0].sheet.name if waves else "Encounter")
        return SaveEncounter(Encounter(name, waves, texts["notes"]), id)

    def refresh(self) -> None:
        self.show_list(self.store.state.encounters, self._row)
        self._shelf.show_rows([ListRow(sheet.name, sheet.name, button="Add") for sheet in self._library])
        self._shelf.clearSelection()
        self.inputs.fill()

    def _row(self, key: str) -> ListRow[str]:
        encounter = self.store.state.encounters.get(key)
        name = encounter.name if encounter else "New encounter"
        if key in self.form.draft_keys:
            return ListRow(key, name, NOT_SAVED, ink="warning", button="Start")
        if encounter:
            return ListRow(key, name, encounter_line(encounter), button="Start")
        return ListRow(key, name, "Write its foes", ink="muted")

    def preview(self) -> None:
        passages = self._lines(self.store.state, self.form.key).passages(self._foes.text())
        self._reading.show_passages(passages or [Passage(_HINT, ink="muted")])
        self._delete.setEnabled(self.form.key != NEW or bool(self.form.drafts))

    def _add(self, name: str) -> None:
        self._foes.setText(one_more(self._foes.text(), name))
        self.save()

    def _next_wave(self) -> None:
        self._foes.setFocus()
        self._foes.setText(f"{self._foes.text().rstrip()}\n{NEXT_WAVE}\n".lstrip())
        self._foes.moveCursor(QTextCursor.MoveOperation.End)

    def _delete_it(self) -> None:
        name = _title(self.store.state, self.form.key)
        self.form.discard()
        if self.form.key not in self.store.state.encounters:
            self.turn_to(NEW)
        elif self.send(DeleteEncounter(self.form.key)):
            self.report(f"{name} is deleted. Undo brings it back.")

    def _start(self) -> None:
        if self.save() and self.send(StartEncounter(self.form.key)):
            self.accept()
