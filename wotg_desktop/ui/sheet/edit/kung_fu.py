"""Editing styles and techniques."""

from functools import partial

from wotg_desktop.models.forms.sheet_edits import Path, changed, read_correction, value_at
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.text.techniques.corrections import is_corrected
from wotg_desktop.rules.text.techniques.costs import read_cost
from wotg_desktop.rules.text.techniques.reader import read_mechanics
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.sheet.edit.form import RATING, ROW, Form, before_remover, paragraph_height
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of


def kung_fu(pen: Pen, form: Form) -> None:
    styles = form.sheet.styles
    pen.cards([(None, partial(_style, form=form, path=("styles", i))) for i in range(len(styles))], 340)
    if not styles:
        pen.paragraph("Add a style, then its techniques. A name and a cost are enough.", "body", "muted")
        pen.skip(8)
    pen.flow([form.adder("Style", ("styles",), Style("New style")), form.borrower("styles")], look.px(ROW))


def _title(pen: Pen, form: Form, path: Path, what: str, role: str) -> Pen:
    """Writes the name, and returns the place for the level: beside it, or below if there is no room."""
    level = RATING.width + width_of("Level", "small") + 1
    beside = pen.width >= look.px(260)
    form.name(before_remover(pen, level + 8 if beside else 0), (*path, "name"), f"{what} name", role=role)
    if not beside:
        pen.skip(ROW + 4)
        return pen.part(0, level)
    return before_remover(pen).last(level)


def _style(pen: Pen, form: Form, path: Path) -> None:
    style: Style = value_at(form.sheet, path)
    pen.skip(2)
    top = pen.part(0)
    level = _title(pen, form, path, "Style", "large")
    form.number_row(level, (*path, "level"), f"{style.name} level", RATING, ink="muted", label="Level")
    form.remover(top, path, style.name)
    pen.skip(ROW + 12)
    for index in range(len(style.techniques)):
        inner = pen.part(10)
        _technique(inner, form, (*path, "techniques", index))
        pen.part(0, 2).mark(
            inner.y - pen.y, paint.box, style.techniques[index].cost.colour or "line", None, 1
        )
        pen.y = inner.y + look.px(12)
    new = Technique("New technique", min(len(style.techniques) + 1, RATING.high))
    add = form.adder("Technique", (*path, "techniques"), new, name=f"Add a technique to {style.name}")
    pen.flow([add, form.shelver(path, style.name)], look.px(ROW), spread=True)


def _technique(pen: Pen, form: Form, path: Path) -> None:
    technique: Technique = value_at(form.sheet, path)
    name, height, indent = technique.name, look.px(ROW), width_of("Gives", "small") + 8
    top = pen.part(0)
    level = _title(pen, form, path, "Technique", "strong")

    def labelled(text: str) -> Pen:
        pen.text(height, text, "small", "muted")
        return pen.part(indent)

    pen.skip(ROW + 2)
    cost = str(technique.cost) if technique.cost.amount else ""
    form.blank(
        labelled("Cost"),
        height,
        (*path, "cost"),
        f"{name} cost",
        cost,
        read_cost,
        hint="Free. Or type, say, 2 Crimson",
    )
    pen.skip(ROW + 2)
    text = labelled("Text")
    form.text(text, (*path, "text"), f"{name} text", "Type, say, +10 strike", 1, "paragraph")
    pen.y = text.y - look.px(2)
    gives, field, hint = str(technique.mechanics), labelled("Gives"), "No bonuses read"
    tall = paragraph_height(field, gives)
    form.blank(
        field,
        tall,
        (*path, "mechanics"),
        f"{name} bonuses",
        gives,
        read_correction,
        hint=hint,
        kind="paragraph",
    )
    pen.y += tall + look.px(2)
    if technique.text and is_corrected(technique):
        face = Face("Corrected. Read the text again", "quiet", tip="Drop the correction")
        pen.buttons((face, partial(form.apply, partial(_read_again, path=path)), f"Read {name} again"))
    # These come last for Tab, so that a name leads straight to its cost.
    form.number_row(level, (*path, "level"), f"{name} level", RATING, ink="muted", label="Level")
    form.remover(top, path, name)


def _read_again(sheet: Sheet, path: Path) -> Sheet:
    return changed(sheet, (*path, "mechanics"), read_mechanics(value_at(sheet, path).text))
