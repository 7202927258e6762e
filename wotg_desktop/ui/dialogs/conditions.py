"""The GM's own conditions, such as poison or burning."""

from PySide6.QtWidgets import QWidget

from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.character.effects import PutCondition
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms.condition_form import condition_texts, read_condition
from wotg_desktop.models.forms.typed_form import NEW, FormKind
from wotg_desktop.models.store import Store
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.notation.condition_words import condition_line
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.dialogs.editing import NOT_SAVED, ListEditingDialog
from wotg_desktop.ui.widgets.button import Button, Face
from wotg_desktop.ui.widgets.frames import Scroller, column, row
from wotg_desktop.ui.widgets.inputs import Switch, TextBox, aside, caption, captioned, card
from wotg_desktop.ui.widgets.row_list import ListRow
from wotg_desktop.ui.widgets.text import Field, MessageLine


def _by_name(state: Campaign) -> dict[str, Condition]:
    return {each.name: each for each in state.conditions}


def _saved(state: Campaign, name: str) -> Texts:
    return condition_texts(_by_name(state).get(name, Condition("")))


def _command(state: Campaign, name: str, typed: Texts) -> SetConditions:
    condition = read_condition(_saved(state, name) | typed)
    return SetConditions(tuple((_by_name(state) | {name: condition}).values()))


_CONDITION = FormKind(
    "condition",
    lambda state, name: name or "New condition",
    _saved,
    _command,
    lambda state, name, typed: typed.get("name", name).strip(),
)


class ConditionsDialog(ListEditingDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Conditions", _CONDITION, "Such as Marsh fever")
        modifiers = self.bind("modifiers", Field("Modifiers", "Such as -5 dodge, -5 athletics"))
        numbers = (
            self.bind("damage", Field("Damage each round", "0")),
            self.bind("colours", Field("Colours not regained", "0 to 5")),
            self.bind("rounds", Field("Rounds", "No limit")),
        )
        ending = (
            self.bind("days", Field("Days", "Such as 9, or 3 weeks")),
            self.bind("cure", Field("Cured by", "Such as Hardiness 20")),
        )
        self._reading = MessageLine("body", "text")
        form = column(
            captioned(self.name),
            captioned(modifiers, aside("Skills, an attribute for its five skills, “physical” or “all”.")),
            row(*zip(map(captioned, numbers), (5, 6, 3), strict=True), gap=10),
            row(*map(captioned, ending), gap=10),
            self.bind("lasting", Switch("Lasts beyond the scene")),
            card(caption("Read as"), self._reading),
            (captioned(self.bind("note", TextBox("Note", "For the GM only", 2))), 1),
            gap=10,
        )
        self._delete, self._put = Button("Delete", self._delete_it), Button("", self._put_it)
        self.open_first(self._known)
        body = row((self.list, 2), (Scroller(form), 3), gap=14)
        buttons = (Button("New condition", self.start_new), self._delete, None, self._put, self.close_button)
        self.present(body, *buttons, size=(840, 560), scroll=False)
        self.name.setFocus()

    @property
    def _known(self) -> dict[str, Condition]:
        return _by_name(self.store.state)

    def refresh(self) -> None:
        known = self._known

        def listed(key: str) -> ListRow[str]:
            if key in self.form.draft_keys:
                return ListRow(key, key or "New condition", NOT_SAVED, ink="warning")
            if key in known:
                return ListRow(key, key, condition_line(known[key]))
            return ListRow(key, "New condition", "Give it a name", ink="muted")

        self.show_list(known, listed)
        self.inputs.fill()

    def preview(self) -> None:
        try:
            self._reading.show_or_hide(condition_line(read_condition(self.form.texts)), "text")
        except Refusal as refusal:
            self._reading.show_or_hide(str(refusal), "warning")
        exists, who = self.form.key != NEW or bool(self.form.drafts), self.store.selected
        others = len(self.store.selection) - 1
        target = f"{who.name[:24]}{f' and {others} more' if others else ''}" if who else "someone"
        self._put.wear(Face(f"Put on {target}"))
        self._put.setEnabled(exists and bool(who))
        self._delete.setEnabled(exists)

    def _delete_it(self) -> None:
        name = self.form.key
        self.form.discard()
        if self.send(SetConditions(tuple(each for key, each in self._known.items() if key != name))) and name:
            self.report(f"{name} is deleted. Undo brings it back.")

    def _put_it(self) -> None:
        if self.save() and self.send(PutCondition(self.store.selection, self._known[self.form.key])):
            self.report(f"{self.store.campaign.undo_label}.")
