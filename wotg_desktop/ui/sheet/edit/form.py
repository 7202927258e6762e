"""The blanks, steppers and switches of the editor, each tied to a path on the sheet."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.forms.sheet_edits import (
    Change,
    Path,
    added,
    changed,
    path_name,
    read_blank,
    value_at,
)
from wotg_desktop.models.forms.sheet_library import from_library, to_library
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import signed
from wotg_desktop.ui.canvas.fields import FormCanvas
from wotg_desktop.ui.canvas.layout import Blank, Pen, Piece, Run, button_piece, button_width, paragraph_height
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face
from wotg_desktop.ui.widgets.text_metrics import width_of

ROW = 22
SIGN = 16


class Span(NamedTuple):
    """The values that a number can take."""

    low: int
    high: int
    step: int = 1
    optional: bool = False  # It can be left empty.
    roomy: bool = False  # As wide as a bonus, to line up with one.

    @property
    def width(self) -> int:
        figures = "−00" if self.roomy or self.low < 0 or self.high > 99 else "00"
        return width_of(figures, "strong") + 8 + 2 * look.px(SIGN)


RATING = Span(0, limits.RATING)
BONUS = Span(-limits.MODIFIER, limits.MODIFIER, 5)


class Form(Struct, frozen=True):
    """Every change is worked out from the sheet as it is at that moment, never as it was drawn."""

    owner: QWidget  # For the windows that it opens.
    store: Store
    character: Character
    apply: Callable[[Change], bool]
    go_to: Callable[[Path], None]
    remove: Callable[[Path], None]
    readers: dict[
        str, Callable[[Sheet, str], Sheet]
    ]  # Filled in with what each blank's text does to a sheet.
    choose_portrait: Run
    others: dict[str, Callable[[Campaign, str], Command]]  # Likewise, for blanks that are not on the sheet.
    send: Callable[[Callable[[Character], Command]], bool]
    canvas: FormCanvas

    @property
    def sheet(self) -> Sheet:
        return self.character.sheet

    def sets(self, path: Path, value: Any) -> Run:
        return partial(self.apply, lambda sheet: changed(sheet, path, value))

    def blank(
        self,
        pen: Pen,
        height: int,
        path: Path,
        name: str,
        text: str,
        read: Callable[[str], Any],
        **style: str,
    ) -> None:
        self.field(pen, height, path, name, text, path, lambda old, typed: read(typed), **style)

    def field(
        self,
        pen: Pen,
        height: int,
        path: Path,
        name: str,
        text: str,
        whole: Path,
        read: Callable[[Any, str], Any],
        **style: str,
    ) -> None:
        """A blank whose text makes a new value for the `whole` that it is part of, from the old."""
        self.readers[path_name(path)] = lambda sheet, typed: changed(
            sheet, whole, read(value_at(sheet, whole), typed.strip())
        )
        pen.page.controls.append(Blank(pen.box(height), path_name(path), name, text, alone=False, **style))

    def name(self, pen: Pen, path: Path, name: str, hint: str = "", role: str = "body") -> None:
        read = partial(limits.short_enough, name, most=limits.NAME_LENGTH)
        height = max(look.px(ROW), look.metrics(role).height() + 4)
        self.blank(pen, height, path, name, value_at(self.sheet, path), read, hint=hint, role=role)

    def text(self, pen: Pen, path: Path, name: str, hint: str, least: int, kind: str = "prose") -> None:
        """It is as tall as its text, within reason, and moves the pen down."""
        text, read = value_at(self.sheet, path), partial(limits.short_enough, name, most=limits.TEXT_LENGTH)
        height = paragraph_height(pen, text, least)
        self.blank(pen, height, path, name, text, read, hint=hint, kind=kind)
        pen.y += height + look.px(4)

    def number(self, pen: Pen, path: Path, name: str, span: Span, usual: int | None = None) -> None:
        """A field between − and +, at the right. An empty optional one shows `usual`."""
        height, sign, pen = look.px(ROW), look.px(SIGN), pen.last(span.width)
        value = value_at(self.sheet, path)
        text = "" if value is None else signed(value) if span.low < 0 else str(value)

        def read(typed: str) -> int | None:
            return None if span.optional and not typed else read_blank(name, typed or "0", *span[:2])

        def stepped(by: int, sheet: Sheet) -> Sheet:
            now = value_at(sheet, path)
            new = ((usual or 0) if now is None else now) + by * span.step
            emptied = span.optional and new < span.low and not usual
            if now == (span.high if by > 0 else span.low) and not emptied:
                why = " A penalty is below 0, so press − for more of one." * (span.high == 0 and by > 0)
                raise Refusal(f"{name} goes no {'higher' if by > 0 else 'lower'} than {now}.{why}")
            return changed(sheet, path, None if emptied else min(max(new, span.low), span.high))

        pen.part(0, sign).sign(
            height, "−", f"Lower {name}", partial(self.apply, partial(stepped, -1)), stop=False
        )
        field, hint = (
            pen.part(sign, pen.width - 2 * sign),
            "" if span.optional and usual is None else str(usual or 0),
        )
        self.blank(field, height, path, name, text, read, hint=hint, role="strong", kind="number")
        pen.last(sign).sign(
            height, "+", f"Raise {name}", partial(self.apply, partial(stepped, 1)), stop=False
        )

    def number_row(
        self,
        pen: Pen,
        path: Path,
        name: str,
        span: Span,
        usual: int | None = None,
        ink: Ink = "text",
        label: str = "",
    ) -> None:
        pen.part(0, pen.width - span.width).text(look.px(ROW), label or name, "small", ink)
        self.number(pen, path, name, span, usual)
        pen.skip(ROW + 1)

    def number_piece(self, label: str, path: Path, name: str, span: Span) -> Piece:
        write = partial(self.number_row, path=path, name=name, span=span, ink="muted", label=label)
        return width_of(label, "small") + span.width + 1, write

    def choices(self, path: Path, labels: Mapping[Any, str], owner: str = "") -> list[Piece]:
        now = value_at(self.sheet, path)
        return [
            button_piece(Face(text, "chip", on=value == now), self.sets(path, value), owned(owner, text))
            for value, text in labels.items()
        ]

    def switch(self, path: Path, text: str, tip: str = "", owner: str = "") -> Piece:
        on = value_at(self.sheet, path)
        return button_piece(Face(text, "chip", tip=tip, on=on), self.sets(path, not on), owned(owner, text))

    def add(self, path: Path, item: Any, first: str = "name") -> None:
        """Add to a list, and go to the new item's `first` field."""
        if self.apply(lambda sheet: added(sheet, path, item)):
            sheet = self.store.state.character(self.character.id).sheet
            self.go_to((*path, len(value_at(sheet, path)) - 1, first))

    def adder(self, what: str, path: Path, item: Any, first: str = "name", name: str = "") -> Piece:
        return button_piece(
            Face(f"+ {what}", "chip"), partial(self.add, path, item, first), name or f"Add {what.lower()}"
        )

    def chooser(self, text: str, options: Mapping[str, Run], name: str) -> Piece:
        """A button whose menu opens under it."""
        face = Face(text, "chip")
        return button_width(face), lambda pen: pen.button(
            face, partial(self.canvas.pop_up, pen.box(look.px(ROW)), options), name
        )

    def remover(self, pen: Pen, path: Path, name: str) -> None:
        pen.last(look.px(SIGN + 2)).sign(look.px(ROW), "×", f"Remove {name}", partial(self.remove, path))

    def borrower(self, shelf: str) -> Piece:
        ask = partial(from_library, self.store, shelf, partial(self.add, (shelf,)))
        return button_piece(Face("From the library…", "chip"), partial(self.store.do, ask))

    def shelver(self, path: Path, name: str) -> Piece:
        def save() -> object:
            item = value_at(self.store.state.character(self.character.id).sheet, path)
            return self.store.do(lambda: self.store.say(to_library(self.store, path[0], [item])))

        return button_piece(Face("Save to library", "quiet"), save, f"Save {name} to the library")


def owned(owner: str, text: str) -> str:
    """An accessible name that tells one row's control from the next row's."""
    return f"{owner}: {text}" if owner else text


def before_remover(pen: Pen, reserved: int = 0) -> Pen:
    """The part of a row that is left of its ×, less `reserved`."""
    return pen.part(0, pen.width - look.px(SIGN + 6) - reserved)
