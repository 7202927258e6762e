"""The whole of a sheet on one page, as it was read. Its values are the editor's own fields."""

from collections.abc import Collection
from functools import partial

from wotg_desktop.models.forms.sheet_edits import Path
from wotg_desktop.models.forms.style_homes import OnSheet
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.rich_text import style_line
from wotg_desktop.models.views.technique_view import clause_lines
from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Armour, WeaponKind
from wotg_desktop.rules.kung_fu.clauses import Standing
from wotg_desktop.rules.skills import COLOUR_OF, SKILLS_OF, Archetype, Attribute
from wotg_desktop.ui.canvas.layout import Pen, Piece
from wotg_desktop.ui.kung_fu.rows import clause_row, technique_row
from wotg_desktop.ui.kung_fu.window import open_kung_fu
from wotg_desktop.ui.sheet.edit.form import BONUS, RATING, ROW, Form, Span, before_remover
from wotg_desktop.ui.sheet.edit.story import suggestion
from wotg_desktop.ui.sheet.gear import COLUMNS
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.text_metrics import width_of

_MOST = 12  # Weapons, styles and techniques of a style. The other tabs have them all.


def _quiet(text: str, shown: bool) -> list[Piece]:
    """The mark of an ordinary default."""
    return [(width_of(text, "tiny"), lambda pen: pen.text(look.px(ROW), text, "tiny", "muted"))] * shown


def overview(pen: Pen, form: Form, usual: Collection[str]) -> None:
    sheet = form.sheet
    pen.flow(
        [
            *form.choices(("archetype",), {each: each.label for each in Archetype}),
            *_quiet("not given", "Archetype" in usual),
            form.number_piece("Health a level", ("health",), "Health", Span(1, limits.MODIFIER)),
            *_quiet("not given", "Health" in usual),
            form.number_piece("Aura", ("aura",), "Aura", RATING),
            *_quiet("not given", "Aura" in usual),
            form.number_piece("River", ("river_size",), "River", Span(0, limits.RIVER)),
            *_quiet("not given", "River" in usual),
        ],
        look.px(ROW),
        gap=8,
    )
    who = (sheet.epithet, sheet.rank and f"Rank {sheet.rank}", sheet.player and f"Played by {sheet.player}")
    pen.paragraph(" · ".join(filter(None, who)), "small", "muted")
    pen.skip(4)
    pen.cards(
        [(COLOUR_OF[a], partial(_attribute, form=form, attribute=a, usual=usual)) for a in Attribute], 132
    )
    for at in range(min(len(sheet.weapons), _MOST)):
        with pen.card() as inner:
            _weapon(inner, form, at, usual)
    if sheet.armour != Armour():
        with pen.card() as inner:
            _armour(inner, form)
    kung_fu(pen, form, usual)
    if sheet.traits:
        pen.heading("Traits")
        traits = (" ".join((each.title, *(f"({fact})" for fact in each.facts))) for each in sheet.traits)
        pen.paragraph(" · ".join(traits)[:2000], "small")
        for index, each in enumerate(sheet.traits[: 4 * _MOST]):
            suggestion(pen, form, ("traits", index), each)


def _attribute(pen: Pen, form: Form, attribute: Attribute, usual: Collection[str]) -> None:
    ink: Ink = "muted" if attribute.label in usual else COLOUR_OF[attribute]
    form.number_row(pen, ("attributes", attribute), attribute.label, RATING, ink=ink)
    if attribute.label in usual:
        pen.paragraph("not given", "tiny", "muted")
    for skill in SKILLS_OF[attribute]:
        if skill in form.sheet.skills or form.sheet.specialties_of(skill):
            form.number_row(pen, ("skills", skill), skill.label, RATING)
        for each in form.sheet.specialties_of(skill)[:_MOST]:
            pen.paragraph(f"  {each.name} +{each.dice}", "tiny", "muted")


def _weapon(pen: Pen, form: Form, at: int, usual: Collection[str]) -> None:
    weapon, path = form.sheet.weapons[at], ("weapons", at)
    form.name(before_remover(pen), (*path, "name"), "Weapon name", role="strong")
    form.remover(pen, path, weapon.name)
    pen.skip(ROW + 4)
    numbers = [
        form.number_piece(each, (*path, each.lower()), f"{weapon.name} {each}", BONUS) for each in COLUMNS
    ]
    kinds = form.choices((*path, "kind"), {kind: kind.title() for kind in WeaponKind}, weapon.name)
    pen.flow([*numbers, *kinds, *_quiet("not given", f"{weapon.name} kind" in usual)], look.px(ROW), gap=8)


def _armour(pen: Pen, form: Form) -> None:
    name: Piece = (
        look.px(220),
        partial(form.name, path=("armour", "name"), name="Armour name", hint="Armour", role="strong"),
    )
    stops = form.number_piece("Stops", ("armour", "stops"), "Armour stops", Span(0, limits.MODIFIER, 5))
    penalty = form.number_piece("Penalty", ("armour", "penalty"), "Armour penalty", BONUS._replace(high=0))
    pen.flow([name, stops, penalty], look.px(ROW), gap=10)


def kung_fu(pen: Pen, form: Form, usual: Collection[str]) -> None:
    def edit(path: Path) -> None:
        open_kung_fu(form.owner, form.store, OnSheet(form.character.id)).turn_to(path, "name")

    def change(place: Path, at: int) -> None:
        open_kung_fu(form.owner, form.store, OnSheet(form.character.id)).change_clause(place, at)

    for at, style in enumerate(form.sheet.styles[:_MOST]):
        marks = ("level not given", "techniques from your library")
        notes = [mark for mark in marks if f"{style.name} {mark.split()[0]}" in usual]
        notes += ["costs by level"] * any(f"{each.name} cost" in usual for each in style.techniques)
        pen.spot(look.px(ROW), f"Edit {style.name}", partial(edit, ("styles", at)), style_line(style))
        taken = pen.text(look.px(ROW), style.name, "subtitle") + look.px(8)
        pen.part(taken).text(look.px(ROW), style_line(style), "small", "muted")
        pen.skip(ROW)
        if notes:
            pen.paragraph(" · ".join(notes), "small", "muted")
        pen.skip(2)
        for index, technique in enumerate(style.techniques[:_MOST]):
            place = ("styles", at, "techniques", index)
            with pen.card() as inner:
                technique_row(inner, technique, partial(edit, place))
                # One that was answered keeps its row, so that the next does not move under the pointer.
                for number, clause in enumerate(clause_lines(technique) if technique.clauses else ()):
                    if clause.standing is not Standing.SURE and clause.has_a_reading:
                        clause_row(inner, clause, place, number, form.apply, change)
        pen.skip(4)
