"""The top of the sheet: name, health, Aura, Joss and effects."""

from functools import partial

from wotg_desktop.game.character.effects import how_it_ends
from wotg_desktop.game.character.techniques import EndBoost
from wotg_desktop.game.core.resources import AURA, DAMAGE
from wotg_desktop.models.questions.effects import manage_effect
from wotg_desktop.models.questions.numbers import set_number, set_river
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.text.words import spaced
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.layout import Pen, Piece, Run, button_piece, button_width
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.sheet.pools import pool_piece
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint, text_metrics
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

ROW = 22
MOST_HEADS = 20  # A bigger mob's bar is not divided into heads.


def header(pen: Pen, sheet: SheetContext) -> None:
    _identity(pen, sheet)
    _health(pen, sheet)
    _resources(pen, sheet)
    _effects(pen, sheet)


def _identity(pen: Pen, sheet: SheetContext) -> None:
    character, height, edit = sheet.character, look.px(28), Face("Edit", tip="Change this sheet in place")
    side = look.px(48) if character.portrait else 0
    if side:
        pen.part(0, side).mark(side, marks.portrait, character.portrait)
    pen.last(button_width(edit)).button(edit, sheet.edits(""))
    left = side and side + 10
    words = pen.part(left, pen.width - left - button_width(edit) - 8)
    kind, epithet = view.subtitle(character.sheet), character.sheet.epithet
    spare = words.width - width_of(character.name, "title")
    if spare >= 0:
        words.text(height, character.name, "title")
        if not side and spare >= width_of(kind, "small") + 10:
            words.text(height, kind, "small", "muted", 1)
            spare, kind = spare - width_of(kind, "small") - 24, ""
            if spare >= width_of(epithet, "small"):
                words.part(width_of(character.name, "title") + 10).text(height + 4, epithet, "small", "muted")
                epithet = ""
        words.y += height
    else:
        lines = text_metrics.wrapped(character.name, "number", words.width, look.scale)
        words.paragraph(character.name, "number" if len(lines) <= 2 else "strong")
    words.paragraph(view.dotted(epithet, kind), "small", "muted")
    pen.y = max(words.y, pen.y + max(side, height)) + look.px(4)


def _health(pen: Pen, sheet: SheetContext) -> None:
    character, table, height = sheet.character, sheet.table, look.px(20)
    text, grave = view.health_text(character, table), 2 * character.left <= character.capacity
    taken = pen.text(height, text, "small", "danger" if character.is_down else "text", 1)
    bar = pen.part(0, pen.width - taken - 8)
    bar.skip(6)
    heads = character.capacity if character.capacity <= MOST_HEADS else 1
    share, segments = character.left / character.capacity, heads if character.sheet.mob else LEVELS
    bar.mark(look.px(8), paint.health_bar, share, "danger" if grave else "health", segments)
    tip = "Members lost" if character.sheet.mob else f"{character.sheet.health} points a level. Damage"
    tip = f"{tip}: {character.vitals.damage}\nClick to set it"
    if view.rests_on_placeholder(character, table):
        tip += f"\n{view.PLACEHOLDER}"
    pen.part(0, pen.width - 4).spot(height, "Health", sheet.flow(set_number, DAMAGE), text, tip)
    pen.y += height
    penalty = view.penalty_text(character, table)
    if penalty and view.rests_on_placeholder(character, table):
        penalty += " (placeholder wound table)"
    pen.paragraph(penalty, "small", "warning")
    pen.skip(3)


def _resources(pen: Pen, sheet: SheetContext) -> None:
    character, height = sheet.character, look.px(ROW)
    pieces: list[Piece] = []
    if character.sheet.aura or character.vitals.aura:
        pieces.append(pool_piece(height, sheet, AURA, "Aura", character.sheet.aura))
    if not character.sheet.mob:
        pieces += [pool_piece(height, sheet, joss, joss.label, None) for joss in Joss]
    if size := character.sheet.river_size:
        pieces.append((width_of("River", "small") + 6 + size * (height + 1), partial(_river, sheet=sheet)))
    modes = [(width_of("Dice", "small") + 6, lambda part: part.text(height, "Dice", "small"))] + [
        button_piece(_mode_face(text, tip, mode is character.sheet.dice), sheet.changes(dice=mode))
        for mode, (text, tip) in view.DICE_MODES.items()
    ]
    width = sum(each for each, _ in modes)
    pieces.append((width, lambda part: part.flow(modes, height, gap=0)))
    pen.flow(pieces, height, gap=8, spread=True)


def _mode_face(text: str, tip: str, on: bool) -> Face:
    return Face(text, "quiet", tip=tip, on=on, ink="text" if on else None)


def _river(pen: Pen, sheet: SheetContext) -> None:
    faces, size, height = sheet.character.vitals.river, sheet.character.sheet.river_size, look.px(ROW)
    left = pen.text(height, "River", "small") + 6
    step = min(height + 1, (pen.width - left) // size)
    for slot in range(size):
        details = (faces[slot],) if slot < len(faces) else (None, "track")
        pen.part(left + slot * step, step - 1).mark(step - 1, paint.die, *details)
    promised = sheet.character.vitals.promised
    tip = f"Promised for the next fight: {spaced(promised)}\n" if promised else ""
    value = spaced(faces) or "empty"
    pen.part(0, pen.width - 4).spot(
        height, "River", sheet.flow(set_river), value, f"{tip}Click to set its dice"
    )


def _effects(pen: Pen, sheet: SheetContext) -> None:
    character = sheet.character
    for effect in character.vitals.effects:
        kind = effect.rules
        note = view.dotted(
            f"{effect.yards} yards" if effect.yards else kind.summary[:200], how_it_ends(effect)
        )
        face = Face(
            kind.state, "chip", tip="End or change it", on=True, ink="danger" if effect.bites else "warning"
        )
        _under(pen, face, sheet.flow(manage_effect, effect.key), kind.state, note)
    for boost in character.vitals.boosts:
        face = Face(
            boost.name,
            "chip",
            tip="In force. Click to end it",
            on=True,
            ink="warning" if view.hinders(boost) else "jade",
        )
        end = sheet.does(EndBoost(character.id, boost.name))
        _under(pen, face, end, f"End {boost.name}", view.boost_note(boost))


def _under(pen: Pen, face: Face, run: Run, name: str, note: str) -> None:
    width = min(button_width(face), pen.width)
    pen.part(0, width).button(face, run, name)
    if width > pen.width // 2:
        beside = pen.part(0)
        beside.skip(ROW + 2)
    else:
        beside = pen.part(width + 8)
        beside.skip(3 if width_of(note, "small") < beside.width - 2 else -2)
    beside.paragraph(note, "small", "muted")
    pen.y = max(beside.y, pen.y + look.px(ROW)) + look.px(4)
