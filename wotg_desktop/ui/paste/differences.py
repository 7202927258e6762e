"""Each difference between a character here and a file of them, with a choice of mine or theirs."""

from collections.abc import Sequence
from functools import partial

from wotg_desktop.rules.updates.differences import Changed, Difference
from wotg_desktop.rules.updates.facts import NOW, Key
from wotg_desktop.rules.updates.sheet_changes import label, shown
from wotg_desktop.rules.words import counted, signed
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.canvas import Canvas, CanvasScroller
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import paint
from wotg_desktop.ui.widgets.button import Face

_WHO_CHANGED = {
    Changed.HERE: "Changed here",
    Changed.THERE: "Changed in the file",
    Changed.BOTH: "Changed on both sides",
    Changed.UNKNOWN: "",
}
_GUESSED = "It is not known which side changed what, so look over these choices."
_LONGEST = 240


class DifferenceList(CanvasScroller):
    def __init__(self) -> None:
        super().__init__(Canvas("Differences", self._write))
        self.chosen: dict[Key, bool] = {}  # Where someone has said whether to take the file's.
        self.combined: set[Key] = set()
        self._differences: Sequence[Difference] = ()

    def show_differences(self, differences: Sequence[Difference]) -> None:
        self._differences = differences
        self.canvas.rewrite()

    def forget_choices(self) -> None:
        self.chosen, self.combined = {}, set()

    def _choose(self, chosen: dict[Key, bool | None]) -> None:
        self.chosen = {key: take for key, take in (self.chosen | chosen).items() if take is not None}
        self.combined -= chosen.keys()
        self.canvas.rewrite()

    def _combine(self, key: Key) -> None:
        self.combined ^= {key}
        self.canvas.rewrite()

    def _write(self, pen: Pen) -> None:
        every = self._differences
        if not every:
            pen.paragraph("No differences", "subtitle")
            pen.paragraph("The file says the same as the sheet here.", "body", "muted")
            return
        pen.paragraph(counted(len(every), "difference"), "subtitle")
        pen.paragraph(_GUESSED if every[0].changed is Changed.UNKNOWN else "", "small", "warning")
        answered = self.chosen.keys() | self.combined
        if asked := sum(each.take is None and each.key not in answered for each in every):
            pen.paragraph(
                f"Both sides changed {counted(asked, 'thing')}: choose which counts.", "small", "warning"
            )
        pen.skip(5)
        sweeps: dict[str, dict[Key, bool | None]] = {
            "As suggested": {each.key: each.take for each in every},
            "All mine": {each.key: False for each in every},
            "All theirs": {each.key: True for each in every},
        }
        pen.buttons(*((Face(text, "chip"), partial(self._choose, each)) for text, each in sweeps.items()))
        part = ""
        for each in every:
            if part != (part := "In play" if each.key.field.startswith(NOW) else "The sheet"):
                pen.skip(6)
                for column, heading in zip(pen.columns(3), (part, "Mine", "Theirs"), strict=True):
                    column.heading(heading)
                pen.y = column.y
            self._row(pen, each)

    def _row(self, pen: Pen, each: Difference) -> None:
        name = label(each.key, each.theirs if each.mine is None else each.mine)
        name, both = name[0].upper() + name[1:], each.key in self.combined
        take = None if both else self.chosen.get(each.key, each.take)
        first, *sides = pen.columns(3)
        first.skip(2 if _WHO_CHANGED[each.changed] else 6)
        first.paragraph(name[:_LONGEST], "strong")
        same = "award" if each.rival else "hit" if each.key.field == f"{NOW}damage" else "change"
        first.paragraph(
            f"Both, or the same {same}?" if each.can_combine else _WHO_CHANGED[each.changed],
            "tiny",
            "warning" if each.changed is Changed.BOTH else "muted",
        )
        unsaid = "The first weapon" if each.key.field == f"{NOW}wielding" else ""
        texts = _told_apart(shown(each.mine) or unsaid, shown(each.theirs) or unsaid)
        texts = [shown(each.mine)] * 2 if each.mine == each.theirs else texts
        dot, bottom = look.px(26), first.y
        for theirs, (side, text) in enumerate(zip(sides, texts, strict=True)):
            cell = side.part(dot, side.width - dot - 6)
            cell.skip(6)
            cell.paragraph(text, "body", "text" if theirs == take else "muted")
            bottom = max(bottom, cell.y + look.px(6))
        for theirs, (side, text) in enumerate(zip(sides, texts, strict=True)):
            on, height = theirs == take, bottom - pen.y
            side.ground(height, "card" if on else "panel")
            side.mark(height, paint.box, None, "accent" if on else "line", 6)
            side.part(look.px(7), look.px(13)).mark(look.px(28), marks.pip, "accent" if on else "muted", on)
            choose = partial(self._choose, {each.key: bool(theirs)})
            side.control(
                height, f"{name}: {'theirs' if theirs else 'mine'}", choose, f"Chosen. {text}" if on else text
            )
        pen.y = bottom + look.px(4)
        if each.can_combine:
            words = "Both: they are two awards"
            if each.was is not None:
                changes = f"{signed(each.mine - each.was)} here, {signed(each.theirs - each.was)} in the file"
                words = f"Both: {each.combined} (it was {each.was}; {changes})"
            face = Face(words, "chip", on=both)
            below = pen.part(pen.width - sum(side.width for side in sides) - look.px(8))
            below.buttons((face, partial(self._combine, each.key), f"{name}: both"))
            pen.y = below.y + look.px(6)


def _told_apart(mine: str, theirs: str) -> list[str]:
    """Long texts are shown from just before where they part."""
    if mine == theirs:
        return [f"{mine[:_LONGEST]} (as here)", f"{theirs[:_LONGEST]} (with other details)"]
    same = next((at for at, (a, b) in enumerate(zip(mine, theirs, strict=False)) if a != b), None)
    same = min(len(mine), len(theirs)) if same is None else same
    start = mine.rfind(" ", 0, same - 20) + 1 if same > _LONGEST // 3 else 0
    return [
        f"{'…' if start else ''}{text[start : start + _LONGEST]}{'…' if text[start + _LONGEST :] else ''}"
        or "None"
        for text in (mine, theirs)
    ]
