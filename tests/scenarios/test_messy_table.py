"""The rest of the rules, and the unplanned things that tables do, each through the window."""

from PySide6.QtCore import QPoint, Qt

from tests.support.cast import ASH, BRUTE, KUNG_FU, add, fight, foes
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetRiver
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.storage.user.library import load_library


def duel(desk, *more, **ash):
    return desk.open(add(ASH, **ash), add(BRUTE), *fight(ash=30, brute=20), *more)


def trio(desk, *more):
    return desk.open(add(ASH), add(ASH, "Birch"), add(BRUTE), *fight(ash=30, birch=25, brute=20), *more)


def test_kung_fu_is_offered_at_the_step_that_it_fits(desk):
    duel(desk, styles=KUNG_FU).type("a\n")
    desk.click("Kung fu", within=desk.window.table.river)
    assert desk.window.table.river.question.list.current.text == "Keen Edge"
    desk.click("Keen Edge")
    assert desk.find("Sword +10").accessibleDescription().startswith("Does not count")
    desk.type("7712\n")
    desk.sees("Take 42")
    desk.type("\n=40\n")
    desk.type("kheavy\n6\n")
    desk.sees("faces 26 damage")  # 16 + 5 + 10 − 5 armour.
    desk.click("Take 26 unsoaked")
    assert "Jade 2, Crimson 1" in desk.row("Ash")
    desk.press("K")
    desk.sees("Heavy Hand was already used this round")


def test_an_extra_action_comes_after_everyone_and_any_chi_can_be_paid_in_other_colours(desk):
    duel(desk, styles=KUNG_FU).type("kother\n2 silver\n")
    assert "Jade 3, Crimson 3, Gold 2, White 2, Silver 0" in desk.row("Ash")
    desk.press("N", "N")
    assert desk.turn == "Ash"
    desk.sees("Ash takes an extra action", "Ash’s extra action")
    desk.press("N")
    desk.sees("Round 2: Initiative")


def test_recovering_transferring_and_improvising(desk):
    duel(desk, Adjust(("ash",), Colour.JADE, -3), Adjust(("ash",), Colour.GOLD, -1), foes("Porter"))
    desk.press("Shift+R")
    desk.type("=23\n")
    desk.click("Jade")
    assert "Jade 2" in desk.row("Ash")
    desk.store.do(DealDamage((desk.who("Porter").id,), 9))
    desk.store.select(["ash"])
    desk.press("Shift+C")
    desk.type("por\n2\n")
    desk.sees("Ash gives 2 Jade chi to Porter", "Allowed anyway")
    desk.click("Porter")
    desk.type("h2\n")
    assert "68/75" in desk.row("Porter")
    desk.click("Brute")
    desk.press("Shift+K")
    desk.type("+15 initiative\n3\n")
    assert "Initiative 35" in desk.row("Brute") and desk.turn == "Ash"
    assert sum(desk.who("Brute").chi.values()) == 8


def test_a_mob_on_both_sides(desk):
    desk.open(add(ASH))
    desk.press("Ctrl+Shift+A")
    desk.type("Bandits mob 10 3d dmg+2")
    desk.sees("a mob of 10 · 3 dice · damage +2")
    desk.type("\ni=30\n")
    desk.click("Bandits")
    desk.press("Shift+I")
    desk.type("1\n")
    desk.click("Ash")
    desk.type("a\n=37\n=25\n")
    assert "7 of 10" in desk.row("Bandits")
    desk.click("Bandits")
    desk.type("a\n=40\n=20\n88123\n")
    desk.sees("Bandits attack Ash", "Bandits hit Ash, 40 against 20")
    desk.click("Take 30 unsoaked")
    assert "45/75" in desk.row("Ash") and desk.state.task is None


def test_a_social_attack_gives_an_effect_and_no_damage(desk):
    duel(desk).press("Shift+A")
    desk.type("pers\n\n=35\n")
    desk.sees("Confidence", "Persuade")
    desk.type("=20\n")
    desk.click("Any effect")
    desk.click("Embarrassing")
    assert "Fresh · 75/75" in desk.row("Brute") and "Embarrassed next rd" in desk.row("Brute")
    desk.type("nn=10\n=20\nrfight\n1234\n")
    desk.sees("Brute rolls Fight: 4.")


def test_a_stunt_that_is_missed_makes_the_attack_miss(desk):
    duel(desk).type("a\nvlege\nm5\n")
    desk.sees("Stunt 40")
    assert desk.find("Stunt +5").accessibleDescription().startswith("Does not count")
    desk.type("=39\n")
    desk.sees("Ash misses Brute with 39: the stunt needed 40")


def test_blocking_and_opposing_someone_who_stands_up(desk):
    duel(desk).type("bbr\n=22\n=22\n")
    assert "Blocked" in desk.row("Brute")
    desk.type("neprone\n")
    desk.click("Stand up")
    desk.click("Opposed")
    desk.click("Ash")
    desk.type("=19\n=20\n")
    assert "Prone" in desk.row("Brute")
    assert "0 free actions" in desk.row("Ash")


def test_each_bribe_for_a_critical_failure(desk):
    desk.open(add(ASH), SetRiver("ash", (2, 7)))
    for bribe, answer in (
        ("Destiny", "2\n"),
        ("A point of a Virtue", "Courage\n"),
        ("Dice in the River", "9\n"),
    ):
        desk.menu("Act", "Critical failure")
        desk.click(bribe)
        desk.type(answer)
    sheet = desk.who("Ash").sheet
    assert (sheet.destiny_left, [(t.name, t.rating) for t in sheet.traits]) == (2, [("Courage", 1)])
    desk.press("I")
    assert "River 7 9" in desk.row("Ash")


def test_a_condition_of_the_gms_own_hurts_each_round_and_ends(desk):
    duel(desk, SetConditions((Condition("Burning", "", {Skill.DODGE: -5}, 0, 4, 2),))).type("eburn\n")
    desk.type("nn=2\n=1\nnn")
    assert "67/75" in desk.row("Ash") and "Burning" not in desk.row("Ash")


def test_a_held_turn_is_taken_in_the_middle_of_another(desk):
    trio(desk).type("ountil the door opens\n")
    assert desk.turn == "Birch" and "Holding: until the door opens" in desk.row("Ash")
    desk.press("G")
    assert desk.turn == "Ash"
    desk.press("N")
    assert desk.turn == "Birch"


def test_a_latecomer_whose_count_has_passed_acts_next(desk):
    desk.open(add(ASH), add(BRUTE), *fight(ash=30, brute=20), add(ASH, "Late", dice=DiceMode.TOTALS))
    desk.sees("No Initiative yet: Late")
    desk.type("44\n")
    assert (desk.order, desk.turn) == (["Late", "Ash", "Brute"], "Ash")
    desk.press("N")
    assert desk.turn == "Late"


def test_initiative_is_entered_as_it_is_shouted(desk):
    totals = {"dice": DiceMode.TOTALS}
    desk.open(add(ASH, "Wen", **totals), add(ASH, "Dao Ning", **totals), add(ASH, "李偉", **totals))
    desk.type("i李 41\nning 12\n３４\n")
    assert (desk.order, desk.turn) == (["李偉", "Wen", "Dao Ning"], "李偉")


def test_one_attack_on_two_targets_and_an_ally_stepping_in(desk):
    trio(desk).press("N", "N", "A")
    desk.type("ash,birch\n=30\n=35\n")
    desk.sees("Brute misses Ash", "Brute attacks Birch")
    desk.click("Step in")
    desk.click("Ash")
    desk.type("=30\n=12\n")
    desk.click("Take 12 unsoaked")
    assert "63/75" in desk.row("Ash") and "75/75" in desk.row("Birch")


def test_a_roll_is_interrupted_and_numbers_are_corrected_under_it(desk):
    duel(desk).type("a\n7712\n")
    desk.sees("Take 37")
    desk.type("raware\n9\n")
    desk.sees("Ash rolls Awareness: 19", "Take 37")
    desk.click("Ash")
    desk.type("d30\n")
    desk.sees("Wounded −5", "Take 32")


def test_an_old_mistake_is_moved_resized_and_reversed_while_later_actions_stand(desk):
    trio(desk).type("d12\ncj\nnnd5\ncg\n")
    desk.click("Ash takes 12 damage")
    desk.click("Move it to someone else")
    desk.click("Birch")
    assert "75/75" in desk.row("Ash") and "63/75" in desk.row("Birch")
    desk.press("Ctrl+R")
    desk.type("ash takes\namount\n20\n")
    assert "55/75" in desk.row("Birch")
    desk.press("Ctrl+R")
    desk.type("ash spends\n\n")
    assert "Jade 3" in desk.row("Ash") and "70/75" in desk.row("Brute") and desk.turn == "Brute"


def test_several_fighters_are_hurt_and_stunned_at_once(desk):
    trio(desk).click("Birch")
    desk.click("Brute", modifiers=Qt.KeyboardModifier.ControlModifier)
    desk.type("d7\nestun 23\n")
    for name in ("Birch", "Brute"):
        assert "68/75" in desk.row(name) and "Hardiness 23" in desk.row(name)
    assert "75/75" in desk.row("Ash")


def test_a_called_total_can_be_zeros(desk):
    duel(desk, DealDamage(("ash",), 30), dice=DiceMode.TOTALS).type("a\n")
    desk.sees("it must include Sword +10, Wounded −5")
    desk.type("z25\n=30\n")
    desk.sees("Ash gains 1 Corrupt Joss")


def test_a_note_goes_in_the_log_and_the_palette_reaches_any_action(desk):
    duel(desk).type("tThe lamp <b>falls</b>\n")
    desk.sees("The lamp <b>falls</b>")
    desk.press("Ctrl+K")
    desk.type("end sce\n")
    assert desk.state.scene.number == 2 and desk.state.fight is None


def test_a_minimal_table_uses_names_and_the_mouse_and_is_asked_nothing_else(desk):
    desk.open(foes("Wolf"), foes("Hunter hero"))
    desk.click("Start a fight")
    desk.click("Hunter")
    for count in ("31", "24"):
        desk.tap(count)
        desk.click("Take it")
    assert desk.order == ["Hunter", "Wolf"] and "Initiative 31" in desk.row("Hunter")
    desk.click("Wolf")
    desk.click("Damage")
    desk.tap("16")
    desk.click("Take it")
    desk.click("Hunter")
    desk.click("Chi")
    desk.click("Spend 1 Gold")
    assert "Bruised · 59/75" in desk.row("Wolf") and "Gold 1" in desk.row("Hunter")
    desk.click("Next turn")
    desk.click("End round")
    assert "Gold 2" in desk.row("Hunter") and desk.presses == 0


def test_e_means_the_target_at_the_effect_step_and_just_after_an_attack(desk):
    duel(desk).type("a\n=40\n=20\n=9\n=0\neemb\n")
    assert "Embarrassed" in desk.row("Brute") and desk.state.task is None
    desk.type("eprone\n")
    assert "Prone" in desk.row("Brute") and "Prone" not in desk.row("Ash")


def test_next_turn_asks_what_becomes_of_an_unfinished_exchange(desk):
    duel(desk).type("a\n=40\n=20\n=9\n=0\nn")
    assert desk.turn == "Ash"
    desk.press("Return")
    assert desk.turn == "Brute" and "Disarmed" in desk.row("Brute")
    desk.type("a\nnaband\n")
    assert desk.state.task is None and desk.state.fight.round == 2


def test_the_dice_on_show_belong_to_the_moment(desk):
    duel(desk).type("a\n=30\n=20\n448\n3\n")
    roll = desk.window.table.river.roll
    desk.sees("24 dice 4 4 8, +5 Sword, −5 Hide, −3 soak 3, = 21", within=roll)
    desk.type("rsenses\n7\n")
    assert "Dice 7" not in desk.text(roll)
    desk.type("\nrsenses\n7\n\nn")
    assert "total" not in desk.text(roll)


def test_typing_a_number_at_a_log_entry_corrects_its_amount(desk):
    duel(desk).type("d12\n")
    desk.click("Ash takes 12")
    desk.type("2\n")
    assert "73/75" in desk.row("Ash")


def test_a_called_initiative_goes_to_the_row_that_is_selected(desk):
    desk.open(add(ASH), add(ASH, "Birch"), add(ASH, "Cedar"), PutEffect(("cedar",), "downing", offer=False))
    desk.press("I")
    desk.click("Cedar")
    desk.sees("Cedar rolls 3 dice, and a total must include Sword +5, Prone −5")
    desk.type("35\n")
    assert "Initiative 35" in desk.row("Cedar") and desk.store.selection == ("ash",)


def test_a_one_line_foe_rolls_its_pool_with_no_modifier(desk):
    desk.open(foes("Guard 2d")).type("rinit\n7 3\n")
    desk.sees("Guard rolls Initiative: 17")


def test_a_crowd_of_copies_is_one_entry_in_the_log(desk):
    duel(desk, foes("Guard x25"))
    assert [entry.event.text for entry in desk.store.session.log() if "Guard" in entry.event.text] == [
        "Guard 1 to Guard 25 join the fight."
    ]


def test_words_that_wound_gain_nothing_from_a_sword_and_ignore_armour(desk):
    duel(desk).press("Shift+A")
    desk.type("pers\n\n")
    desk.click("Deals damage")
    desk.type("=25\n=20\n44\n")
    desk.sees("Brute faces 24 damage")


def test_leaving_after_acting_and_coming_back_gives_no_second_turn(desk):
    trio(desk).type("a\n=10\n=30\n")
    desk.menu("Fight", "Order", "Send off stage")
    desk.press("Ctrl+Shift+A")
    desk.type("ash\nn")
    assert desk.turn == "Brute"


def test_promised_dice_can_be_corrected(desk):
    desk.open(add(ASH), SetRiver("ash", (9, 9), promised=True)).press("Shift+S")
    desk.type("prom\n8\ni")
    assert "River 8" in desk.row("Ash")


def test_a_deleted_library_foe_comes_back_with_undo_even_after_a_restart(desk):
    duel(desk).type("d7\n")
    before = load_library(desk.store.folders)[0]
    desk.menu("Campaign", "Library")
    desk.click("Delete")
    desk.restart().menu("Campaign", "Library")
    desk.press("Ctrl+Z", "Ctrl+Z")
    after = load_library(desk.store.folders)[0]
    assert sorted(each.name for each in after.foes) == sorted(each.name for each in before.foes)
    assert desk.who("Ash").vitals.damage == 7


def test_next_then_enter_never_throws_away_a_hit_that_waits_for_real_dice(desk):
    duel(desk).type("a\n=30\n=20\n448\nn\n")
    desk.sees("Brute faces 24 damage")
    assert desk.turn == "Ash" and not desk.asking


def test_clicking_the_victim_turns_an_open_damage_question_to_them(desk):
    duel(desk).click("Damage")
    desk.tap("9")
    desk.click_at(view := desk.window.table.combat.list.viewport(), view.rect().topLeft() + QPoint(200, 110))
    desk.click("Take it")
    assert "66/75" in desk.row("Brute") and "75/75" in desk.row("Ash")
