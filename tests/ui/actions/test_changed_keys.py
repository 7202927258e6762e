"""Changing keys in the real window, and the hints that follow them."""

import ast
import json
import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

import wotg_desktop
from tests.support.cast import ASH, BRUTE, add, fight
from wotg_desktop.models.store import Store
from wotg_desktop.storage.user.settings import load_settings
from wotg_desktop.ui.widgets.text_pane import TextPane


@pytest.fixture
def duel(desk):
    return desk.open(add(ASH), add(BRUTE), *fight(ash=30, brute=20))


def change(desk, action, *keys):
    if not desk.dialog:
        desk.press("Ctrl+,")
        desk.activate(desk.dialog)
    desk.press("Ctrl+A")
    desk.type(f"{action}\n")
    desk.press(*keys)


def leave(desk):
    desk.click("Close")
    desk.activate(desk.window)


def key(desk, id):
    return desk.window.commands.by_id[id].key_text


def test_a_changed_key_acts_the_old_one_does_not_and_it_outlasts_a_restart(duel):
    change(duel, "next turn", "F9")
    leave(duel)
    duel.press("N")
    assert duel.turn == "Ash"
    duel.press("F9")
    assert duel.turn == "Brute"
    assert duel.restart().store.settings.keys == {"next_turn": "F9"}
    assert key(duel, "next_turn") == "F9"


def test_a_clash_is_named_and_can_be_cancelled_taken_or_swapped(duel):
    change(duel, "next turn", "D")
    duel.sees("D is the key of “Damage”")
    duel.press("Esc")
    assert duel.store.settings.keys == {} and duel.dialog
    change(duel, "next turn", "D", "Return")
    duel.sees("“Damage” has no key")
    duel.click("Restore")
    assert (key(duel, "next_turn"), key(duel, "damage")) == ("N", "D")
    change(duel, "next turn", "D")
    duel.click("Swap")
    assert (key(duel, "next_turn"), key(duel, "damage")) == ("D", "N")
    duel.click("Restore")
    assert duel.store.settings.keys == {}


def test_restoring_all_can_be_undone_without_touching_the_campaign(duel):
    before = duel.state
    change(duel, "next turn", "F9")
    change(duel, "heal")
    duel.click("No key")
    duel.click("Restore all")
    assert duel.store.settings.keys == {}
    duel.press("Ctrl+Z")
    assert duel.store.settings.keys == {"next_turn": "F9", "heal": ""} and duel.state == before


def test_keys_that_typing_needs_are_refused_with_the_reason(duel):
    change(duel, "next turn")
    reasons = {"5": "dice", "=": "dice", "&": "dice", "Return": "answer", "Tab": "controls", "Ctrl+C": "edit"}
    for pressed, why in (reasons | {"Down": "lists", "Ctrl+Alt+Q": "types a letter"}).items():
        duel.press(pressed)
        assert why in duel.dialog.message.text()
    assert duel.store.settings.keys == {}


def test_bad_stored_keys_cost_nothing_else(duel):
    bad = {"attack": 7, "heal": "Hyper+Banana", "chi": "5", "roll": "A, B", "enter": "F3", "later": "F8"}
    keys = bad | {"damage": "f9", "effect": "F9"}
    duel.close()
    (duel.store.folders.config / "settings.json").write_text(json.dumps({"theme": "light", "keys": keys}))
    assert duel.restart().store.settings.theme == "light"
    ids = ("attack", "heal", "chi", "roll", "enter", "damage", "effect")
    assert [key(duel, id) for id in ids] == ["A", "H", "C", "R", "Enter", "F9", "E"]


def test_two_windows_keep_each_others_keys(duel):
    Store(duel.store.folders).remember(keys={"heal": "F8"})
    change(duel, "next turn", "F9")
    assert load_settings(duel.store.folders)[0].keys == {"heal": "F8", "next_turn": "F9"}


def test_a_letter_given_to_any_action_is_off_in_the_campaign_layout(duel):
    duel.window.commands.rebind({"history": "B"})
    duel.press("F4", "B")
    assert duel.dialog is None


def test_hints_follow(desk):
    desk.open(add(ASH)).window.commands.rebind({"initiative": "F9", "damage": "F8", "palette": "F3"})
    desk.settle()
    desk.sees("press F9 to start a fight", "F3 commands")
    desk.press("F3")
    assert "F8" in [each.key for each in desk.window.table.river.question.list.options]
    desk.press("Esc")
    desk.menu("Fight")
    menu = QApplication.activePopupWidget()
    assert "Damage…\tF8" in [each.text() for each in menu.actions()]
    menu.close()
    desk.window.commands.run("keys")
    assert "F8 12 Enter" in desk.dialog.findChild(TextPane).toPlainText()
    desk.window.commands.rebind({"initiative": ""})
    desk.settle()
    assert "D 12 Enter" in desk.dialog.findChild(TextPane).toPlainText()
    desk.sees("choose “Roll Initiative” in the menus", within=desk.window)


_KEY = re.compile(
    r"(?:Ctrl|Cmd|Alt|Shift)\+(?!Enter|Return)\S|\bF\d\d?\b"
    r"|\b(?:[Pp]ress(?:ing)?|with|[Hh]it|[Tt]ype|key) [A-Z]\b(?!, C, G)|\([A-Z]\)"
)
_NOT_HINTS = {"game_actions.py", "window_actions.py", "keymap.py"}
_LOCAL_KEYS = {"Ctrl+N", "Ctrl+PgUp", "Ctrl+PgDown", "F8"}  # Of one window or layout, and never changed.


def test_no_hint_names_a_key_that_can_be_changed():
    assert all(map(_KEY.search, ("press I to start", "Others (Ctrl+G)", "written with T during", "See F1")))
    root, found = Path(wotg_desktop.__file__).parent, []
    for path in (path for part in ("game", "models", "ui") for path in (root / part).rglob("*.py")):
        nodes = [] if path.name in _NOT_HINTS else list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = {node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings}
        found += [
            (path.name, text) for text in texts - _LOCAL_KEYS if isinstance(text, str) and _KEY.search(text)
        ]
    assert found == []
