"""Writing a form's controls on a page: blanks, menus and switches, each under its label."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec import Struct

from wotg_desktop.models.forms.controls import ON, Control
from wotg_desktop.models.forms.sheet_edits import Change, Path, path_name
from wotg_desktop.models.forms.style_form import with_text
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.ui.canvas.layout import Blank, Pen, Piece, Run, Spot
from wotg_desktop.ui.canvas.marks import Box
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face, paint_button
from wotg_desktop.ui.widgets.text_metrics import width_of

ROW = 25
_CAPTION = 16
_WIDTHS = {"number": 54, "line": 132}


class PageContext(Struct, frozen=True):
    """The styles that a page shows, and what its controls do."""

    sheet: Sheet
    opened: int | None  # The ability whose controls show.
    change: Callable[[Change], bool]
    add: Callable[[Path, object], None]  # To the list at a path.
    remove: Callable[[Path], None]
    open_ability: Callable[[int | None], None]
    change_clause: Callable[[Path, int], None]
    turn_to: Callable[[Path], None]
    pop_up: Callable[[Box, Mapping[str, Run], str], None]  # A menu under a box, at its present choice.

    def sets(self, place: Path, control: Control, text: str) -> Run:
        return partial(self.change, partial(with_text, name=path_name((*place, control.key)), text=text))


def blank(pen: Pen, height: int, place: Path, control: Control, role: str = "body") -> None:
    name = path_name((*place, control.key))
    pen.page.controls.append(
        Blank(pen.box(height), name, control.label, control.text, control.hint, role, control.kind)
    )


def menu_button(
    pen: Pen, page: PageContext, face: Face, name: str, options: Mapping[str, Run], now: str = ""
) -> None:
    box = pen.box(look.px(ROW))
    pen.mark(box[3], paint_button, face)
    pen.page.controls.append(Spot(box, name, partial(page.pop_up, box, options, now), now, radius=6))


def control_row(
    pen: Pen, page: PageContext, place: Path, controls: Iterable[Control], line_width: int = _WIDTHS["line"]
) -> None:
    """Side by side, wrapping as needed."""
    pieces = [_piece(page, place, each, line_width) for each in controls]
    pen.flow(pieces, look.px(_CAPTION + ROW + 2), gap=10)


def switch_piece(page: PageContext, place: Path, control: Control) -> Piece:
    face = Face(f"✓ {control.label}" if control.text else control.label, "chip", on=bool(control.text))
    run = page.sets(place, control, "" if control.text else ON)
    # As wide when off as when on, so that nothing moves.
    return Face(f"✓ {control.label}", "chip").width, lambda pen: pen.button(face, run, control.label)


def _piece(page: PageContext, place: Path, control: Control, line_width: int) -> Piece:
    face = Face(control.text, menu=True)
    if control.kind == "switch":
        width, write_switch = switch_piece(page, place, control)
    else:
        width = face.width if control.kind == "menu" else look.px(_WIDTHS["number"])
        width = look.px(line_width) if control.kind == "line" else width
        width = max(width, width_of(control.label, "tiny") + 2)

    def write(pen: Pen) -> None:
        if control.kind == "switch":
            pen.skip(_CAPTION + 2)
            write_switch(pen)
            return
        pen.text(look.px(_CAPTION), control.label, "tiny", "muted")
        pen.skip(_CAPTION)
        if control.kind == "menu":
            options = {text: page.sets(place, control, text) for text in control.options}
            menu_button(pen, page, face, control.label, options, control.text)
        else:
            blank(pen, look.px(ROW), place, control, "strong" if control.kind == "number" else "body")

    return width, write
