"""Initiative at a table with real dice."""

from tests.support.cast import APP, ASH, BRUTE, TOTALS, add, fight
from tests.support.table import hero
from wotg_desktop.game.core.order import MoveInOrder
from wotg_desktop.rules.sheet import DiceMode


def test_low_totals_down_the_list_are_not_taken_for_one_persons_dice(desk):
    desk.open().press("Ctrl+Shift+A").type("Yan chi3, Guard x2 hp6\n")
    desk.click("Start a fight")
    desk.type("10, 9, 8\n").sees("Is that a total for each?")
    desk.press("Return")
    assert [each.initiative for each in desk.state.fight.order] == [10, 9, 8]
    assert [desk.who(name).sheet.health for name in desk.order] == [15, 6, 6]


def test_someone_who_is_healed_back_into_the_round_is_asked_for_initiative(duel):
    duel.type("dbrute 80\nnash 30\nhbrute 20\nbrute 28\n")
    assert duel.state.fight.place("brute").initiative == 28


def test_part_of_a_name_does_not_replace_a_call_unasked(duel):
    duel.type("nnbrute 21\nbru 33\n").sees("Brute has called already")
    assert duel.state.fight.place("brute").initiative == 21


def test_a_tie_for_first_that_is_reordered_gives_the_turn_to_the_new_first(desk):
    desk.open(add(ASH, **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, brute=30))
    desk.store.dispatch(MoveInOrder("brute", 0))
    assert desk.state.fight.turn == "brute"
    assert desk.press("N").state.fight.turn == "ash"


def test_an_order_that_is_set_by_hand_with_no_numbers_lasts_from_round_to_round(duel):
    duel.type("nn").store.dispatch(MoveInOrder("brute", 0))
    assert duel.type("n\n").order == ["Brute", "Ash"]
    assert duel.type("nnn\n").order == ["Brute", "Ash"] and duel.state.fight.round == 3


def test_a_table_that_starts_a_fight_and_types_initiative_is_asked_for_it_by_name_every_round(desk):
    desk.open(add(hero("Lin"), **APP), add(hero("Tiger"), **APP)).press("N")
    desk.type("lin 28, tiger 30\nnn").type("tiger 5, lin 9\n")
    assert (desk.state.fight.round, desk.order) == (2, ["Lin", "Tiger"])
    desk.press("Ctrl+Shift+A").type("Shu\n").type("7\n")
    assert desk.order == ["Lin", "Shu", "Tiger"]
    desk.type("nnn\nnnni")  # Once the app has rolled, the letters are keys again.
    assert desk.state.fight.round == 4 and desk.state.fight.begun


def test_one_choice_gives_everyone_real_dice(desk):
    desk.open(add(ASH, **APP), add(BRUTE, **APP)).menu("Fight", "Real dice")
    desk.click("Everyone: totals")
    assert {each.sheet.dice for each in desk.state.characters.values()} == {DiceMode.TOTALS}


def test_the_usual_key_before_the_numbers_is_not_taken_for_a_name(desk):
    before = desk.open(add(ASH, **TOTALS), add(BRUTE, "Iron Yan", **TOTALS)).press("N").state
    desk.type("i29, 20\n").sees("Does “i” mean Iron Yan?")
    assert desk.state == before


def test_everyones_dice_are_also_a_newcomers(duel):
    duel.press("Ctrl+K").type("real dice\neveryone faces\n").press("Ctrl+Shift+A").type("Gu 5d\n")
    assert (
        duel.who("Gu").sheet.dice == "faces" and duel.state.fight.place(duel.who("Gu").id).initiative is None
    )
