"""Editing the story: portrait, origin, Passion, traits, notes and the Destiny ledger."""

from functools import partial

from wotg_desktop.game.campaign.roster import SetPortrait
from wotg_desktop.rules import limits
from wotg_desktop.rules.sheet import TRAIT_GROUPS, DestinyEntry, Trait
from wotg_desktop.ui.canvas.layout import Blank, Pen, button_piece, paragraph_height
from wotg_desktop.ui.sheet.edit.cropping import CropDialog
from wotg_desktop.ui.sheet.edit.form import RATING, ROW, Form, Span, before_remover
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

PRIVATE = "private_notes"  # The one field that is not on the sheet.
_TRAIT = RATING._replace(optional=True)
_DESTINY = Span(-limits.AMOUNT, limits.AMOUNT)


def story(pen: Pen, form: Form) -> None:
    pen.cards([(None, partial(part, form=form)) for part in (_who, _traits, _notes, _ledger)], 340)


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
        pen.y = about.y + look.px(2)
    pen.skip(3)
    kinds = {group: group.removesuffix("s") for group in TRAIT_GROUPS}
    adders = [
        form.adder(one, ("traits",), Trait(group, f"New {one.lower()}")) for group, one in kinds.items()
    ]
    pen.flow(adders, look.px(ROW))


def _notes(pen: Pen, form: Form) -> None:
    pen.skip(2)
    pen.heading("Notes")
    form.text(pen, ("notes",), "Notes", "Anything else", 4)
    pen.skip(4)
    pen.heading("Private notes")
    text = form.character.private_notes
    height, hint = paragraph_height(pen, text, 3), "No export or printout carries these"
    pen.page.controls.append(Blank(pen.box(height), PRIVATE, "Private notes", text, hint, kind="prose"))
    pen.y += height + look.px(4)


def _ledger(pen: Pen, form: Form) -> None:
    sheet = form.sheet
    pen.skip(2)
    pen.heading(f"Destiny · {sheet.destiny_left} left of {sheet.destiny_earned}")
    for index, entry in enumerate(sheet.destiny):
        path, name = ("destiny", index), f"Destiny entry {index + 1}"
        form.number(pen.part(0, _DESTINY.width), (*path, "amount"), name, _DESTINY)
        reason = before_remover(pen).part(_DESTINY.width + 6)
        form.blank(
            reason, look.px(ROW), (*path, "reason"), f"{name} reason", entry.reason, str, hint="What for"
        )
        form.remover(pen, path, name)
        pen.skip(ROW + 3)
    pen.skip(3)
    adders = [
        form.adder(text, ("destiny",), DestinyEntry(amount), "amount", f"Add Destiny {text.lower()}")
        for text, amount in (("Earned", 1), ("Spent", -1))
    ]
    pen.flow(adders, look.px(ROW))
