"""The list of styles and techniques. Each opens in the kung fu window, which has room to edit it."""

from functools import partial

from wotg_desktop.models.forms.sheet_edits import Path
from wotg_desktop.models.forms.style_homes import OnSheet
from wotg_desktop.models.views.rich_text import style_line
from wotg_desktop.models.views.technique_view import reach_warning
from wotg_desktop.ui.canvas.layout import Panel, Pen, button_piece
from wotg_desktop.ui.kung_fu.rows import technique_row
from wotg_desktop.ui.kung_fu.window import KungFuWindow, open_kung_fu
from wotg_desktop.ui.sheet.edit.form import ROW, Form
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face


def kung_fu(pen: Pen, form: Form) -> None:
    styles = form.sheet.styles
    panels: list[Panel] = [(each.colour, partial(_style, form=form, at=at)) for at, each in enumerate(styles)]
    if warning := reach_warning(form.sheet):
        pen.paragraph(warning, "small", "warning")
        pen.skip(6)
    pen.cards(panels, 340)
    hint = "Click one to edit it." if styles else "Add a style, then its techniques; or paste a whole style."
    pen.paragraph(hint, "small", "muted")
    pen.skip(6)
    add = button_piece(Face("+ Style", "chip"), lambda: _window(form).add_style(), "Add style")
    paste = button_piece(Face("Paste a style…", "chip"), partial(_paste, form))
    pen.flow([add, paste, form.borrower("styles")], look.px(ROW))


def _style(pen: Pen, form: Form, at: int) -> None:
    style, path, top = form.sheet.styles[at], ("styles", at), pen.part(0)
    pen.text(look.px(ROW), style.name, "subtitle")
    pen.skip(ROW)
    pen.text(look.px(17), style_line(style), "small", "muted")
    pen.skip(19)
    top.spot(pen.y - top.y, f"Edit {style.name}", partial(_edit, form, path), style_line(style))
    pen.skip(3)
    for index, technique in enumerate(style.techniques):
        technique_row(pen, technique, partial(_edit, form, (*path, "techniques", index)))
    pen.skip(5)
    add = partial(_add_technique, form, path)
    piece = button_piece(Face("+ Technique", "chip"), add, f"Add a technique to {style.name}")
    pen.flow([piece, form.shelver(path, style.name)], look.px(ROW), spread=True)


def _window(form: Form) -> KungFuWindow:
    return open_kung_fu(form.owner, form.store, OnSheet(form.character.id))


def _edit(form: Form, path: Path) -> None:
    _window(form).turn_to(path, "text" if path[2:] else "name")


def _add_technique(form: Form, path: Path) -> None:
    window = _window(form)
    window.turn_to(path)
    window.add_technique()


def _paste(form: Form) -> None:
    form.store.style_paste_asked.emit((form.owner.window(), form.store, OnSheet(form.character.id)))
