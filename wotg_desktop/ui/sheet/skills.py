"""Attributes and skills; or the short sheet of a mob or a foe with one pool."""

from functools import partial

from wotg_desktop.game.prompts.choices import Choice
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.rolls import roll_skill
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.skills import COLOUR_OF, SKILLS_OF, Attribute, Skill
from wotg_desktop.rules.words import dice_count
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.layout import Panel, Pen, Run
from wotg_desktop.ui.sheet import gear
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

NARROWEST = 108


def in_one_row(pen: Pen) -> bool:
    return pen.abreast(NARROWEST, len(Attribute)) == len(Attribute)


def attributes(pen: Pen, sheet: SheetContext) -> None:
    """They seldom change in a fight, while the GM's panel turns to someone else at most keys."""
    character = sheet.character
    sheet.kept.write(pen, character.id, (character.sheet, sheet.weapon), partial(_attributes, sheet=sheet))


def _attributes(pen: Pen, sheet: SheetContext) -> None:
    panels: list[Panel] = [(COLOUR_OF[a], partial(_attribute, sheet=sheet, attribute=a)) for a in Attribute]
    if not in_one_row(pen):
        panels.append((None, partial(gear.in_hand, sheet=sheet)))
        pen.cards(panels, max(NARROWEST, round(pen.width / 4 / look.scale)))
    else:
        pen.cards(panels, NARROWEST)


def _attribute(pen: Pen, sheet: SheetContext, attribute: Attribute) -> None:
    height, sign = look.px(20), look.px(12)
    pen.part(0, sign).mark(height, emblems.element, COLOUR_OF[attribute])
    rating = sheet.character.sheet.attribute(attribute)
    pen.part(sign + 5).text(height, f"{attribute.label} {rating}", "strong")
    pen.y += height
    for skill in SKILLS_OF[attribute]:
        _skill(pen, sheet, view.skill_line(sheet.character, skill))
    pen.skip(-2)


def _explained(sheet: SheetContext, skill: Skill, *specialties: str) -> str:
    return view.pool_explained(sheet.store.state, sheet.now, skill, *specialties)


def _skill(pen: Pen, sheet: SheetContext, line: view.SkillLine) -> None:
    skill, explain = line.skill, partial(_explained, sheet, line.skill)
    height, role = (
        (look.px(23), "body") if pen.width > look.px(160) and sheet.wide else (look.px(18), "small")
    )

    def write(text: str, dice: int, ink: Ink, indent: int = 0) -> None:
        taken = pen.text(height, f"{dice}d", "small_strong", ink, 1)
        words = pen.part(indent, pen.width - indent - taken - 1)
        name, _, rating = text.rpartition(" ")
        if rating.isdigit() and width_of(text, role) > words.width:  # The name gives way, not its rating.
            used = words.part(0, words.width - width_of(f"{rating} ", role)).text(height, name, role, ink)
            words, text = words.part(used), rating
        words.text(height, text, role, ink)

    write(line.text, line.dice, "text" if line.trained else "muted")
    armed = (f"{dice} with {name}, which is in hand" for name, dice, in_hand in line.specialties if in_hand)
    value = ", ".join((dice_count(line.dice), *armed))
    pen.spot(height, f"Roll {skill.label}", sheet.flow(roll_skill, skill), value, explain)
    pen.y += height
    for name, dice, in_hand in line.specialties:
        if in_hand:
            pen.part(0, look.px(6)).mark(height, marks.pip, "accent", True)
        write(name, dice, "text", look.px(9))
        roll = sheet.flow(roll_skill, skill, name)
        pen.spot(height, f"Roll {skill.label} ({name})", roll, dice_count(dice), partial(explain, name))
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


def _fact(pen: Pen, name: str, value: str) -> None:
    ink: Ink
    for height, text, role, ink in ((28, value, "number", "text"), (16, name, "small", "muted")):
        pen.text(look.px(height), text, role, ink, 0.5)
        pen.skip(height)


def _roll_chip(sheet: SheetContext, skill: Skill) -> tuple[Face, Run, str]:
    dice = view.skill_line(sheet.character, skill).dice
    face = Face(
        f"{skill.label} {dice}d", "chip", tip=view.pool_explained(sheet.store.state, sheet.character, skill)
    )
    return face, sheet.flow(roll_skill, skill), f"Roll {skill.label}"
