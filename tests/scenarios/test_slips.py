"""What is mistyped in the line is asked about, or refused."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.cast import APP, ASH, BRUTE, TOTALS, add, fight
from tests.support.table import hero, knowing, technique
from wotg_desktop.game.fight.joining import Leave


def test_a_named_effect_can_be_put_on_while_a_hit_waits_for_its_own(duel):
    duel.type("abrute 45v20d20s0\neash blessed 3\n")
    assert [each.rules.name for each in duel.who("Ash").vitals.effects] == ["Blessed"] and duel.state.task


def test_a_number_at_a_step_that_takes_none_is_refused_and_takes_no_default(duel):
    duel.type("abrute 45v20d20s0\n")
    before = duel.state
    duel.type("15\n").sees("This step takes no number")
    assert duel.state == before and before.task


def test_a_misspelt_name_before_an_effect_is_asked_about(duel):
    duel.type("ebrtue cursed -5\n").sees("Did you mean Brute?")
    assert not duel.who("Ash").vitals.effects and not duel.who("Brute").vitals.effects
    duel.press("Return").sees("Brute suffers Cursed")


def test_a_misspelt_term_after_a_comma_is_not_added_as_a_foe(desk):
    desk.open().press("Ctrl+Shift+A").type("Guard 5d, armuor\n").sees("Is “armuor” someone’s name?")
    assert not desk.state.characters


@pytest.mark.parametrize("typed", ["abrute 30v20zd19s0\n", "abrute 30\n20z\n"])
def test_z_after_a_total_says_zeros_and_buys_no_technique(desk, typed):
    styles = knowing(technique("Zhao Fang", "+5 Strike"))
    desk.open(add(ASH, styles=styles, **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, brute=20)).type(typed)
    assert (desk.who("Brute").vitals.corrupt_joss, desk.who("Ash").vitals.used) == (1, ())


def test_one_stray_letter_buys_no_technique_unasked(desk):
    styles = knowing(technique("No Fare", "+5 Strike"))
    desk.open(add(ASH, styles=styles, **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, brute=20))
    assert desk.type("abrute 30v28n\n").who("Ash").vitals.used == ()
    desk.sees("Does “n” mean No Fare?")


def test_a_numbered_seal_names_someone_for_an_effect_too(duel):
    duel.press("Ctrl+Shift+A").type("Bandit x2\n").press("Escape").type("eb2 stun 12\n")
    assert [each.key for each in duel.who("Bandit 2").vitals.effects] == ["stunning"]
    duel.type("dbandit 2\n").sees("Bandit 2: now type the rest")


def test_those_who_made_a_check_together_stay_selected_for_its_damage(desk):
    desk.open(
        add(ASH, **TOTALS), add(hero("Bo"), **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, bo=25, brute=20)
    )
    desk.type("abrute 10v30\n").press("Shift+L").type("raw 18\nash 20, bo 15\n\nd5\n")
    assert [desk.who(name).vitals.damage for name in ("Ash", "Bo", "Brute")] == [5, 5, 0]


def test_someone_who_has_left_is_not_hurt_unasked(duel):
    duel.store.dispatch(Leave(("brute",)))
    duel.type("dbrute 5\n").sees("Brute is not in this fight")
    assert duel.who("Brute").vitals.damage == 0


def test_a_soak_that_the_dice_cannot_give_is_asked_about(desk):
    desk.open(add(ASH, **APP), solo=True).press("Shift+H").type("30\n57\n")
    desk.sees("57 is more than those dice can give")
    assert desk.state.task


def test_every_doubt_about_a_line_is_put_at_once(duel):
    duel.type("abrtue 30v28d180\n").sees("Did you mean Brute?", "180 is a very high total")


def test_a_copied_attack_on_a_hero_names_the_attacker(duel):
    duel.type("naash 40v20d20s0\n").press("Shift+Return", "Ctrl+C")
    assert QApplication.clipboard().text().startswith("Brute against Ash on 20: Critical hit")


def test_a_name_then_enter_then_the_number_is_still_for_that_name(duel):
    assert duel.type("dbrute\n12\n").who("Brute").vitals.damage == 12
    assert duel.type("nnbrute\n33\n").state.fight.place("brute").initiative == 33


def test_a_misspelt_effect_is_offered_and_is_not_made_a_tag(duel):
    duel.type("ebrute stnu 23\n").sees("Did you mean Stunning?")
    duel.press("Escape").type("ebrute entangeling secret\n").sees("Did you mean Entangling?")
    assert [each.key for each in duel.press("Return").who("Brute").vitals.effects] == ["entangling"]


def test_a_tag_that_is_typed_while_a_hit_waits_goes_on_its_target(duel):
    duel.type("abrute 45v20d20s0\neon fire\n")
    assert [each.rules.name for each in duel.who("Brute").vitals.effects] == ["On fire"]


def test_no_soak_can_be_said_of_someone_with_no_aura(desk):
    desk.open(add(ASH, **TOTALS), add(BRUTE, aura=0, **TOTALS), *fight(ash=30, brute=20))
    assert desk.type("abrute 30v28d19s0\n").who("Brute").vitals.damage > 0


def test_of_two_copies_the_one_who_stands_is_offered_first(duel):
    duel.press("Ctrl+Shift+A").type("Guard x2\n").press("Escape").type("dguard 1 99\ndguard 12\n\n")
    assert duel.who("Guard 2").vitals.damage == 12


def test_a_number_that_next_turn_leaves_behind_is_said_not_to_be_taken(duel):
    duel.type("d12").click("Next turn")
    duel.sees("Damage “12” was not taken.")


def test_the_line_says_what_aura_a_soak_spends(duel):
    duel.type("abrute 30v28d19s4").sees("Brute spends 1 Aura")


def test_several_heroes_in_one_line_are_not_one_long_name(desk):
    desk.open().press("Ctrl+Shift+A").type("Mei hero, Tiger Lin hero, Shu hero\n")
    assert [each.name for each in desk.state.characters.values() if each.sheet.is_hero] == [
        "Mei",
        "Tiger Lin",
        "Shu",
    ]
