"""Tells a screen reader what has just happened: log entries, messages, the decision and the selection."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.storage.campaign.log import LogEntry

_MOST_ENTRIES = 8  # Of one step. The log has the rest.


class Announcer(QObject):
    def __init__(self, panel: QWidget, store: Store) -> None:
        super().__init__(panel)
        self.latest = ""
        self._panel, self._store = panel, store
        self._news: list[str] = []
        self._selection, self._decision = store.selection, ""
        store.logged.connect(self._logged)
        store.said.connect(self._announce)

    def _logged(self, entries: list[LogEntry] | None) -> None:
        self._news = [entry.event.text for entry in (entries or ())[:_MOST_ENTRIES]]

    def changed(self, decision: str) -> None:
        """All of a step is said at once, because one announcement can cut off the one before."""
        store, news, self._news = self._store, self._news, []
        if store.selection != self._selection and (character := store.selected):
            more = f", and {len(store.selection) - 1} more" if store.selection[1:] else ""
            news.append(f"Selected: {character.name}, {character.health_word(store.state.table)}{more}.")
        if decision != self._decision:
            news.append(decision)
        self._selection, self._decision = store.selection, decision
        self._announce(" ".join(filter(None, news)), False)

    def _announce(self, text: str, refused: bool) -> None:
        if not text:
            return
        self.latest = text
        if QAccessible.isActive():
            event = QAccessibleAnnouncementEvent(self._panel, text)
            if refused:
                event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
            QAccessible.updateAccessibility(event)
