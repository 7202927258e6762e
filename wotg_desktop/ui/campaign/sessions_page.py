"""The Sessions tab: dates and notes, which notes of the log the players get, and Destiny at the end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.notes import ShareNote
from wotg_desktop.game.campaign.play_sessions import EditSession, StartSession
from wotg_desktop.game.core.players_log import is_shared
from wotg_desktop.game.state.campaign import Campaign, PlaySession
from wotg_desktop.game.state.events import Event, Tone
from wotg_desktop.models import ways_out
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.typed_form import NEW, FormKind
from wotg_desktop.models.questions.notes import write_note
from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.text_files import write_file
from wotg_desktop.storage.export.log_export import as_markdown
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.campaign.awards import Awards
from wotg_desktop.ui.campaign.parts import CampaignPage, menu_button
from wotg_desktop.ui.campaign.prose_box import ProseBox
from wotg_desktop.ui.dialogs.files import choose_to_save
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.inputs import Switch, aside, caption, captioned, card
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field, Label

_MOST_NOTES = 100  # The latest. Any other is shared from its entry in the log.


def _saved(state: Campaign, number: str) -> Texts:
    known = 0 < int(number or 0) <= len(state.sessions)
    session = state.sessions[int(number) - 1] if known else PlaySession("")
    return {"date": session.date, "notes": session.notes}


def _command(state: Campaign, number: str, typed: Texts) -> EditSession:
    return EditSession(int(number or 0), **_saved(state, number) | typed)


_SESSION = FormKind("session", lambda state, number: f"Session {number}", _saved, _command)


class SessionsPage(CampaignPage):
    turned = Signal(int)  # The number of the session that shows.

    def __init__(self, store: Store, actions: Actions, show_person: Callable[[str], None]) -> None:
        super().__init__(store)
        self._ending, self._count = False, -1
        self._inputs = SavedInputs(self, store, _SESSION)
        self._list: RowList[str] = RowList("Sessions")
        self._list.empty = "No sessions yet. Start one when the table sits down."
        self._main = Button(Face("", "primary"), self._advance)
        self._back = Button("Not yet", partial(self.show_ending, False))
        self._export = menu_button("Export the log", self._exports, store)
        self._awards = Awards(store)
        date = self._inputs.bind("date", Field("Date"))
        notes = self._inputs.bind("notes", ProseBox("Notes", "For the GM only", 4, store, show_person))
        self._reason = Label("", "small", "danger", wrap=True)
        self._evening = QWidget()
        self._evening.setLayout(column(captioned(date), captioned(notes), self._reason, gap=8))
        self._write = Button(Face("+ Note", "quiet"), partial(store.do, partial(write_note, store)))
        self._none = aside(
            f"{actions.with_key('A note written in play', 'note')} shows here, to share or to keep."
        )
        self._logged_notes = column(gap=4)
        self._switches: list[tuple[Event, QWidget, Switch]] = []
        self._read_for: str | None = None
        heading = row(caption("Notes in the log"), None, self._write)
        recapped = aside("A note that is for the players goes into the recap, word for word.")
        form = column(
            self._awards, self._evening, heading, recapped, self._none, self._logged_notes, None, gap=8
        )
        body = row((self._list, 1), (Scroller(form), 2), gap=10)
        self.setLayout(column((body, 1), row(self._export, None, self._back, self._main)))
        self.first_stop = self._main
        self._list.moved.connect(self._moved)
        self._awards.entered.connect(self._advance)
        self._inputs.shown.connect(self._explain)
        store.logged.connect(self._logged)

    def turn_to(self, key: str) -> None:
        self._inputs.turn_to(key)
        self.refresh()

    def refresh(self) -> None:
        state, form = self.store.state, self._inputs.form
        number, count = state.session_number, len(state.sessions)
        if count != self._count:
            self._count, form.key = count, str(count or NEW)
        self._ending = self._ending and number > 0 and form.key == str(number)
        rows = [
            ListRow(
                str(n),
                f"Session {n}",
                "Under way" if n == number else " · ".join(filter(None, (each.date, each.notes))),
                ink="accent" if n == number else "text",
            )
            for n, each in enumerate(state.sessions, 1)
        ]
        outside = [ListRow("0", "Outside a session", "Whatever was played with none started")] if rows else []
        self._list.show_rows([*rows[::-1], *outside], form.key)
        self._evening.setVisible(int(form.key or 0) > 0)
        self._export.setEnabled(count > 0)
        self._write.setVisible(int(form.key or 0) == number)
        self._back.setVisible(self._ending)
        self._awards.setVisible(self._ending)
        if self._ending:
            self._awards.show_heroes([each for each in state.characters.values() if each.sheet.is_hero])
        text = "Award and end" if self._ending else f"End session {number}…" if number else ""
        self._main.wear(Face(text or f"Start session {count + 1}", "primary"))
        self._inputs.fill()
        self._show_notes()
        self.turned.emit(int(form.key or 0))

    def _logged(self, entries: list[LogEntry] | None) -> None:
        if entries is None or any(each.event.tone is Tone.NOTE for each in entries):
            self._read_for = None
            self.catch_up()

    def _show_notes(self) -> None:
        if self._read_for != (key := self._inputs.form.key):
            self._read_for = key
            try:
                events = [each.event for each in self.store.campaign.log(limit=None, session=int(key or 0))]
            except Refusal as refusal:
                self._reason.show_or_hide(str(refusal))
                events = []
            notes = [each for each in events if each.tone is Tone.NOTE][:_MOST_NOTES][::-1]
            if notes != [note for note, _, _ in self._switches]:
                self._make_switches(notes)
        self._none.setVisible(not self._switches)
        for note, _, switch in self._switches:
            switch.show_on(is_shared(self.store.state, note))

    def _make_switches(self, notes: list[Event]) -> None:
        for _, old, _ in self._switches:
            old.hide()
            old.deleteLater()
        self._switches = []
        for note in notes:
            switch = Switch("For the players", partial(self._share, note))
            switch.setAccessibleName(f"For the players: {note.text[:80]}")
            surface = card(Label(note.text[:600], wrap=True), switch)
            self._logged_notes.addWidget(surface)
            surface.show()
            self._switches.append((note, surface, switch))

    def _share(self, note: Event, shared: bool) -> None:
        self._inputs.finish()
        self.store.do(ShareNote(note, shared))
        self._show_notes()

    def _explain(self) -> None:
        self._reason.show_or_hide(self._inputs.form.reason)

    def _moved(self) -> None:
        if key := self._list.current:
            self.turn_to(key)

    def show_ending(self, ending: bool) -> None:
        number = self.store.state.session_number
        if ending and number:
            self.turn_to(str(number))
        self._ending = ending
        self._awards.ends_scene.show_on(self.store.state.fight is None)
        self.refresh()
        (self._awards if self._ending else self._main).setFocus()

    def _advance(self) -> None:
        self._inputs.finish()
        number = self.store.state.session_number
        if not number:
            self.store.do(StartSession())
        elif not self._ending:
            self.show_ending(True)
        elif self.store.do(self._awards.command):
            self.store.say(f"Session {number} has ended.")
            self._list.setFocus()

    def _exports(self) -> dict[str, Callable[[], object]]:
        return {
            "The GM’s version, as Markdown…": partial(self._choose_file, False),
            "The players’ version, as Markdown…": partial(self._choose_file, True),
        }

    def _choose_file(self, players: bool) -> None:
        number = int(self._inputs.form.key)
        name = f"{self.store.state.about.name} session {number}{' for players' if players else ''}"
        export = partial(self._export_to, number, players)
        choose_to_save(self, "Export the session", safe_file_name(name, ".md"), "Markdown (*.md)", export)

    def _export_to(self, number: int, players: bool, path: Path) -> None:
        version = ways_out.log(self.store, ways_out.PLAYERS if players else ways_out.GM)
        write_file(path, as_markdown(version, number).encode())
        self.store.say(f"Saved as “{path.name}”.")
