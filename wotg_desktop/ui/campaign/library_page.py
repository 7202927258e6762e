"""The Library tab: foes, kung fu styles and weapons that all campaigns share."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from wotg_desktop.game.campaign.roster import AddTroop, EditSheet
from wotg_desktop.models.forms.library_sections import (
    FOES,
    ORDERS,
    SECTIONS,
    IndexEntry,
    LibrarySection,
    Thing,
    last_removed,
    merged,
    put_back,
    search,
)
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.user.library import (
    Library,
    change_library,
    export_library,
    load_library,
    read_named_library,
)
from wotg_desktop.ui.campaign.parts import CampaignPage, Steering, menu_button, shortened
from wotg_desktop.ui.dialogs.files import choose_to_open, choose_to_save
from wotg_desktop.ui.widgets.button import ENTER_KEYS, Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import Counter, Switch
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field, Label
from wotg_desktop.ui.widgets.text_pane import TextPane

_FILES = "Library files (*.json)"


class LibraryPage(CampaignPage):
    def __init__(self, store: Store, add_to_encounter: Callable[[Troop], None]) -> None:
        super().__init__(store)
        self._add_to_encounter = add_to_encounter
        self._library, self._section, self._order = Library(), FOES, next(iter(ORDERS))
        self._indexes: dict[str, list[IndexEntry]] = {each.field: [] for each in SECTIONS}
        self._losses: list[int] = []  # The campaign's step at each deletion made here, for Undo.
        self._came_at = -1  # Its step when this tab was last opened.
        self._search = Field("Search the library", "Search names, kung fu and notes")
        self._tabs = [Button("", partial(self._turn_to, section)) for section in SECTIONS]
        sort = menu_button("Sort", lambda: {each: partial(self._sort, each) for each in ORDERS}, store)
        self._list: RowList[Thing] = RowList("Library")
        self._page = TextPane("Preview")
        self._copies, self._hidden = Counter("Copies", "1", least=1), Switch("Hidden")
        self._troop = QWidget()
        self._troop.setLayout(row(Label("Copies", ink="muted"), self._copies, self._hidden, None))
        self._notice = Label("", "small", "warning", wrap=True)
        self._uses, self._upkeep = ButtonRow(), ButtonRow(gap=2)
        reading = column((self._page, 1), self._troop, self._uses)
        body = row((self._list, 2), (reading, 3), gap=10)
        head = row(*self._tabs, None, sort, menu_button("File", self._file_menu, store), gap=4)
        self.setLayout(column(self._search, head, self._notice, (body, 1), self._upkeep))
        self.first_stop = self._search
        Steering(self._search, self._list.step)
        self._search.textChanged.connect(self._searched)
        self._list.moved.connect(self.refresh)
        store.said.connect(self._look_again)  # A sheet may have saved something to it.

    def showEvent(self, event: QShowEvent) -> None:
        self._came_at = self.store.campaign.cursor
        self._load()
        self._show_section(self._list.current)

    def _look_again(self) -> None:
        before = self._library
        if self.isVisible() and self._load() is not before:
            self._show_section(self._list.current)

    def _load(self) -> Library:
        try:
            library, notice = load_library(self.store.folders)
        except Refusal as refusal:
            library, notice = self._library, str(refusal)
        self._notice.show_or_hide(notice)
        if library is not self._library:
            self._library = library
            self._indexes = {each.field: each.index(library, self._indexes[each.field]) for each in SECTIONS}
        return library

    def _show_section(self, current: Thing | None = None) -> None:
        text = self._search.text()
        for tab, section in zip(self._tabs, SECTIONS, strict=True):
            index = self._indexes[section.field]
            shown = section is self._section
            found = search(
                ORDERS[self._order](index, section.things(self._library)) if shown else index, text
            )
            tab.wear(Face(section.title, "chip", key=str(len(found)), on=shown))
            if shown:
                empty = "Select someone in the cast, and save them or their gear here."
                self._list.empty = f"No {section.field} match." if text.strip() else empty
                self._list.show_rows([ListRow(e.thing, e.thing.name, e.line) for e in found], current)
        self.refresh()

    def refresh(self) -> None:
        thing, who, section = self._list.current, self.store.selected, self._section
        name, foes = shortened(who.name, 18) if who else "", section is FOES
        self._page.show_passages(section.passages(thing) if thing else [])
        self._troop.setVisible(foes)
        uses = {
            Face("Add to the table" if foes else f"Give to {name}", "primary"): thing
            and (foes or who)
            and self._use,
            Face("Add to the encounter"): thing and foes and self._prepare,
        }
        save = f"Save {name}" if foes else f"Save {name}’s {section.field}"
        lost = listed(each.name for each in last_removed(self._library)[:20])
        upkeep = {
            Face("Edit…", "quiet"): thing and self._edit,
            Face("Delete", "quiet"): thing and self._delete,
            Face("Put back", "quiet", tip=lost): lost and self._put_back,
            Face(save, "quiet", tip="To the library"): who and self._save_selected,
            Face("Paste a style…", "quiet"): section.field == "styles" and self._paste_style,
        }
        for buttons, deeds in ((self._uses, uses), (self._upkeep, upkeep)):
            buttons.show_buttons(
                [(face, partial(self.store.do, run)) for face, run in deeds.items() if callable(run)]
            )

    def _searched(self) -> None:
        self._show_section()
        self._list.move_to(0)

    def _turn_to(self, section: LibrarySection) -> None:
        self._section = section
        self._searched()

    def _sort(self, order: str) -> None:
        self._order = order
        self._searched()

    def _chosen_troop(self, sheet: Sheet) -> Troop:
        copies = read_number(self._copies.field.text(), "The number of copies", 1, limits.COPIES)
        return Troop(sheet, copies, self._hidden.isChecked(), library=sheet.name)

    def _use(self) -> None:
        thing, store = self._list.current, self.store
        if isinstance(thing, Sheet):
            store.dispatch(AddTroop(troop := self._chosen_troop(thing)))
            store.say(
                f"Added {thing.name}." if troop.copies == 1 else f"Added {troop.copies} × {thing.name}."
            )
        elif thing:
            who = store.actor
            store.dispatch(EditSheet(who.id, self._section.given(who.sheet, thing)))
            store.say(f"{who.name} now has {thing.name}.")

    def _prepare(self) -> None:
        if isinstance(thing := self._list.current, Sheet):
            self._add_to_encounter(self._chosen_troop(thing))

    def _change(self, change: Callable[[Library], Library]) -> list[Thing]:
        """Gives whatever it deleted or replaced."""
        before = self._library.removed
        change_library(self.store.folders, change)
        if self._load().removed == before:
            return []
        self._losses.append(self.store.campaign.cursor)
        self._list.setFocus()
        return last_removed(self._library)

    def _reveal(self, thing: Thing | None) -> None:
        self._load()
        self._search.clear()
        self._show_section(thing)

    def _edit(self) -> None:
        from wotg_desktop.ui.campaign.entry_editor import edit_entry

        if thing := self._list.current:
            edit_entry(self, self.store, self._section, thing, self._edited)

    def _edited(self, thing: Thing | None) -> None:
        if isValid(self):  # Its editor outlives a change of layout.
            self._load()
            self._show_section(thing)

    def _paste_style(self) -> None:
        self.store.style_paste_asked.emit((self, self.store, None, self._reveal))

    def _save_selected(self) -> None:
        who = self.store.actor
        if not (things := self._section.carried_by(who.sheet)):
            raise Refusal(f"{who.name} has no {self._section.field}.")
        lost = self._change(partial(self._section.changed, off=(), on=things))
        self._reveal(things[0])
        self.store.say(f"Saved {listed(each.name for each in things)} to the library{_in_place_of(lost)}.")

    def _delete(self) -> None:
        if thing := self._list.current:
            self._change(partial(self._section.changed, off=[thing], on=()))
            self._show_section()
            self.store.say(f"{thing.name} is deleted. It can be put back at any time.")

    def _put_back(self) -> None:
        if not (things := last_removed(self._load())):
            raise Refusal("There is nothing in the library to put back.")
        change_library(self.store.folders, put_back)
        del self._losses[-1:]
        library = self._load()
        self._section = next((s for s in SECTIONS if things[0] in s.things(library)), self._section)
        self._show_section(things[0])
        self.store.say(f"Put back {_named(things)}.")

    def _file_menu(self) -> dict[str, Callable[[], object]]:
        section, thing, shown = self._section, self._list.current, [each.value for each in self._list.rows]
        items: dict[str, Callable[[], object]] = {
            "Import a file…": partial(choose_to_open, self, "Import into the library", _FILES, self._import)
        }
        if thing:
            items[f"Export {shortened(thing.name)}…"] = partial(
                self._export, thing.name, section.only([thing])
            )
            items[f"Export the {section.field} listed…"] = partial(
                self._export, section.title, section.only(shown)
            )
        return items | {"Export the whole library…": partial(self._export, "My library", self._library)}

    def _export(self, name: str, library: Library) -> None:
        def write(path: Path) -> None:
            export_library(path, library)
            self.store.say(f"Saved as “{path.name}”.")

        choose_to_save(self, "Export from the library", safe_file_name(name, ".json"), _FILES, write)

    def _import(self, path: Path) -> None:
        incoming = read_named_library(path)
        counts = {each: len(each.things(incoming)) for each in SECTIONS if each.things(incoming)}
        if not counts:
            raise Refusal(f"“{path.name}” holds no foes, styles or weapons.")
        lost = self._change(partial(merged, incoming=incoming))
        self._section = next(iter(counts))
        self._reveal(self._section.things(incoming)[0])
        what = listed(counted(count, each.field.removesuffix("s")) for each, count in counts.items())
        self.store.say(f"Imported {what}{_in_place_of(lost)}.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Here Undo puts back what was deleted, and takes back no step from before this visit."""
        undoing = event.matches(QKeySequence.StandardKey.Undo)
        if undoing and self.store.campaign.cursor in (self._came_at, *self._losses[-1:]):
            self.store.do(self._put_back)
        elif event.key() in ENTER_KEYS:
            self.store.do(self._use)
        else:
            event.ignore()


def _named(things: Sequence[Thing]) -> str:
    return listed(each.name for each in things) if len(things) <= 4 else f"{len(things)} entries"


def _in_place_of(lost: Sequence[Thing]) -> str:
    return f", in place of the earlier {_named(lost)}" if lost else ""
