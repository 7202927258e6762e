"""Using a dialog as a person would: its inputs, its rows' buttons and its reading pane."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextBrowser, QWidget

from tests.support.table import hero
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.rules.character import fresh
from wotg_desktop.ui.widgets.row_list import RowList

AWKWARD = '<b>Li</b> & "Wu" [url] 李偉'


def add(sheet):
    """With its name as its id."""
    return AddCharacter(
        fresh(hero(sheet) if isinstance(sheet, str) else sheet, getattr(sheet, "name", sheet))
    )


def box(desk, name):
    inputs = (*desk.front.findChildren(QLineEdit), *desk.front.findChildren(QPlainTextEdit))
    return next(each for each in inputs if each.accessibleName() == name and each.isVisible())


def fill(desk, name, text):
    """Click in an input, and type over what it holds."""
    widget = box(desk, name)
    desk.click_at(widget.viewport() if isinstance(widget, QPlainTextEdit) else widget, widget.rect().center())
    desk.press("Ctrl+A", "Backspace")
    desk.type(text)


def page(desk):
    return desk.front.findChild(QTextBrowser).toPlainText()


def rows(desk, name):
    return [row.text for row in desk.find(name, RowList).rows]


def press_on_row(desk, text, button):
    ledger, at = next(
        (ledger, at)
        for ledger in desk.front.findChildren(RowList)
        for at, row in enumerate(ledger.rows)
        if text in (row.text, row.under) and row.button == button
    )
    ledger.scrollTo(ledger.model().index(at))
    desk.click_at(ledger.viewport(), ledger.button_rect(at).center())


def assert_tab_reaches_all(desk, parent):
    """Every control in it, each with a name for a screen reader."""
    stops = {
        each
        for each in parent.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and not each.focusProxy()
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    reached = set()
    for _ in stops:
        desk.press("Tab")
        reached.add(QApplication.focusWidget())
    assert reached == stops, parent.windowTitle()
    assert all(each.accessibleName() for each in stops), parent.windowTitle()
