"""A character's file goes from a player to the GM and back, through the real window."""

from msgspec.structs import replace

from tests.support.cast import ASH, add
from tests.support.full_hero import YUELAN
from tests.support.sheet_folk import cast
from wotg_desktop.game.campaign.reimport import UpdateCharacter, as_received
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.sheet import Buying, Purchase, Sheet
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.updates.differences import differences
from wotg_desktop.text.sheets import read_sheet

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


def test_copies_that_only_share_a_name_have_no_past_in_common():
    pasted = replace(as_received(read_sheet("Name: Mei\nMight 4\nMelee 3").character), id="players")
    blank = replace(fresh(Sheet("Mei")), id="gms")
    for here, incoming, player in ((blank, pasted, False), (pasted, blank, True)):
        found = [
            each
            for each in differences(here, incoming, player=player)
            if each.key.field in ("attributes", "skills")
        ]
        assert [(each.changed, each.take) for each in found] == [("unknown", not player)] * 2


def test_a_name_only_hero_keeps_what_was_played_and_takes_the_rest_from_the_file(desk):
    desk.open(add(Sheet("Mei"))).type("d9\n")
    incoming = read_sheet("Name: Mei\nSpeed 4\nMelee 3\nXia Joss 2\nDamage taken: 14").character
    desk.store.do(UpdateCharacter(desk.who("Mei").id, replace(incoming, id="players")))
    mei = desk.who("Mei")
    assert (mei.vitals.damage, mei.vitals.xia_joss, mei.chi["crimson"]) == (9, 2, 4)


def test_pasted_text_takes_no_wish_away():
    wishing = fresh(replace(ASH, wishes=(Purchase(Buying.SKILL, 4, "melee"),)), "ash")
    assert differences(wishing, fresh(ASH), player=False) == []
