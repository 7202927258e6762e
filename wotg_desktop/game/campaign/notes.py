"""The GM's named notes, and sharing a note in the log after it was written."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.players_log import note_key
from wotg_desktop.game.state.campaign import Note
from wotg_desktop.game.state.events import Event, Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked


class SaveNote(Command, frozen=True):
    note: Note
    id: str = ""  # Empty for a new one.

    def run(self, draft: Draft) -> str:
        name = checked(self.note).name.strip()
        if not name:
            raise Refusal("A note needs a name.")
        notes = {**draft.state.notes, self.id or draft.new_id(name): Note(name, self.note.text)}
        limits.within("The number of notes", len(notes), 1, limits.CHARACTERS)
        draft.set(notes=notes)
        return f"Writing {name}"


class DeleteNote(Command, frozen=True):
    id: str

    def run(self, draft: Draft) -> str:
        notes = draft.state.notes
        if self.id not in notes:
            raise Refusal("That note is no longer in the campaign.")
        draft.set(notes={id: each for id, each in notes.items() if id != self.id})
        return f"Deleting {notes[self.id].name}"


def hold_recap(draft: Draft, number: int) -> None:
    """An edited recap may hold a note in any words, so it waits for the GM once one is taken back."""
    sessions = enumerate(draft.state.sessions, 1)
    draft.set(
        sessions=tuple(replace(s, recap_held=True) if n == number and s.recap else s for n, s in sessions)
    )


class ShareNote(Command, frozen=True):
    """Show the players a note that is already in the log, or take it back."""

    note: Event
    shared: bool

    def run(self, draft: Draft) -> str:
        if self.note.tone is not Tone.NOTE:
            raise Refusal("Only a note can be shared or taken back.")
        draft.set(shared_notes={**draft.state.shared_notes, note_key(self.note): self.shared})
        if not self.shared:
            hold_recap(draft, self.note.session)
        return "Sharing a note" if self.shared else "Taking back a note"
