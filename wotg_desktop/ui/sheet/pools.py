"""Chi, Aura and Joss: a click on a full pip spends one, and on an empty pip regains one."""

from functools import partial

from wotg_desktop.game.core.resources import NAMES, Tracked, amount_of
from wotg_desktop.models.questions.numbers import set_number
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.sheet_view import chi_modifier_note, stopped_colours
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.layout import Pen, Piece, Spot
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.text_metrics import width_of

PIP = 15
SMALLEST_PIP = 10
MOST_PIPS = 8


def _figure(now: int, most: int | None) -> str:
    return str(now) if most is None else f"{now}/{most}"


def _has_pips(now: int, most: int | None) -> bool:
    return most is not None and 0 < max(now, most) <= MOST_PIPS


def _counter_width(now: int, most: int | None) -> int:
    return width_of(_figure(now, most), "strong") + 2 * look.px(18)


def pool(
    pen: Pen, height: int, sheet: SheetContext, what: Tracked, label: str, most: int | None, note: str = ""
) -> None:
    """The name, then pips at the right; or figures between − and + where pips would not do."""
    ink: Ink
    now, name, ink = (
        amount_of(sheet.character, what),
        NAMES[what],
        what if isinstance(what, Colour) else "text",
    )
    count, value = max(now, most or 0), f"{now}" if most is None else f"{now} of {most}"
    room = pen.width - width_of(label, "small") - look.px(18 if note else 4)
    step = min(look.px(PIP), room // max(count, 1))
    pips = _has_pips(now, most) and step >= look.px(SMALLEST_PIP)
    right = pen.last(step * count if pips else _counter_width(now, most))
    left = pen.part(0, pen.width - right.width - (look.px(14) if note else 0))
    taken = left.text(height, label, "small", ink)
    if note:
        pen.part(taken + 2, look.px(13)).mark(height, marks.sign, "⊘", "warning")
        taken, value = taken + look.px(13), f"{value}. {note}"
    tip = f"{name}: {value}"
    if isinstance(what, Colour):
        tip += f"\n{chi_modifier_note(sheet.character.sheet, sheet.table, what)}"
    pen.part(0, taken).spot(height, name, sheet.flow(set_number, what), value, f"{tip}\nClick to set it")
    if pips:
        for index in range(count):
            right.part(index * step, step).mark(height, marks.pip, ink, index < now, index >= (most or 0))
        less, more = right.part(0, now * step), right.part(now * step)
    else:
        less, more = right.part(0, look.px(18)), right.last(look.px(18))
        less.mark(height, marks.sign, "−", "muted")
        right.text(height, _figure(now, most), "strong", ink, 0.5)
        more.mark(height, marks.sign, "+", "muted")
    for part, verb, amount in ((less, "Spend", -1), (more, "Gain" if most is None else "Regain", 1)):
        hint = f"{tip}\nClick to {verb.lower()} one"
        pen.page.controls.append(
            Spot(part.box(height), f"{verb} {name}", sheet.adjusts(what, amount), value, hint, repeats=True)
        )


def pool_piece(
    height: int, sheet: SheetContext, what: Tracked, label: str, most: int | None, note: str = ""
) -> Piece:
    now = amount_of(sheet.character, what)
    right = max(now, most or 0) * look.px(PIP) if _has_pips(now, most) else _counter_width(now, most)
    width = width_of(label, "small") + look.px(18 if note else 4) + right
    return width, partial(pool, height=height, sheet=sheet, what=what, label=label, most=most, note=note)


def chi_note(sheet: SheetContext, colour: Colour) -> str:
    stopped = colour in stopped_colours(sheet.character, sheet.table)
    return "It does not return at the end of the round" if stopped else ""


def chi_strip(pen: Pen, sheet: SheetContext) -> None:
    """The colours that they have, for pages without the attribute cards."""
    height, maximum = look.px(19), sheet.character.sheet.chi_maximum
    pieces = [
        pool_piece(height, sheet, colour, colour.label, maximum(colour), chi_note(sheet, colour))
        for colour, now in sheet.character.chi.items()
        if now or maximum(colour)
    ]
    if pieces:
        with pen.card() as inner:
            inner.flow(pieces, height - look.px(2), gap=12)
            inner.skip(-2)
