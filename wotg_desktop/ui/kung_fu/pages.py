"""The editor's page for a style, and its page for a technique."""

from functools import partial

from wotg_desktop.models.forms.controls import Control
from wotg_desktop.models.forms.sheet_edits import Path, changed, value_at
from wotg_desktop.models.forms.style_form import controls_at
from wotg_desktop.models.views import technique_view as view
from wotg_desktop.rules.kung_fu.abilities import ABILITY_KINDS
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.ui.canvas.layout import Pen, Run, paragraph_height
from wotg_desktop.ui.kung_fu.controls import ROW, PageContext, blank, control_row, menu_button, switch_piece
from wotg_desktop.ui.kung_fu.rows import clause_row, technique_row
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

_SIGN = 22


def empty_page(pen: Pen) -> None:
    pen.paragraph("No kung fu yet", "subtitle")
    pen.skip(4)
    pen.paragraph("Add a style, then its techniques; or paste a whole style from a wiki.", "body", "muted")


def _name(pen: Pen, place: Path, control: Control) -> None:
    role = "title" if width_of(control.text, "title") < pen.width - 8 else "strong"
    height = look.metrics("title").height() + 4
    blank(pen, height, place, control, role)
    pen.y += height + look.px(6)


def style_page(pen: Pen, page: PageContext, place: Path, shelve: Run) -> None:
    style: Style = value_at(page.sheet, place)
    name, *controls = controls_at(page.sheet, place).values()
    _name(pen, place, name)
    control_row(pen, page, place, (each for each in controls if each.kind != "switch"), 190)
    pen.paragraph("A new technique costs its level in the style’s colour.", "small", "muted")
    pen.skip(10)
    pen.heading("On a critical, while one of its techniques is in force")
    pen.flow([switch_piece(page, place, each) for each in controls if each.kind == "switch"], look.px(22))
    pen.skip(8)
    if style.techniques:
        with pen.card(style.colour) as inner:
            for at, technique in enumerate(style.techniques):
                technique_row(inner, technique, partial(page.turn_to, (*place, "techniques", at)))
    pen.buttons((Face("Save to library", "chip"), shelve))


def technique_page(pen: Pen, page: PageContext, place: Path) -> None:
    technique: Technique = value_at(page.sheet, place)
    controls = controls_at(page.sheet, place)
    _name(pen, place, controls["name"])
    control_row(pen, page, place, (controls["level"], controls["cost"]), 250)
    pen.skip(2)
    text = partial(_text, page=page, place=place, technique=technique, control=controls["text"])
    pen.cards([(None, text), (None, partial(_played, page=page, place=place, technique=technique))], 230)


def _text(pen: Pen, page: PageContext, place: Path, technique: Technique, control: Control) -> None:
    pen.skip(2)
    pen.heading("Text")
    height = paragraph_height(pen, f"{control.text}\n.", 4)  # With a spare line to type on.
    blank(pen, height, place, control)
    pen.y += height + look.px(10)
    if cost := view.cost_in_text(technique):
        pen.paragraph(f"By its text, it costs {cost}.", "small", "warning")
        pen.skip(3)
        take = partial(page.change, partial(changed, path=(*place, "cost"), value=cost))
        pen.buttons((Face("Take that cost", "chip"), take))
        pen.skip(4)
    if clauses := view.clause_lines(technique):
        pen.heading("Clause by clause")
    for at, clause in enumerate(clauses):
        clause_row(pen, clause, place, at, page.change, page.change_clause)


def _played(pen: Pen, page: PageContext, place: Path, technique: Technique) -> None:
    own, mechanics = (*place, "mechanics"), technique.mechanics
    controls = controls_at(page.sheet, own).values()
    pen.skip(2)
    pen.heading("The app plays these")
    for at, ability in enumerate(mechanics.abilities):
        _ability(pen, page, (*own, "abilities", at), view.in_players_words(str(ability)))
    pen.skip(3)
    face = Face("+ Ability", "chip", menu=True)
    kinds = {kind.TITLE: partial(page.add, (*own, "abilities"), kind()) for kind in ABILITY_KINDS}
    menu_button(pen.part(0, face.width), page, face, "Add an ability", kinds)
    pen.skip(ROW + 6)
    control_row(pen, page, own, (each for each in controls if each.kind != "paragraph"), 110)
    pen.skip(6)
    pen.heading("Reminders: shown when it is used")
    for control in (each for each in controls if each.kind == "paragraph"):
        words = pen.part(0, pen.width - look.px(_SIGN))
        height = paragraph_height(words, control.text)
        blank(words, height, own, control)
        _remover(pen, page, (*own, *control.path), control.label.lower())
        pen.y += height + look.px(3)
    pen.skip(3)
    add = partial(page.add, (*own, "reminders"), "New reminder")
    pen.buttons((Face("+ Reminder", "chip"), add, "Add a reminder"))


def _ability(pen: Pen, page: PageContext, place: Path, words: str) -> None:
    at, top, edge = place[-1], pen.part(0), look.px(3)
    is_open, action = at == page.opened, width_of("Change", "small") + look.px(8)
    row = pen.part(0, pen.width - look.px(_SIGN + 4))
    line = row.part(0, row.width - action)
    line.y += edge
    line.paragraph(words, "strong")
    row.text(look.px(_SIGN), "Done" if is_open else "Change", "small", "accent", 1)
    toggle = partial(page.open_ability, None if is_open else at)
    row.spot(line.y + edge - row.y, f"Change ability {at + 1}", toggle, words)
    pen.y = line.y + edge
    if is_open:
        inner = pen.part(look.px(10))
        control_row(inner, page, place, controls_at(page.sheet, place).values())
        pen.part(0, 2).mark(inner.y - pen.y, paint.box, "accent", None, 1)
        pen.y = inner.y + look.px(6)
    _remover(top, page, place, f"ability {at + 1}")


def _remover(pen: Pen, page: PageContext, path: Path, name: str) -> None:
    pen.last(look.px(_SIGN - 4)).sign(look.px(_SIGN), "×", f"Remove {name}", partial(page.remove, path))
