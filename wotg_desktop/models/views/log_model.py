"""The latest part of the log, oldest first, under a heading for each scene and round."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from wotg_desktop.game.state.events import Event, Tone
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.disk.errors import StorageError

SHOWN = 40  # The rest is in the log browser.
_INKS: dict[Tone, Ink] = {
    Tone.QUIET: "muted",
    Tone.BOOKKEEPING: "muted",
    Tone.GRAVE: "danger",
    Tone.WARNING: "warning",
    Tone.NOTE: "silver",
}


def ink_of(event: Event) -> Ink:
    """Its colour token, wherever the log is shown."""
    if event.tone is Tone.GRAVE and event.text.endswith(": critical."):  # It is someone's triumph.
        return "gold"
    return _INKS.get(event.tone, "text")


def heading(event: Event) -> str:
    scene = event.scene_name or f"Scene {event.scene}"
    return f"Round {event.round} · {scene}" if event.round else scene


class LogModel(QAbstractListModel):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._entries: list[LogEntry] = []
        self.rows: list[LogEntry | str] = []
        self._whose = ""
        store.logged.connect(self._logged)
        store.changed.connect(self._follow)
        self._logged(None)

    @property
    def _owner(self) -> str:
        """A player's characters each have their own log. Empty for everyone's."""
        store = self._store
        several = store.playing and len(store.state.characters) > 1
        return store.selection[-1] if several and store.selection else ""

    def _follow(self) -> None:
        if self._owner != self._whose:
            self._logged(None)

    def _latest(self) -> list[LogEntry]:
        log = self._store.campaign.log
        if not self._whose:
            return log(limit=SHOWN)
        common = (each for each in log(limit=SHOWN) if not each.event.who)
        entries = [*log(limit=SHOWN, who=self._whose), *common]
        return sorted(entries, key=lambda each: each.position, reverse=True)[:SHOWN]

    def _logged(self, new: list[LogEntry] | None) -> None:
        if new is None:
            self._whose = self._owner
            try:
                self._entries = self._latest()
            except StorageError:  # The next write will explain it; the fight can still be read.
                self._entries = []
        elif new:
            own = [
                each for each in new if not (self._whose and each.event.who) or self._whose in each.event.who
            ]
            self._entries = (own[::-1] + self._entries)[:SHOWN]
        else:
            return
        self.beginResetModel()
        self.rows, group = [], None
        for entry in reversed(self._entries):
            if entry.event.tone is Tone.BOOKKEEPING and not self._store.settings.bookkeeping:
                continue
            if group != (group := (entry.event.scene, entry.event.round)):
                self.rows.append(heading(entry.event))
            self.rows.append(entry)
        self.endResetModel()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self.rows)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return row if isinstance(row, str) else row.event.text
        described = role == Qt.ItemDataRole.AccessibleDescriptionRole and not isinstance(row, str)
        return row.event.detail if described and isinstance(row, LogEntry) else None
