"""A double click or a held key does one thing, and steppers stay fast."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.cast import ASH, BRUTE, add
from tests.support.dialogs import box, rows
from wotg_desktop.game.campaign.play_sessions import StartSession
from wotg_desktop.game.character.vitals import SetRiver
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.ui.players.players_screen import PlayersScreen
from wotg_desktop.ui.widgets.button import Button
from wotg_desktop.ui.window.status_line import StatusLine

CLIMBER = replace(ASH, skills={Skill.CLIMB: 5})


def steps_taken(desk, deed, *arguments):
    before = desk.store.session.cursor
    deed(*arguments)
    return desk.store.session.cursor - before


@pytest.mark.parametrize("button", ["End fight", "Next turn"])
def test_a_double_click_in_the_combat_panel_is_one_step(desk, button):
    assert steps_taken(desk.demo(), desk.double_click, button) == 1


def test_two_clicks_that_are_not_a_double_click_both_count(desk):
    button = desk.demo().find("Next turn")
    assert steps_taken(desk, desk.double_click_at, button, QPoint(9, 9), 450) == 2


def test_a_double_click_on_roll_stops_at_the_river(desk):
    desk.demo().type("rclimb\n")
    desk.double_click("Roll", within=desk.window.table.river.line)
    assert desk.state.task.roll.rolled


def test_a_double_click_moves_a_play_session_on_by_one_stage(desk):
    desk.open(add(ASH), StartSession()).press("Ctrl+J")
    desk.double_click("End session 1")
    assert desk.state.session_number == 1
    desk.double_click("Award and end")
    assert (desk.state.session_number, len(desk.state.sessions)) == (0, 1)


def test_a_double_click_deletes_one_from_the_library(desk):
    desk.open().press("Ctrl+B")
    before = rows(desk, "Library")
    desk.double_click("Delete")
    assert rows(desk, "Library") == before[1:]


def test_the_picker_that_appears_under_a_double_click_is_not_answered(desk):
    river = desk.demo().window.table.river
    chip = desk.find("Roll a skill", within=river.roll)
    desk.double_click_at(chip, QPoint(20, chip.height() - 2))
    assert river.line.question
    assert desk.state.task is None


def test_a_double_click_on_an_option_does_not_answer_the_next_question(desk):
    desk.demo().press("Ctrl+K")
    desk.type("roll a skill")
    desk.double_click("Roll a skill")
    assert desk.window.table.river.line.question
    assert desk.state.task is None


def test_a_double_click_on_a_chip_is_one_step(desk):
    desk.open(add(CLIMBER)).type("rclimb\n")
    assert steps_taken(desk, desk.double_click, "Style") == 1


def test_a_double_click_on_the_plays_folds_them_once(desk):
    desk.open(add(CLIMBER), SetRiver("ash", (2, 5))).type("rclimb\n55997\n")
    plays = desk.window.table.river.roll.plays
    unfolded = bool(plays.plays)
    desk.double_click_at(plays, plays.line(0).center())
    assert bool(plays.plays) != unfolded


def test_a_double_click_on_a_skill_starts_one_roll(desk):
    desk.open(add(CLIMBER))
    assert steps_taken(desk, desk.double_click, "Roll Climb", desk.window.table.sheet) == 1


def test_a_double_click_removes_one_weapon(desk):
    desk.open(add(replace(ASH, weapons=(Weapon("Axe"), Weapon("Bow"), Weapon("Club")))))
    desk.window.table.sheet.edit("gear")
    desk.settle()
    desk.double_click("Remove Axe")
    assert [each.name for each in desk.who("Ash").sheet.weapons] == ["Bow", "Club"]


def test_steppers_take_both_clicks(desk):
    desk.open(add(ASH)).press("Ctrl+E")
    assert steps_taken(desk, desk.double_click, "Raise Might") == 2
    assert (
        steps_taken(desk, desk.double_click_at, desk.window.findChild(StatusLine)._undo, QPoint(9, 9)) == -2
    )
    desk.press("Ctrl+B")
    desk.double_click("Copies: one more")
    assert box(desk, "Copies").text() == "3"


def test_the_keypad_takes_both_clicks(desk):
    desk.demo().press("D")
    desk.double_click("1")
    assert desk.line.field.text() == "11"


def test_a_chi_pip_is_spent_twice_but_never_spent_and_regained(desk):
    desk.open(add(replace(ASH, attributes=dict.fromkeys(ASH.attributes, 5))), solo=True)
    spend = desk.find("Spend Jade chi")
    desk.double_click_at(spend, QPoint(3, 5))
    assert desk.who("Ash").chi[Colour.JADE] == 3
    desk.double_click_at(spend, QPoint(spend.width() - 3, 5))
    assert desk.who("Ash").chi[Colour.JADE] == 2


def test_a_double_click_still_selects_a_word_and_opens_a_fighters_menu(desk):
    desk.demo().press("T")
    desk.type("one two")
    field = desk.line.field
    desk.double_click_at(field, QPoint(14, field.height() // 2))
    assert field.selectedText() == "one"
    desk.press("Esc")
    desk.double_click(desk.order[1], within=desk.window.table.combat)
    assert QApplication.activePopupWidget().close()


def test_held_enter_adds_one_foe_from_the_library(desk):
    desk.open().press("Ctrl+B")
    desk.hold("Return")
    assert len(desk.state.characters) == 1


def test_held_enter_takes_one_step_of_an_attack_and_quick_presses_take_more(desk):
    desk.demo().type("a\n")
    assert steps_taken(desk, desk.hold, "Return") == 1
    assert steps_taken(desk, lambda: [desk.hold("Return", 0) for _ in range(2)]) == 2


@pytest.mark.parametrize(("gap", "steps"), [(0, 1), (30, 2)])
def test_a_repeat_that_qt_did_not_mark_is_told_by_its_time(desk, gap, steps):
    def send():
        press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
        for kind, time in ((press, 1000), (release, 1500), (press, 1500 + gap), (release, 1600)):
            event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
            event.setTimestamp(time)
            QApplication.sendEvent(desk.window.windowHandle(), event)

    desk.demo().type("a\n")
    assert steps_taken(desk, send) == steps


def test_held_space_spends_one_chi(desk):
    desk.open(add(ASH)).find("Spend Jade chi").setFocus()
    assert steps_taken(desk, desk.hold, "Space") == 1


def test_a_held_letter_does_not_answer_the_question_that_it_opened(desk):
    assert steps_taken(desk.demo(), desk.hold, "C") == 0
    assert desk.line.field.text() == ""


def test_held_escape_closes_the_list_and_keeps_the_roll(desk):
    desk.open(add(CLIMBER)).type("rclimb\nm")
    desk.hold("Esc")
    assert desk.state.task
    assert not desk.window.table.river.line.question


def test_held_keys_still_repeat_in_text(desk):
    desk.demo().press("T")
    desk.hold("X", 2)
    desk.hold("Space", 2)
    desk.hold("Backspace", 1)
    assert desk.line.field.text() == "xxx "


def places(table, zone):
    """The face of each die by where it lies on the screen."""
    spots = (each for each in table.spots if each.zone == zone)
    return {table.mapToGlobal(each.rect.center()).toTuple(): each.die.face for each in spots}


@pytest.mark.parametrize(
    ("river", "zone", "face", "button"),
    [
        ((), "roll", 5, Qt.MouseButton.LeftButton),
        ((), "roll", 9, Qt.MouseButton.LeftButton),
        ((5, 9), "river", 5, Qt.MouseButton.LeftButton),
        ((5, 9), "river", 9, Qt.MouseButton.LeftButton),
        ((5, 9), "river", 5, Qt.MouseButton.RightButton),
    ],
)
def test_no_die_slides_under_the_pointer(desk, river, zone, face, button):
    desk.open(add(CLIMBER), SetRiver("ash", river)).type("rclimb\n55997\n")
    table = desk.window.table.river.roll.dice
    before, point = places(table, zone), desk.die(zone, face)
    del before[table.mapToGlobal(point).toTuple()]
    assert steps_taken(desk, desk.click_at, table, point, button) == 1
    assert {place: face for place, face in places(table, zone).items() if face} == before
    assert steps_taken(desk, desk.click_at, table, point, button) == 0


def test_the_dice_close_up_when_the_pointer_leaves(desk):
    desk.open(add(CLIMBER)).type("rclimb\n55997\n")
    table = desk.window.table.river.roll.dice
    desk.click_at(table, desk.die("roll", 9))
    QApplication.sendEvent(table, QEvent(QEvent.Type.Leave))
    assert [face for _, face in sorted(places(table, "roll").items())] == [5, 5, 9, 7]


def test_fight_keys_work_on_the_players_screen(desk):
    desk.demo().press("F7")
    screen, turn = desk.window.findChild(PlayersScreen), desk.turn

    def press(*keys):
        for key in keys:
            desk.activate(screen)
            QTest.keyClick(screen.windowHandle(), key)
            desk.settle()

    press("n")
    assert desk.turn != turn
    press(*"rclimb", Qt.Key.Key_Return, *"=34", Qt.Key.Key_Return)
    assert (desk.state.last.total, desk.state.task) == (34, None)
    turn = desk.turn
    press("n")
    assert desk.turn != turn
    QTest.keyClick(screen.windowHandle(), Qt.Key.Key_F7)
    desk.settle()
    assert desk.window.findChild(PlayersScreen) is None


def test_a_press_that_was_never_released_does_not_decide_what_enter_does(desk):
    desk.open(add(ASH), add(BRUTE))
    spot = desk.find("Roll Athletics")
    QTest.mousePress(spot, Qt.MouseButton.RightButton)  # A menu takes its release.
    desk.store.select(["brute"])
    desk.settle()
    spot.setFocus()
    desk.press("Return")
    assert desk.state.task.who == "brute"


def test_a_fault_in_a_buttons_action_reaches_the_error_handler(desk, qtbot):
    button = Button("Divide", lambda: 1 / 0, desk.window)
    with qtbot.captureExceptions() as caught:
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]
