"""Editing weapons, armour and equipment."""

from functools import partial

from wotg_desktop.models.forms.sheet_edits import Path, value_at
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.ui.canvas.layout import Pen, button_piece
from wotg_desktop.ui.sheet.edit.form import BONUS, ROW, Form, Span, before_remover, owned
from wotg_desktop.ui.sheet.gear import COLUMNS
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of


def gear(pen: Pen, form: Form) -> None:
    weapons(pen, form)
    pen.skip(4)
    pen.cards([(None, partial(part, form=form)) for part in (_armour, _equipment)], 340)


def weapons(pen: Pen, form: Form) -> None:
    count = len(form.sheet.weapons)
    pen.cards([(None, partial(_weapon, form=form, path=("weapons", i))) for i in range(count)], 340)
    pen.flow(
        [form.adder("Weapon", ("weapons",), Weapon("New weapon")), form.borrower("weapons")], look.px(ROW)
    )


def _weapon(pen: Pen, form: Form, path: Path) -> None:
    weapon: Weapon = value_at(form.sheet, path)
    name, height, top = weapon.name, look.px(ROW), pen.part(0)
    form.name(before_remover(pen), (*path, "name"), "Weapon name", role="large")
    pen.skip(ROW + 7)

    def number(part: Pen, label: str) -> None:
        part.text(look.px(14), label, "tiny", "muted", 0.5)
        part.skip(14)
        form.number(part, (*path, label.lower()), f"{name} {label}", BONUS)

    pen.flow([(BONUS.width, partial(number, label=label)) for label in COLUMNS], look.px(ROW + 18), gap=14)
    kinds = form.choices((*path, "kind"), {kind: kind.title() for kind in WeaponKind}, name)
    pen.flow([*kinds, form.switch((*path, "two_handed"), "Two hands", owner=name)], height)
    pen.text(height, "Specialty", "small", "muted")
    form.name(
        pen.part(width_of("Specialty", "small") + 8), (*path, "specialty"), f"{name} specialty", "By name"
    )
    pen.skip(ROW + 4)
    if known := [
        each.name for each in form.sheet.specialties_of(weapon.skill) if each.name != weapon.specialty
    ]:
        uses = [(f"Use {each}", form.sets((*path, "specialty"), each)) for each in known]
        pen.flow(
            [button_piece(Face(text, "chip"), run, owned(name, text)) for text, run in uses], height, gap=4
        )
    form.text(pen, (*path, "description"), f"{name} description", "Description", 1, "paragraph")
    pen.skip(4)
    pen.heading("On a critical hit")
    offers = []
    for family, text in FAMILIES.items():
        toggled = tuple(each for each in FAMILIES if (each in weapon.effects) != (each == family))
        face = Face(text, "chip", on=family in weapon.effects)
        offers.append(button_piece(face, form.sets((*path, "effects"), toggled), owned(name, text)))
    pen.flow([*offers, form.shelver(path, name)], height, gap=4)
    form.remover(top, path, name)


def _armour(pen: Pen, form: Form) -> None:
    pen.skip(2)
    pen.heading("Armour")
    form.name(pen, ("armour", "name"), "Armour name", "None")
    pen.skip(ROW + 6)
    stops = form.number_piece("Stops", ("armour", "stops"), "Armour stops", Span(0, limits.MODIFIER, 5))
    penalty = form.number_piece("Penalty", ("armour", "penalty"), "Armour penalty", BONUS._replace(high=0))
    waived = form.switch(("armour", "waived"), "Waived", "For a wearer who made the Lift roll")
    pen.flow([stops, penalty, waived], look.px(ROW), gap=10)
    pen.paragraph("The penalty is to Might and Speed skills.", "small", "muted")


def _equipment(pen: Pen, form: Form) -> None:
    pen.skip(2)
    pen.heading("Equipment")
    form.text(pen, ("equipment",), "Equipment", "Whatever else they carry", 3)
