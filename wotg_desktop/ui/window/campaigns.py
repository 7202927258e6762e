"""Starting, opening and copying campaigns, and the recovery choices after a failed read or write."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.prompts.choices import Answer
from wotg_desktop.models.store import Store
from wotg_desktop.rules.character import BLANK_HERO, fresh
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign import backups
from wotg_desktop.storage.disk.errors import ChangedElsewhere, Damaged, StorageError, TooNew
from wotg_desktop.storage.disk.file_names import path_from, safe_file_name
from wotg_desktop.storage.disk.folders import CAMPAIGN_SUFFIX, unused_path

_CAMPAIGNS = f"Campaigns (*{CAMPAIGN_SUFFIX})"


class Campaigns:
    def __init__(
        self, window: QWidget, store: Store, announce: Callable[[str, Mapping[str, Answer]], None]
    ) -> None:
        self._window, self._store, self._announce = window, store, announce

    def new(self, name: str, *, solo: bool = False, blank: bool = False) -> None:
        """A player's file starts with a character to fill in, unless one is about to be imported."""
        folders = self._store.folders
        setup = [AddCharacter(fresh(BLANK_HERO))] if solo and not blank else []
        self._show(Session.create(unused_path(folders.campaigns, name), folders, name, solo, setup))

    def demo(self, path: Path | None = None) -> None:
        from wotg_desktop.game.sample import NAME, SEED, script

        folders = self._store.folders
        path = path or unused_path(folders.campaigns, NAME)
        self._show(Session.create(path, folders, NAME, setup=script.script(), seed=SEED))

    def open(self, path: Path) -> None:
        try:
            self._show(Session.open(path, self._store.folders))
        except StorageError as error:
            backup = (
                None if isinstance(error, TooNew) else backups.newest_good_backup(self._store.folders, path)
            )
            offers: dict[str, Answer] = {}
            if backup:
                offers[f"Open the backup of {backup.at:%d %b %Y, %H:%M}"] = partial(self._restore, backup)
            if not isinstance(error, TooNew | Damaged):
                offers["Try again"] = partial(self.open, path)
            self._announce(str(error), offers)

    def resume(self) -> None:
        if recent := self._store.settings.recent:
            self.open(path_from(recent[0]))

    def choose(self, then: Callable[[Path], object]) -> None:
        from wotg_desktop.ui.dialogs import files

        kinds = (
            f"Campaigns and characters (*{CAMPAIGN_SUFFIX} *.json *.txt *.html "
            f"*.htm *.csv *.tsv);;All files (*)"
        )
        files.choose_to_open(self._window, "Open", kinds, then, self._store.folders.campaigns)

    def save_copy(self) -> None:
        def save(path: Path) -> None:
            self._store.autosave.save()
            self._store.campaign.save_copy(path)
            self._store.say(f"A copy is saved as {path}")

        self._choose_copy("Save a copy, with every secret and all history", save)

    def not_saved(self, error: StorageError, again: Answer) -> tuple[str, dict[str, Answer]]:
        return f"That action was not saved, and so did not happen. {error}", self.recovery(error, again)

    def recovery(self, error: StorageError, again: Answer) -> dict[str, Answer]:
        """The choices after a failed write, the likeliest first."""
        reload: dict[str, Answer] = {
            "Reload the file": partial(self._reload, isinstance(error, ChangedElsewhere))
        }
        retry = {"Try again": again}
        copies: dict[str, Answer] = {
            "Carry on in a copy": partial(self._carry_on, again, None),
            "Carry on in another folder…": partial(self._carry_on_elsewhere, again),
        }
        return (
            {**copies, **reload, **retry}
            if isinstance(error, ChangedElsewhere)
            else {**retry, **copies, **reload}
        )

    def _reload(self, changed: bool) -> None:
        """The file may now be older than this window, which then holds the only copy of the difference."""
        session = self._store.campaign
        if changed:
            session.back_up_from_memory()
        self._store.autosave.unwritten.clear()  # They stay as drafts, and overwrite nothing by themselves.
        self.open(session.path)
        if changed:
            self._store.say("What this window had is kept under Campaign, Backups")

    def _copy_name(self) -> str:
        return safe_file_name(f"{self._store.title} (copy)", CAMPAIGN_SUFFIX)

    def _carry_on_elsewhere(self, again: Answer) -> None:
        self._choose_copy("Carry on in a copy", partial(self._carry_on, again))

    def _choose_copy(self, title: str, then: Callable[[Path], object]) -> None:
        from wotg_desktop.ui.dialogs import files

        files.choose_to_save(self._window, title, self._copy_name(), _CAMPAIGNS, then, overwrites=False)

    def _carry_on(self, again: Answer, path: Path | None) -> None:
        store = self._store
        path = path or unused_path(store.folders.campaigns, Path(self._copy_name()).stem)
        try:
            self._show(store.campaign.carry_on_in_copy(path))
        except StorageError as error:
            self._announce(*self.not_saved(error, again))
            return
        store.do(again)
        store.autosave.retry()  # Last, or the action could undo or overwrite it.
        store.say(f"Now saving to {path}")

    def _restore(self, backup: backups.Backup) -> None:
        self.open(backups.restore_backup(self._store.folders, backup))

    def _show(self, session: Session) -> None:
        self._store.open(session)
        if session.notices:
            self._announce(" ".join(session.notices), {})
