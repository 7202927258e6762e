from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt

from tests.support.cast import ASH, BRUTE, add, fight
from wotg_desktop.game.campaign.scenes import SetTableRules
from wotg_desktop.game.character.vitals import Adjust, SetRiver
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.table_rules import TableRules

FIVE_DICE = replace(ASH, skills={Skill.CLIMB: 5})


def rolled(desk, *more):
    """The worked example: River 2 5, and a roll of 5 5 9 9 7."""
    desk.open(add(FIVE_DICE), SetRiver("ash", (2, 5)), *more).type("rclimb\n55997\n")
    return desk.window.table.river.roll.dice


def test_wash_float_and_flow_by_key(desk):
    rolled(desk)
    desk.type("w2f9l5")
    desk.sees("Wash 2 · Float 9 · Flow 5", "three 5s = 35, Divine", "Take 35")
    assert desk.who("Ash").vitals.river == (2, 5)  # Only a preview so far.
    desk.press("Return")
    assert desk.who("Ash").vitals.river == (9,)


def test_by_click_and_each_move_can_be_clicked_back(desk):
    table = rolled(desk)
    desk.click_at(table, desk.die("river", 2), Qt.MouseButton.RightButton)
    desk.click_at(table, desk.die("roll", 9))
    desk.click_at(table, desk.die("river", 5))
    desk.sees("Take 35")
    desk.click_at(table, desk.die("river", 9))
    desk.click_at(table, desk.die("washed", 2))
    assert table.view.play == "Flow 5"


def test_by_drag(desk):
    table = rolled(desk)
    for face in (2, 5):
        desk.drag(table, desk.die("river", face), QPoint(10, table.height() + 40))
    for _ in range(2):
        desk.drag(table, desk.die("roll", 9), QPoint(60, table.height() - 10))
    desk.sees("Wash 2 5 · Float 9 9", "Take 25")


def test_an_illegal_move_is_explained_and_changes_nothing(desk):
    table, steps = rolled(desk), desk.store.session.head
    desk.click_at(table, desk.die("roll", 9))
    desk.sees("The River has no free slot")
    desk.type("f7")
    desk.sees("The 7 was not rolled as a set")
    assert desk.store.session.head == steps


def test_any_set_can_be_taken(desk):
    rolled(desk)
    desk.type("s5")
    desk.sees("two 5s", "Take 25")


def test_a_die_bought_after_the_river_is_rolled_alone_and_closes_it(desk):
    rolled(desk, Adjust(("ash",), "xia", 1))
    desk.type("l5x")
    desk.sees("Type the added 1 die")
    desk.type("5\n")
    desk.sees("Take 45")
    desk.type("f9")
    desk.sees("The River is done")


def test_a_wrong_count_of_dice_is_queried_once(desk):
    desk.open(add(FIVE_DICE)).type("rclimb\n344\n")
    desk.sees("That is 3 dice, and the pool is 5", "Enter again")
    desk.press("Return")
    desk.sees("Take 24")


def test_several_difficulties_and_a_style_roll(desk):
    desk.open(add(FIVE_DICE)).type("rclimb\nvmod\nv27\n55123\n\n")
    desk.sees("25 against 20 (success) and 27 (failure), failure")
    desk.store.do(SetRiver(desk.store.actor.id, (5,)))
    desk.type("rclimb\ny55123\nf5")
    desk.sees("Nothing can be floated from a style")
    desk.press("Esc", "Return")
    desk.sees("for style: 25, impressive")


def test_odds_show_before_a_roll_and_table_rules_turn_them_off(desk):
    desk.open(add(FIVE_DICE)).type("rclimb\n")
    desk.sees("Simple 15 >99%, Everyday 18 93%, Moderate 20 70%, Hard 30 9%, Legendary 40 <1%")
    desk.type("vmod\n")
    desk.sees("Success 70%, Critical 9%", "85% with one more die, 50% with one fewer")
    desk.store.do(SetTableRules(TableRules(odds=False, advisor=False)))
    assert "%" not in desk.text(desk.window.table.river)
    desk.type("55997\n")
    assert "River plays" not in desk.text()


def test_the_best_defence_is_the_default_and_each_shows_its_chance(desk):
    desk.open(add(ASH), add(BRUTE), *fight(ash=30, brute=20)).type("a\n=24\n")
    desk.sees("Dodge 5%, Parry (Fight) 50%")
    assert desk.find("Parry (Fight)").accessibleDescription().startswith("On")


def test_the_advisor_starts_folded_for_heroes_and_stays_as_it_is_left(desk):
    rolled(desk)
    plays = desk.window.table.river.roll.plays
    assert plays.accessibleDescription() == "Folded, with a better total"
    desk.click_at(plays, plays.line(0).center())
    desk.restart()
    plays = desk.window.table.river.roll.plays
    desk.sees("Total 35")
    desk.click_at(plays, plays.line(1).center())
    desk.sees("Ash rolls Climb: 35")
    assert desk.who("Ash").vitals.river == (9,)


def test_arrows_preview_the_plays_and_one_key_takes_the_best(desk):
    rolled(desk)
    desk.press("Shift+F", "Down")
    desk.sees("Take 35")
    desk.press("Ctrl+Z", "P")
    desk.sees("Ash rolls Climb: 35")


def test_undoing_a_roll_shows_the_same_app_dice_until_they_are_rolled_afresh(desk):
    desk.open(add(FIVE_DICE, dice=DiceMode.APP)).type("rclimb\n\n")
    first = desk.state.task.roll.rolled
    desk.press("Ctrl+Z", "Return")
    assert desk.state.task.roll.rolled == first
    desk.press("Q")
    assert desk.state.task.roll.rolled != first


def test_escape_closes_a_picker_then_abandons_the_roll_and_undo_brings_it_back(desk):
    rolled(desk)
    desk.press("M", "Esc")
    desk.sees("Take 29")
    desk.press("Esc")
    assert desk.state.task is None
    desk.press("Ctrl+Z")
    desk.sees("Take 29")


def test_a_question_leaves_the_newest_lines_of_the_log_in_sight(desk):
    river = desk.demo().window.table.river
    before = river.log.geometry()
    desk.press("C")
    assert 50 < river.log.geometry().bottom() < river.question.y()
    desk.press("Esc")
    assert river.log.geometry() == before
