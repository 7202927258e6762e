"""How the parts of a sheet are arranged: in tabs when narrow, and all at once when wide."""

from collections.abc import Callable
from functools import partial

from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.canvas.layout import Pen, button_piece
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.sheet.gear import gear
from wotg_desktop.ui.sheet.header import header
from wotg_desktop.ui.sheet.kung_fu import kung_fu
from wotg_desktop.ui.sheet.pools import chi_strip
from wotg_desktop.ui.sheet.skills import attributes, short_sheet
from wotg_desktop.ui.sheet.story import destiny, has_story, story
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Face

TABS = {"skills": "Skills", "kung_fu": "Kung fu", "gear": "Gear", "story": "Story"}


def nobody(pen: Pen, actions: Actions) -> None:
    pen.paragraph("No character yet", "title")
    pen.skip(6)
    pen.paragraph(
        "Make one, or bring in a sheet that you already have. Only a name is needed.", "body", "muted"
    )
    pen.skip(12)
    new = actions.face("new_character", kind="primary")
    pen.buttons(new, actions.face("import_character"), actions.face("paste_sheet"))


def tab_row(pen: Pen, tabs: dict[str, str], current: str, turn_to: Callable[[str], None]) -> None:
    pen.mark(1, paint.box, "line", None, 0)
    pen.skip(6)
    faces = {tab: Face(text, "chip", on=tab == current) for tab, text in tabs.items()}
    pen.flow([button_piece(face, partial(turn_to, tab)) for tab, face in faces.items()], look.px(22))
    pen.skip(2)


def character_page(
    pen: Pen, sheet: SheetContext, tab: str, turn_to: Callable[[str], None], room: int
) -> None:
    own = sheet.character.sheet
    header(pen, sheet)
    if own.pool is not None:
        short_sheet(pen, sheet)
        shown = ((gear, not own.mob), (kung_fu, own.styles), (story, has_story(own)))
        parts = [part for part, wanted in (*shown, (destiny, own.destiny)) if wanted]
        pen.cards([(None, partial(part, sheet=sheet)) for part in parts], 280)
    elif sheet.wide:
        attributes(pen, sheet)
        panels = [(None, partial(part, sheet=sheet)) for part in (kung_fu, gear, _story_and_destiny)]
        pen.cards(panels, 270, down_to=room)
    else:
        tab_row(pen, TABS, tab, turn_to)
        if tab == "skills":
            attributes(pen, sheet)
        elif tab == "kung_fu":
            chi_strip(pen, sheet)
        for part in {"kung_fu": (kung_fu,), "gear": (gear,), "story": (destiny, story)}.get(tab, ()):
            with pen.card() as inner:
                part(inner, sheet)
    pen.skip(-6)


def _story_and_destiny(pen: Pen, sheet: SheetContext) -> None:
    story(pen, sheet)
    pen.skip(8)
    destiny(pen, sheet)
