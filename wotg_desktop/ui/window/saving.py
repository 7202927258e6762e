"""What the window says and offers when something is not saved."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtCore import QObject

from wotg_desktop.game.prompts.choices import Answer
from wotg_desktop.models.store import Store
from wotg_desktop.storage.disk.errors import StorageError
from wotg_desktop.ui.window.campaigns import Campaigns


class Window(Protocol):
    def announce(self, text: str, offers: Mapping[str, Answer], take_keys: bool = True) -> None: ...

    def warn(self, text: str, offers: Mapping[str, Answer], take_keys: bool = True) -> None: ...

    def show_drafts(self) -> None: ...

    def quit(self) -> None: ...


class Saving(QObject):
    def __init__(self, window: Window, store: Store, campaigns: Campaigns) -> None:
        super().__init__(store)
        self._window, self._store, self._campaigns = window, store, campaigns
        self._recovery = campaigns.recovery
        self._store.failed.connect(self._write_failed)
        self._store.autosave.failed.connect(self._typing_failed)

    def save_now(self) -> None:
        """Put all typing on disk, look at the file, and say how things stand."""
        store = self._store
        store.autosave.retry()
        if error := next(iter(store.autosave.unwritten.values()), None) or store.check_file():
            self._window.announce(f"Not everything is saved. {error}", self._recovery(error, self.save_now))
        elif store.autosave.drafts:
            self._window.show_drafts()
        elif store.fault:
            store.say(f"The last action was not saved, and so did not happen. {store.fault}")
        else:
            store.say(f"Every action is saved at once, in {store.campaign.path}")
        store.autosave.changed.emit()

    def secure(self) -> tuple[str, Mapping[str, Answer]]:
        """Put all that the window holds on disk. Gives what went wrong, if anything, and what to offer."""
        store, autosave, again = self._store, self._store.autosave, self._window.quit
        if store.session is None:
            return "", {}
        autosave.retry()
        if (lost := store.back_up_if_lost()) and store.fault:
            return lost, self._recovery(store.fault, again)
        if error := next(iter(autosave.unwritten.values()), None):
            return self._about_typing(error), self._recovery(error, again)
        for editor in store.editors:
            editor.autosave.retry()
        return autosave.at_risk() or store.unsaved_typing, {
            "Try again": again,
            "Show the drafts": self._window.show_drafts,
        }

    def mention_drafts(self) -> None:
        """As a campaign opens, name any text that it refused last time."""
        if draft := next((each for each in self._store.autosave.drafts.values() if each.reason), None):
            text = f"Text typed in {draft.title} is kept as a draft, because it was not saved. {draft.reason}"
            self._window.warn(text, {"Show the drafts": self._window.show_drafts}, take_keys=False)

    def _write_failed(self, error: StorageError, again: Answer) -> None:
        self._window.warn(*self._campaigns.not_saved(error, again))

    def _typing_failed(self, error: StorageError) -> None:
        """The keys stay where they are, since more may be on their way to the field."""
        offers = self._recovery(error, self._store.autosave.retry)
        self._window.warn(self._about_typing(error), offers, take_keys=False)

    def _about_typing(self, error: StorageError) -> str:
        kept = "It is only in this window" if self._store.autosave.draft_failure else "It is kept as a draft"
        return f"What you typed was not saved in the campaign. {error} {kept}."
