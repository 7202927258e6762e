"""A technique as a row of a list that is being edited."""

from wotg_desktop.models.views.technique_view import gist
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.ui.canvas.layout import Pen, Run
from wotg_desktop.ui.style.theme import look


def technique_row(pen: Pen, technique: Technique, edit: Run) -> None:
    height, indent, cost = look.px(18), look.px(19), str(technique.cost)
    pen.spot(2 * height + look.px(4), f"Edit {technique.name}", edit, cost, gist(technique))
    pen.skip(2)
    pen.text(height, str(technique.level), "small", "muted")
    ink = None if technique.cost.plus else technique.cost.colour
    taken = pen.last(pen.width // 2).text(height, cost, "small", ink or "text", 1)
    pen.part(indent, pen.width - indent - taken - 8).text(height, technique.name, "strong")
    pen.y += height
    pen.part(indent).text(height, gist(technique), "small", "muted")
    pen.y += height + look.px(2)
