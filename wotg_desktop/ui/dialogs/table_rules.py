"""Table Rules: each ruling that a table can change, with what the sources do and do not say."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from wotg_desktop.game.campaign.scenes import SetTableRules
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.forms.typed_form import FormKind, Texts
from wotg_desktop.models.forms.wound_form import COLUMNS, read_wounds, wound_texts
from wotg_desktop.models.store import Store
from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.health import LEVELS, WOUNDS
from wotg_desktop.ui.dialogs.editing import EditingDialog
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import Switch, aside, caption, card, number_field
from wotg_desktop.ui.widgets.text import Field, Label, MessageLine

_SWITCHES = {
    "must_take_best": (
        "Must take the best set",
        "Sources: one lets the roller take any set, the other only the best. Our ruling: any, unless this"
        " is on.",
    ),
    "weapon_on_top": (
        "Weapon modifiers add on top",
        "Sources: only the best bonus and the worst penalty count. Our ruling: so does a weapon’s Speed or"
        " Strike, unless this is on.",
    ),
    "odds": ("Show the odds", "The app’s own aid: exact chances before a roll."),
    "advisor": ("Show the River advisor", "The app’s own aid: the River plays worth making."),
}
_READINGS = {
    "damage_dice": (
        "Damage dice",
        "Sources: damage works like a style roll. Our ruling: it is read as a set, with Wash and Flow.",
    ),
    "soak_dice": (
        "Soak dice",
        "Sources: what the Aura dice roll is subtracted. Our ruling: they are summed, since as a set one die"
        " stops 10 to 19.",
    ),
}
_READING_NAMES = {Reading.SET: "As a set", Reading.SUM: "Summed", Reading.SUM_TENS: "Summed, 0 as 10"}
_WOUNDS = (
    "Sources: each level lost brings penalties to Athletics and other rolls, and slows the return of chi."
    " None gives the numbers. Our ruling: the names and numbers that the app starts with."
)


def _saved(state: Campaign, key: str) -> Texts:
    return wound_texts(state.table.wounds)


def _command(state: Campaign, key: str, typed: Texts) -> SetTableRules:
    return SetTableRules(replace(state.table, wounds=read_wounds(_saved(state, key) | typed)))


_WOUND_TABLE = FormKind("wounds", lambda state, key: "The wound table", _saved, _command)


class TableRulesDialog(EditingDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Table Rules", _WOUND_TABLE)
        self._switches = {
            name: Switch(text, partial(self._set, name)) for name, (text, _) in _SWITCHES.items()
        }
        self._readings = {name: ButtonRow() for name in _READINGS}
        self._standing = MessageLine()
        self._confirm = Button("Confirm these numbers", partial(self._set, "wounds_confirmed", True))
        self._reset = Button("Reset", self._reset_wounds)
        switches = [card(self._switches[name], aside(why)) for name, (_, why) in _SWITCHES.items()]
        readings = [
            card(Label(title, "strong"), self._readings[name], aside(why))
            for name, (title, why) in _READINGS.items()
        ]
        wounds = card(
            aside(_WOUNDS), self._wound_grid(), self._standing, row(self._confirm, self._reset, None)
        )
        left = column(caption("Rolls"), *switches[:2], caption("Damage"), *readings, None)
        right = column(caption("The wound table"), wounds, caption("Aids"), *switches[2:], None)
        self.refresh()
        note = Label("Each change is saved at once, and affects later rolls only.", "small", "muted")
        self.present(row((left, 4), (right, 5), gap=14), (note, 1), self.close_button, size=(900, 620))

    def _wound_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        for place, title in enumerate(("Lost", *COLUMNS.values())):
            heading = Label(title, "tiny", "muted")
            heading.setMinimumWidth(heading.sizeHint().width() + look.px(4))
            grid.addWidget(heading, 0, place)
        for level in range(LEVELS):
            grid.addWidget(Label(str(level), "strong", "muted"), level + 1, 0)
            for place, (name, title) in enumerate(COLUMNS.items(), 1):
                field = (Field if name == "name" else number_field)(f"{title}, level {level}")
                grid.addWidget(self.bind(f"{name} {level}", field), level + 1, place)
        return grid

    def refresh(self) -> None:
        table = self.store.state.table
        for name, switch in self._switches.items():
            switch.setChecked(getattr(table, name))
        for name, chips in self._readings.items():
            chips.show_buttons(
                [
                    (
                        Face(text, "chip", tip=_READINGS[name][0], on=getattr(table, name) is reading),
                        partial(self._set, name, reading),
                    )
                    for reading, text in _READING_NAMES.items()
                ]
            )
        if table.wounds_are_placeholder:
            self._standing.show_text(
                "This table is a placeholder. Check it against your rulebook.", "warning"
            )
        else:
            self._standing.show_text("These are your table’s own numbers.", "jade")
        self._confirm.setEnabled(table.wounds_are_placeholder)
        self.inputs.fill()

    def preview(self) -> None:
        self._reset.setEnabled(bool(self.form.drafts) or not self.store.state.table.wounds_are_placeholder)

    def _set(self, name: str, value: Any) -> None:
        if self.save() or name != "wounds_confirmed":
            self.send(SetTableRules(replace(self.store.state.table, **{name: value})))
        self.refresh()

    def _reset_wounds(self) -> None:
        self.form.discard()
        self.send(SetTableRules(replace(self.store.state.table, wounds=WOUNDS, wounds_confirmed=False)))
