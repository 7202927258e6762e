"""Weapons, armour and equipment."""

from msgspec.structs import replace

from wotg_desktop.game.character.vitals import Wield
from wotg_desktop.game.prompts.choices import Question
from wotg_desktop.game.prompts.moves import weapon_choices
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.words import signed
from wotg_desktop.ui.canvas.layout import Pen, button_piece
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

COLUMNS = ("Speed", "Strike", "Damage")


def _numbers(weapon: Weapon) -> list[str]:
    return [signed(number) for number in (weapon.speed, weapon.strike, weapon.damage)]


def _which_weapon(character: Character) -> Question:
    return pick(f"{character.name} wields", weapon_choices(character))


def in_hand(pen: Pen, sheet: SheetContext) -> None:
    character, weapon, height, top = sheet.character, sheet.weapon, look.px(18), pen.part(0)
    note = view.weapon_note(character, weapon, True)
    while " · " in note and width_of(note, "small") > pen.width:  # The tooltip has it all.
        note = note.rpartition(" · ")[0]
    ink: Ink
    for text, role, ink in ((weapon.name, "strong", "text"), (note, "small", "muted")):
        pen.text(height, text, role, ink)
        pen.y += height
    for name, number in zip(COLUMNS, _numbers(weapon), strict=True):
        pen.text(height, name, "small")
        pen.text(height, number, "small_strong", align=1)
        pen.y += height
    change = sheet.does(lambda: _which_weapon(sheet.now))
    tip = f"{weapon.name}\n{view.weapon_note(character, weapon, True)}\nClick to change weapons"
    top.spot(pen.y - top.y, "Change weapon", change, f"{weapon.name} {weapon.triple}", tip)
    pen.skip(2)
    pen.paragraph(view.armour_text(character.sheet.armour), "small", "muted")


def gear(pen: Pen, sheet: SheetContext) -> None:
    own, column = (
        sheet.character.sheet,
        width_of("Damage", "tiny") + look.px(4 if pen.width < look.px(360) else 16),
    )
    pen.text(look.px(16), "Weapons", "caps", "muted")
    for index, name in enumerate(COLUMNS):
        pen.part(pen.width - (3 - index) * column - 4, column).text(look.px(16), name, "tiny", "muted", 1)
    pen.skip(19)
    for weapon in own.armoury:
        _weapon(pen, sheet, weapon, column)
    pen.skip(8)
    pen.heading("Armour")
    armour = own.armour
    pen.paragraph(view.armour_text(armour), "body", "text" if armour.stops else "muted")
    if armour.penalty:
        penalty = f"{signed(armour.penalty)} to Might and Speed skills"
        tip, height = "For a wearer who made the Lift roll", look.px(22)
        face = Face("Waived" if armour.waived else "Waive", "chip", tip=tip, on=armour.waived)
        waive = sheet.changes(armour=replace(armour, waived=not armour.waived))
        words = width_of(penalty, "small"), lambda part: part.text(height, penalty, "small", "muted")
        pen.flow([words, button_piece(face, waive, "Waive the armour’s penalty")], height, spread=True)
    for name, number in (("Strength", own.strength), ("Mobility Bonus", own.mobility)):
        if number:
            pen.paragraph(f"{name} {signed(number)}")
    if own.equipment:
        pen.skip(10)
        pen.heading("Equipment")
        pen.paragraph(own.equipment)
    if not own.weapons:
        pen.skip(5)
        pen.buttons((Face("Add gear", "chip"), sheet.edits("gear")))


def _weapon(pen: Pen, sheet: SheetContext, weapon: Weapon, column: int) -> None:
    character, line = sheet.character, look.px(17)
    held, why = weapon == sheet.weapon, character.why_not_wield(weapon)
    ink: Ink
    inner, ink = pen.part(4, pen.width - 8), "muted" if why else "text"
    inner.skip(3)
    role = "strong" if held else "body"
    # The numbers go on a line of their own sooner than break a word of the name.
    room = inner.width - 3 * column
    beside = all(width_of(word, role) < room - 2 for word in weapon.name.split())
    name = inner.part(0, room) if beside else inner
    name.paragraph(weapon.name, role, ink)
    for index, number in enumerate(_numbers(weapon)):
        inner.part(inner.width - (3 - index) * column, column).text(line, number, "body", ink, 1)
    inner.y = max(name.y, inner.y + line)
    note = why or view.dotted(held and "In hand", view.weapon_note(character, weapon, weapon == sheet.weapon))
    inner.paragraph(note, "small", "warning" if why else "muted")
    inner.paragraph(weapon.description, "small")
    height = inner.y + look.px(3) - pen.y
    if held:
        pen.part(-4, pen.width + 8).mark(height, paint.box, None, "accent", 5)
    wield = sheet.does(None if held else Wield(character.id, weapon.name))
    pen.spot(
        height,
        f"Wield {weapon.name}",
        wield,
        view.dotted(weapon.triple, note),
        "" if held else "Click to wield",
    )
    pen.y += height + 2
