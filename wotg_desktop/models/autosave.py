"""Saving what is typed: in the campaign after a pause, or else as a draft. A spell of typing is one step."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.session import Steps
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.user.drafts import Drafts, KeptText, load_drafts, save_drafts

PAUSE_MS = 700
LONGEST_WAIT_MS = 1500  # Typing that never pauses is saved this often.

Texts = dict[str, str]  # By the name of the field.


class Attempt(Struct, frozen=True):
    """As much of the typing as can be saved."""

    command: Command | None
    key: str
    accepted: Texts
    reasons: Texts


class Typing(Protocol):
    """A group of fields that is typed in."""

    key: str

    @property
    def drafts(self) -> dict[str, KeptText]: ...

    def attempt(self, state: Campaign, key: str, earlier: Texts) -> Attempt: ...

    def discard(self, *fields: str) -> None: ...


class Writer(Protocol):
    """Where typing is saved."""

    folders: Folders
    state: Campaign

    @property
    def steps(self) -> Steps: ...

    def write_typing(self, command: Command, amend: bool, written: Callable[[], None]) -> None: ...


class _Spell(Struct):
    """Typing in one field. Each save is worked out from where it began, and replaces the one before."""

    form: Typing
    state: Campaign
    cursor: int
    key: str
    accepted: Texts


class Autosave(QObject):
    changed = Signal()  # Something was typed, or typing was saved, refused or discarded.
    failed = Signal(object)  # Typing was not written to the campaign: a StorageError.

    def __init__(self, store: Writer, parent: QObject) -> None:
        super().__init__(parent)
        self.campaign_id = ""
        self.drafts: Drafts = {}  # All that is typed and not in the campaign.
        self.draft_failure = ""  # Why the drafts exist only in memory, if they do.
        self.unwritten: dict[Typing, StorageError] = {}  # Sound text that the campaign's file did not take.
        self._store = store
        self._on_disk: Drafts = {}
        self._waiting: list[Typing] = []
        self._at: tuple[Typing, str] | None = None
        self._spell: _Spell | None = None
        self._sent: tuple[Command, Typing] | None = None
        self._busy, self._waited = False, QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)

    @property
    def state(self) -> Campaign:
        return self._store.state

    @property
    def pending(self) -> bool:
        """Whether some keys are on no disk yet."""
        return bool(self._waiting)

    def open(self, campaign_id: str) -> str:
        """Take up a campaign's drafts. Gives a notice if they could not be read."""
        self._at = self._spell = None
        if campaign_id == self.campaign_id:  # A copy of it, or the same file again.
            return ""
        self.campaign_id, self.unwritten = campaign_id, {}
        self._on_disk, notice = load_drafts(self._store.folders, campaign_id) if campaign_id else ({}, "")
        self.drafts = dict(self._on_disk)
        return notice

    def accepted(self, form: Typing) -> Texts:
        return self._spell.accepted if self._spell and self._spell.form is form else {}

    def is_at(self, form: Typing, field: str) -> bool:
        return self._at == (form, field)

    def begin(self, form: Typing, field: str) -> None:
        """Typing in another field ends the last spell."""
        if not self.is_at(form, field):
            self.finish()
            self._at = form, field

    def save_after_pause(self, form: Typing) -> None:
        if not self._waiting:
            self._waited.start()
        self._queue([form])
        self._timer.start(max(min(PAUSE_MS, LONGEST_WAIT_MS - self._waited.elapsed()), 0))
        self.changed.emit()

    def save(self) -> None:
        """Put all typing on disk now. The spell goes on."""
        if self._busy or not self._waiting:
            return
        self._timer.stop()
        waiting, self._waiting, self._busy = self._waiting, [], True
        failure = None
        try:
            for form in waiting:
                self._save(form)
                failure = self.unwritten.get(form, failure)
        finally:
            self._busy = False
            self._write_drafts()
        self.changed.emit()
        if failure:
            self.failed.emit(failure)

    def finish(self, *forms: Typing) -> None:
        """Save, try these forms' drafts again, and end the spell."""
        if self._busy:
            return
        self._queue(form for form in forms if form.drafts)
        self.save()
        if self._at or self._spell:
            self._at = self._spell = None
            self.changed.emit()

    def retry(self) -> None:
        """Finish, and try again whatever could not be written."""
        self.finish(*self.unwritten)
        self._write_drafts()
        self.changed.emit()

    def at_risk(self) -> str:
        """Try once more to write the drafts. Says why, if some exist only in memory."""
        self._write_drafts()
        return f"Some typed text is on no disk. {self.draft_failure}" if self.draft_failure else ""

    def discard(self, drafts: Iterable[KeptText]) -> None:
        if [self.drafts.pop((each.kind, each.key, each.field), None) for each in drafts]:
            self._waiting = [form for form in self._waiting if form.drafts]
            if not self._waiting:
                # Python may collect a closed store on another thread, where a running timer crashes Qt.
                self._timer.stop()
            self._write_drafts()
            self.changed.emit()

    def discard_after(self, command: Command, form: Typing) -> None:
        """The form's drafts go once this command is saved, even by a later retry."""
        self._sent = command, form

    def stepped(self, command: Command | None) -> None:
        """The campaign has moved on by other means, so its last step is no longer the spell's."""
        self._spell = None
        if self._sent and self._sent[0] is command:
            self._sent[1].discard()
            self._sent = None

    def _queue(self, forms: Iterable[Typing]) -> None:
        self._waiting += [form for form in forms if form not in self._waiting]

    def _save(self, form: Typing) -> None:
        self.unwritten.pop(form, None)
        if not form.drafts:
            return
        session, spell = self._store.steps, self._spell
        if spell is None or spell.form is not form:
            spell = _Spell(form, session.state, session.cursor, form.key, {})
        attempt = form.attempt(spell.state, spell.key, spell.accepted)
        self._explain(form, attempt.reasons)
        if attempt.command is None:
            return
        try:
            written = partial(self._written, spell, attempt)
            self._store.write_typing(attempt.command, session.cursor != spell.cursor, written)
        except Refusal as refusal:
            self._explain(form, dict.fromkeys(attempt.accepted.keys() - attempt.reasons.keys(), str(refusal)))
            if isinstance(refusal, StorageError):
                self.unwritten[form] = refusal

    def _explain(self, form: Typing, reasons: Texts) -> None:
        for field, draft in form.drafts.items():
            if field in reasons:
                self.drafts[draft.kind, draft.key, field] = replace(draft, reason=reasons[field])

    def _written(self, spell: _Spell, attempt: Attempt) -> None:
        form = spell.form
        for field, draft in form.drafts.items():
            del self.drafts[draft.kind, draft.key, field]
            if attempt.accepted.get(field) != draft.text:
                self.drafts[draft.kind, attempt.key, field] = replace(draft, key=attempt.key)
        form.key, spell.accepted, self._spell = attempt.key, attempt.accepted, spell

    def _write_drafts(self) -> None:
        self.draft_failure = ""
        self.unwritten = {form: error for form, error in self.unwritten.items() if form.drafts}
        if self.drafts != self._on_disk:
            try:
                save_drafts(self._store.folders, self.campaign_id, self._on_disk, self.drafts)
                self._on_disk = dict(self.drafts)
            except Refusal as refusal:
                self.draft_failure = str(refusal) if self.drafts else ""
