"""A player alone with their character, while the GM runs the fight on paper."""

from PySide6.QtWidgets import QApplication

from tests.support.cast import ASH, KUNG_FU, TOTALS, add
from tests.support.table import knowing, technique
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill


def test_an_evening_of_skill_rolls_a_fight_and_destiny(desk):
    desk.open(add(ASH, styles=KUNG_FU, armour=Armour("Padded coat", 5)), solo=True)
    assert desk.window.table.combat is None

    desk.type("rathl\n00\n\n18\n")
    desk.sees("20 against 18, success", "Ash gains 1 Xia Joss")
    desk.type("rdodge\n886\nf8\n")
    desk.click("Failure")
    assert desk.who("Ash").vitals.river == (8,)

    desk.click("Initiative", within=desk.find("Take a hit").parent())
    desk.type("421\n\n")
    desk.sees("Round 1", "Initiative 19")

    desk.click("Attack")
    desk.type("kkeen\n8831\nl8\n")
    desk.sees("The attack is 53")
    desk.type("40\n")
    desk.sees("3 dice")
    desk.type("559\n\n")
    desk.sees("Ash deals 30 damage")
    desk.click("Disarming")

    desk.press("Shift+P")
    desk.type("6612\n\n41\n27\n")
    desk.sees("faces 22 damage")
    desk.type("34\n")
    assert desk.who("Ash").vitals.damage == 15
    desk.press("Shift+D")
    desk.type("999\n\n")
    desk.click("It missed")
    desk.click("Defend")
    desk.type("25")
    desk.click("Dodge against 25")
    desk.type("888\n\n")
    desk.sees("The foe misses Ash, 25 against 38")
    desk.click("Take a hit")
    desk.type("9\n")
    assert desk.who("Ash").vitals.damage == 19  # No Aura is left to soak with.
    desk.type("h2\nedisor\n")
    desk.sees("Disoriented · 2 rd")

    desk.press("I")
    desk.sees("End round 1, then roll")
    desk.type("\n=30\n")
    ash = desk.who("Ash")
    assert (ash.chi[Colour.JADE], ash.chi[Colour.CRIMSON], ash.vitals.aura) == (2, 2, 2)
    desk.sees("Round 2", "Disoriented · 1 rd")
    desk.click("Chi")
    desk.click("Recover")
    desk.type("=18\n")
    desk.click("Crimson")
    desk.click("End scene")
    ash = desk.who("Ash")
    assert (ash.vitals.damage, ash.vitals.xia_joss, ash.vitals.effects, ash.chi[Colour.JADE]) == (
        17,
        1,
        (),
        3,
    )

    desk.menu("Character", "Award Destiny")
    desk.type("8\n")
    desk.menu("Character", "Plan and spend Destiny")
    desk.click("Buy Melee 4")
    desk.type("9").click("Buy Melee 4")
    desk.sees("Ash has 8 Destiny to spend, not 9")
    desk.find("Price of Melee 4").setFocus()
    desk.press("Ctrl+A").type("6").click("Buy Melee 4")
    desk.restart()
    sheet = desk.who("Ash").sheet
    assert (sheet.rating(Skill.MELEE), sheet.destiny_left, desk.window.table.combat) == (4, 2, None)


def test_an_attack_that_a_defence_interrupts_is_still_copied_whole(desk):
    desk.open(add(ASH, dice=DiceMode.TOTALS), solo=True).type("a36\n30\n")
    desk.press("Shift+V").type("18\n39\n").type("29\n").press("Ctrl+C")
    assert ": 36 against the foe on 30: Hit by 6, 29 damage" in QApplication.clipboard().text()


def test_the_gm_is_told_of_a_hit_that_ignores_armour_and_it_serves_once(desk):
    styles = knowing(technique("Flood", "Ignores armour"))
    desk.open(add(ASH, styles=styles, **TOTALS), solo=True).type("kflood\na36\n30\n29\n").press("Ctrl+C")
    assert "Hit by 6 · Ignores all armour, 29 damage" in QApplication.clipboard().text()
    assert desk.who("Ash").vitals.boosts == ()
