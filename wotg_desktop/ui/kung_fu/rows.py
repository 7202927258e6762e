"""A technique as a row of a list that is being edited, and a clause with its Yes, Change and No."""

from collections.abc import Callable
from functools import partial

from wotg_desktop.models.forms.sheet_edits import Change, Path
from wotg_desktop.models.forms.style_form import with_answer
from wotg_desktop.models.views.technique_view import ClauseLine, gist
from wotg_desktop.rules.kung_fu.clauses import Standing
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.ui.canvas.layout import Pen, Run, button_piece
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face


def technique_row(pen: Pen, technique: Technique, edit: Run) -> None:
    height, indent, cost = look.px(18), look.px(19), str(technique.cost)
    pen.spot(2 * height + look.px(4), f"Edit {technique.name}", edit, cost, gist(technique))
    pen.skip(2)
    pen.text(height, str(technique.level), "small", "muted")
    ink = None if technique.cost.plus else technique.cost.colour
    taken = pen.last(pen.width // 2).text(height, cost, "small", ink or "text", 1)
    pen.part(indent, pen.width - indent - taken - 8).text(height, technique.name, "strong")
    pen.y += height
    pen.part(indent).text(height, gist(technique), "small", "warning" if technique.suggestions else "muted")
    pen.y += height + look.px(2)


def answer_name(answer: str, words: str) -> str:
    return f"{answer}: {words[:80]}"


def clause_row(
    pen: Pen,
    clause: ClauseLine,
    place: Path,
    at: int,
    apply: Callable[[Change], object],
    change: Callable[[Path, int], object],
) -> None:
    refused, asked = clause.standing is Standing.WORDS, clause.standing is Standing.SUGGESTED
    answers: list[tuple[Face, Run]] = [
        (
            Face("Yes", "chip", on=not refused and not asked, tip="Play it. Words alone become a reminder"),
            partial(apply, partial(with_answer, place=place, at=at, yes=True)),
        ),
        (Face("Change", "chip", tip="Say what it does, with menus"), partial(change, place, at)),
        (
            Face("No", "chip", on=refused, tip="Leave it in the text, and do nothing with it"),
            partial(apply, partial(with_answer, place=place, at=at, yes=False)),
        ),
    ]
    pieces = [button_piece(face, run, answer_name(face.text, clause.text)) for face, run in answers]
    room = sum(width + look.px(4) for width, _ in pieces)
    words, buttons = pen.part(0, pen.width - room - look.px(6)), pen.last(room)
    words.paragraph(clause.text, "small", "muted" if refused else "text")
    words.paragraph(clause.reading, "small" if refused else "small_strong", clause.ink)
    buttons.flow(pieces, look.px(22), gap=4)
    pen.y = max(words.y, buttons.y) + look.px(6)
