"""Editing the story: portrait, origin, Passion, traits and notes."""

import re
from functools import partial

from wotg_desktop.game.campaign.roster import SetPortrait, SetPrivateNotes
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.forms.sheet_edits import Path, value_at
from wotg_desktop.rules import limits
from wotg_desktop.rules.sheet import TRAIT_GROUPS, Trait
from wotg_desktop.text.techniques.trait_text import read_gives, suggested
from wotg_desktop.ui.canvas.layout import Blank, Pen, button_piece, paragraph_height
from wotg_desktop.ui.sheet.edit.cropping import CropDialog
from wotg_desktop.ui.sheet.edit.form import RATING, ROW, Form, Span, before_remover
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

_TRAIT = RATING._replace(optional=True)


def story(pen: Pen, form: Form) -> None:
    pen.cards([(None, partial(part, form=form)) for part in (_who, _traits, _notes)], 340)


def _who(pen: Pen, form: Form) -> None:
    indent = width_of("Passion", "small") + 10
    short = ("Called", "A short name, for rows and the log")
    for name, hint in (short, ("Epithet", "What the Wulin calls them"), ("Rank", ""), ("Player", "")):
        pen.text(look.px(ROW), name, "small", "muted")
        form.name(pen.part(indent), (name.lower(),), name, hint)
        pen.skip(ROW + 3)
    for name, hint, least in (("Origin", "Where they come from", 2), ("Passion", "What drives them", 1)):
        pen.text(look.px(ROW), name, "small", "muted")
        beside = pen.part(indent)
        form.text(beside, (name.lower(),), name, hint, least, "paragraph")
        pen.y = beside.y
    pen.skip(4)
    pieces = [button_piece(Face("Choose a portrait…", "chip"), form.choose_portrait)]
    if form.character.portrait:
        remove = partial(form.store.do, SetPortrait(form.character.id, b""))
        crop = partial(CropDialog, form.owner.window(), form.store, form.character)
        pieces.append(button_piece(Face("Crop the portrait…", "chip"), crop))
        pieces.append(button_piece(Face("Remove the portrait", "quiet"), remove))
    pen.flow(pieces, look.px(ROW))


def _traits(pen: Pen, form: Form) -> None:
    pen.skip(2)
    pen.heading("Traits")
    indent, stacked = width_of("Disadvantages", "small") + 10, pen.width < look.px(280)
    for index, trait in enumerate(form.sheet.traits):
        path = ("traits", index)
        form.name(pen.part(0, indent), (*path, "group"), f"{trait.name} group", "Group", "small")
        if stacked:
            pen.skip(ROW)
        form.name(
            before_remover(pen, _TRAIT.width).part(0 if stacked else indent + 6),
            (*path, "name"),
            "Trait name",
        )
        form.number(before_remover(pen), (*path, "rating"), f"{trait.name} rating", _TRAIT)
        form.remover(pen, path, trait.name)
        pen.skip(ROW + 1)
        about = before_remover(pen).part(0 if stacked else indent + 6)
        form.text(about, (*path, "description"), f"{trait.name} description", "Description", 1, "paragraph")
        _trait_details(about, form, path, trait)
        pen.y = about.y + look.px(6)
    pen.skip(3)
    kinds = {group: group.removesuffix("s") for group in TRAIT_GROUPS}
    adders = [
        form.adder(one, ("traits",), Trait(group, f"New {one.lower()}")) for group, one in kinds.items()
    ]
    pen.flow(adders, look.px(ROW))


def gives(pen: Pen, form: Form, path: Path, name: str) -> None:
    text, hint = "; ".join(map(str, value_at(form.sheet, path).gives)), "Any standing bonus that it gives"
    form.blank(
        pen, look.px(ROW), (*path, "gives"), f"{name} gives", text, read_gives, hint=hint, role="small"
    )
    pen.skip(ROW + 2)


def suggestion(pen: Pen, form: Form, path: Path, trait: Trait) -> None:
    if abilities := suggested(trait):
        face = Face(f"Yes, it gives {'; '.join(map(str, abilities))}", "chip", ink="warning")
        pen.buttons((face, form.sets((*path, "gives"), abilities), f"{trait.name}: {face.text}"))


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(";"))))


def _trait_details(pen: Pen, form: Form, path: Path, trait: Trait) -> None:
    if trait.is_virtue:
        form.number_row(
            pen, (*path, "deeds"), f"{trait.name} Deeds", Span(0, limits.AMOUNT), ink="muted", label="Deeds"
        )
    if trait.gives or not trait.is_virtue:
        gives(pen, form, path, trait.name)
        suggestion(pen, form, path, trait)
    if trait.techniques or re.search("lore|secret art", trait.group.casefold()):
        text, hint = "; ".join(trait.techniques), "Its techniques, with ; between them"
        height = paragraph_height(pen, text)
        form.blank(
            pen,
            height,
            (*path, "techniques"),
            f"{trait.name} techniques",
            text,
            _names,
            hint=hint,
            kind="paragraph",
        )
        pen.y += height


def _private_notes(who: str, state: Campaign, text: str) -> SetPrivateNotes:
    return SetPrivateNotes(who, limits.short_enough("Private notes", text.strip(), limits.TEXT_LENGTH))


def _notes(pen: Pen, form: Form) -> None:
    pen.skip(2)
    pen.heading("Notes")
    form.text(pen, ("notes",), "Notes", "Anything else", 4)
    pen.skip(4)
    pen.heading("Private notes")
    text = form.character.private_notes
    height, hint = paragraph_height(pen, text, 3), "No export or printout carries these"
    form.others["private_notes"] = partial(_private_notes, form.character.id)
    pen.page.controls.append(
        Blank(pen.box(height), "private_notes", "Private notes", text, hint, kind="prose")
    )
    pen.y += height + look.px(4)
