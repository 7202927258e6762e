"""The cost of each frequent action, in key presses besides the digits and letters that are typed."""

from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.cast import ASH, BRUTE, KUNG_FU, add, fight
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.ui.actions import menus
from wotg_desktop.ui.actions.registry import SEPARATOR

APP = {"dice": DiceMode.APP}


@pytest.fixture
def duel(desk):
    hurt = DealDamage(("ash",), 5), Adjust(("ash",), "xia", 1), Adjust(("ash",), "gold", -1)
    return desk.open(add(ASH, styles=KUNG_FU, **APP), add(BRUTE, **APP), *fight(ash=30, brute=20), *hurt)


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("n", "Brute’s turn"),
        ("nni", "Round 2: "),
        ("d7\n", "Ash takes 7 damage"),
        ("h2\n", "Ash heals 2 damage with Jade"),
        ("tA grey mist\n", "A grey mist"),
        ("cj\n", "Ash spends 1 Jade"),
        ("c+g\n", "Ash gains 1 Gold"),
        ("est\n", "Ash is Stunned"),
        ("a\n", "Ash attacks Brute"),
        ("rcl\n", "Ash rolls Climb"),
        ("kke\n", "Ash uses Keen Edge"),
        ("rdo\nx", "adds a die with Xia Joss"),
        ("rdo\nu", "adds a die with Aura"),
    ],
)
def test_frequent_actions(duel, keys, result):
    assert result not in duel.text()
    duel.type(keys)
    duel.sees(result)
    assert not duel.asking


def test_a_whole_exchange_is_two_presses_and_one_undo_and_spends_no_joss_or_chi(duel):
    before = duel.state
    duel.press("A", "Shift+Return")
    assert duel.state.task is None and "0 full" in duel.row("Ash")
    assert duel.who("Ash").chi == before.characters["ash"].chi and duel.who("Ash").vitals.xia_joss >= 1
    duel.press("Ctrl+Z")
    assert duel.state == before


def test_finishing_stops_for_real_dice(desk):
    desk.open(add(ASH, **APP), add(BRUTE), *fight(ash=30, brute=20)).press("A", "Shift+Return")
    desk.sees("Type the 4 faces")


def test_damage_goes_to_a_selection_by_hand_else_the_last_target_else_the_selection(duel):
    def target():
        duel.press("D")
        title = duel.window.table.river.line.question.title
        duel.press("Esc")
        return title

    assert target() == "Damage to Ash"
    duel.press("A", "Shift+Return")
    assert target() == "Damage to Brute"
    duel.press("Down", "Up")
    assert target() == "Damage to Ash"


def test_shifted_digits_of_a_french_keyboard_and_full_width_ones_are_dice(desk):
    desk.open(add(ASH)).type("rdodge\n")
    QTest.keyClick(desk.window.focusWidget(), Qt.Key.Key_5, Qt.KeyboardModifier.ShiftModifier)
    desk.type("５９\n")
    desk.sees("Take 25")


def test_letters_are_text_while_typing_and_undo_still_reaches_the_campaign(duel):
    duel.type("tnadir")
    assert duel.turn == "Ash"
    duel.press("Esc", "D", "Ctrl+Z")
    assert "Gold 2" in duel.row("Ash")


def test_a_key_that_cannot_act_says_why(duel):
    duel.press("X")
    duel.sees("No roll is under way")


def test_no_two_actions_share_a_key(desk):
    keys = Counter(
        key.toString() for action in desk.window.commands.by_id.values() for key in action.sequences
    )
    assert [key for key, count in keys.items() if count > 1] == []
    assert not [key for key in keys if key[-1].isdigit() and "F" not in key]


def test_every_action_is_in_a_menu_and_in_the_palette(duel):
    def ids(items):
        return {id for item in items for id in (ids(item[1]) if isinstance(item, tuple) else [item])}

    actions, bars = duel.window.commands.by_id, (*menus.BAR.values(), *menus.PLAYER_BAR.values())
    assert ids(item for items in bars for item in items) - {SEPARATOR} == set(actions)
    assert not {"defend", "receive_chi", "copy_status"} & ids(
        i for items in menus.BAR.values() for i in items
    )
    duel.press("Ctrl+K")
    duel.sees(*(action.text for id, action in actions.items() if id != "palette"))


def test_a_french_top_row_is_digits_even_without_shift(desk):
    desk.open(add(ASH)).type("d&é\nrdodge\n((ç\n")
    desk.sees("Ash takes 12 damage", "Take 25")


def test_the_manual_lists_every_key(desk):
    manual = (Path(__file__).parents[3] / "docs" / "keys.md").read_text(encoding="utf-8")
    portable = [
        key
        for action in desk.window.commands.by_id.values()
        for key in action.keys[:1]
        if isinstance(key, str)
    ]
    assert [key for key in portable if f"`{key.replace('Return', 'Enter')}`" not in manual] == []
