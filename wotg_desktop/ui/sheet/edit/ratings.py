"""Editing attributes, skills and specialties, and the numbers that seldom change."""

from functools import partial

from msgspec.structs import replace

from wotg_desktop.models.forms.sheet_edits import KINDS, as_kind, changed, kind_of, stopping_sooner
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.sheet_view import DICE_MODES
from wotg_desktop.rules import limits
from wotg_desktop.rules.pool import MOST_SPECIALTY_DICE, dice_in
from wotg_desktop.rules.sheet import Side, Specialty
from wotg_desktop.rules.skills import COLOUR_OF, SKILLS_OF, Archetype, Attribute, Colour, Skill
from wotg_desktop.ui.canvas.layout import Panel, Pen, button_piece
from wotg_desktop.ui.sheet.edit.form import BONUS, RATING, ROW, Form, Span, before_remover
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

_SPECIALTY = Span(1, MOST_SPECIALTY_DICE)


def ratings(pen: Pen, form: Form) -> None:
    sheet = form.sheet
    if not sheet.mob:
        pen.flow(form.choices(("archetype",), {each: each.label for each in Archetype}), look.px(ROW))
        pen.skip(2)
    if sheet.pool is not None:
        pen.cards([(None, partial(_one_pool, form=form))], 0)
    if not sheet.mob:
        panels: list[Panel] = [(COLOUR_OF[a], partial(_attribute, form=form, attribute=a)) for a in Attribute]
        rest: list[Panel] = [(None, partial(part, form=form)) for part in (_body, _specialties)]
        wide = pen.width > look.px(700)
        pen.cards(panels if wide else [*panels, rest.pop(0)], 166)
        pen.cards(rest, 260)


def _one_pool(pen: Pen, form: Form) -> None:
    mob = form.sheet.mob
    if mob:
        form.number_row(pen, ("mob", "count"), "Head count", Span(1, limits.AMOUNT))
    label = "Dice" if mob else "Dice for every unrated skill"
    form.number_row(pen, ("pool",), "Dice", Span(1, limits.POOL, roomy=True), label=label)
    if mob:
        defence, label = Span(0, limits.AMOUNT, 5, optional=True), "Fixed defence (empty to roll)"
        form.number_row(pen, ("mob", "defence"), "Fixed defence", defence, label=label)
        form.number_row(pen, ("strength",), "Damage", BONUS)


def _attribute(pen: Pen, form: Form, attribute: Attribute) -> None:
    height, sheet = look.px(ROW), form.sheet
    inner = pen.part(0, pen.width - width_of("0d", "small_strong") - 2)
    inner.text(height, attribute.label, "strong", COLOUR_OF[attribute])
    form.number(inner, ("attributes", attribute), attribute.label, RATING)
    inner.skip(ROW + 3)
    # With one pool, an unrated skill steps from the rating that rolls about as many dice.
    usual = sheet.pool and min(sheet.pool, limits.RATING)
    span = RATING._replace(optional=bool(usual))
    for skill in SKILLS_OF[attribute]:
        ink: Ink = "text" if sheet.rating(skill) else "muted"
        pool = Pen(pen.page, pen.x, inner.y, pen.width + 3)
        pool.text(height, f"{dice_in(sheet.skill_pool(skill))}d", "small_strong", ink, 1)
        form.number_row(inner, ("skills", skill), skill.label, span, usual, ink)
    pen.y = inner.y


def _body(pen: Pen, form: Form) -> None:
    pen.skip(5)
    pen.heading("Body")
    pen.skip(3)
    form.number_row(pen, ("health",), "Health", Span(1, limits.MODIFIER), label="Health a level")
    form.number_row(pen, ("aura",), "Aura", RATING._replace(roomy=True))
    form.number_row(pen, ("river_size",), "River", Span(0, limits.RIVER, roomy=True))
    form.number_row(pen, ("strength",), "Strength", BONUS._replace(step=1))
    form.number_row(pen, ("mobility",), "Mobility", Span(0, limits.MODIFIER, 5))


def _specialties(pen: Pen, form: Form) -> None:
    pen.skip(5)
    pen.heading("Specialties")
    pen.skip(3)
    indent = max((width_of(each.skill.label, "small") + 8 for each in form.sheet.specialties), default=0)
    for index, each in enumerate(form.sheet.specialties):
        path, name = ("specialties", index), f"{each.skill.label} specialty"
        pen.text(look.px(ROW), each.skill.label, "small", "muted")
        form.name(before_remover(pen, _SPECIALTY.width + 4).part(indent), (*path, "name"), name)
        form.number(before_remover(pen), (*path, "dice"), f"Dice for {each.name}", _SPECIALTY)
        form.remover(pen, path, each.name)
        pen.skip(ROW + 3)
    options = {
        each.label: partial(form.add, ("specialties",), Specialty(each, "specialty")) for each in Skill
    }
    pen.flow([form.chooser("+ Specialty", options, "Add specialty")], look.px(ROW))


def setup(pen: Pen, form: Form) -> None:
    parts = (_nature,) if form.sheet.mob else (_nature, _chi, _modifiers)
    pen.cards([(None, partial(part, form=form)) for part in parts], 270)


def _nature(pen: Pen, form: Form) -> None:
    sheet = form.sheet
    kinds = [
        button_piece(
            Face(kind, "chip", on=kind == kind_of(sheet)), partial(form.apply, partial(as_kind, kind=kind))
        )
        for kind in KINDS
    ]
    wulin = form.switch(
        ("wulin",), "In the Wulin", "Outside it there is no kung fu, and chi, Aura and River are 0"
    )
    gms_side = sheet.played_by_gm.side
    roles = form.choices(("side",), {Side.HERO: "A player", gms_side: "The GM"})
    dice = form.choices(("dice",), {mode: text for mode, (text, _) in DICE_MODES.items()})
    rows = [
        ("Played by", roles),
        ("Kind", kinds),
        *([] if sheet.mob else [("Wulin", [wulin])]),
        ("Dice", dice),
    ]
    for title, pieces in rows:
        pen.skip(4)
        pen.heading(title)
        pen.flow(pieces, look.px(ROW))
    pen.paragraph(f"{DICE_MODES[sheet.dice][1]}.", "small", "muted")


def _chi(pen: Pen, form: Form) -> None:
    pen.skip(4)
    pen.heading("Chi maxima")
    pen.paragraph("Leave one empty and it follows its attribute.", "small", "muted")
    usual = changed(form.sheet, ("chi_maxima",), {})
    for colour in Colour:
        path, name, span = ("chi_maxima", colour), f"{colour.label} maximum", RATING._replace(optional=True)
        form.number_row(pen, path, name, span, usual.chi_maximum(colour), colour, colour.label)
    pen.skip(8)
    pen.heading("Wounds stop chi in this order")
    pen.buttons(
        *(
            (
                Face(f"{place} {colour.label}", "chip", ink=colour),
                partial(form.apply, partial(stopping_sooner, colour=colour)),
                f"Stop {colour.label} {'sooner' if place > 1 else 'last'}",
            )
            for place, colour in enumerate(reversed(form.sheet.chi_order), 1)
        )
    )
    pen.paragraph("Click a colour to move it forward.", "small", "muted")


def _modifiers(pen: Pen, form: Form) -> None:
    pen.skip(4)
    pen.heading("Chi modifiers")
    pen.paragraph("Kung fu may add one. Leave it empty and it follows Table Rules.", "small", "muted")
    usual, span = replace(form.sheet, chi_modifiers={}, favoured=None), BONUS._replace(optional=True)
    for colour in Colour:
        path, size = ("chi_modifiers", colour), usual.chi_modifier(colour, form.store.state.table)
        form.number_row(pen, path, f"{colour.label} modifier", span, size, colour, colour.label)
    pen.skip(8)
    pen.heading("Favoured colour")
    highest = f"Highest attribute’s ({usual.favoured_colour.label})"
    colours = {each: each.label if each else highest for each in (None, *Colour)}
    pen.flow(form.choices(("favoured",), colours, "Favoured"), look.px(ROW))
