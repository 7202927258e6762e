"""The menu bar as macOS would take it, by replaying what Qt does there."""

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtPrintSupport import QPrinterInfo

from tests.support.cast import ASH, BRUTE, add, fight

_Role = QAction.MenuRole
EDITING = ["Cut", "Copy", "Paste", "Select All"]


@pytest.fixture
def mac(desk):
    desk.window.commands.native_menus = True
    desk.open(add(ASH), solo=True)  # The bar is made afresh for the other layout.
    return desk.open(add(ASH), add(BRUTE), *fight(ash=30, brute=20))


def entries(menu):
    for action in menu.actions():
        if not action.isSeparator():
            yield action
            yield from entries(action.menu()) if action.menu() else ()


def open_all(desk):
    for action in desk.window.menuBar().actions():
        action.menu().aboutToShow.emit()
    return list(entries(desk.window.menuBar()))


def native_shortcut(action):
    _, tab, rest = action.text().partition("\t")
    return QKeySequence(rest) if tab and action.shortcut().isEmpty() else action.shortcut()


@pytest.mark.parametrize("layout", ["F4", "F5", "F6"])
def test_no_entry_of_ours_becomes_a_shortcut_and_keys_still_show(mac, layout):
    mac.press(layout)
    found = open_all(mac)
    assert [
        each.text() for each in found if not native_shortcut(each).isEmpty() or "\t" in each.text()
    ] == EDITING
    assert "Damage…  (D)" in [each.text() for each in found]


def test_the_entries_that_macos_looks_for_are_there_before_and_after_their_menus_open(mac):
    def roles(found):
        return {each: each.menuRole() for each in found if each.menuRole() != _Role.NoRole}

    before = roles(entries(mac.window.menuBar()))
    assert {each.text(): role for each, role in before.items()} == {
        "About": _Role.AboutRole,
        "Change keys…": _Role.PreferencesRole,
        "Quit": _Role.QuitRole,
        **dict.fromkeys(EDITING, _Role.TextHeuristicRole),
    }
    open_all(mac)
    assert roles(open_all(mac)) == before


def test_the_edit_menu_works_on_the_field_that_has_the_keyboard(mac):
    editing = {each.text(): each for each in open_all(mac)}
    mac.type("tRain")
    for name in ("Select All", "Cut", "Paste", "Paste"):
        editing[name].trigger()
    assert mac.line.field.text() == "RainRain"


def test_with_no_printer_print_offers_the_pdf(mac, tmp_path):
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("This machine has a printer")
    mac.press("Ctrl+P")
    assert "No printer" in mac.dialog.windowTitle()
    mac.choose_file(tmp_path / "ash.pdf")
    assert (tmp_path / "ash.pdf").read_bytes().startswith(b"%PDF")


def test_the_layouts_can_be_switched_by_mouse_without_a_menu_bar_in_the_window(mac):
    mac.window.menuBar().hide()
    mac.click("Play")
    assert mac.store.playing
    mac.click("Campaign")
    assert mac.store.preparing
