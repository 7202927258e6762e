"""How the parts of a sheet are arranged: in the GM's panel, and in a player's."""

from collections.abc import Callable
from functools import partial

from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.core.seals import seals_in
from wotg_desktop.models.views.sheet_view import stopped_colours
from wotg_desktop.rules.character import untouched
from wotg_desktop.ui.actions.registry import Actions
from wotg_desktop.ui.canvas.layout import Pen, Piece, button_piece
from wotg_desktop.ui.sheet import header, pools
from wotg_desktop.ui.sheet.context import Folds, SheetContext
from wotg_desktop.ui.sheet.gear import gear
from wotg_desktop.ui.sheet.kung_fu import kung_fu
from wotg_desktop.ui.sheet.skills import attributes, in_one_row, short_sheet
from wotg_desktop.ui.sheet.story import destiny, has_story, story, traits
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.text_metrics import width_of

Dismiss = Callable[[], None] | None

RUN_TABS = {"skills": "Skills", "kung_fu": "Kung fu", "gear": "Gear", "story": "Story"}
PLAY_TABS = {"kung_fu": "Kung fu", "gear": "Gear", "traits": "Traits", "story": "Story", "destiny": "Destiny"}
_ROOM_UNDER_SKILLS = (400, 640)  # When they take one row, and when they take more.
_ROOM_FOR_ALL = (1000, 800)  # A player's page this wide and high needs no tabs.
_ROOM_FOR_TEXTS = 1200  # At this height its techniques start open.
_TALL = 900  # The GM's panel needs no tabs at this height.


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
    height = look.px(26)

    def write(part: Pen, tab: str) -> None:
        on = tab == current
        part.text(height, tabs[tab], "strong" if on else "body", "text" if on else "muted", 0.5)
        part.control(height, tabs[tab], partial(turn_to, tab), "On" if on else "")
        if on:
            part.y += height - 2
            part.part(3, part.width - 6).mark(2, paint.box, "accent", None, 1)

    pieces: list[Piece] = [
        (width_of(text, "strong") + look.px(12), partial(write, tab=tab)) for tab, text in tabs.items()
    ]
    pen.flow(pieces, height, gap=3)
    pen.skip(3)


def standing(pen: Pen, sheet: SheetContext, dismiss: Dismiss, *, in_full: bool) -> None:
    """Name, health, chi, Aura, Joss and what is in force, in little height."""
    character, vitals = sheet.character, sheet.character.vitals

    def kept(name: str, write: Callable[[Pen, SheetContext], None], *made_from: object) -> None:
        """The GM's panel turns back and forth between two people, and little of either changes."""
        sources = (character.sheet, sheet.table, *made_from)
        sheet.kept.write(pen, f"{character.id} {name}", sources, lambda part: write(part, sheet))

    seal = seals_in(sheet.store.state)[character.id]
    kept(
        "identity", lambda part, _: header.identity(part, sheet, 44), character.portrait, vitals.seen_as, seal
    )
    pen.skip(-4)
    header.health(pen, sheet, 9, dismiss)
    kept("chi", pools.chi_tiles, vitals.chi, stopped_colours(sheet.store.state, character))
    kept("luck", pools.luck_tiles, vitals.aura, vitals.xia_joss, vitals.corrupt_joss)
    kept("river", header.river_and_dice, vitals.river, vitals.promised)
    header.in_force(pen, sheet, in_full=in_full)


def standing_tight(pen: Pen, sheet: SheetContext) -> None:
    """The same, within the sheet's room. The River and the dice are left to the panel beside it."""
    header.identity(pen, sheet, 36, described=False)
    pen.skip(-4)
    header.health(pen, sheet, 9, None)
    pools.chi_tiles(pen, sheet)
    pools.luck_tiles(pen, sheet)
    header.in_force(pen, sheet, in_full=False, bottom=sheet.room)


def standing_slim(pen: Pen, sheet: SheetContext) -> None:
    """The same, above one column: side by side if there is the width."""
    left, right = pen.columns(2, 14) if pen.width >= look.px(560) else (pen, pen)
    edit = button_piece(*sheet.actions.face("edit_sheet", "Edit", "chip"))
    edit[1](left.last(edit[0]))
    name = left.part(0, left.width - edit[0] - look.px(4))
    header.identity(name, sheet, 24, described=False)
    left.y = name.y - look.px(6)
    header.health(left, sheet, 7, None)
    pools.chi_tiles(right, sheet)
    pools.luck_tiles(right, sheet)
    if sheet.character.vitals.effects or listed_for(sheet.store.state, sheet.character.id):
        header.in_force(left, sheet, in_full=False, bottom=left.y + look.px(30))
    pen.y = max(left.y, right.y) - look.px(4)


def standing_tall(pen: Pen, sheet: SheetContext, dismiss: Dismiss, *, in_full: bool) -> None:
    """The same, for a column of its own."""
    header.identity(pen, sheet, 110 if pen.width > look.px(310) else 68)
    header.health(pen, sheet, 14, dismiss)
    pools.chi_rows(pen, sheet)
    pen.skip(6)
    pools.luck_tiles(pen, sheet)
    header.river_and_dice(pen, sheet)
    pen.skip(4)
    pen.heading("In force")
    header.in_force(pen, sheet, in_full=in_full)
    if untouched(sheet.character):
        pen.skip(10)
        pen.heading("Have a sheet already?")
        pen.buttons(
            sheet.actions.face("paste_sheet", "Paste it"), sheet.actions.face("import_character", "Import it")
        )


def run_page(pen: Pen, sheet: SheetContext, tab: str, turn_to: Callable[[str], None], folds: Folds) -> None:
    own = sheet.character.sheet
    if own.pool is not None:
        short_sheet(pen, sheet)
        if own.styles:
            kung_fu(pen, sheet, folds)
        shown = ((gear, not own.mob), (traits, own.traits), (story, has_story(sheet.character)))
        parts = [part for part, wanted in (*shown, (destiny, own.destiny)) if wanted]
        pen.cards([(None, partial(part, sheet=sheet)) for part in parts], 280)
        return
    if is_tall(sheet.room):
        attributes(pen, sheet)
        kung_fu(pen, sheet, folds)
        pen.cards([(None, partial(part, sheet=sheet)) for part in (gear, traits, destiny, story)], 280)
        return
    tab_row(pen, RUN_TABS, tab, turn_to)
    if tab == "skills":
        attributes(pen, sheet)
    elif tab == "kung_fu":
        kung_fu(pen, sheet, folds)
    for part in {"gear": (gear,), "story": (destiny, traits, story)}.get(tab, ()):
        with pen.card() as inner:
            part(inner, sheet)


def has_room_for_all(width: int, room: int) -> bool:
    return width >= look.px(_ROOM_FOR_ALL[0]) and room >= look.px(_ROOM_FOR_ALL[1])


def has_room_for_texts(width: int, room: int) -> bool:
    return has_room_for_all(width, room) and room >= look.px(_ROOM_FOR_TEXTS)


def is_tall(room: int) -> bool:
    return room >= look.px(_TALL)


def play_tabs(pen: Pen, room: int) -> dict[str, str]:
    """Skills stay above the pages, unless they would leave no room for them."""
    above = room >= look.px(_ROOM_UNDER_SKILLS[0] if in_one_row(pen) else _ROOM_UNDER_SKILLS[1])
    return PLAY_TABS if above else {"skills": "Skills", **PLAY_TABS}


def play_page(pen: Pen, sheet: SheetContext, tab: str, turn_to: Callable[[str], None], folds: Folds) -> None:
    own, tabs = sheet.character.sheet, play_tabs(pen, sheet.room)
    skills = attributes if own.pool is None else short_sheet
    if "skills" not in tabs:
        skills(pen, sheet)
    if has_room_for_all(pen.width, sheet.room):
        pen.skip(6)
        kung_fu(pen, sheet, folds, room=sheet.room - pen.y)
        left, right = pen.columns(2, 10)
        for column, part in ((left, gear), (left, traits), (left, destiny), (right, story)):
            with column.card() as inner:
                part(inner, sheet)
        pen.y = max(left.y, right.y)
        return
    tab_row(pen, tabs | {"destiny": f"Destiny {own.destiny_left}"}, tab, turn_to)
    if tab == "skills":
        skills(pen, sheet)
    elif tab == "kung_fu":
        kung_fu(pen, sheet, folds, room=sheet.room - pen.y)
    else:
        page = pen.part(4, pen.width - 8)
        {"gear": gear, "traits": traits, "story": story}[tab](page, sheet)
        pen.y = page.y + look.px(6)
