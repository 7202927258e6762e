"""One person of the cast: their sheet, their side, description and tags, and the notes that mention them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent

from wotg_desktop.game.campaign.roster import EditSheet, SetSide
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.campaign.cast_list import read_tags
from wotg_desktop.models.campaign.mentions import notes_about
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.sheet import Sheet, Side
from wotg_desktop.ui.actions import menus
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.campaign.parts import CampaignPage, shortened
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import Card, Scroller, column, row
from wotg_desktop.ui.widgets.inputs import caption
from wotg_desktop.ui.widgets.saved_inputs import SavedInputs
from wotg_desktop.ui.widgets.splitter import Splitter
from wotg_desktop.ui.widgets.text import Field, Label

_MOST_NOTES = 30


def _sheet(state: Campaign, who: str) -> Sheet:
    return state.characters[who].sheet if who in state.characters else Sheet("")


def _saved(state: Campaign, who: str) -> Texts:
    return {"description": _sheet(state, who).description, "tags": ", ".join(_sheet(state, who).tags)}


def _command(state: Campaign, who: str, typed: Texts) -> EditSheet:
    sheet = state.character(who).sheet
    description = typed.get("description", sheet.description).strip()
    tags = read_tags(typed["tags"]) if "tags" in typed else sheet.tags
    return EditSheet(who, replace(sheet, description=description, tags=tags))


_PERSON = FormKind("person", lambda state, who: _sheet(state, who).name, _saved, _command)


class PersonPanel(CampaignPage):
    def __init__(
        self,
        store: Store,
        actions: Actions,
        close: Callable[[], object],
        show_note: Callable[[str], None],
        add_to_encounter: Callable[[], object],
    ) -> None:
        super().__init__(store)
        self._actions, self._show_note, self._add = actions, show_note, add_to_encounter
        self._name = Label("", "strong")
        self._more = Button(Face("More", "quiet", menu=True), self._show_more)
        self._inputs = SavedInputs(self, store, _PERSON)
        description = self._inputs.bind("description", Field("Description", "A line to remember them by"))
        tags = self._inputs.bind("tags", Field("Tags", "Tags, with commas between"))
        self._reason = Label("", "small", "danger", wrap=True)
        self._sides, self._states, self._notes = ButtonRow(gap=4), ButtonRow(gap=4), ButtonRow(gap=4)
        self._mentioned = caption("In the notes")
        head = row((self._name, 1), self._more, Button(Face("Close", "quiet", "Esc"), close), gap=2)
        parts = (
            description,
            tags,
            self._reason,
            self._sides,
            self._states,
            row(self._mentioned, (self._notes, 1)),
            None,
        )
        about = Card()
        about.setLayout(column(head, (Scroller(column(*parts, gap=5)), 1), gap=4, margin=10))
        self.sheet = SheetPanel(store, actions, wide=False)
        self._split = Splitter(store, "person", Qt.Orientation.Vertical, {about: 36, self.sheet: 64})
        self.setLayout(column(self._split))
        self._inputs.shown.connect(self._explain)

    def resizeEvent(self, event: QResizeEvent) -> None:
        low = self.width() > max(self.height(), look.px(560))
        self._split.setOrientation(Qt.Orientation.Horizontal if low else Qt.Orientation.Vertical)

    def refresh(self) -> None:
        store, state = self.store, self.store.state
        if (person := store.selected) is None:
            return
        if self._inputs.form.key != person.id:
            self._inputs.turn_to(person.id)
            if self.sheet.editing:  # Or else it would go on editing the last person.
                self.sheet.toggle_edit()
        self._name.show_text(person.name)
        self._sides.show_buttons(
            [
                (
                    Face(side.title(), "chip", on=side is person.sheet.side),
                    partial(self._take_side, side),
                )
                for side in Side
            ]
        )
        staged, hero = state.is_on_stage(person.id), person.sheet.is_hero
        chips = [self._chip("On stage", "leave" if staged else "join", staged)]
        if hero:
            chips.append(self._chip("Absent tonight", "absent", person.vitals.absent))
        else:
            chips.append(self._chip("Hidden", "hide", person.vitals.hidden))
            chips.append((Face("+ To the encounter", "chip"), self._add))
        self._states.show_buttons(chips)
        notes = notes_about(state, person.id)[:_MOST_NOTES]
        self._mentioned.setVisible(bool(notes))
        self._notes.show_buttons(
            [
                (
                    Face(shortened(state.notes[id].name, 36), "chip", ink="accent"),
                    partial(self._show_note, id),
                )
                for id in notes
            ]
        )

    def _chip(self, text: str, action: ActionId, on: bool) -> tuple[Face, Callable[[], object]]:
        return Face(text, "chip", on=on), partial(self._actions.run, action)

    def _take_side(self, side: Side) -> None:
        self.store.do(lambda: SetSide((self.store.actor.id,), side))

    def _explain(self) -> None:
        self._reason.show_or_hide(self._inputs.form.reason)

    def _show_more(self) -> None:
        self._actions.pop_up(menus.PERSON, self._more.mapToGlobal(QPoint(0, self._more.height())))
