"""Attributes, chi and skills; or the short sheet of a mob or a foe with one pool."""

from functools import partial

from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.rolls import roll_skill
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.skills import COLOUR_OF, SKILLS_OF, Attribute, Skill
from wotg_desktop.rules.text.words import dice_count
from wotg_desktop.ui.canvas.layout import Panel, Pen, Run
from wotg_desktop.ui.sheet import gear
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.sheet.pools import chi_note, chi_strip, pool
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

NARROWEST = 138


def attributes(pen: Pen, sheet: SheetContext) -> None:
    panels: list[Panel] = [(COLOUR_OF[a], partial(_attribute, sheet=sheet, attribute=a)) for a in Attribute]
    if not sheet.wide:
        panels.append((None, partial(gear.in_hand, sheet=sheet)))
    pen.cards(panels, NARROWEST)


def _attribute(pen: Pen, sheet: SheetContext, attribute: Attribute) -> None:
    own, colour, height = sheet.character.sheet, COLOUR_OF[attribute], look.px(18)
    pen.text(height, f"{attribute.label} {own.attribute(attribute)}", "strong")
    pen.y += height
    pool(pen, height, sheet, colour, colour.label, own.chi_maximum(colour), chi_note(sheet, colour))
    pen.y += height + (look.px(2) if sheet.wide else 0)
    for skill in SKILLS_OF[attribute]:
        _skill(pen, sheet, view.skill_line(sheet.character, skill))


def _skill(pen: Pen, sheet: SheetContext, line: view.SkillLine) -> None:
    height, role = (look.px(21), "body") if sheet.wide else (look.px(18), "small")
    ink: Ink
    ink, skill = "text" if line.trained else "muted", line.skill
    explain = partial(view.pool_explained, sheet.character, sheet.table, skill)
    name = pen.part(0, pen.width - pen.text(height, f"{line.dice}d", "small_strong", ink, 1) - 4)
    after = name.part(name.text(height, line.text, role, ink) + 4)
    below = bool(line.in_hand) and width_of(line.in_hand, "small") > after.width
    if below:
        after = pen.part(8)
        after.y += height
    after.text(height, line.in_hand, "small", "muted")
    tall = 2 * height if below else height
    pen.spot(tall, f"Roll {skill.label}", sheet.flow(roll_skill, skill), dice_count(line.dice), explain)
    pen.y += tall
    for specialty, rating, dice in line.others:
        taken = pen.text(height, f"{dice}d", "small_strong", "text", 1)
        pen.part(8, pen.width - taken - 12).text(height, f"{specialty} {rating}", "small", "muted")
        roll = partial(sheet.store.do, partial(roll_skill, sheet.store, sheet.character.id, skill, specialty))
        pen.spot(
            height, f"Roll {skill.label} ({specialty})", roll, dice_count(dice), partial(explain, specialty)
        )
        pen.y += height


def short_sheet(pen: Pen, sheet: SheetContext) -> None:
    character = sheet.character
    if character.sheet.mob:
        pen.cards(
            [(None, partial(_fact, name=name, value=value)) for name, value in view.mob_facts(character)], 68
        )
    with pen.card() as inner:
        rated = any(character.sheet.skills.values()) and not character.sheet.mob
        dice = dice_count(character.sheet.pool or 1)
        inner.paragraph(f"{dice} for every {'unrated ' if rated else ''}skill", "strong")
        inner.skip(5)
        rolls = (Choice(s.label, partial(roll_skill, sheet.store, character.id, s)) for s in Skill)
        other = Face("Another skill…", "chip"), sheet.does(pick(f"{character.name} rolls", rolls))
        inner.buttons(*(_roll_chip(sheet, skill) for skill in view.short_list(character.sheet)), other)
        if character.sheet.mob:
            inner.paragraph("Each damage die that would be rolled removes one of them.", "small", "muted")
    chi_strip(pen, sheet)


def _fact(pen: Pen, name: str, value: str) -> None:
    ink: Ink
    for height, text, role, ink in ((28, value, "number", "text"), (16, name, "small", "muted")):
        pen.text(look.px(height), text, role, ink, 0.5)
        pen.skip(height)


def _roll_chip(sheet: SheetContext, skill: Skill) -> tuple[Face, Run, str]:
    dice = view.skill_line(sheet.character, skill).dice
    face = Face(
        f"{skill.label} {dice}d", "chip", tip=view.pool_explained(sheet.character, sheet.table, skill)
    )
    return face, sheet.flow(roll_skill, skill), f"Roll {skill.label}"
