"""A villain's style is pasted from a wiki and played for three rounds. Only dice are typed.

Every number was worked by hand. Ash and Birch have Melee 4 dice, Dodge 3, a sword of +10 Strike and
+5 damage, and no Aura. Brute has Fight 4, Dodge 2, a club of +5 Strike and +10 damage, and 5 armour.
"""

from PySide6.QtWidgets import QApplication

from tests.support.cast import ASH, BRUTE, TOTALS, add, fight, foes
from tests.support.table import hero, knowing, technique
from wotg_desktop.game.character.techniques import EndBoost, UseTechnique
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.skills import Colour, Skill

STYLE = """== Nine Venoms Centipede Fist (Crimson, Rare) ==
* '''Level 1: Coiled Stance''' (2 Crimson) - While you hold it you get +10 to Dodge. Channel - 2 Gold
* '''Level 2: Sting in the Tail''' - When a foe misses you in melee, you may counter-attack.
* '''Level 3: Green Venom Palm''' (2 Jade) - If it hits, poisons for 4 damage a round for 2 rounds.
* '''Level 3: Drink the Marrow''' (1 Silver) - On a succesful hit, the target loses 2 points of Jade chi.
* '''Level 4: Twist of Ill Fate''' (1 White) - After rolling, change one of your dice to any number you like.
* '''Level 5: Ten Thousand Legs''' (3 Jade) - Strike all enemies within 5 yards, with +5 dammage.
"""


def roll(desk, faces, total):
    desk.type(f"{faces}\n")
    if (task := desk.state.task) and task.roll and task.roll.rolled:
        desk.click(f"Take {total}", within=desk.window.table.river)
    else:
        desk.sees(f"total {total}")


def initiative(desk):
    for called in ("brute 9 9", "ash 8 2 1", "birch 3 2 1"):
        desk.type(f"{called}\n")
        if desk.state.task:
            desk.press("Return")
    assert desk.order == ["Brute", "Ash", "Birch"]


def stands(desk, name, *words):
    assert all(each in desk.row(name) for each in words), desk.row(name)


def test_a_villain_plays_a_whole_style_with_no_number_set_by_hand(desk):
    chi = dict.fromkeys(Colour, 6)
    desk.open(add(ASH, aura=0), add(ASH, "Birch", aura=0), add(BRUTE, aura=0, chi_maxima=chi))
    desk.click("Brute")
    QApplication.clipboard().setText(STYLE)
    desk.menu("Character", "Paste a style")
    desk.click("Yes to all")
    desk.click("Add to Brute")

    # Round 1: the stance, poison, and a Reply to a miss.
    desk.press("I")
    initiative(desk)
    desk.type("kcoiled\naash\nkgreen\n")
    roll(desk, "5551", 35 + 5)
    roll(desk, "4431", 24 + 10)
    roll(desk, "72", 17 + 10)
    desk.click("Carry on")
    stands(desk, "Ash", "48/75", "Poison")
    desk.type("nnabrute\n")
    roll(desk, "3321", 23 + 10)
    desk.click("Dodge", within=desk.window.table.river)
    roll(desk, "44", 24 + 10)
    desk.click("Reply with Sting in the Tail")
    roll(desk, "6621", 26 + 5)
    roll(desk, "9876", 19 + 10)
    roll(desk, "3", 13 + 10)
    desk.click("Carry on")
    stands(desk, "Birch", "52/75")
    stands(desk, "Brute", "Jade 4, Crimson 2, Gold 6", "Coiled Stance")
    desk.press("N")
    desk.click("Keep it up")
    stands(desk, "Ash", "Wounded · 44/75", "Poison")
    stands(desk, "Brute", "Jade 5, Crimson 3, Gold 4", "Coiled Stance")

    # Round 2: a changed die turns a miss into a hit that drains chi.
    initiative(desk)
    desk.type("abirch\nkdrink\n8831\n")
    desk.sees("Take 33")
    desk.type("ktwist\n")
    desk.click("Turn a 1 into an 8")
    desk.click(f"Take {38 + 5}")
    roll(desk, "7721", 27 + 10)
    roll(desk, "21", 12 + 10)
    desk.click("Carry on")
    stands(desk, "Birch", "Battered · 30/75", "Jade 1,")
    desk.type("nabrute\n")
    roll(desk, "9921", 29 + 10 - 5)
    desk.click("Dodge", within=desk.window.table.river)
    roll(desk, "55", 25 + 10)
    desk.click("Pass")
    desk.type("nn\n")
    assert "40/75" in desk.row("Ash") and "Poison" not in desk.row("Ash")
    stands(desk, "Brute", "Jade 6, Crimson 4, Gold 3, White 6, Silver 6", "Coiled Stance")

    # Round 3: one roll against everyone. Birch defends first, and both are at −5 for wounds.
    initiative(desk)
    desk.type("kten\n")
    desk.press("Return")
    roll(desk, "9992", 39 + 5)
    roll(desk, "8881", 38 + 10 - 5)
    roll(desk, "4", 14 + 10 + 5)
    desk.click("Carry on")
    roll(desk, "9999", 49 + 10 - 5)
    stands(desk, "Ash", "40/75")
    stands(desk, "Birch", "Broken · 1/75", "Jade 2,")
    desk.type("nnn")
    desk.click("Let it end")
    stands(desk, "Brute", "75/75", "Jade 4, Crimson 5, Gold 4")
    assert "Coiled Stance" not in desk.row("Brute")


def test_a_foe_from_one_line_can_use_a_pasted_style_and_is_told_what_is_too_dear(desk):
    desk.open(add(ASH), foes("Madame Xie 6d hp20")).click("Madame Xie")
    QApplication.clipboard().setText(STYLE)
    desk.press("Ctrl+V")
    desk.click("Yes to all")
    desk.click("Add to Madame Xie")
    desk.type("kcoiled\n")
    xie = desk.who("Madame Xie")
    assert ([each.name for each in xie.vitals.boosts], xie.sheet.aura) == (["Coiled Stance"], 0)
    desk.press("Ctrl+E").click("Kung fu", within=desk.window.sheet)
    desk.sees("Even full chi cannot pay for Ten Thousand Legs.")
    desk.click("Skills", within=desk.window.sheet)
    desk.click("Raise Dodge")
    assert dice_in(desk.who("Madame Xie").sheet.skill_pool(Skill.DODGE)) == 7


def test_an_allys_row_follows_a_gift_as_it_starts_and_ends(desk):
    styles = knowing(technique("Drum", "You and your allies gain +10 Strike. Lasts 2 rounds"))
    desk.open(add(ASH, styles=styles), add(hero("Bo")), add(BRUTE), *fight(ash=30, bo=25, brute=20))
    assert "Drum" not in desk.row("Bo")
    desk.type("kdrum\n")
    assert "Drum · 2 rd" in desk.row("Bo")
    desk.click("Bo", within=desk.window.table.combat)
    assert "Drum" in desk.text(desk.window.table.sheet)
    desk.store.dispatch(EndBoost("ash", "Drum"))
    assert "Drum" not in desk.row("Bo") + desk.text(desk.window.table.sheet)


def test_words_poison_nobody_and_the_poison_waits_for_a_blow_and_runs_its_own_time(desk):
    text = "On a hit the target is poisoned, taking 3 damage each round. Lasts 3 rounds."
    styles = knowing(technique("Viper", text))
    people = add(ASH, styles=styles, **TOTALS), add(BRUTE, **TOTALS)
    desk.open(*people, *fight(ash=30, brute=20), UseTechnique("ash", "Viper"))
    desk.press("Shift+A").type("pers\nbrute\n30\n28\n")
    assert not desk.state.task and desk.who("Brute").vitals.effects == ()
    desk.type("abrute 30v28d12s0\n")
    assert [(each.rules.name, each.rounds) for each in desk.who("Brute").vitals.effects] == [("Poison", 3)]
