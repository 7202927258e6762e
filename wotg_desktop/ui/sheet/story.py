"""The pages of a sheet that are only read: traits, story and Destiny."""

from wotg_desktop.models.questions.destiny import award, spend
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import Trait
from wotg_desktop.ui.canvas.layout import Pen, button_piece
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

LONGEST_LINE = 720
MOST_ENTRIES = 60


def has_story(character: Character) -> bool:
    sheet = character.sheet
    return bool(sheet.origin or sheet.passion or sheet.player or sheet.notes or character.private_notes)


def traits(pen: Pen, sheet: SheetContext) -> None:
    groups = view.trait_groups(sheet.character.sheet)
    columns = pen.columns(pen.abreast(260, len(groups), 20), 20)
    for group, members in groups.items():
        column = min(columns, key=lambda each: each.y)
        column.heading(group)
        for trait in members:
            _trait(column, trait)
        column.skip(8)
    pen.y = max(column.y for column in columns)
    if not groups:
        pen.paragraph("No virtues, Lores or disadvantages yet.", "body", "muted")
        pen.skip(6)
        pen.buttons((Face("Add traits", "chip"), sheet.edits("story")))


def _trait(pen: Pen, trait: Trait) -> None:
    name = pen.part(0)
    name.paragraph(trait.name if trait.rating is None else f"{trait.name} {trait.rating}", "strong")
    name.paragraph(trait.description, "small", "muted")
    pen.y = name.y + look.px(4)


def story(pen: Pen, sheet: SheetContext) -> None:
    character, own = sheet.character, sheet.character.sheet
    parts = {
        "Origin": own.origin,
        "Passion": own.passion,
        "Player": own.player,
        "Notes": own.notes,
        "Private notes · never exported": character.private_notes,
    }
    words = pen.part(0, min(pen.width, look.px(LONGEST_LINE)))
    for heading, text in parts.items():
        if text:
            words.heading(heading)
            words.paragraph(text)
            words.skip(10)
    pen.y = words.y
    text = "Edit the story" if has_story(character) else "Add an origin or notes"
    pen.buttons((Face(text, "chip"), sheet.edits("story")))


def destiny(pen: Pen, sheet: SheetContext) -> None:
    own, height = sheet.character.sheet, look.px(22)
    left, earned = f"Destiny {own.destiny_left}", f"of {own.destiny_earned} earned"

    def balance(part: Pen) -> None:
        part.part(part.text(height, left, "subtitle") + 5).text(height + 2, earned, "small", "muted")

    asks = {"Spend": spend, "Award": award}
    pieces = [
        button_piece(Face(text, "chip"), sheet.flow(ask), f"{text} Destiny") for text, ask in asks.items()
    ]
    pen.flow([(width_of(left, "subtitle") + width_of(earned, "small") + 12, balance), *pieces], height)
    pen.skip(3)
    for amount, reason in view.ledger(own, MOST_ENTRIES):
        pen.part(0, look.px(32)).text(look.height(), amount, "strong", "jade" if "+" in amount else "text", 1)
        words = pen.part(look.px(42))
        words.paragraph(reason)
        pen.y = words.y + look.px(3)
