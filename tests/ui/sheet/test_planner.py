"""A player grows their character, and plays in a narrow window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from tests.support.table import hero
from wotg_desktop.game.campaign.roster import AddCharacter, EditSheet
from wotg_desktop.models.store import OWN_FILE
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.sheet import DestinyEntry, DiceMode, Trait
from wotg_desktop.rules.skills import Attribute, Skill

LI = hero(
    "Autumn Reed", destiny=(DestinyEntry(9),), dice=DiceMode.TOTALS, traits=(Trait("Virtues", "Loyalty", 2),)
)


@pytest.fixture
def desk(desk):
    return desk.open(AddCharacter(fresh(LI, "li")), solo=True, name=OWN_FILE)


def sheet(desk):
    return desk.state.characters["li"].sheet


def test_a_price_is_typed_once_and_a_wish_is_bought_with_one_click(desk):
    desk.click("Destiny")
    desk.sees("Stick attack, 3 → 4 dice · Moderate 20: 28% → 50%")
    desk.click("Buy Melee 3")
    desk.type("5\n")
    assert desk.find("Price of Dodge 3").text() == "5"
    desk.click("Wish for Dodge 3")
    desk.sees("Affordable now")
    desk.click("Buy Melee 3")
    desk.sees("1 more Destiny needed")
    assert (sheet(desk).rating(Skill.MELEE), sheet(desk).destiny_left) == (3, 4)
    desk.click("Add Destiny earned")
    desk.restart().press("Ctrl+Shift+L").sees("Affordable now")
    desk.press("Ctrl+T")
    assert desk.find("Price of skill 3").text() == "5"


def test_a_new_trait_and_a_new_technique_are_written_on_the_wish_list(desk):
    def wish(kind, which):
        desk.find("Sheet editor").reveal(desk.find(f"Wish for a new {kind}"))
        desk.click(f"Wish for a new {kind}")
        desk.choose(which)

    desk.press("Ctrl+Shift+L")
    wish("trait", "Advantages")
    desk.type("Quick").press("Tab").type("2").press("Tab", "Tab", "Tab").type("+5 initiative\n")
    desk.sees("Initiative · ")
    desk.click("Buy Quick 1")
    assert (str(sheet(desk).traits[-1].gives[0]), sheet(desk).wishes) == ("+5 Initiative", ())
    wish("technique", "New style")
    desk.type("Edge").press("Tab").type("3").press("Tab", "Tab", "Tab", "Tab").type("+10 strike\n")
    desk.click("Buy Edge")
    assert [(each.name, str(each.mechanics)) for each in sheet(desk).techniques] == [("Edge", "+10 Strike")]


def test_a_virtue_counts_its_deeds(desk):
    desk.click("Traits")
    desk.click("Add a Deed to Loyalty")
    desk.sees("1 Deed")


def test_enter_in_a_rating_moves_on_and_a_stepper_at_its_end_says_why(desk):
    desk.press("Ctrl+E").find("Might").setFocus()
    QApplication.focusWidget().selectAll()
    desk.type("4\n1\n")
    assert (sheet(desk).attribute(Attribute.MIGHT), sheet(desk).rating(Skill.ATHLETICS)) == (4, 1)
    desk.click("Gear")
    desk.click("Raise Armour penalty")
    desk.sees("press − for more of one")


def test_a_style_rises_to_its_technique_and_a_cost_out_of_reach_is_warned_of(desk):
    desk.press("Ctrl+Shift+K").click("+ Style")
    desk.press("Ctrl+N").type("Peak").press("Tab").find("Level").setFocus()
    QApplication.focusWidget().selectAll()
    desk.type("4\n").find("Cost").setFocus()
    QApplication.focusWidget().selectAll()
    desk.type("4 jade\n").sees("Even full chi cannot pay for Peak")
    assert sheet(desk).styles[0].level == 4


def test_a_second_character_has_their_own_title_and_no_last_hit(desk):
    desk.type("a30\n28\n12\n").sees("Hit by 2")
    desk.store.do(AddCharacter(fresh(hero("Bao"))))
    assert desk.window.windowTitle().startswith("Bao") and "Hit by 2" not in desk.text(
        desk.window.table.river.roll
    )


@pytest.mark.parametrize("width", [420, 683])
def test_in_one_column_health_chi_and_the_line_stay_in_view(desk, width):
    window = desk.window
    window.resize(683, 720)
    desk.settle()
    window.resize(width, 720)
    desk.settle()
    line_at = desk.line.mapTo(window, QPoint())
    for keys in ("", "a", "30\n", "28\n", "12\n"):
        desk.type(keys)
        for each in (desk.line.field, desk.find("Health"), desk.find("Silver chi"), desk.find("Aura")):
            assert each.visibleRegion().boundingRect() == each.rect()
            assert window.rect().contains(QRect(each.mapTo(window, QPoint()), each.size()))
    assert window.width() == width and desk.line.mapTo(window, QPoint()) == line_at
    desk.press("Ctrl+C")
    assert (
        QGuiApplication.clipboard().text()
        == "Autumn Reed rolls Melee to attack: 30 against the foe on 28: Hit by 2, 12 damage before armour"
    )
    desk.click("Log")
    assert not window.table.sheet.isVisible() and window.table.river.log.isVisible()
    window.resize(1366, 700)
    desk.settle()
    assert window.table.sheet.isVisible() and window.table.river.log.isVisible()


def test_enter_moves_on_from_a_name_and_stays_in_a_price(desk):
    desk.press("Ctrl+Shift+N").type("Wei\n4\n")
    assert desk.who("Wei").sheet.attribute("might") == 4
    desk.press("Esc", "Ctrl+Shift+L")
    (price := desk.find("Price of Might 5")).setFocus()
    assert desk.type("9\n").window.focusWidget() is price


def test_enter_never_selects_words_that_are_already_there(desk):
    desk.store.do(EditSheet("li", replace(sheet(desk), notes="Born on a barge")))
    desk.press("Ctrl+E").click("Story")
    desk.click("Add advantage")
    desk.type("Sea legs\n2\nAfloat").press("Tab").type("+5 Dodge\nx").press("Tab")
    assert sheet(desk).notes == "Born on a barge"


def test_the_dodge_key_answers_the_attack_that_is_open(desk):
    desk.press("Shift+P").type("v48\n").press("Shift+D")
    assert [(each.called, each.roll.skill) for each in desk.state.pending] == [(48, "dodge")]
