"""Play sessions: their dates and notes, Destiny at the end, and the note for next time."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.play_sessions import EditSession, StartSession
from wotg_desktop.game.campaign.scenes import LeaveNote
from wotg_desktop.game.state.campaign import Campaign, PlaySession
from wotg_desktop.models.forms.typed_form import NEW, FormKind, Texts
from wotg_desktop.models.store import Store
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.text_files import write_file
from wotg_desktop.storage.export.log_export import as_markdown
from wotg_desktop.ui.dialogs.awards import Awards
from wotg_desktop.ui.dialogs.editing import EditingDialog
from wotg_desktop.ui.dialogs.files import choose_to_save
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.inputs import Switch, TextBox, aside, captioned
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field


def _saved(state: Campaign, number: str) -> Texts:
    known = number and int(number) <= len(state.sessions)
    session = state.sessions[int(number) - 1] if known else PlaySession("")
    return {"date": session.date, "notes": session.notes}


def _command(state: Campaign, number: str, typed: Texts) -> EditSession:
    return EditSession(int(number or 0), **_saved(state, number) | typed)


_SESSION = FormKind("session", lambda state, number: f"Session {number}", _saved, _command)
_NOTE = FormKind(
    "note for next time",
    lambda state, key: "Play sessions",
    lambda state, key: {"note": state.about.note},
    lambda state, key, typed: LeaveNote(typed["note"]),
)


class SessionsDialog(EditingDialog):
    def __init__(self, parent: QWidget, store: Store, ending: bool = False) -> None:
        super().__init__(parent, store, "Play sessions", _SESSION)
        self._ending, self._count = ending, -1
        self._list: RowList[str] = RowList("Sessions")
        self._list.empty = "No sessions yet. Start one when the table sits down."
        self._list.moved.connect(self._moved)
        self._awards = Awards(store)
        self._note = SavedInputs(self, store, _NOTE)
        date = self.bind("date", Field("Date"))
        notes = self.bind("notes", TextBox("Notes", "What happened. For the GM only."))
        self._players = Switch("Players’ version")
        self._export = Button("Export Markdown…", self._choose_file)
        self._evening = QWidget()
        self._evening.setLayout(column(captioned(date), (captioned(notes), 1), gap=10))
        note = self._note.bind("note", TextBox("Note for next time", "Where to pick up", 2))
        reminder = captioned(note, aside("Shown when the campaign resumes after a break."))
        form = column(self._awards, (self._evening, 3), (reminder, 1), gap=10)
        self._back = Button("Not yet", lambda: self._show_ending(False))
        self._main = Button(Face("", "primary"), self._advance)
        self.refresh()
        buttons = (self._export, self._players, None, self._back, self._main, self.close_button)
        self.present(
            row((self._list, 1), (Scroller(form), 2), gap=14), *buttons, size=(840, 560), scroll=False
        )
        self._default = None  # Enter in the date must not end the evening.
        self._awards.entered.connect(self._advance)
        self._show_ending(self._ending)

    @property
    def reason(self) -> str:
        return self.form.reason or self._note.form.reason

    def save(self) -> bool:
        self._note.finish()
        return super().save()

    def refresh(self) -> None:
        state = self.store.state
        number, count = state.session_number, len(state.sessions)
        if count != self._count:
            self._count, self.form.key = count, str(count or NEW)
        self._ending = self._ending and self.form.key == str(number)
        rows = [
            ListRow(
                str(n),
                f"Session {n}",
                " · ".join(filter(None, (each.date, each.notes))),
                "Under way" if n == number else "",
                "accent" if n == number else "text",
            )
            for n, each in enumerate(state.sessions, 1)
        ]
        self._list.show_rows(rows[::-1], self.form.key)
        self._evening.setVisible(count > 0)
        self._export.setEnabled(count > 0)
        self._players.setEnabled(count > 0)
        self._back.setVisible(self._ending)
        self._awards.setVisible(self._ending)
        if self._ending:
            self._awards.show_heroes([each for each in state.characters.values() if each.sheet.is_hero])
        text = "Award and end" if self._ending else f"End session {number}…" if number else ""
        self._main.wear(Face(text or f"Start session {count + 1}", "primary"))
        self._note.fill()
        self.inputs.fill()

    def _moved(self) -> None:
        if key := self._list.current:
            self.turn_to(key)

    def _show_ending(self, ending: bool) -> None:
        number = self.store.state.session_number
        if ending and number:
            self.turn_to(str(number))
        self._ending = ending
        self.refresh()
        (self._awards if self._ending else self._main).setFocus()

    def _advance(self) -> None:
        self.save()
        number = self.store.state.session_number
        if not number:
            self.send(StartSession())
        elif not self._ending:
            self._show_ending(True)
        elif self.attempt(lambda: self.store.dispatch(self._awards.command())):
            self.report(f"Session {number} has ended. The scene and the fight stay as they are.")
            self.close_button.setFocus()

    def _choose_file(self) -> None:
        if self.save():
            name = f"{self.store.state.about.name} session {self.form.key}"
            name += " for players" if self._players.isChecked() else ""
            choose_to_save(
                self, "Export the session", safe_file_name(name, ".md"), "Markdown (*.md)", self._export_to
            )

    def _export_to(self, path: Path) -> None:
        def export() -> None:
            number = int(self.form.key)
            entries = self.store.campaign.log(limit=None, session=number)
            text = as_markdown(self.store.state, entries, players=self._players.isChecked(), session=number)
            write_file(path, text.encode())
            self.report(f"Saved as “{path.name}”.")

        self.attempt(export)
