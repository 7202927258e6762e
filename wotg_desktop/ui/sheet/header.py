"""The top of a sheet: name, health, River, effects and techniques in force."""

from collections.abc import Callable
from functools import partial

from wotg_desktop.game.character.effects import how_it_ends
from wotg_desktop.game.character.techniques import EndBoost
from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.core.resources import DAMAGE
from wotg_desktop.game.core.seals import seals_in
from wotg_desktop.game.prompts.choices import Answer, Choice
from wotg_desktop.models.questions.effects import manage_effect
from wotg_desktop.models.questions.numbers import set_number, set_river
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.views import glossary
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.models.views.combat_view import effect_tag
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.health import LEVELS
from wotg_desktop.rules.words import spaced
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.layout import Pen, Piece, Run, button_piece, button_width
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint, text_metrics
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

ROW = 22
MOST_HEADS = 20  # A bigger mob's bar is not divided into heads.


def identity(pen: Pen, sheet: SheetContext, size: int, *, described: bool = True) -> None:
    """A seal of this size, and the name. A player's name is a switcher, and the GM's has Edit beside it."""
    character, side = sheet.character, look.px(size)
    pen.part(0, side).mark(
        side,
        emblems.seal,
        seals_in(sheet.store.state)[character.id],
        character.sheet.side,
        character.portrait,
    )
    edit, caret = Face("Edit", tip="Change this sheet in place"), look.px(14)
    words = pen.part(side + 10, pen.width - side - 10)
    name = words.part(0, words.width - (caret if sheet.wide else button_width(edit) + 8))
    if not sheet.wide:
        pen.last(button_width(edit)).button(edit, sheet.edits(""))
        words.width = name.width

    def lines(role: str) -> tuple[str, ...]:
        return text_metrics.wrapped_name(character.sheet.name, role, name.width)

    role = "title" if len(lines("title")) == 1 else "subtitle" if len(lines("subtitle")) <= 2 else "strong"
    alias = character.vitals.seen_as and f"Seen as “{character.vitals.seen_as}”"
    notes = [alias or character.sheet.epithet, view.subtitle(character.sheet)]
    notes = [each for each in notes if each] if side > look.px(60) else [view.dotted(*notes)]
    notes = notes if described else []
    tall = len(lines(role)) * (look.height(role) + 1) + len(notes) * (look.height("small") + 1)
    name.y = words.y = pen.y + max((side - tall) // 2, 0)
    name.paragraph(character.sheet.name, role, lines=lines(role))
    if sheet.wide:
        end = min(max(width_of(line, role) for line in lines(role) or ("",)), name.width)
        words.part(end + 2, caret).mark(look.height(role) + 3, marks.caret)
        switch = sheet.actions.face("go_to")[1]
        words.part(-4, end + caret + 6).control(
            name.y - words.y,
            "Switch character",
            switch,
            character.name,
            sheet.actions.with_key("Your other characters", "go_to"),
        )
    words.y = name.y
    for note in notes:
        words.paragraph(note, "small", "muted")
    pen.y = max(words.y, pen.y + side) + look.px(6)


def health(pen: Pen, sheet: SheetContext, bar: int, dismiss: Callable[[], None] | None) -> None:
    """With `dismiss`, it says in full that the wound table is a placeholder. Otherwise a mark does."""
    character, table, top, line = sheet.character, sheet.table, pen.part(0), look.px(24)
    ink: Ink = "danger" if character.is_down else "text"
    whole = pen.text(line + 3, f"of {character.capacity}", "small", "muted", 1) + 4
    left = pen.part(0, pen.width - whole).text(line, str(character.left), "number", ink, 1)
    pen.part(0, pen.width - whole - left - 4).text(line, view.health_word(character, table), "subtitle", ink)
    pen.y += line + 2
    heads = character.capacity if character.capacity <= MOST_HEADS else 1
    share, segments = character.left / character.capacity, heads if character.sheet.mob else LEVELS
    pen.mark(look.px(bar), paint.health_bar, share, "danger" if share <= 0.5 else "health", segments)
    pen.skip(bar + 4)
    tip = "Members lost" if character.sheet.mob else f"{character.sheet.health} points a level. Damage"
    tip = f"{tip}: {character.vitals.damage}\nClick to set it"
    top.control(
        pen.y - top.y,
        "Health",
        sheet.flow(set_number, DAMAGE),
        view.health_text(character, table),
        tip,
    )
    penalty, rules = view.penalty_text(sheet.store.state, character), sheet.actions.face("table_rules")[1]
    marked, mark = bool(penalty) and view.rests_on_placeholder(character, table), look.px(16)
    if marked:
        pen.last(mark).text(mark, "†", "small", "muted", 0.5)
        pen.last(mark).control(mark, "About these penalties", rules, tip=view.PLACEHOLDER)
    words = pen.part(0, pen.width - mark)
    words.paragraph(penalty, "small", "warning")
    pen.y = words.y
    if marked and dismiss:
        pen.paragraph(f"† {view.PLACEHOLDER}", "small", "muted")
        pen.skip(3)
        pen.buttons((Face("Table Rules", "chip"), rules), (Face("Got it", "chip"), dismiss))
    pen.skip(4)


def river_and_dice(pen: Pen, sheet: SheetContext) -> None:
    own, height = sheet.character.sheet, look.px(ROW)
    pieces: list[Piece] = []
    if own.river_size:
        width = width_of("River", "small") + 6 + own.river_size * (height + 1)
        pieces.append((width, lambda part: _river(part, sheet)))
    modes: list[Piece] = [(width_of("Dice", "small") + 4, lambda p: p.text(height, "Dice", "small", "muted"))]
    for mode, (text, tip) in view.DICE_MODES.items():
        face = Face(text, "quiet", tip=tip, on=mode is own.dice, ink="text" if mode is own.dice else None)
        modes.append(button_piece(face, sheet.changes(dice=mode)))
    if sum(width for width, _ in (*pieces, *modes)) + look.px(8) > pen.width:
        del modes[0]
    pieces.append((sum(width for width, _ in modes), lambda part: part.flow(modes, height, gap=0)))
    pen.flow(pieces, height, gap=8, spread=True)


def _river(pen: Pen, sheet: SheetContext) -> None:
    faces, size, height = sheet.character.vitals.river, sheet.character.sheet.river_size, look.px(ROW)
    left = pen.text(height, "River", "small", "muted") + 6
    step = min(height + 1, (pen.width - left) // size)
    for slot in range(size):
        details = (faces[slot],) if slot < len(faces) else (None, "track")
        pen.part(left + slot * step, step - 1).mark(step - 1, paint.die, *details)
    promised = sheet.character.vitals.promised
    waiting = f"Promised for the next fight: {spaced(promised)}\n" if promised else ""
    tip = f"{glossary.RIVER}\n{waiting}Click to set its dice"
    pen.part(0, pen.width - 4).spot(height, "River", sheet.flow(set_river), spaced(faces) or "empty", tip)


def in_force(pen: Pen, sheet: SheetContext, *, in_full: bool, bottom: int | None = None) -> None:
    """A card for each effect and technique; or a chip for each, which keeps the rest for its tooltip.

    Chips that would pass `bottom` give way to one that lists them all.
    """
    character = sheet.character
    found: list[tuple[str, str, Ink, str, str, Answer]] = []
    for effect in character.vitals.effects:
        tag, manage = (
            effect_tag(effect),
            partial(manage_effect, sheet.store, character.id, effect.key),
        )
        title = tag.text if effect.rounds or effect.condition or not in_full else effect.rules.state
        found.append((title, title, tag.ink, effect.rules.summary[:200], how_it_ends(effect), manage))
    for listed in listed_for(sheet.store.state, character.id):
        ink: Ink = "warning" if view.hinders(listed) else "jade"
        boost, lasts = listed.boost, view.boost_lasts(listed)
        end, does = (
            EndBoost(character.id, boost.name),
            view.boost_gives(listed) or view.boost_reminders(listed),
        )
        found.append((f"End {boost.name}", boost.name, ink, does, lasts[0].upper() + lasts[1:], end))
    chips: list[tuple[Face, Run, str]] = []
    for name, title, ink, does, ends, answer in found:
        run = sheet.does(answer)
        click = "Click to end or change it" if name == title else "Click to end it"
        if not in_full:
            tip = "\n".join(filter(None, (does, ends, click)))
            chips.append((Face(title, "chip", tip=tip, on=True, ink=ink), run, name))
            continue
        top = pen.part(0)
        with pen.card() as inner:
            inner.skip(-2)
            beside = inner.part(width_of(title, "small_strong") + 6)
            inner.paragraph(title, "small_strong", ink)
            if width_of(does, "small") < beside.width - 2:
                beside.paragraph(does, "small")
            else:
                inner.paragraph(does, "small")
            inner.paragraph(ends, "small", "muted")
            inner.skip(-2)
        pen.skip(-2)
        top.control(pen.y - top.y - look.px(4), name, run, view.dotted(does, ends), click)
    add = [(*sheet.actions.face("effect", "+ Effect", "chip"), "+ Effect")] if sheet.wide else []
    shown, kept = chips + add, len(chips)
    while bottom is not None and kept and pen.y + pen.height_of_buttons([each[0] for each in shown]) > bottom:
        kept -= 1
        rest = [face.text for face, _, _ in chips[kept:]]
        more = Face(f"{len(rest)} {'more' if kept else 'in force'}", "chip", tip="\n".join(rest), on=True)
        choices = [Choice(title, end, view.dotted(does, ends)) for _, title, _, does, ends, end in found]
        listing = sheet.does(pick("In force", choices, "Choose one to end or change it."))
        shown = [*chips[:kept], (more, listing, "All that is in force"), *add]
    pen.buttons(*shown)
