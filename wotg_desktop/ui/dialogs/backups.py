"""The automatic backups. Restoring one makes a new campaign file, and touches no other."""

from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import when
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.backups import Backup, list_backups, restore_backup
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.inputs import Switch, aside
from wotg_desktop.ui.widgets.row_list import ListRow, RowList


class BackupsDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Backups")
        self._list: RowList[Backup] = RowList("Backups")
        self._list.empty = "No backups yet. One is made whenever a campaign opens or a play session ends."
        self._list.acted.connect(self._restore)
        self._all = Switch("Other campaigns too", lambda _: self.refresh())
        self._all.show_on(not self.session)
        self._all.setEnabled(bool(self.session))
        if self.session:
            self.session.close()  # Waits for a backup that is still being written.
            self.message.show_or_hide(self.session.backup_failure, "warning")
        self.refresh()
        note = aside("Restoring opens the backup as a new campaign file. The present file stays as it is.")
        body = column(note, (self._list, 1), aside(f"Kept in {store.folders.backups}"), gap=8)
        self.present(body, self._all, None, self.close_button, size=(620, 500), scroll=False)
        self._list.setFocus()

    def refresh(self) -> None:
        only = self.session.path if self.session and not self._all.isChecked() else None
        rows = [
            ListRow(
                each, when(each.at), f"{each.campaign} · {each.reason}", _size(each.size), button="Restore"
            )
            for each in list_backups(self.store.folders, only)
        ]
        self._list.show_rows(rows, self._list.current)

    def _restore(self, backup: Backup) -> None:
        store = self.store
        if self.attempt(
            lambda: store.open(Session.open(restore_backup(store.folders, backup), store.folders))
        ):
            store.say(f"Restored as “{store.campaign.path.name}”.")


def _size(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} KB"
