"""The story part of a sheet: origin, traits, notes and Destiny."""

from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.canvas.layout import Pen, button_piece
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of


def has_story(sheet: Sheet) -> bool:
    return bool(sheet.origin or sheet.passion or sheet.traits or sheet.player or sheet.notes)


def story(pen: Pen, sheet: SheetContext) -> None:
    own = sheet.character.sheet
    pen.heading("Story")
    pen.paragraph(own.origin)
    pen.skip(3)
    facts = (("Passion", own.passion), *view.trait_groups(own).items(), ("Player", own.player))
    rows = [(name, text) for name, text in facts if text]
    indent = min(max((width_of(name, "small") for name, _ in rows), default=0) + 10, pen.width // 2)
    for name, text in rows:
        pen.part(0, indent - 6).text(look.px(17), name, "small", "muted")
        beside = pen.part(indent)
        beside.paragraph(text or " ")
        pen.y = beside.y + look.px(2)
    if own.notes:
        pen.skip(6)
        pen.heading("Notes")
        pen.paragraph(own.notes)
    if not has_story(own):
        pen.buttons((Face("Add origin, traits or notes", "chip"), sheet.edits("story")))


def destiny(pen: Pen, sheet: SheetContext) -> None:
    own, height = sheet.character.sheet, look.px(22)
    left, earned = f"Destiny {own.destiny_left}", f"of {own.destiny_earned} earned"

    def balance(part: Pen) -> None:
        part.part(part.text(height, left, "strong") + 5).text(height, earned, "small", "muted")

    buttons: dict[ActionId, str] = {"spend_destiny": "Spend", "award_destiny": "Award"}
    pieces = [
        button_piece(*sheet.actions.face(id, text, "chip"), f"{text} Destiny") for id, text in buttons.items()
    ]
    pen.flow([(width_of(left, "strong") + width_of(earned, "small") + 12, balance), *pieces], height)
    for amount, reason in view.ledger(own, 3 if sheet.wide else 8):
        pen.part(0, look.px(40)).text(look.px(17), amount, "small_strong", align=1)
        pen.part(look.px(48)).text(look.px(17), reason, "small", "muted")
        pen.skip(17)
