"""Table Rules: each ruling that a table can change, with what the sources do and do not say."""

from collections.abc import Collection
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from wotg_desktop.game.campaign.scenes import SetTableRules
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.autosave import Texts
from wotg_desktop.models.forms import price_form, rank_form
from wotg_desktop.models.forms.chi_modifier_form import BANDS, chi_modifier_texts, read_chi_modifiers
from wotg_desktop.models.forms.typed_form import FormKind
from wotg_desktop.models.forms.wound_form import COLUMNS, read_wounds, wound_texts
from wotg_desktop.models.store import Store
from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.health import LEVELS, WOUNDS
from wotg_desktop.rules.notation.typed_dice import read_number
from wotg_desktop.rules.ranks import LOWEST, RANKS, rank_name
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.ui.dialogs.editing import EditingDialog
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Button, ButtonRow, Face
from wotg_desktop.ui.widgets.frames import column, row
from wotg_desktop.ui.widgets.inputs import Switch, aside, caption, card, number_field
from wotg_desktop.ui.widgets.text import Field, Label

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
_CHI = (
    "Sources: each colour has a modifier, which kung fu may add. None gives its size. Our ruling: it goes by"
    " the colour’s attribute. A sheet can set its own, under Setup."
)
_RANKS = (
    "Sources: heroes start at 4th Rank, with Aura 2 and River 2. Our ruling: the rest. It makes foes such as"
    " “Gao rank 3”, and “per Rank” multiplies by the step. It changes no sheet."
)


def _saved(state: Campaign, key: str) -> Texts:
    table = state.table
    return (
        {"healed": str(table.healed_a_day)}
        | {f"price {key}": str(table.prices.get(key, "")) for key in (*price_form.GRID, *table.prices)}
        | wound_texts(table.wounds)
        | chi_modifier_texts(table.chi_modifiers)
        | rank_form.texts(table.ranks)
    )


def _command(state: Campaign, key: str, typed: Texts) -> SetTableRules:
    texts, prices = _saved(state, key) | typed, state.table.prices
    for field, text in typed.items():
        prices = (
            price_form.with_price(prices, field.removeprefix("price "), text)
            if field.startswith("price ")
            else prices
        )
    return SetTableRules(
        replace(
            state.table,
            wounds=read_wounds(texts),
            chi_modifiers=read_chi_modifiers(texts),
            ranks=rank_form.read(texts),
            prices=prices,
            healed_a_day=read_number(texts["healed"].strip() or "0", "Damage healed a day"),
        )
    )


_TABLES = FormKind("table rules", lambda state, key: "Table Rules", _saved, _command)


class _Placeholder:
    """A table whose numbers no source gives: whether they are still the app's, and its two buttons."""

    def __init__(self, dialog: EditingDialog, field: str, title: str, inputs: Collection[str]) -> None:
        self._dialog, self._field, self._inputs = dialog, field, inputs
        self._standing = Label("", "small", wrap=True)
        self._confirm = Button("Confirm these numbers", self._confirm_it)
        self._reset = Button("Reset", self._reset_it)
        self._confirm.setAccessibleName(f"Confirm {title}")
        self._reset.setAccessibleName(f"Reset {title}")
        self.layout = column(self._standing, row(self._confirm, self._reset, None), gap=4)

    @property
    def _is_typed_in(self) -> bool:
        return any(name in self._inputs for name in self._dialog.form.drafts)

    def refresh(self) -> None:
        placeholder = getattr(self._dialog.store.state.table, f"{self._field}_are_placeholder")
        if placeholder:
            self._standing.show_text(
                "This table is a placeholder. Check it against your rulebook.", "warning"
            )
        else:
            self._standing.show_text("These are your table’s own numbers.", "jade")
        self._confirm.setEnabled(placeholder)
        self._reset.setEnabled(self._is_typed_in or not placeholder)

    def _confirm_it(self) -> None:
        if self._dialog.save() or not self._is_typed_in:
            self._send({f"{self._field}_confirmed": True})

    def _reset_it(self) -> None:
        self._dialog.form.discard(*self._inputs)
        self._dialog.save()
        self._send({self._field: getattr(TableRules(), self._field), f"{self._field}_confirmed": False})

    def _send(self, changes: dict[str, Any]) -> None:
        self._dialog.send(SetTableRules(replace(self._dialog.store.state.table, **changes)))


class TableRulesDialog(EditingDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, store, "Table Rules", _TABLES)
        self._switches = {
            name: Switch(text, partial(self._set, name)) for name, (text, _) in _SWITCHES.items()
        }
        self._readings = {name: ButtonRow() for name in _READINGS}
        self._placeholders = (
            _Placeholder(self, "wounds", "the wound table", wound_texts(WOUNDS)),
            _Placeholder(self, "chi_modifiers", "the Chi modifiers", BANDS),
            _Placeholder(self, "ranks", "the Rank table", rank_form.texts(RANKS)),
        )
        switches = [card(self._switches[name], aside(why)) for name, (_, why) in _SWITCHES.items()]
        readings = [
            card(Label(title, "strong"), self._readings[name], aside(why))
            for name, (title, why) in _READINGS.items()
        ]
        wounds = card(aside(_WOUNDS), self._wound_grid(), self._placeholders[0].layout)
        chi = card(aside(_CHI), self._chi_row(), self._placeholders[1].layout)
        ranks = card(aside(_RANKS), self._rank_grid(), self._placeholders[2].layout)
        healed = row(
            Label("Damage healed a day", "strong"),
            None,
            self.bind("healed", number_field("Damage healed a day")),
        )
        healing = card(healed, aside("No source gives it. Pass days heals by this much."))
        prices = card(
            aside("No source gives them. Fill them in here, or as you go on a sheet’s Destiny page."),
            self._price_grid(),
        )
        aids = (caption("Aids"), *switches[2:])
        left = column(
            caption("Rolls"),
            *switches[:2],
            caption("Damage"),
            *readings,
            healing,
            *aids,
            caption("Destiny prices"),
            prices,
            None,
        )
        right = column(
            caption("The wound table"), wounds, caption("Chi modifiers"), chi, caption("Ranks"), ranks, None
        )
        self.refresh()
        note = Label("Each change is saved at once, and affects later rolls only.", "small", "muted")
        self.present(row((left, 4), (right, 5), gap=14), (note, 1), self.close_button, size=(1040, 660))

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

    def _rank_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, title in enumerate(rank_form.COLUMNS.values(), 1):
            grid.addWidget(Label(title, "tiny", "muted"), 0, place)
        for rank in range(1, LOWEST + 1):
            grid.addWidget(Label(rank_name(rank), "strong", "muted"), rank, 0)
            for place, (name, title) in enumerate(rank_form.COLUMNS.items(), 1):
                grid.addWidget(
                    self.bind(f"{name} {rank}", number_field(f"{title}, {rank_name(rank)}")), rank, place
                )
        return grid

    def _price_grid(self) -> QGridLayout:
        """Those that lie outside it, such as Health, get a row once they are typed."""
        grid = QGridLayout()
        grid.setSpacing(2)
        for rating in price_form.RATINGS:
            grid.addWidget(Label(str(rating), "tiny", "muted"), 0, rating, Qt.AlignmentFlag.AlignCenter)
        places = {key: (key.partition(" ")[0], int(key.partition(" ")[2])) for key in price_form.GRID}
        places |= {key: (key, 1) for key in self.store.state.table.prices if key not in places}
        titles = [*dict.fromkeys(title for title, _ in places.values())]
        for at, title in enumerate(titles, 1):
            grid.addWidget(Label(title.capitalize(), "small"), at, 0)
        for key, (title, place) in places.items():
            field = self.bind(f"price {key}", number_field(f"Price of {key}"))
            field.setFixedWidth(look.px(40))
            grid.addWidget(field, titles.index(title) + 1, place)
        return grid

    def _chi_row(self) -> QHBoxLayout:
        cells = (
            column(
                Label(band, "tiny", "muted"), self.bind(name, number_field(f"Chi modifier, {band}")), gap=2
            )
            for name, band in BANDS.items()
        )
        return row(column(Label("Attribute", "tiny", "muted"), None), *cells, None, gap=12)

    def refresh(self) -> None:
        table = self.store.state.table
        for name, switch in self._switches.items():
            switch.show_on(getattr(table, name))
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
        self.inputs.fill()

    def preview(self) -> None:
        for each in self._placeholders:
            each.refresh()

    def _set(self, name: str, value: Any) -> None:
        self.save()
        self.send(SetTableRules(replace(self.store.state.table, **{name: value})))
        self.refresh()
