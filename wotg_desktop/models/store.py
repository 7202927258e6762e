"""The one store. Panels read it, send it commands, and update in place when it changes."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.prompts.choices import Answer, Prompt, Question, Topic
from wotg_desktop.game.prompts.moves import moves
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Group
from wotg_desktop.models.autosave import Autosave
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.session import Session, Steps
from wotg_desktop.storage.disk.errors import ChangedElsewhere, StorageError
from wotg_desktop.storage.disk.file_names import path_from, path_text, shown_path
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.user.settings import MOST_RECENT, load_settings, save_settings

OWN_FILE = "My character"


class Store(QObject):
    opened = Signal()  # Another campaign is open, or its layout has changed.
    rearranged = Signal()  # The Campaign layout has come or gone.
    changed = Signal()  # The state or the selection.
    logged = Signal(object)  # New log entries, oldest first; or None if the log must be read again.
    said = Signal(str, bool)  # A message for the user, and whether it is a refusal.
    asked = Signal(object)  # A Question.
    style_paste_asked = Signal(object)  # The arguments of the window that a style is pasted into.
    failed = Signal(object, object)  # The campaign was not written: a StorageError, and the Answer to retry.

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self.folders = folders
        self.settings, self.settings_notice = load_settings(folders)
        self._settings_saved = self.settings
        self.fault: StorageError | None = None  # Why the file failed, until a write succeeds.
        self.session: Session | None = None
        self.state = Campaign()
        self.selection: tuple[str, ...] = ()
        self.by_hand = False  # Someone made the selection; it did not just follow the turn.
        self.preparing = False  # The Campaign layout shows, in front of Run or Play.
        self._prompt: Prompt | None = None
        self.autosave = Autosave(self, parent=self)
        self.editors: list[Store] = []  # Those of library entries and encounter lines.

    @property
    def unsaved_typing(self) -> str:
        """Why some typing, here or in an editor, is not where it belongs. Empty if all is well."""
        for store in (self, *self.editors):
            if why := store.autosave.draft_failure or next(map(str, store.autosave.unwritten.values()), ""):
                return why
        return ""

    @property
    def steps(self) -> Steps:
        return self.campaign

    @property
    def campaign(self) -> Session:
        if self.session is None:
            raise Refusal("Open or start a campaign first.")
        return self.session

    @property
    def prompt(self) -> Prompt:
        self._prompt = self._prompt or prompt(self.in_view, self.picked)
        return self._prompt

    @property
    def moves(self) -> tuple[Topic, ...]:
        """The prompt's moves on a turn that is run here. Between turns, those that need none."""
        fight = self.state.fight
        if (
            self.state.task
            or self.prompt.urgent
            or not self.selected
            or (fight and not fight.begun and not self.playing)
        ):
            return ()
        return (not self.playing and self.prompt.moves) or moves(self.state, self.actor.id, on_turn=False)

    @property
    def picked(self) -> str:
        """Whoever was last selected by hand, if anyone."""
        return self.selection[-1] if self.by_hand else ""

    @property
    def selected(self) -> Character | None:
        """The last of the selection."""
        return self.state.characters[self.selection[-1]] if self.selection else None

    @property
    def shown(self) -> Character | None:
        """Whose sheet shows: whoever is deciding, unless someone has been selected by hand since."""
        follows = not (self.by_hand or self.playing or self.preparing) and (
            self.state.task or self.prompt.urgent
        )
        return (self.state.characters.get(self.prompt.who or "") if follows else None) or self.selected

    @property
    def actor(self) -> Character:
        if (character := self.selected) is None:
            raise Refusal("Add a character first.")
        return character

    @property
    def playing(self) -> bool:
        """True in the Play layout, False in Run."""
        flipped = self.session is not None and path_text(self.session.path) in self.settings.other_layout
        return self.state.about.solo != flipped

    @property
    def title(self) -> str:
        """The campaign's name. A player's own file goes by its character's, until it is given one."""
        first = next(iter(self.state.characters.values()), None)
        return first.name if first and self.is_unnamed_own_file else self.state.about.name

    @property
    def is_unnamed_own_file(self) -> bool:
        return self.state.about.solo and self.state.about.name == OWN_FILE

    @property
    def in_view(self) -> Campaign:
        """In the Play layout, one character's last roll is not shown as another's."""
        state = self.state
        if not self.playing or state.task:
            return state
        involved = {*(who for each in state.clashes for who in (each.who, each.opponent))}
        involved |= {each.who for each in (state.last, state.critical) if each}
        if not involved or involved & {*self.selection}:
            return state
        return replace(state, last=None, clashes=(), critical=None)

    def recent(self) -> dict[Path, str]:
        """The latest campaigns, with their names. Those that share a name are told apart by their files."""
        names = {
            path_from(path): self.settings.names.get(path) or shown_path(path_from(path).stem)
            for path in self.settings.recent
        }
        shared = Counter(names.values())
        return {path: name if shared[name] == 1 else shown_path(path.stem) for path, name in names.items()}

    def set_playing(self, playing: bool) -> None:
        if playing == self.playing:
            self.set_preparing(False)
        else:
            self.preparing = False
            self.remember(other_layout=tuple({*self.settings.other_layout} ^ {path_text(self.campaign.path)}))
            self.opened.emit()

    def set_preparing(self, preparing: bool) -> None:
        if preparing != self.preparing:
            self.preparing = preparing
            if not preparing and self.state.fight and not all(map(self.state.is_on_stage, self.selection)):
                self.selection = ()  # Whoever was only being read about must not take the next blow.
                self._show(self.state, announce=False)
            self.rearranged.emit()

    def open(self, session: Session | None) -> None:
        if self.session:
            self.autosave.finish()
            at_risk = self.back_up_if_lost() or self.autosave.at_risk()
            if at_risk and not (session and session.id == self.session.id):  # A copy takes everything over.
                raise Refusal(f"The campaign stays open. {at_risk}")
            self.session.close()
        self.fault = None
        self.preparing = self.preparing and bool(session and session.id == self.autosave.campaign_id)
        if (notice := self.autosave.open(session.id if session else "")) and session:
            session.notices.append(notice)
        self.session, self.selection, self.by_hand = session, (), False
        self._show(session.state if session else Campaign(), announce=False)
        if session:
            recent = dict.fromkeys((path_text(session.path), *self.settings.recent))
            self.remember(recent=tuple(recent)[:MOST_RECENT])
            self._remember_name()
        self.opened.emit()

    def remember(self, **changes: Any) -> None:
        """Change settings. If they cannot be saved, they still hold until the app closes."""
        self.settings = replace(self.settings, **changes)
        try:
            if self.settings != self._settings_saved:
                save_settings(self.folders, self.settings, self._settings_saved)
                self._settings_saved = self.settings
        except Refusal as error:
            self.said.emit(str(error), True)

    def dispatch(self, command: Command) -> None:
        """Raises a Refusal, for callers that show it themselves."""
        old, before = self.state, self.state.characters
        self._write(partial(self.steps.dispatch, command), command)
        self.autosave.stepped(command)
        after = self.steps.state.characters
        arrived = [who for who in after if who not in before] if len(after) > len(before) else []
        self.logged.emit(self.steps.latest_entries)
        self._show(self.steps.state, arrived=arrived)
        if len(self.state.pending) > len(old.pending) or (self.state.fight and not old.fight):
            self.set_preparing(False)  # Rolls and fights are played at the table.

    def write_typing(self, command: Command, amend: bool, written: Callable[[], None]) -> None:
        """For Autosave, which hears through `written` before any panel does."""
        session = self.steps
        relog = amend and bool(session.latest_entries)
        self._watched(partial(session.amend if amend else session.dispatch, command))
        written()
        self.logged.emit(None if relog else session.latest_entries)
        self._show(session.state)

    def check_file(self) -> StorageError | None:
        """What is wrong with the campaign's file, if it is not as this window left it."""
        try:
            self.campaign.check_file()
        except StorageError as error:
            self._note_fault(error)
            return error
        if isinstance(self.fault, ChangedElsewhere):
            self.fault = None
        return None

    def back_up_if_lost(self) -> str:
        """Says why, if the file has gone or changed and the window's campaign could not be backed up."""
        if isinstance(error := self.check_file(), ChangedElsewhere):
            try:
                self.campaign.back_up_from_memory()
            except StorageError as failure:
                return f"{error} No backup could be made. {failure}"
        return ""

    def do(self, answer: Answer) -> bool:
        """Carry out a command or put a question. A refusal is shown, and gives False."""
        if not isinstance(answer, Command):  # A command is already worked out, from the state as it is.
            self.autosave.save()
        try:
            while callable(answer):
                answer = answer()
            if isinstance(answer, Question):
                self.asked.emit(answer)
            elif answer is not None:
                self.dispatch(answer)
        except Refusal as refusal:
            self.said.emit(str(refusal), True)
            return False
        return True

    def say(self, text: str) -> None:
        self.said.emit(text, False)

    def undo(self) -> None:
        self.autosave.finish()
        self._travel(lambda: self.steps.undo(), f"Undone: {self.steps.undo_label}")

    def redo(self) -> None:
        self.autosave.finish()
        self._travel(lambda: self.steps.redo(), f"Redone: {self.steps.redo_label}")

    def jump(self, step: int) -> None:
        self.autosave.finish()
        self._travel(lambda: self.campaign.jump(step), f"Now at step {step:,}")

    def select(self, who: Iterable[str]) -> None:
        if selection := tuple(each for each in who if each in self.state.characters):
            self.selection, self.by_hand, self._prompt = selection, True, None
            self.changed.emit()

    def _remember_name(self) -> None:
        names, path = self.settings.names, path_text(self.campaign.path)
        if names.get(path) != self.title:
            kept = {each: name for each, name in names.items() if each in self.settings.recent}
            self.remember(names={**kept, path: self.title})

    def _write(self, write: Callable[[], object], again: Answer) -> None:
        try:
            self._watched(write)
        except StorageError as error:
            self.failed.emit(error, again)
            raise

    def _watched(self, write: Callable[[], object]) -> None:
        before = self.steps.state
        try:
            write()
        except StorageError as error:
            self._note_fault(error)
            raise
        if self.steps.state is not before:  # A command that changes nothing writes nothing.
            self.fault = None

    def _note_fault(self, error: StorageError) -> None:
        """If the file has gone or changed, this window may hold the only copy of the evening."""
        self.fault = error
        if isinstance(error, ChangedElsewhere):
            with suppress(StorageError):  # Reloading and quitting try again, and say why not.
                self.campaign.back_up_from_memory()

    def _travel(self, move: Callable[[], None], text: str) -> None:
        """A retry may be in a copy of the campaign, so `move` must not be tied to this one."""
        self._write(move, partial(self._travel, move, text))
        self.autosave.stepped(None)
        self._show(self.steps.state)
        self.logged.emit(None)
        self.say(text)

    def _show(self, state: Campaign, *, announce: bool = True, arrived: list[str] | None = None) -> None:
        old, self.state = self.state, state
        turn = state.fight.turn if state.fight else None
        moved = turn != (old.fight.turn if old.fight else None)
        self.selection = tuple(who for who in self.selection if who in state.characters)
        if state.task and old.task is None and not isinstance(state.task, Group):
            # A new roll starts a new moment, so "the last target" outranks a click from before it.
            self.by_hand = False
        calling = state.fight and not state.fight.begun and state.fight is not old.fight and not state.task
        if calling and not arrived and (asked := prompt(state).who):
            self.selection, self.by_hand = (asked,), False
        elif arrived and not turn and len(arrived) == 1:
            self.selection, self.by_hand = (arrived[0],), True
        elif (turn and moved) or not self.selection:
            first = turn or next((w for w, each in state.characters.items() if not each.vitals.away), None)
            first = first or next(iter(state.characters), None)
            self.selection, self.by_hand = (first,) if first else (), False
        self._prompt = None
        if announce:
            if self.session:
                self._remember_name()
            self.changed.emit()
