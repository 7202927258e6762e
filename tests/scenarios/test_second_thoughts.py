"""A finished attack that is corrected from the log."""

import pytest

from tests.support.cast import ASH, BRUTE, TOTALS, add, fight
from tests.support.table import knowing, technique
from wotg_desktop.game.character.techniques import UseTechnique


def make_it_a_miss(desk):
    desk.click("Ash hits Brute")
    desk.type("v90\n")


@pytest.mark.parametrize("answer", ["Be Prone", "Pay"])
def test_a_hit_that_becomes_a_miss_takes_back_its_effect_or_the_chi_paid_against_it(duel, answer):
    before = duel.who("Brute")
    duel.type("abrute 45v20d20s0 down\n")
    duel.click(answer)
    assert (duel.who("Brute").vitals.effects, duel.who("Brute").chi) != ((), before.chi)
    make_it_a_miss(duel)
    assert (duel.who("Brute").vitals.effects, duel.who("Brute").chi) == ((), before.chi)


def test_it_takes_back_what_kung_fu_did_on_the_hit(desk):
    styles = knowing(technique("Sting", "Black Venom on a hit"))
    desk.open(
        add(ASH, styles=styles, **TOTALS),
        add(BRUTE, **TOTALS),
        *fight(ash=30, brute=20),
        UseTechnique("ash", "Sting"),
    )
    desk.type("abrute 25v20d20s0\n")
    assert desk.who("Brute").vitals.effects
    make_it_a_miss(desk)
    assert desk.who("Brute").vitals.effects == ()


def test_a_corrected_call_still_has_its_secret_penalty(duel):
    duel.type("eash venom -5 secret\nabrute 30v33\n").press("Ctrl+R", "Return").type("36")
    duel.sees("Make it 31 against 33", "with −5 in secret")
    duel.press("Return").press("Ctrl+R", "Return").type("40\n").sees("Ash hits Brute, 35 against 33")
    duel.press("Escape", "Shift+I").type("ash 22\n")
    assert duel.state.fight.place("ash").initiative == 17


def test_the_next_heaviest_blow_is_named_after_the_heaviest_is_reversed(duel):
    duel.type("abrute 30v28d19s0\nnaash 30v28d27s0\n").press("Ctrl+R").type("brute hits\nv+10\n")
    duel.type("aash 30v28d14s0\n").click("End fight")
    duel.sees("Ash landed the heaviest blow")


def test_damage_that_is_moved_off_a_mob_moves_whole(duel):
    duel.press("Ctrl+Shift+A").type("Rats mob 12\n").press("Escape").type("drats 25\n")
    duel.press("Ctrl+R", "Return").type("move\nbrute\n")
    assert (duel.who("Rats").vitals.damage, duel.who("Brute").vitals.damage) == (0, 25)


def test_damage_that_is_moved_off_the_one_whose_turn_it_was_is_put_down_to_them(duel):
    assert duel.type("d18\n").state.scores.fighters["ash"].dealt == 0
    duel.press("Ctrl+R", "Return").type("move\nbrute\n")
    assert duel.state.scores.fighters["ash"].dealt == 18
