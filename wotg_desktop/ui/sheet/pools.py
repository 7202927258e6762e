"""Chi, Aura and Joss. A click on a full pip, or a tile's left, spends one; the opposite regains one."""

from wotg_desktop.game.core.resources import AURA, NAMES, Tracked, amount_of
from wotg_desktop.models.questions.numbers import set_number
from wotg_desktop.models.views import sheet_view as view
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.skills import Colour
from wotg_desktop.ui.canvas import marks
from wotg_desktop.ui.canvas.layout import Pen
from wotg_desktop.ui.sheet.context import SheetContext
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets import emblems
from wotg_desktop.ui.widgets.text_metrics import width_of

MOST_PIPS = 8


class _Pool:
    """One tracked number, and the three places to click that it has wherever it is drawn."""

    def __init__(self, sheet: SheetContext, what: Tracked, most: int | None, stopped: bool = False) -> None:
        self.sheet, self.what, self.most = sheet, what, most
        self.now, self.name = amount_of(sheet.character, what), NAMES[what]
        self.ink: Ink = what if isinstance(what, Colour) else "text"
        self.value = f"{self.now}" if most is None else f"{self.now} of {most}"
        if stopped:
            self.value += ". It does not return at the end of the round"
        own = sheet.character.sheet
        about = (
            view.chi_modifier_note(own, sheet.table, what)
            if isinstance(what, Colour)
            else view.MEANINGS[what]
        )
        self.tip = f"{self.name}: {self.value}\n{about}"

    def setter(self, pen: Pen, height: int) -> None:
        run = self.sheet.flow(set_number, self.what)
        pen.control(height, self.name, run, self.value, f"{self.tip}\nClick to set it")

    def steppers(self, less: Pen, more: Pen, height: int) -> None:
        for pen, verb, amount in ((less, "Spend", -1), (more, "Gain" if self.most is None else "Regain", 1)):
            run, tip = self.sheet.adjusts(self.what, amount), f"{self.tip}\nClick to {verb.lower()} one"
            pen.control(height, f"{verb} {self.name}", run, self.value, tip, repeats=True)

    def counter(self, pen: Pen, height: int, step: int) -> None:
        """Pips of up to `step` each; or figures between − and + where pips would not do."""
        count = max(self.now, self.most or 0)
        step = min(step, pen.width // max(count, 1))
        if self.most is not None and 0 < count <= MOST_PIPS and step >= look.px(10):
            pips = pen.last(step * count)
            for at in range(count):
                pips.part(at * step, step).mark(height, marks.pip, self.ink, at < self.now, at >= self.most)
            less, more = pips.part(0, self.now * step), pips.part(self.now * step)
        else:
            figure = str(self.now) if self.most is None else f"{self.now}/{self.most}"
            side = look.px(17)
            pen = pen.last(min(pen.width, width_of(figure, "subtitle") + 2 * side + 4))
            side = min(side, pen.width // 3)
            less, more = pen.part(0, side), pen.last(side)
            less.mark(height, marks.sign, "−", "muted")
            pen.text(height, figure, "subtitle", self.ink, 0.5)
            more.mark(height, marks.sign, "+", "muted")
        self.steppers(less, more, height)


def _colours(sheet: SheetContext) -> list[tuple[Colour, _Pool, bool]]:
    """Each colour, with whether it has stopped returning. There are none for someone with no chi."""
    character, stopped = sheet.character, view.stopped_colours(sheet.store.state, sheet.character)
    found = [(c, _Pool(sheet, c, character.sheet.chi_maximum(c), c in stopped), c in stopped) for c in Colour]
    return found if any(pool.now or pool.most for _, pool, _ in found) else []


def chi_rows(pen: Pen, sheet: SheetContext) -> None:
    height, sign = look.px(27), look.px(16)
    for colour, pool, stopped in _colours(sheet):
        pen.part(0, sign).mark(height, emblems.element, colour)
        left = sign + look.px(8)
        left += pen.part(left).text(height, colour.label, "strong", colour) + 4
        if stopped:
            pen.part(left, sign).mark(height, marks.sign, "⊘", "warning")
            left += sign
        pool.setter(pen.part(-4, left + 4), height)
        pool.counter(pen.part(left), height, look.px(21))
        pen.y += height


def chi_tiles(pen: Pen, sheet: SheetContext) -> None:
    height, line, sign, colours = look.px(42), look.px(29), look.px(14), _colours(sheet)
    for tile, (colour, pool, stopped) in zip(pen.columns(len(Colour), 5), colours, strict=False):
        tile.ground(height)
        now, most = str(pool.now), f"/{pool.most}"
        figure = width_of(now, "number")
        after = width_of(most, "tiny") if sign + figure + width_of(most, "tiny") + 10 <= tile.width else 0
        left = max((tile.width - sign - 4 - figure - after) // 2, 0)
        tile.part(left, sign).mark(line, emblems.element, colour)
        tile.part(left + sign + 4).text(line, now, "number", colour if pool.now else "muted")
        tile.part(left + sign + 4 + figure, after).text(line + look.px(6), most, "tiny", "muted")
        if stopped and after:
            tile.last(sign).mark(sign, marks.sign, "⊘", "warning")
        less, middle, more = tile.columns(3, 0)
        pool.setter(middle, height)
        pool.steppers(less, more, height)
        for side, which in ((less, "−"), (more, "+")):
            side.y += line - look.px(4)
            side.mark(height - line + look.px(4), marks.sign, which, "muted")
    if colours:
        pen.y += height + look.px(5)


def luck_tiles(pen: Pen, sheet: SheetContext) -> None:
    """Aura and both kinds of Joss: the name above the number, or beside it where there is room."""
    character = sheet.character
    pools = {} if character.sheet.mob else {j.label.split()[0]: _Pool(sheet, j, None) for j in Joss}
    if character.sheet.aura or character.vitals.aura:
        pools = {"Aura": _Pool(sheet, AURA, character.sheet.aura), **pools}
    if not pools:
        return
    beside, line = pen.width >= look.px(340), look.px(26)
    height = line if beside else line + look.px(19)
    for tile, (label, pool) in zip(pen.columns(len(pools), 5), pools.items(), strict=True):
        tile.ground(height)
        if beside:
            left = tile.part(8).text(line, label, "small", "muted") + 10
            pool.setter(tile.part(0, left), line)
            pool.counter(tile.part(left, tile.width - left - 4), line, look.px(17))
            continue
        tile.text(look.px(24), label, "small", "muted", 0.5)
        pool.setter(tile, height - line)
        tile.y += height - line
        width = min(tile.width - 4, look.px(17) * max(pool.now, pool.most or 0) if pool.most else look.px(50))
        pool.counter(tile.part((tile.width - width) // 2, width), line, look.px(17))
    pen.y += height + look.px(5)
