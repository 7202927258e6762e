from tests.support.dialogs import AWKWARD, add, box, fill, rows
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.skills import Skill

BURNING = SetConditions((Condition("Burning", damage=3),))


def test_a_condition_is_written_by_key_and_put_on_someone(desk):
    desk.open(add("Wen")).menu("Campaign", "Conditions")
    for text in (AWKWARD, "-5 dodge", "2", "1", "3"):
        desk.type(text)
        desk.press("Tab")
    desk.sees("−5 Dodge · 2 damage each round · 1 colour not regained · for 3 rounds")
    desk.click("Lasts beyond")
    desk.click("Put on Wen")
    made = Condition(AWKWARD, "", {Skill.DODGE: -5}, 1, 2, 3, True)
    assert desk.state.conditions == (made,)
    assert desk.who("Wen").vitals.effects[0].condition == made


def test_refused_text_survives_closing(desk):
    desk.open(BURNING).menu("Campaign", "Conditions")
    fill(desk, "Modifiers", "-5 luck")
    desk.press("Esc")
    desk.menu("Campaign", "Conditions")
    assert box(desk, "Modifiers").text() == "-5 luck"
    desk.sees("Not saved yet", "“luck” is not a skill")


def test_a_namesake_is_refused_and_overwrites_nothing(desk):
    desk.open(BURNING).menu("Campaign", "Conditions")
    desk.click("New condition")
    desk.type("Burning\n")
    desk.sees("cannot share a name")
    assert desk.state.conditions == BURNING.conditions


def test_deleting_is_undone(desk):
    desk.open(BURNING).menu("Campaign", "Conditions")
    desk.click("Delete")
    assert desk.state.conditions == ()
    desk.press("Ctrl+Z")
    assert "Burning" in rows(desk, "Conditions")


def test_typing_never_lands_in_another_campaign(desk):
    first = desk.open().store.session.path
    desk.menu("Campaign", "Conditions")
    desk.type("Frostbite")
    desk.open(name="Other")
    assert desk.state.conditions == ()
    desk.window.open_path(first)
    desk.menu("Campaign", "Conditions")
    assert box(desk, "Name").text() == "Frostbite"
