"""Prose can be selected with the mouse and copied, and the fight's keys go on working."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from tests.support.cast import ASH, KUNG_FU, add
from wotg_desktop.ui.canvas.canvas import Canvas
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.text import Label

NOTES = "Owes 𠮷田 and 李偉 <b>three</b> favours, " * 4 + "and knows it.\n\nAfraid of geese."
WORDY = replace(ASH, origin="Born on a barge", notes=NOTES, equipment="Rope, a lantern", styles=KUNG_FU)


@pytest.fixture
def canvas(desk):
    QApplication.clipboard().setText("before")
    desk.open(add(WORDY), solo=True).window.resize(2200, 1440)  # Every page and technique shows.
    desk.settle()
    return desk.find("Character sheet", Canvas)


def lines_of(canvas, text):
    return next(each.lines for each in canvas.page.paragraphs if text in each.text)


def start(line, after=""):
    return QPoint(line.box[0] + look.metrics(line.role).horizontalAdvance(after), line.box[1] + 5)


def copied(desk):
    desk.press("Ctrl+C")
    return QApplication.clipboard().text()


@pytest.mark.parametrize("text", [NOTES, "Born on a barge", "Rope, a lantern", "+15 strike"])
def test_a_sheets_prose_is_copied_as_it_was_written(desk, canvas, text):
    lines, plain = lines_of(canvas, text), canvas.grab().toImage()
    desk.drag(canvas, start(lines[0]), start(lines[-1], lines[-1].text))
    assert text in copied(desk)
    assert canvas.grab().toImage() != plain


def test_part_of_a_line_backwards_and_a_word_by_double_click(desk, canvas):
    line = lines_of(canvas, NOTES)[0]
    desk.drag(canvas, start(line, "Owes 𠮷田 and 李偉"), start(line, "Owes 𠮷"))
    assert copied(desk) == "田 and 李偉"
    (line,) = lines_of(canvas, "Born on a barge")
    desk.window.table.sheet.findChild(type(canvas.parent().parent())).ensureVisible(0, line.box[1])
    desk.double_click_at(canvas, start(line, "Born on a ba"))
    assert copied(desk) == "barge"


def test_copying_by_mouse_and_the_keys_afterwards(desk, canvas):
    (line,) = lines_of(canvas, "Born on a barge")
    desk.drag(canvas, start(line), start(line, "Born"))
    QApplication.sendEvent(
        canvas, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, start(line), QPoint(9, 9))
    )
    desk.choose("Copy")
    assert QApplication.clipboard().text() == "Born"
    desk.type("rmelee\n=30\n")
    assert desk.state.last.total == 30


def test_a_selection_ends_when_its_text_goes(desk, canvas):
    (line,) = lines_of(canvas, "Born on a barge")
    desk.drag(canvas, start(line), start(line, "Born"))
    desk.store.dispatch(add(ASH, "Other"))
    assert copied(desk) == "before"


def select_label(desk, words):
    label = next(w for w in desk.front.findChildren(Label) if w.isVisible() and words in w.text())
    before = label.geometry()
    desk.drag(label, QPoint(0, 5), label.rect().bottomRight())
    assert label.geometry() == before
    return label.text()


def test_a_label_takes_the_selection_from_the_sheet_and_leaves_the_keys(desk, canvas):
    (line,) = lines_of(canvas, "Born on a barge")
    desk.drag(canvas, start(line), start(line, "Born"))
    assert select_label(desk, "Click a skill") == copied(desk)
    assert canvas.selected_text() == ""
    assert QApplication.focusWidget() is desk.window.table


def test_a_label_in_a_dialog_is_copied(desk):
    desk.open(add(ASH)).press("Ctrl+Shift+Y")
    desk.activate(desk.dialog)
    assert select_label(desk, "Going back loses nothing") == copied(desk)
