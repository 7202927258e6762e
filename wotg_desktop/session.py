"""One open campaign: dispatch, undo and redo. Everything is on disk before it is returned."""

import os
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import Protocol, Self

from wotg_desktop.game.apply import Step, apply
from wotg_desktop.game.compound import Together, continues
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import About, Campaign
from wotg_desktop.game.state.tasks import Group
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.campaign import backups, campaign_file, database, history, log
from wotg_desktop.storage.campaign.campaign_file import CampaignFile
from wotg_desktop.storage.campaign.history import Moment, Rows
from wotg_desktop.storage.campaign.last_write import LastWrite
from wotg_desktop.storage.campaign.log import LogEntry, PastStep
from wotg_desktop.storage.campaign.opening import open_campaign
from wotg_desktop.storage.campaign.salvage import Trail, salvage
from wotg_desktop.storage.campaign.search import Filter
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.storage.disk.folders import Folders
from wotg_desktop.storage.migrations import Migration

LONG_TAIL = 10  # Undone steps. Dropping this many makes a backup first.


class Steps(Protocol):
    """Something that takes commands, and can take them back."""

    latest_entries: list[LogEntry]

    @property
    def state(self) -> Campaign: ...

    @property
    def cursor(self) -> int: ...

    @property
    def undo_label(self) -> str: ...

    @property
    def redo_label(self) -> str: ...

    def dispatch(self, command: Command) -> Step: ...

    def amend(self, command: Command) -> Step: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


class Session:
    """Whatever raises has changed nothing, in memory or on disk."""

    def __init__(self, file: CampaignFile, folders: Folders, notices: Iterable[str] = ()) -> None:
        self.path = file.path
        self.folders = folders
        self.notices = list(notices)  # For the user, on opening.
        self.latest_entries: list[LogEntry] = []  # Those that the last dispatch added, oldest first.
        self.backup_failure = ""  # Why the latest backup in the background failed, if it did.
        self._file = file
        self._trail = Trail()
        self._opening: tuple[Command, ...] = ()  # Those of the last step, if later ones may join it.
        self._last_write = LastWrite(folders, file.path)
        self._backup: Thread | None = None
        self._before_last: Moment | None = None
        self._rescued = ""  # The token of the last write that was backed up from memory.
        self._arrived()
        self.back_up(backups.OPENED)

    @classmethod
    def create(
        cls,
        path: Path,
        folders: Folders,
        name: str,
        solo: bool = False,
        setup: Iterable[Command] = (),
        seed: str | None = None,
    ) -> Self:
        """A new file, never in another's place. Each command of `setup` is a step that can be undone."""
        limits.short_enough("A campaign's name", name, limits.NAME_LENGTH)
        about = About(name=name, seed=os.urandom(16).hex() if seed is None else seed, solo=solo)
        moment, first = history.prepare(None, Step(Campaign(about), "Start the campaign"), _now())
        steps = [first]
        for command in setup:
            _, after, rows = _take_step(moment, command)
            if rows:
                moment = after
                steps.append(rows)
        path = path.absolute()
        campaign_file.create(path, steps)
        return cls(CampaignFile(path), folders)

    @classmethod
    def open(
        cls, path: Path, folders: Folders, migrations: Sequence[Migration] = campaign_file.CURRENT
    ) -> Self:
        file, notices = open_campaign(path.absolute(), folders, migrations)
        return cls(file, folders, notices)

    @property
    def state(self) -> Campaign:
        return self._file.now.state

    @property
    def id(self) -> str:
        """Shared by the campaign's copies and backups."""
        return self._file.header.id

    @property
    def cursor(self) -> int:
        return self._file.header.cursor

    @property
    def head(self) -> int:
        return self._file.header.head

    @property
    def last_saved(self) -> datetime:
        return self._file.now.entry.at

    @property
    def undo_label(self) -> str:
        entry = self._file.now.entry
        return "" if entry.previous is None else entry.label

    @property
    def redo_label(self) -> str:
        return self._file.next.label if self._file.next else ""

    def dispatch(self, command: Command) -> Step:
        if self._opening and self._before_last and continues(self.state, command):
            whole = Together((*self._opening, command))
            step = self.amend(whole)
            self._opening = whole.commands if isinstance(self.state.task, Group) else ()
            return step
        before, tail = self._file.now, self.head - self.cursor
        step, moment, rows = _take_step(before, command)
        if rows is None:
            self.latest_entries = []
            return step
        if tail >= LONG_TAIL:
            self._file.check_unchanged()
            backups.make_backup(self.folders, self.path, backups.BEFORE_DROPPING)
        self._file.append(moment, rows)
        self._before_last = before
        opened = isinstance(task := step.state.task, Group) and task.serial > before.state.counters.serial
        self._opening = (command,) if opened and not step.events else ()
        if tail:
            self._trail.dropped_after(before.entry.step)
        self._trail.wrote(moment.entry, rows)
        self._arrived()
        self.latest_entries = log.entries_of(moment.entry)
        if before.state.session_number and step.state.session_number != before.state.session_number:
            self.back_up(backups.SESSION_ENDED)
        return step

    def amend(self, command: Command) -> Step:
        """Do this in place of the command just dispatched. If it changes nothing, that step is gone."""
        before = self._before_last
        assert before, "Only a step that was just dispatched can be amended."
        step, moment, rows = _take_step(before, command)
        self._file.replace_last(before, moment, rows)
        self._trail.dropped_after(before.entry.step)
        if rows:
            self._trail.wrote(moment.entry, rows)
        self._arrived()
        self.latest_entries = log.entries_of(moment.entry) if rows else []
        return step

    def undo(self) -> None:
        if (previous := self._file.now.entry.previous) is None:
            raise Refusal("There is nothing to undo.")
        self._move_to(previous)

    def redo(self) -> None:
        if self._file.next is None:
            raise Refusal("There is nothing to redo.")
        self._move_to(self._file.next.step)

    def jump(self, step: int) -> None:
        """To just after any step in the history. The later ones can still be redone."""
        if not 0 <= step <= self.head or [each.step for each in self.history(step + 1, 1)] != [step]:
            raise Refusal(f"The history has no step {step}.")
        if step != self.cursor:
            self._move_to(step)

    def history(self, before: int | None = None, limit: int = 200) -> list[PastStep]:
        """Newest first, undone steps included."""
        with self._file.reading() as db:
            return log.read_steps(db, self.head + 1 if before is None else before, limit)

    def log(
        self,
        before: LogEntry | str | None = None,
        limit: int | None = 100,
        session: int | None = None,
        scene: int | None = None,
        who: str | None = None,
        text: str = "",
    ) -> list[LogEntry]:
        """Newest first, up to the present. For the next page, pass the last entry or its id as `before`."""
        start = (self.cursor + 1, 0)
        if before is not None:
            start = min(start, log.position_of(before if isinstance(before, str) else before.id))
        with self._file.reading() as db:
            return list(islice(log.read_log(db, start, Filter(session, scene, who, text)), limit))

    def scenes(self) -> list[tuple[int, str]]:
        """The number and name of each scene so far, oldest first."""
        with self._file.reading() as db:
            return log.read_scenes(db, self.cursor)

    def removed(self) -> list[Character]:
        """Everyone who was removed and is not back, as they last were. Newest first."""
        with self._file.reading() as db:
            return [
                each for each in log.read_removed(db, self.cursor) if each.id not in self.state.characters
            ]

    def save_copy(self, path: Path) -> None:
        """With all its history, and never in another file's place."""
        self._file.save_copy(path)
        LastWrite(self.folders, path).note(self._file.header)

    def carry_on_in_copy(self, path: Path) -> Self:
        """The present in a new file, whatever has become of this one."""
        self.close()
        whole = salvage(self._file, self._trail, self.folders, path)
        gap = "The copy has everything as it now stands, but part of the log and undo history was lost."
        return type(self)(CampaignFile(path.absolute()), self.folders, [] if whole else [gap])

    def back_up(self, reason: str) -> None:
        """Returns at once. Backups run in the background, one after another."""
        self._backup = Thread(target=self._back_up_after, args=(self._backup, reason), name="backup")
        self._backup.start()

    def check_file(self) -> None:
        """Raises a StorageError unless the file is as this window left it."""
        self._file.check_unchanged()

    def back_up_from_memory(self) -> None:
        """A backup of the present as this window knows it, when the file can no longer be trusted."""
        if self._rescued == self._file.header.token:
            return
        self.close()
        spare = self.folders.backups / f"reloading-{os.urandom(6).hex()}"
        try:
            salvage(self._file, self._trail, self.folders, spare)
            backups.make_backup(self.folders, self.path, backups.BEFORE_RELOADING, spare)
            self._rescued = self._file.header.token
        finally:
            database.remove(spare)

    def close(self) -> None:
        """Waits for backups. There is nothing else to save."""
        if self._backup:
            self._backup.join()

    def _back_up_after(self, earlier: Thread | None, reason: str) -> None:
        if earlier:
            earlier.join()
        try:
            backups.make_backup(self.folders, self.path, reason)
            self.backup_failure = ""
        except StorageError as error:
            self.backup_failure = str(error)

    def _move_to(self, step: int) -> None:
        self._file.move_to(step)
        self._before_last = None
        self._arrived()
        self.latest_entries = []

    def _arrived(self) -> None:
        self._trail.visited(self._file.now.entry)
        self._last_write.note(self._file.header)


def _take_step(before: Moment, command: Command) -> tuple[Step, Moment, Rows | None]:
    """There are no rows if the command changed nothing and told nothing."""
    now = _now()
    step = apply(before.state, command, now.isoformat())
    moment, rows = history.prepare(before, step, now)
    if rows.records or step.events:
        return step, moment, rows
    return Step(before.state, step.label), before, None


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
