import pytest
from PySide6.QtGui import QGuiApplication

from tests.support.cast import ASH, BRUTE, add, fight
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.rules.skills import Skill
from wotg_desktop.ui.river.results_table import ResultsTable


@pytest.fixture
def party(desk):
    return desk.open(add(ASH), add(ASH, "Birch"), add(BRUTE))


def painted(desk):
    """How many colours each row has: a row with words in it has many."""
    table = desk.find("Results", ResultsTable)
    rows = (table.grab(table.line(at).adjusted(8, 4, -8, -4)).toImage() for at in range(len(table.rows)))
    return [len({row.pixel(x, y) for x in range(row.width()) for y in range(row.height())}) for row in rows]


def test_a_check_for_the_party_stands_in_one_table(party):
    party.press("Shift+L", "R").type("dodge\n")
    party.sees("Ash, Rolls 3 dice, Called …")
    party.type("773\n").sees("Ash, Rolls 3 dice, Called 7 7 3")
    party.type("981\n").press("Shift+Return")
    party.sees("Ash, Dice 7 7 3, Total 27", "Birch, Dice 9 8 1, Total 19")
    assert len(painted(party)) == 3 and min(painted(party)) > 5


def test_the_summary_shows_when_the_fight_ends(party):
    for command in (*fight(ash=30, birch=20, brute=10), DealDamage(("brute",), 12)):
        party.store.do(command)
    party.click("End fight")
    party.sees("The fight is over", "one round", "Brute, Dealt 0, Taken 12")


def test_the_summary_offers_destiny_for_every_hero(party):
    for command in (*fight(ash=30, birch=20, brute=10), DealDamage(("brute",), 12)):
        party.store.do(command)
    party.click("End fight")
    party.click("Award Destiny")
    party.type("3\n")
    assert [party.who(name).sheet.destiny_left for name in ("Ash", "Birch", "Brute")] == [3, 3, 0]


def test_a_copied_check_says_what_it_was_against(party):
    party.store.select(["ash"])
    party.store.do(RollSkill("ash", Skill.ATHLETICS))
    party.press("V").type("20\n44\n").press("Return", "Ctrl+Shift+R")
    assert QGuiApplication.clipboard().text().splitlines()[1:] == [
        "2 dice: Athletics 1 + talent 1 · rolled 4 4 · two 4s = 24 · against 20",
        "Success by 4",
    ]


def test_a_waiting_check_is_named_by_its_skill(party):
    party.store.do(RollSkill("ash", Skill.ATHLETICS))
    party.type("44\n").store.do(RollSkill("birch", Skill.DODGE))
    party.sees("Ash’s Athletics roll is waiting")
