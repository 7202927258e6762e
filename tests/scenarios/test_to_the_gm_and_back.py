"""A character's file goes from a player to the GM and back, through the real window."""

from tests.support.full_hero import YUELAN
from tests.support.sheet_folk import cast
from wotg_desktop.rules.skills import Skill

NAME = YUELAN.name


def export(desk, path):
    desk.menu("Character", "Export")
    desk.choose_file(path)


def bring(desk, path):
    desk.menu("Character", "Import")
    desk.choose_file(path)


def test_the_evening_comes_home_and_a_skill_bought_meanwhile_goes_back(desk, tmp_path):
    own = desk.open(*cast(YUELAN), solo=True, name="Mine").store.campaign.path
    export(desk, tmp_path / "1.json")
    desk.press("Ctrl+Shift+L").click("Buy Dodge")
    desk.type("4").click("Buy Dodge")
    desk.press("Esc")
    desk.type("cj\n")

    table = desk.open(name="Table").store.campaign.path
    bring(desk, tmp_path / "1.json")
    desk.press("Return")
    desk.type("d22\n")
    desk.press("Shift+J")
    desk.type("\nemaiming (arm\n")
    desk.menu("Character", "Award Destiny")
    desk.type("3 the duel\n")
    export(desk, tmp_path / "2.json")

    desk.restart(own)
    bring(desk, tmp_path / "2.json")
    desk.sees("7 differences", "Changed here", "Changed in the file")
    desk.click("Maimed arm: mine")
    desk.find("Jade chi: mine").setFocus()
    desk.press("Right", "Space")
    desk.click("Update")
    hero = desk.who(NAME)
    assert (hero.vitals.damage, hero.vitals.xia_joss, hero.vitals.effects) == (22, 1, ())
    assert (hero.chi["jade"], hero.sheet.rating(Skill.DODGE), hero.sheet.destiny_left) == (2, 4, 12)
    export(desk, tmp_path / "3.json")

    desk.restart(table)
    desk.press("Esc")
    desk.type("d5\n")
    bring(desk, tmp_path / "3.json")
    desk.press("Return")
    hero = desk.who(NAME)
    assert (hero.vitals.damage, hero.sheet.rating(Skill.DODGE), hero.sheet.destiny_left) == (27, 4, 12)
    desk.press("Ctrl+Z")
    assert desk.who(NAME).sheet.rating(Skill.DODGE) == 3
