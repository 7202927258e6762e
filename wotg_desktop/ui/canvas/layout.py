"""Laying out a page's text, buttons and cards from the top down, at a given width."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.models.views.ink import Ink
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.marks import Box, Mark, Words
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint, text_metrics
from wotg_desktop.ui.widgets.button import Face, corner_radius, paint_button
from wotg_desktop.ui.widgets.flow import flow_lines

Run = Callable[[], object]

_GAP = 5
_MOST_KEPT = 128


class Spot(Struct, frozen=True):
    """A place that can be clicked."""

    box: Box
    name: str
    run: Run
    value: str = ""  # For a screen reader.
    tip: str | Callable[[], str] = ""
    radius: float = 5
    stop: bool = True  # Tab stops here.
    repeats: bool = False  # Both clicks of a double click count, as on a stepper.


class Blank(Struct, frozen=True):
    """A place that can be typed in."""

    box: Box
    key: str
    name: str
    text: str
    hint: str = ""
    role: str = "body"
    kind: str = "line"  # Or "number", "paragraph", or "prose" where Enter starts a line.
    alone: bool = False  # The next blank is no sequel to it, so Enter stays.


class Paragraph(Struct, frozen=True):
    """Wrapped text, which can be selected."""

    text: str
    lines: list[Words]


class Page:
    def __init__(self) -> None:
        self.grounds: list[Mark] = []  # Under the highlight that follows the mouse.
        self.marks: list[Mark] = []
        self.words: list[Words] = []
        self.paragraphs: list[Paragraph] = []  # Their lines are among the words too.
        self.controls: list[Spot | Blank] = []  # In the order of Tab.
        self.spoken: list[str] = []  # The words for a screen reader, with each paragraph in one piece.


# Something in a row that wraps: its width, and what writes it.
Piece = tuple[int, Callable[["Pen"], object]]
# A card's stripe, and what writes inside it.
Panel = tuple[Ink | None, Callable[["Pen"], object]]


class Pen:
    """A column of a page, and how far down it the writing has got."""

    def __init__(self, page: Page, x: int, y: int, width: int) -> None:
        self.page, self.x, self.y, self.width = page, x, y, width

    def part(self, left: int, width: int | None = None) -> "Pen":
        """A narrower column, starting level with this one."""
        return Pen(self.page, self.x + left, self.y, self.width - left if width is None else width)

    def last(self, width: int) -> "Pen":
        return self.part(self.width - width)

    def box(self, height: int) -> Box:
        return self.x, self.y, self.width, height

    def skip(self, size: int) -> None:
        self.y += look.px(size)

    def mark(self, height: int, draw: Callable[..., object], *details: Any) -> None:
        self.page.marks.append(Mark(self.box(height), draw, details))

    def spot(
        self, height: int, name: str, run: Run, value: str = "", tip: str | Callable[[], str] = ""
    ) -> None:
        box = (self.x - 4, self.y, self.width + 8, height)
        self.page.controls.append(Spot(box, name, run, value, tip))

    def scenery(self, height: int, draw: Callable[..., object]) -> None:
        self.page.grounds.append(Mark(self.box(height), draw, ()))

    def take(self, other: "Pen") -> None:
        """Keep what was written on a page of its own, to see whether it would fit."""
        for name, written in vars(other.page).items():
            getattr(self.page, name).extend(written)
        self.y = other.y

    def ground(self, height: int, fill: Ink = "card") -> None:
        self.page.grounds.append(Mark(self.box(height), paint.box, (fill, None, 6)))

    def control(
        self, height: int, name: str, run: Run, value: str = "", tip: str = "", *, repeats: bool = False
    ) -> None:
        """A spot of exactly the pen's width."""
        self.page.controls.append(Spot(self.box(height), name, run, value, tip, 6, repeats=repeats))

    def columns(self, count: int, gap: int = 6) -> list["Pen"]:
        gap = look.px(gap)
        edges = [(self.width + gap) * each // count for each in range(count + 1)]
        return [self.part(left, right - left - gap) for left, right in pairwise(edges)]

    def abreast(self, narrowest: int, most: int, gap: int = 6) -> int:
        """How many columns fit."""
        return max(min((self.width + look.px(gap)) // (look.px(narrowest) + look.px(gap)), most), 1)

    def text(self, height: int, text: str, role: str = "body", ink: Ink = "text", align: float = 0) -> int:
        """One line, shortened to fit, without moving down. `align` is 0 for left and 1 for right."""
        text, width = text_metrics.fitted(text, role, self.width, look.scale)
        if text:
            box = (self.x + int((self.width - width) * align), self.y, width, height)
            self.page.words.append(Words(box, text, role, ink))
            self.page.spoken.append(text)
        return width

    def paragraph(self, text: str, role: str = "body", ink: Ink = "text", lines: Sequence[str] = ()) -> None:
        """It is wrapped to the pen, unless its `lines` are given."""
        height = look.metrics(role).height() + 1
        written = []
        for line in lines or text_metrics.wrapped(text, role, self.width, look.scale):
            written.append(Words(self.box(height), line, role, ink))
            self.y += height
        self.page.words += written
        self.page.spoken.append(text)
        self.page.paragraphs.append(Paragraph(text, written))

    def heading(self, text: str) -> None:
        self.paragraph(text, "caps", "muted")
        self.skip(3)

    def sign(self, height: int, which: str, name: str, run: Run, *, stop: bool = True) -> None:
        self.mark(height, marks.sign, which, "muted")
        self.page.controls.append(
            Spot(self.box(height), name, run, tip=name, stop=stop, repeats=which in "+−")
        )

    def button(self, face: Face, run: Run, name: str = "") -> None:
        """It fills the pen's width."""
        height = button_height(face)
        self.mark(height, paint_button, replace(face, key="", tip="", menu=False))
        value, radius = "On" if face.on else "", corner_radius(face, height)
        self.page.controls.append(
            Spot(self.box(height), name or face.text, run, value, face.tip, radius, repeats=face.repeats)
        )

    def flow(self, pieces: Sequence[Piece], height: int, gap: int = _GAP, *, spread: bool = False) -> None:
        """Side by side, wrapping as needed. `spread` pushes each line out to both edges."""
        gap = look.px(gap)
        for line in flow_lines((width for width, _ in pieces), self.width, gap):
            spare = self.width - sum(each.width for each in line)
            extra = spare // max(len(line) - 1, 1) - gap if spread else 0
            for before, (at, left, width) in enumerate(line):
                pieces[at][1](self.part(left + before * extra, width))
            self.y += height + look.px(4)

    def buttons(self, *buttons: tuple[Face, Run] | tuple[Face, Run, str]) -> None:
        if buttons:
            self.flow([button_piece(*each) for each in buttons], button_height(buttons[0][0]))

    def height_of_buttons(self, faces: Sequence[Face]) -> int:
        lines = flow_lines(map(button_width, faces), self.width, look.px(_GAP))
        return len(lines) * (button_height(faces[0]) + look.px(4))

    @contextmanager
    def card(self, stripe: Ink | None = None) -> Iterator["Pen"]:
        place, inner = len(self.page.grounds), self._inside(stripe)
        yield inner
        self._back(place, stripe, inner.y + look.px(6))

    def cards(self, panels: Sequence[Panel], narrowest: int) -> None:
        """As many abreast as fit, level at the bottom."""
        gap = look.px(6)
        abreast = self.abreast(narrowest, len(panels))
        for first in range(0, len(panels), abreast):
            place, bottom, shelf = len(self.page.grounds), 0, []
            abreast_now = panels[first : first + abreast]
            for column, (stripe, write) in zip(self.columns(len(abreast_now)), abreast_now, strict=True):
                inner = column._inside(stripe)
                write(inner)
                bottom = max(bottom, inner.y + look.px(6))
                shelf.append((column, stripe))
            for column, stripe in shelf:
                column._back(place, stripe, bottom)
            self.y = bottom + gap

    def _inside(self, stripe: Ink | None) -> "Pen":
        return Pen(self.page, self.x + 9, self.y + look.px(6) + (1 if stripe else 0), self.width - 18)

    def _back(self, place: int, stripe: Ink | None, bottom: int) -> None:
        self.page.grounds.insert(place, Mark(self.box(bottom - self.y), marks.card, (stripe,)))
        self.y = bottom + look.px(6)


class KeptParts:
    """Parts of pages, each written again only when its place or what it is made from has changed."""

    def __init__(self) -> None:
        self._parts: dict[str, tuple[object, Pen]] = {}

    def write(self, pen: Pen, name: str, made_from: object, write: Callable[[Pen], None]) -> None:
        wanted = (pen.x, pen.y, pen.width, made_from)
        kept = self._parts.pop(name, None)
        if kept is None or kept[0] != wanted:
            kept = wanted, Pen(Page(), pen.x, pen.y, pen.width)
            write(kept[1])
        self._parts[name] = kept
        if len(self._parts) > _MOST_KEPT:
            del self._parts[next(iter(self._parts))]
        pen.take(kept[1])


def button_height(face: Face) -> int:
    return look.px(22 if face.kind in ("chip", "quiet") else 28)


def button_width(face: Face) -> int:
    return face.width - face.trailer  # A page shows no keys.


def button_piece(face: Face, run: Run, name: str = "") -> Piece:
    return button_width(face), lambda pen: pen.button(face, run, name)


def paragraph_height(pen: Pen, text: str, least: int = 1) -> int:
    lines = max(len(text_metrics.wrapped(text[:2000], "body", pen.width - 6, look.scale)), least)
    return min(lines, 14) * (look.metrics().lineSpacing() + 1) + 8
