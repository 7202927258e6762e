"""The Library dialog: foes, kung fu styles and weapons that all campaigns share."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.roster import AddTroop, EditSheet
from wotg_desktop.models.forms.library_sections import (
    FOES,
    SECTIONS,
    IndexEntry,
    LibrarySection,
    Thing,
    search,
)
from wotg_desktop.models.store import Store
from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.text.foe_line import Troop
from wotg_desktop.rules.text.typed_dice import read_number
from wotg_desktop.rules.text.words import listed
from wotg_desktop.storage.user.library import Library, change_library, load_library
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.kung_fu.paste import PasteStyleDialog
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import Counter, Switch
from wotg_desktop.ui.widgets.row_list import ListRow, RowList
from wotg_desktop.ui.widgets.text import Field, Label
from wotg_desktop.ui.widgets.text_pane import TextPane

_SHORT = 18  # Characters of a name that fit on a button.


class LibraryDialog(LiveDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Library")
        self._library, self._section = Library(), FOES
        self._indexes: dict[str, list[IndexEntry]] = {each.field: [] for each in SECTIONS}
        self._added: list[bool] = []  # For each thing done here, whether it changed the campaign.
        self._search = Field("Search the library", "Search names, kung fu and notes")
        self._tabs = [Button("", partial(self._turn_to, section)) for section in SECTIONS]
        self._list: RowList[Thing] = RowList("Library")
        self._page = TextPane("Preview")
        self._copies, self._hidden = Counter("Copies", "1", least=1), Switch("Hidden")
        self._troop = QWidget()
        self._troop.setLayout(row(Label("Copies", ink="muted"), self._copies, self._hidden, None))
        self._save = Button("", partial(self.attempt, self._save_selected))
        self._delete = Button("Delete", partial(self.attempt, self._delete_chosen))
        self._restore = Button("", partial(self.attempt, self._put_back))
        self._paste = Button("Paste a style…", self._paste_style)
        self._use = Button(Face("", "primary"), partial(self.attempt, self._use_chosen))
        self._search.textChanged.connect(self._searched)
        self._list.moved.connect(self.refresh)
        self.steer(self._search, self._list.step)
        self.attempt(self._load)
        self._show_section()
        body = column(
            row((self._search, 1), *self._tabs),
            (row((self._list, 2), (column((self._page, 1), self._troop), 3), gap=12), 1),
            gap=10,
        )
        buttons = (self._save, self._paste, self._delete, self._restore, None, self._use, self.close_button)
        self.present(body, *buttons, size=(860, 580), scroll=False)
        self._search.setFocus()

    def _load(self) -> None:
        library, notice = load_library(self.store.folders)
        self._take(library)
        self.message.show_or_hide(notice, "warning")

    def _take(self, library: Library) -> None:
        self._library = library
        self._indexes = {each.field: each.index(library, self._indexes[each.field]) for each in SECTIONS}

    def _show_section(self, current: Thing | None = None) -> None:
        text = self._search.text()
        for tab, section in zip(self._tabs, SECTIONS, strict=True):
            found = search(self._indexes[section.field], text)
            tab.wear(Face(section.title, "chip", key=str(len(found)), on=section is self._section))
            if section is self._section:
                empty = "Select a character in the main window, and save them or their gear here."
                self._list.empty = f"No {section.field} match." if text.strip() else empty
                self._list.show_rows([ListRow(e.thing, e.thing.name, e.line) for e in found], current)
        self.refresh()

    def refresh(self) -> None:
        thing, who, foes = self._list.current, self.store.selected, self._section is FOES
        name = _short(who.name) if who else "a character"
        self._page.show_passages(self._section.passages(thing) if thing else [])
        self._troop.setVisible(foes)
        self._paste.setVisible(self._section.field == "styles")
        self._use.wear(Face("Add to the table" if foes else f"Give to {name}", "primary"))
        self._use.setEnabled(bool(thing and self.session and (foes or who)))
        self._save.wear(
            Face(f"Save {name}" if foes else f"Save {name}’s {self._section.field}", tip="To the library")
        )
        self._save.setEnabled(bool(who))
        self._delete.setEnabled(bool(thing))
        self._restore.setVisible(bool(self._library.removed))
        self._restore.wear(Face("Put back", tip=listed(each.name for each in _last_removed(self._library))))

    def _searched(self) -> None:
        self._show_section()
        self._list.move_to(0)

    def _turn_to(self, section: LibrarySection) -> None:
        self._section = section
        self._searched()

    def _use_chosen(self) -> None:
        thing = self._list.current
        if isinstance(thing, Sheet):
            copies = read_number(self._copies.field.text(), "The number of copies", 1, limits.COPIES)
            self.store.dispatch(AddTroop(Troop(thing, copies, self._hidden.isChecked())))
            self.report(f"Added {thing.name}." if copies == 1 else f"Added {copies} × {thing.name}.")
        elif thing:
            who = self.store.actor
            self.store.dispatch(EditSheet(who.id, self._section.given(who.sheet, thing)))
            self.report(f"{who.name} now has {thing.name}.")
        self._added += [True] * bool(thing)

    def _change(self, off: Sequence[Thing], on: Sequence[Thing]) -> None:
        self._take(change_library(self.store.folders, lambda now: self._section.changed(now, off, on)))
        self._added.append(False)

    def _save_selected(self) -> None:
        who, before = self.store.actor, self._library.removed
        if not (things := self._section.carried_by(who.sheet)):
            raise Refusal(f"{who.name} has no {self._section.field}.")
        self._change((), things)
        self._search.clear()
        self._show_section(things[0])
        lost = _last_removed(self._library) if self._library.removed != before else []
        replaced = f", in place of the earlier {listed(each.name for each in lost)}" if lost else ""
        self.report(f"Saved {listed(each.name for each in things)} to the library{replaced}.")

    def _paste_style(self) -> None:
        PasteStyleDialog(self, self.store, None, self._pasted)

    def _pasted(self, style: Style) -> None:
        self.attempt(self._load)
        self._added.append(False)
        self._search.clear()
        self._show_section(style)

    def _delete_chosen(self) -> None:
        if thing := self._list.current:
            self._change([thing], ())
            self._show_section()
            self.report(f"{thing.name} is deleted. It can be put back at any time.")

    def _put_back(self) -> None:
        things: list[Thing] = []

        def change(library: Library) -> Library:
            things.extend(_last_removed(library))
            for last in library.removed[-1:]:
                for section in SECTIONS:
                    if found := getattr(last, section.field):
                        self._section, library = section, section.changed(library, (), found)
            return replace(library, removed=library.removed[:-1])

        self._take(change_library(self.store.folders, change))
        self._show_section(next(iter(things), None))
        self.report(f"Put back {listed(each.name for each in things) or 'nothing'}.")

    def undo(self) -> None:
        """Here it never reaches further into the fight than what this window did."""
        if self._added and self._added.pop():
            super().undo()
        elif self._library.removed:
            self.attempt(self._put_back)
        else:
            self.message.show_or_hide("There is nothing in the library to put back.", "warning")


def _last_removed(library: Library) -> list[Thing]:
    last = library.removed[-1] if library.removed else Library()
    return [*last.foes, *last.styles, *last.weapons]


def _short(name: str) -> str:
    return name if len(name) <= _SHORT else f"{name[: _SHORT - 1]}…"
