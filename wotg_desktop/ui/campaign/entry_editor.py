"""Opens the sheet's editor or the kung fu window on an entry of the library, or on a line of an encounter."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.models.campaign import encounter_lines as lines
from wotg_desktop.models.campaign.sheet_editor_store import WHO, SheetEditorStore
from wotg_desktop.models.forms.library_sections import FOES, LibrarySection, Thing
from wotg_desktop.models.forms.style_homes import OnSheet
from wotg_desktop.models.store import Store
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.storage.user.library import Library, change_library
from wotg_desktop.ui.dialogs.live import LiveDialog
from wotg_desktop.ui.kung_fu.window import KungFuWindow
from wotg_desktop.ui.river.picker import Picker
from wotg_desktop.ui.sheet.edit import gear
from wotg_desktop.ui.sheet.edit.editor import Editor


class EntryDialog(LiveDialog):
    def __init__(
        self, parent: QWidget, editing: SheetEditorStore, title: str, *, weapons: bool = False
    ) -> None:
        super().__init__(parent.window(), editing, title)
        editing.setParent(self)
        self._editor = Editor(editing, WHO, gear.weapons if weapons else None)
        self._editor.finished.connect(self.accept)
        self._picker = Picker(editing, self)
        self._picker.line.released.connect(self._editor.setFocus)
        editing.asked.connect(self._ask)
        editing.said.connect(self._said)
        self.present(self._editor, size=(520, 420) if weapons else (620, 680), scroll=False)
        self._editor.open_at("gear" if weapons else "")

    def refresh(self) -> None:
        self._picker.line.dismiss()

    def finish_typing(self) -> None:
        self._editor.commit()

    def _ask(self, question: Question) -> None:
        self._picker.ask(question)
        self._picker.setGeometry(self._editor.geometry())

    def _said(self, text: str, refused: bool) -> None:
        if not refused:  # The editor shows its own refusals.
            self.report(text)


def edit_entry(
    parent: QWidget,
    store: Store,
    section: LibrarySection,
    thing: Thing,
    saved: Callable[[Thing | None], None],
) -> None:
    """The entry as it first was can be put back. The steps in between are not kept."""
    first = True

    def put(before: Sheet, after: Sheet) -> None:
        nonlocal first
        old, new = section.carried_by(before), section.carried_by(after)

        def change(library: Library) -> Library:
            own = section.namesakes(library, old)
            for other in section.namesakes(library, new):
                if other not in own:
                    raise Refusal(f"The library already has {other.name}.")
            elsewhere = len(own) == len(old) == len(new) == 1 and own[0] != old[0]
            return section.changed(library, own, section.merged(own[0], before, after) if elsewhere else new)

        change_library(store.folders, change, keep=first)
        first = False
        saved(next(iter(new), None))

    sheet = thing if isinstance(thing, Sheet) else replace(Sheet("Library"), **{section.field: (thing,)})
    editing = SheetEditorStore(store, f"{section.field} {thing.name}", sheet, put)
    if isinstance(thing, Style):
        editing.setParent(KungFuWindow(parent.window(), editing, OnSheet(WHO)))
    else:
        EntryDialog(parent, editing, "In the library", weapons=section is not FOES)


def edit_line(parent: QWidget, store: Store, id: str, at: lines.At) -> None:
    def put(before: Sheet, after: Sheet) -> None:
        encounter = store.state.encounters.get(id)
        here = [wave[at[1] : at[1] + 1] for wave in encounter.waves[at[0] : at[0] + 1]] if encounter else []
        if not (encounter and here and here[0] and here[0][0].sheet == before):
            raise Refusal("That line has changed or moved. Close this, and open it again.")
        store.dispatch(SaveEncounter(lines.changed(encounter, at, replace(here[0][0], sheet=after)), id))

    encounter = store.state.encounters[id]
    sheet = encounter.waves[at[0]][at[1]].sheet
    EntryDialog(parent, SheetEditorStore(store, f"{id} {sheet.name}", sheet, put), f"In {encounter.name}")
