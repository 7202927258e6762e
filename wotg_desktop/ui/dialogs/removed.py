"""The dialog that lists removed characters, and brings one back."""

from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.rich_text import sheet_line
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.words import folded
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.widgets.frames import column
from wotg_desktop.ui.widgets.inputs import aside
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field


class RemovedDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Removed characters")
        self._removed: list[Character] = []
        self._present: set[str] | None = None
        self._search = Field("Search by name", "Search by name")
        self._search.textChanged.connect(self.refresh)
        self._list: RowList[Character] = RowList("Removed characters")
        self._list.acted.connect(self._bring_back)
        self._search.returnPressed.connect(self._bring_back_current)
        self.steer(self._search, self._list.step)
        self.refresh()
        note = aside("They come back as they last were. Everything that has happened since stays.")
        body = column(note, self._search, (self._list, 1), gap=8)
        self.present(body, None, self.close_button, size=(560, 460), scroll=False)
        self._search.setFocus()

    def refresh(self) -> None:
        state = self.store.state
        if self._present != (present := set(state.characters)):
            self._present = present
            self.attempt(self._read)
        self._list.empty = "Nobody of that name." if self._removed else "Nobody has been removed."
        rows = [
            ListRow(
                each,
                each.name,
                f"{sheet_line(each.sheet)} · {each.health_word(state.table)}",
                "Hero" if each.sheet.is_hero else "",
                button="Bring back",
            )
            for each in self._removed
            if folded(self._search.text()) in folded(each.name)
        ]
        self._list.show_rows(rows)

    def _read(self) -> None:
        self._removed = self.store.campaign.removed()

    def _bring_back_current(self) -> None:
        if character := self._list.current:
            self._bring_back(character)

    def _bring_back(self, character: Character) -> None:
        if self.send(AddCharacter(character)):
            self.report(f"{self.store.state.characters[character.id].name} is back.")
