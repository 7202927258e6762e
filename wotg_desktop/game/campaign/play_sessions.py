"""Play sessions."""

from msgspec.structs import replace

from wotg_desktop.game.campaign.destiny import AwardDestiny
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.state.campaign import PlaySession
from wotg_desktop.game.state.events import Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.validity import checked


class StartSession(Command, frozen=True):
    date: str = ""  # Today, if empty.

    def run(self, draft: Draft) -> str:
        if number := draft.state.session_number:
            raise Refusal(f"Session {number} is still under way. End it first.")
        draft.set(sessions=(*draft.state.sessions, checked(PlaySession(self.date.strip() or draft.now[:10]))))
        draft.tell(f"Session {draft.state.session_number} begins.", tone=Tone.QUIET)
        return f"Start of session {draft.state.session_number}"


class EditSession(Command, frozen=True):
    number: int
    date: str
    notes: str

    def run(self, draft: Draft) -> str:
        sessions = list(draft.state.sessions)
        index = limits.within("The session’s number", self.number, 1, len(sessions)) - 1
        edited = checked(replace(sessions[index], date=self.date.strip(), notes=self.notes.strip()))
        if edited != sessions[index]:
            sessions[index] = edited
            draft.set(sessions=tuple(sessions))
        return f"Notes on session {self.number}"


class EditRecap(Command, frozen=True):
    """With no text, the recap is built from the log again."""

    number: int
    text: str
    checked: bool = False  # The GM has looked it over since a note was taken back.

    def run(self, draft: Draft) -> str:
        sessions = list(draft.state.sessions)
        index = limits.within("The session’s number", self.number, 1, len(sessions)) - 1
        text = limits.short_enough("A recap", self.text.strip(), limits.RECAP_LENGTH)
        held = sessions[index].recap_held and bool(text) and not self.checked
        sessions[index] = checked(replace(sessions[index], recap=text, recap_held=held))
        draft.set(sessions=tuple(sessions))
        return f"The recap of session {self.number}"


class EndSession(Command, frozen=True):
    awards: dict[str, int]  # Destiny, by character.
    ends_scene: bool = False  # Or else the scene and the fight stay as they are.

    def run(self, draft: Draft) -> str:
        if not (number := draft.state.session_number):
            raise Refusal("No session is under way.")
        if self.ends_scene:
            EndScene().run(draft)
            draft.set(report=None)
        for who, amount in self.awards.items():
            if amount:
                AwardDestiny((who,), amount, f"Session {number}").run(draft)
                draft.amend_event(what="")  # That is no reason to tell in a recap.
        draft.tell(f"Session {number} ends.", tone=Tone.QUIET)
        draft.set(sessions=(*draft.state.sessions[:-1], replace(draft.state.sessions[-1], ended=True)))
        return f"End of session {number}"
