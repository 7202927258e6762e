"""Keyboards without Latin letters, and a MacBook's."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.cast import ASH, BRUTE, add, fight
from wotg_desktop.ui.input.layouts import latin_letter

_Held = Qt.KeyboardModifier


@pytest.fixture
def duel(desk):
    return desk.open(add(ASH), add(BRUTE), *fight(ash=30, brute=20))


def russian(desk, letters, held=_Held.NoModifier):
    for letter in letters:
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), held, letter)
        QApplication.sendEvent(QApplication.focusWindow(), event)
        desk.settle()


def test_russian_letters_are_keys_and_in_a_field_are_text(duel):
    russian(duel, "т")
    assert duel.turn == "Brute"
    russian(duel, "я", _Held.ControlModifier)
    assert duel.turn == "Ash"
    russian(duel, "етуман")
    duel.press("Return")
    duel.sees("туман")
    assert duel.turn == "Ash"


@pytest.mark.parametrize(
    ("platform", "letter", "scan", "virtual", "latin"),
    [
        ("xcb", "Ω", 55, 0, "V"),
        ("wayland", "ש", 38, 0, "A"),
        ("windows", "Ω", 47, 0x56, "V"),
        ("cocoa", "Ω", 0, 9, "V"),
        ("cocoa", "Ф", 0, 0, "A"),
        ("cocoa", "Ь", 0, 46, "M"),
        ("xcb", "Ф", 0, 0, "A"),
        ("xcb", "Ж", 47, 0, ""),
        ("xcb", "A", 24, 0, ""),
        ("xcb", "É", 11, 0, ""),
        ("xcb", ";", 24, 0, "Q"),  # Greek.
        ("xcb", "'", 25, 0, "W"),  # Hebrew.
        ("xcb", "ﻻ", 56, 0, "B"),  # Arabic.
        ("windows", ")", 0, 0x58, "X"),  # Thai, with Shift.
        ("xcb", "'", 24, 0, ""),  # Dvorak has a Q elsewhere.
    ],
)
def test_each_systems_key_codes(qapp, platform, letter, scan, virtual, latin):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), _Held.NoModifier, scan, virtual, 0, letter)
    assert latin_letter(event, platform) == latin


@pytest.mark.parametrize(("stored", "pressed"), [("?", "Shift+?"), ("Shift+!", "Shift+!"), ("Shift+?", "?")])
def test_a_key_that_is_typed_with_shift_can_be_bound(duel, stored, pressed):
    duel.window.commands.rebind({"next_turn": stored})
    assert duel.press(pressed).turn == "Brute"


def test_backspace_removes_someone_but_never_from_a_field(duel):
    duel.type("tword")
    duel.press("Ctrl+Backspace", "Ctrl+Delete", "Esc")
    assert len(duel.state.characters) == 2
    duel.press("Ctrl+Backspace")
    assert len(duel.state.characters) == 1


@pytest.mark.parametrize("key", ["F11", "Ctrl+Meta+F"])
def test_the_players_screen_fills_the_screen(duel, key):
    duel.press("F7")
    screen = next(each for each in duel.window.children() if each.inherits("PlayersScreen"))
    duel.activate(screen)
    duel.press(key)
    assert screen.isFullScreen()
