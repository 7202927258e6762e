"""The pages of a sheet that are mostly read: traits, story and the latest Destiny."""

from msgspec.structs import replace

from wotg_desktop.game.campaign.roster import EditSheet
from wotg_desktop.models.questions.destiny import award
from wotg_desktop.models.store import Store
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import Trait
from wotg_desktop.rules.words import counted
from wotg_desktop.ui.canvas.layout import Pen, button_piece
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

LONGEST_LINE = 720
MOST_ENTRIES = 5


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
            _trait(column, sheet, trait)
        column.skip(8)
    pen.y = max(column.y for column in columns)
    if not groups:
        pen.paragraph("No virtues, Lores or disadvantages yet.", "body", "muted")
        pen.skip(6)
        pen.buttons((Face("Add traits", "chip"), sheet.edits("story")))


def _with_deeds(store: Store, who: str, trait: Trait, by: int) -> EditSheet:
    sheet = store.state.character(who).sheet
    new = replace(trait, deeds=max(trait.deeds + by, 0))
    return EditSheet(
        who, replace(sheet, traits=tuple(new if each is trait else each for each in sheet.traits))
    )


def _trait(pen: Pen, sheet: SheetContext, trait: Trait) -> None:
    name, height, sign = pen.part(0), look.height(), look.px(18)
    if trait.is_virtue:
        deeds = pen.last(width_of("00 Deeds", "small") + 2 * sign)
        deeds.part(0, sign).sign(
            height, "−", f"Take a Deed from {trait.name}", sheet.flow(_with_deeds, trait, -1)
        )
        deeds.text(height, counted(trait.deeds, "Deed"), "small", "muted", 0.5)
        deeds.last(sign).sign(height, "+", f"Add a Deed to {trait.name}", sheet.flow(_with_deeds, trait, 1))
    title = pen.part(0, pen.width - deeds.width if trait.is_virtue else pen.width)
    title.paragraph(trait.title, "strong")
    name.y = title.y
    name.paragraph("; ".join(map(str, trait.gives)), "small", "jade")
    name.paragraph(" · ".join(trait.techniques), "small")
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

    pieces = [
        button_piece(Face("Plan", "chip"), sheet.actions.face("spend_destiny")[1], "Plan Destiny"),
        button_piece(Face("Award", "chip"), sheet.flow(award), "Award Destiny"),
    ]
    pen.flow([(width_of(left, "subtitle") + width_of(earned, "small") + 12, balance), *pieces], height)
    pen.skip(3)
    for amount, reason in view.ledger(own, MOST_ENTRIES):
        pen.part(0, look.px(32)).text(look.height(), amount, "strong", "jade" if "+" in amount else "text", 1)
        words = pen.part(look.px(42))
        words.paragraph(reason)
        pen.y = words.y + look.px(3)
