"""Styles and their techniques: one line each, which opens to its text and has a chip that pays for it."""

from functools import partial

from wotg_desktop.models.questions.kung_fu import use_technique
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.models.views.rich_text import style_details
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.sheet.context import Folds, SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems, paint
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

LINE = 28
NARROWEST = 280
_TWO_LINES, _HEADING = 41, 26

_Row = tuple[Style, Technique | None]  # None for a style that has no techniques.


def kung_fu(pen: Pen, sheet: SheetContext, folds: Folds, room: int = 0) -> None:
    """If `room` is height enough for it, a summary that does not fit beside its name goes below it."""
    own = sheet.character.sheet
    rows: list[_Row] = [(style, each) for style in own.styles for each in style.techniques or (None,)]
    columns = pen.columns(pen.abreast(NARROWEST, min(3, (len(rows) + 1) // 2), 10), 10)
    shares = _shared_out(rows, len(columns))
    roomy = max(map(_height_in_two_lines, shares)) <= room
    for column, share in zip(columns, shares, strict=True):
        last = None
        for style, technique in share:
            if style is not last:
                column.skip(4 if last else 0)
                _heading(column, style)
            if technique:
                _technique(column, sheet, technique, folds, roomy=roomy)
            last = style
    pen.y = max(column.y for column in columns) + look.px(5)
    if not own.wulin:
        pen.paragraph("Outside the Wulin, there is no kung fu.", "body", "muted")
    elif not own.techniques:
        pen.paragraph("No techniques yet. A name and a cost are enough.", "body", "muted")
        pen.skip(6)
        pen.buttons((Face("Add kung fu", "chip"), sheet.edits("kung_fu")))
        pen.skip(4)


def _height_in_two_lines(rows: list[_Row]) -> int:
    return look.px(len(rows) * (_TWO_LINES + 3) + len({style.name for style, _ in rows}) * _HEADING)


def _heading(pen: Pen, style: Style) -> None:
    pen.heading(f"{style.name} {style.level}")
    if details := style_details(style):
        pen.skip(-2)
        pen.paragraph(details, "tiny", "muted")
        pen.skip(3)


def _shared_out(rows: list[_Row], count: int) -> list[list[_Row]]:
    """Evenly, but between two styles where that is nearly even."""
    starts = [at for at in range(1, len(rows)) if rows[at][0] is not rows[at - 1][0]]
    cuts = [0]
    for column in range(1, count):
        even = -(-len(rows) * column // count)
        cuts.append(next((at for at in (even, even + 1, even - 1) if at in starts and at > cuts[-1]), even))
    return [rows[first:last] for first, last in zip(cuts, [*cuts[1:], len(rows)], strict=True)]


def _technique(pen: Pen, sheet: SheetContext, technique: Technique, folds: Folds, *, roomy: bool) -> None:
    name, line, why = (
        technique.name,
        look.px(LINE),
        view.why_unusable(sheet.store.state, sheet.character, technique),
    )
    if not why and (rival := folds.helping.get(name)):
        why = f"No better than {rival}"
    is_open, helps = name in folds.open, name in folds.helping and not why
    working = any(boost.name == name and not boost.by for boost in sheet.character.vitals.boosts)
    verb = "Use" if helps else ""  # A click elsewhere on the row only unfolds it.
    chip = _cost_width(technique, verb)
    below, head = pen.part(9, pen.width - 18), pen.part(9, pen.width - chip - 20)
    below.y += line - look.px(3)
    start = below.y
    rest = head.part(head.text(line, name, "strong", "muted" if why and not working else "text") + 7)
    if is_open and width_of(name, "strong") > head.width:
        below.paragraph(name, "strong")
    note = "In force" if working else why
    ink: Ink = "jade" if note != why else "warning"
    brief = "" if is_open else view.technique_brief(technique)
    # Whatever it says, a folded row keeps its height, so that paying for one does not move the others.
    doubled = roomy and width_of(brief, "small") > rest.width
    second = pen.part(9, pen.width - 18)
    second.y += line - look.px(5)
    if doubled and width_of(note, "small") <= second.width:
        second.text(look.px(15), note or brief, "small", ink if note else "muted")
    elif width_of(note, "small") > rest.width:
        if note == why:
            below.paragraph(why, "small", ink)
    elif note:
        rest.text(line, note, "small", ink)
    elif rest.width > look.px(36):
        rest.text(line, brief, "small", "muted")
    if is_open:
        _text(below, technique)
    folded = look.px(_TWO_LINES) if doubled else line
    height = folded if below.y == start else below.y - pen.y + look.px(6)
    pen.ground(height, "raised" if helps else "card")
    if helps or is_open:  # A mark, so that the mouse's highlight does not cover it.
        pen.mark(height, paint.box, None, "jade" if helps else "line", 6, 1.5 if helps else 1)
    state = view.dotted(helps and "It helps now", why, view.technique_brief(technique)[:300])
    tip = f"{name}\n{state}\nClick to {'fold it' if is_open else 'read it'}"
    pen.part(0, pen.width - chip - 6).control(folded, f"Read {name}", partial(folds.toggle, name), state, tip)
    button = pen.part(pen.width - chip - 4, chip)
    button.skip(3)
    _cost(button, line - 2 * look.px(3), technique, verb, dim=bool(why))
    use, price = sheet.flow(use_technique, technique), str(technique.cost)
    button.control(
        line - 2 * look.px(3), f"Use {name}", use, view.dotted(price, why), why or f"Use it, for {price}"
    )
    pen.y += height + look.px(3)


def _text(pen: Pen, technique: Technique) -> None:
    pen.paragraph(technique.text.strip(), "small")
    pen.skip(2)
    indent = look.px(11)
    for played in (*technique.mechanics.lines, *(() if technique.text else technique.mechanics.reminders)):
        pen.text(look.height("small") + 1, "›", "small_strong", "jade")
        words = pen.part(indent)
        words.paragraph(played, "small_strong")
        pen.y = words.y
    pen.paragraph(f"Level {technique.level} · {technique.cost}", "small", "muted")


def _cost_words(technique: Technique, verb: str) -> list[tuple[str, Colour | None]]:
    return [*([(verb, None)] if verb else []), *view.cost_parts(technique.cost)]


def _cost_width(technique: Technique, verb: str) -> int:
    parts = _cost_words(technique, verb)
    signs = sum(look.px(14) for _, colour in parts if colour)
    return sum(width_of(text, "small_strong") + look.px(4) for text, _ in parts) + signs + look.px(12)


def _cost(pen: Pen, height: int, technique: Technique, verb: str, *, dim: bool) -> None:
    if not dim:
        pen.mark(height, paint.box, None, "jade" if verb else "line", height / 2)
    left = look.px(8)
    for text, colour in _cost_words(technique, verb):
        left += pen.part(left).text(height, text, "small_strong", "muted" if dim else colour or "text")
        if colour:
            pen.part(left + look.px(2), look.px(12)).mark(height, emblems.element, colour)
        left += look.px(4) + (look.px(14) if colour else 0)
