"""Styles and their techniques, each with a button that pays for it."""

from wotg_desktop.game.character.moments import already_used, why_not_use
from wotg_desktop.models.questions.kung_fu import use_technique
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.ui.canvas.layout import Pen, button_height, button_width
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face


def kung_fu(pen: Pen, sheet: SheetContext) -> None:
    own = sheet.character.sheet
    for style in own.styles:
        pen.skip(2)
        pen.heading(f"{'Kung fu · ' if sheet.wide else ''}{style.name} {style.level}")
        for technique in style.techniques:
            _technique(pen, sheet, technique)
    if not own.styles:
        pen.heading("Kung fu")
    if not own.wulin:
        pen.paragraph("Outside the Wulin, there is no kung fu.", "body", "muted")
    elif not own.techniques:
        pen.paragraph("No techniques yet. A name and a cost are enough.", "body", "muted")
        pen.skip(6)
        pen.buttons((Face("Add kung fu", "chip"), sheet.edits("kung_fu")))


def _technique(pen: Pen, sheet: SheetContext, technique: Technique) -> None:
    why, used = why_not_use(sheet.character, technique), already_used(sheet.character, technique)
    tip = why or used or view.dotted("Use it", str(technique.mechanics))
    face = Face(str(technique.cost), tip=tip, ink="muted" if why or used else technique.cost.colour or "text")
    width, indent = max(button_width(face), look.px(56)), look.px(17)
    pen.text(look.px(17), str(technique.level), "small", "muted")
    words = pen.part(indent, pen.width - indent - width - 8)
    words.paragraph(technique.name, "strong")
    words.paragraph(view.technique_note(technique), "small", "muted")
    if used:
        words.paragraph("used this round", "small", "warning")
    right = pen.last(width)
    right.skip(2)
    right.button(face, sheet.flow(use_technique, technique), f"Use {technique.name}")
    pen.y = max(words.y, right.y + button_height(face)) + look.px(6)
