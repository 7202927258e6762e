"""The Notes tab: plain named pages for places, factions and plots."""

from collections.abc import Callable
from functools import partial

from wotg_desktop.game.campaign.notes import DeleteNote, SaveNote
from wotg_desktop.game.state.campaign import Campaign, Note
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.typed_form import NEW, FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.notation.known_foes import folded_name
from wotg_desktop.ui.campaign.bookmark import Bookmark
from wotg_desktop.ui.campaign.parts import CampaignPage, shortened
from wotg_desktop.ui.campaign.prose_box import ProseBox
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.text import Field, Label

_MOST_PEOPLE = 12
_HINT = "A place, a faction or a plot. A name from the cast leads to that person. Only you see it."


def _saved(state: Campaign, id: str) -> Texts:
    note = state.notes.get(id, Note(""))
    return {"name": note.name, "text": note.text}


def _command(state: Campaign, id: str, typed: Texts) -> SaveNote:
    texts = _saved(state, id) | typed
    return SaveNote(Note(texts["name"].strip() or "Untitled", texts["text"]), id)


_NOTE = FormKind(
    "note",
    lambda state, id: _saved(state, id)["name"] or "New note",
    _saved,
    _command,
    lambda state, id, typed: id or next(reversed(state.notes)),
)


class NotesPage(CampaignPage):
    def __init__(self, store: Store, bookmark: Bookmark, show_person: Callable[[str], None]) -> None:
        super().__init__(store)
        self._bookmark, self._show_person = bookmark, show_person
        first = bookmark.note if bookmark.note in store.state.notes else next(iter(store.state.notes), NEW)
        self._inputs = SavedInputs(self, store, _NOTE, first)
        self._list: RowList[str] = RowList("Notes", lines=1)
        new = Button("+ Note", self._start_new)
        self._name = self._inputs.bind("name", Field("Name of the note", "Such as The Salt Guild"))
        self._text = self._inputs.bind("text", ProseBox("Text of the note", _HINT, 3, store, show_person))
        self._people = ButtonRow(gap=4)
        self._reason = Label("", "small", "danger", wrap=True)
        self._delete = Button(Face("Delete", "quiet"), self._delete_it)
        page = column(row((self._name, 1), self._delete), (self._text, 1), self._reason, self._people)
        self.setLayout(row((column((self._list, 1), row(new, None)), 1), (page, 2), gap=10))
        self.first_stop = self._list
        self._list.moved.connect(self._moved)
        self._name.returnPressed.connect(self._text.setFocus)
        self._inputs.shown.connect(self._shown)

    def turn_to(self, key: str) -> None:
        self._inputs.turn_to(key)
        self.refresh()

    def refresh(self) -> None:
        form, notes = self._inputs.form, self.store.state.notes
        if form.key != NEW and form.key not in notes and not form.drafts:
            form.key = next(iter(notes), NEW)
        self._bookmark.note = form.key
        keys = dict.fromkeys(
            (*sorted(notes, key=lambda id: folded_name(notes[id].name)), *form.draft_keys, form.key)
        )
        rows = [
            ListRow(id, notes[id].name) if id in notes else ListRow(id, "New note", ink="muted")
            for id in keys
        ]
        self._list.show_rows(rows, form.key)
        self._inputs.fill()

    def _shown(self) -> None:
        form, cast = self._inputs.form, self.store.state.characters
        self._reason.show_or_hide(form.reason)
        self._delete.setEnabled(form.key != NEW or bool(form.drafts))
        self._text.light()
        people = list(dict.fromkeys(each.who for each in self._text.mentions))[:_MOST_PEOPLE]
        self._people.show_buttons(
            [
                (Face(shortened(cast[who].name), "chip", ink="accent"), partial(self._show_person, who))
                for who in people
            ]
        )

    def _moved(self) -> None:
        if (key := self._list.current) is not None:
            self.turn_to(key)

    def _start_new(self) -> None:
        self.turn_to(NEW)
        self._name.setFocus()

    def _delete_it(self) -> None:
        form = self._inputs.form
        self._inputs.finish()
        form.discard()
        if (note := self.store.state.notes.get(form.key)) and self.store.do(DeleteNote(form.key)):
            self.store.say(f"{note.name} is deleted. Undo brings it back.")
        self.refresh()
