"""What a GM with real dice meets in a messy evening."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from tests.support.cast import ASH, BRUTE, add, fight
from tests.support.table import foe, hero, knowing, technique
from wotg_desktop.game.campaign.reimport import UpdateCharacter, as_received
from wotg_desktop.game.character.techniques import EndBoost, UseTechnique
from wotg_desktop.game.core.order import MoveInOrder
from wotg_desktop.game.core.players_view import players_view
from wotg_desktop.game.fight.joining import Leave, SetHidden, SetSeenAs
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.sheet import Buying, DiceMode, Purchase, Sheet
from wotg_desktop.rules.updates.differences import differences
from wotg_desktop.text.sheets import read_sheet

TOTALS, APP = {"dice": DiceMode.TOTALS}, {"dice": DiceMode.APP}


@pytest.fixture
def duel(desk):
    return desk.open(add(ASH, **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, brute=20))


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


def test_the_app_adds_a_secret_penalty_to_a_total_that_a_player_calls(duel):
    duel.type("eash venom -5 secret\nabrute 30v28\n")
    duel.sees("Ash misses Brute, 25 against 28", "called 30, in secret −5")
    assert players_view(duel.state).clashes[0].active.modifiers == ()
    duel.type("nnash 30, brute 27\n")
    assert duel.order == ["Brute", "Ash"]


def test_a_check_for_several_shows_what_a_player_must_count_and_what_the_app_adds(duel):
    duel.type("eash venom -5 secret\n").press("Shift+Down").type("rdodge 18\n")
    duel.sees("3 dice (the app adds −5)")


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


def test_a_slip_in_secret_or_hidden_shows_the_players_nothing(duel):
    duel.type("emarked secert\n").sees("Did you mean it to end with “secret”?")
    duel.press("Return", "Ctrl+Shift+A").type("Assassin hiden\n\n")
    seen = players_view(duel.state).characters
    assert duel.who("Assassin") and duel.who("Ash").vitals.effects
    assert [(each.name, each.vitals.effects) for each in seen.values()] == [("Ash", ()), ("Brute", ())]


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("E", "ash traitor mark hidden"),
        ("E", "ash secret curse -5"),
        ("Ctrl+Shift+T", "Poison spreads 4 hidden"),
        ("Ctrl+Shift+T", "Poison secret 4"),
        ("Ctrl+Shift+A", "Stalker hiden 5d"),
        ("Ctrl+Shift+A", "Stalker 5d secret"),
    ],
)
def test_so_does_the_other_word_or_one_out_of_place(duel, key, line):
    before = duel.state
    duel.press(key).type(f"{line}\n").sees("Enter again")
    assert duel.state == before
    seen = players_view(duel.press("Return").state)
    assert duel.state != before and not seen.contests
    assert [(each.name, each.vitals.effects) for each in seen.characters.values()] == [
        ("Ash", ()),
        ("Brute", ()),
    ]


@pytest.mark.parametrize("name", ["Hidden Blade", "Wu the Hidden", "Secret Agent"])
def test_a_name_with_such_a_word_is_a_name(duel, name):
    assert not duel.press("Ctrl+Shift+A").type(f"{name} 5d\n").who(name).vitals.hidden


def test_a_corrected_call_still_has_its_secret_penalty(duel):
    duel.type("eash venom -5 secret\nabrute 30v33\n").press("Ctrl+R", "Return").type("36")
    duel.sees("Make it 31 against 33", "with −5 in secret")
    duel.press("Return").press("Ctrl+R", "Return").type("40\n").sees("Ash hits Brute, 35 against 33")
    duel.press("Escape", "Shift+I").type("ash 22\n")
    assert duel.state.fight.place("ash").initiative == 17


def test_low_totals_down_the_list_are_not_taken_for_one_persons_dice(desk):
    desk.open().press("Ctrl+Shift+A").type("Yan chi3, Guard x2 hp6\n")
    desk.click("Start a fight")
    desk.type("10, 9, 8\n").sees("Is that a total for each?")
    desk.press("Return")
    assert [each.initiative for each in desk.state.fight.order] == [10, 9, 8]
    assert [desk.who(name).sheet.health for name in desk.order] == [15, 6, 6]


def test_a_misspelt_term_after_a_comma_is_not_added_as_a_foe(desk):
    desk.open().press("Ctrl+Shift+A").type("Guard 5d, armuor\n").sees("Is “armuor” someone’s name?")
    assert not desk.state.characters


def test_someone_who_is_healed_back_into_the_round_is_asked_for_initiative(duel):
    duel.type("dbrute 80\nnash 30\nhbrute 20\nbrute 28\n")
    assert duel.state.fight.place("brute").initiative == 28


def test_part_of_a_name_does_not_replace_a_call_unasked(duel):
    duel.type("nnbrute 21\nbru 33\n").sees("Brute has called already")
    assert duel.state.fight.place("brute").initiative == 21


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


def test_a_tie_for_first_that_is_reordered_gives_the_turn_to_the_new_first(desk):
    desk.open(add(ASH, **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, brute=30))
    desk.store.dispatch(MoveInOrder("brute", 0))
    assert desk.state.fight.turn == "brute"
    assert desk.press("N").state.fight.turn == "ash"


def test_an_order_that_is_set_by_hand_with_no_numbers_lasts_from_round_to_round(duel):
    duel.type("nn").store.dispatch(MoveInOrder("brute", 0))
    assert duel.type("n\n").order == ["Brute", "Ash"]
    assert duel.type("nnn\n").order == ["Brute", "Ash"] and duel.state.fight.round == 3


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


def test_a_contest_against_a_name_that_the_players_know_is_no_secret(desk):
    desk.open(add(ASH), add(BRUTE, name="Archer 1"), add(foe("Archer 2")), Leave(("archer 1",)))
    desk.press("Ctrl+Shift+T").type("Chase 5 vs the archer\n")
    assert [each.name for each in players_view(desk.state).contests.values()] == ["Chase"]


def test_a_numbered_seal_names_someone_for_an_effect_too(duel):
    duel.press("Ctrl+Shift+A").type("Bandit x2\n").press("Escape").type("eb2 stun 12\n")
    assert [each.key for each in duel.who("Bandit 2").vitals.effects] == ["stunning"]
    duel.type("dbandit 2\n").sees("Bandit 2: now type the rest")


def test_a_light_blow_is_not_called_the_heaviest_after_that_is_reversed(duel):
    duel.type("abrute 30v28d19s0\nnaash 30v28d27s0\n").press("Ctrl+R").type("brute hits\nv+10\n")
    duel.type("aash 30v28d14s0\n").click("End fight")
    assert duel.who("Brute").vitals.damage and "heaviest" not in duel.text()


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
    desk.sees("57 is more than those dice can soak")
    assert desk.state.task


def test_an_attack_that_a_defence_interrupts_is_still_copied_whole(desk):
    desk.open(add(ASH, dice=DiceMode.TOTALS), solo=True).type("a36\n30\n")
    desk.press("Shift+V").type("18\n39\n").type("29\n").press("Ctrl+C")
    assert ": 36 against the foe on 30: Hit by 6, 29 damage" in QApplication.clipboard().text()


def test_every_doubt_about_a_line_is_put_at_once(duel):
    duel.type("abrtue 30v28d180\n").sees("Did you mean Brute?", "180 is a very high total")


def test_someone_answers_to_the_name_that_the_players_know(duel):
    duel.store.do(SetSeenAs("brute", "Masked Man"))
    duel.type("dmasked 4")
    assert "Damage to Ash" not in duel.text(duel.window.table.river.question)
    assert duel.press("Return").who("Brute").vitals.damage == 4


@pytest.mark.parametrize(
    ("secret", "sides"), [(SetSeenAs("brute", "A monk"), ["A monk"]), (SetHidden(("brute",), True), [])]
)
def test_a_contest_does_not_give_away_a_name(duel, secret, sides):
    duel.store.do(secret)
    duel.press("Ctrl+Shift+T").type("Chase 5 vs the brute\n")
    assert (
        duel.state.contests
        and [each.sides[1] for each in players_view(duel.state).contests.values()] == sides
    )


def test_the_players_marker_never_goes_back_for_a_hidden_latecomer(duel):
    duel.press("N", "Ctrl+Shift+A").type("Viper hidden\n")
    duel.type("25\n").press("N")
    assert duel.turn == "Viper" and players_view(duel.state).fight.turn == "brute"


def test_a_copied_attack_on_a_hero_names_the_attacker(duel):
    duel.type("naash 40v20d20s0\n").press("Shift+Return", "Ctrl+C")
    assert QApplication.clipboard().text().startswith("Brute against Ash on 20: Critical hit")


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


def test_a_foe_can_arrive_under_another_name(desk):
    desk.open(add(ASH)).press("Ctrl+Shift+E").type("Prince Zhao 5d\n")
    desk.click("Prince Zhao")
    desk.click("Seen under another name")
    desk.type("Masked Man\n")
    desk.click("Start")
    assert [each.name for each in players_view(desk.state).characters.values()] == ["Ash", "Masked Man"]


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


def test_a_rank_keeps_its_brackets_and_earned_destiny_is_read_whole():
    read = read_sheet("Name: Lin\nRank: 4th (Fourth Rank)\nMight 3\nDestiny: 14 unspent (62 earned total)")
    sheet = read.character.sheet
    assert (sheet.rank, sheet.destiny_left, sheet.destiny_earned, read.unread) == ("4th (Fourth)", 14, 62, ())


def test_two_tables_side_by_side_keep_their_empty_cells():
    rows = ("Skill\tRanks\tSpecialty\tCost\t\tSkill\tRanks\tSpecialty\tCost", "Lift\t4\t\t8\t\tDodge\t2\t\t4")
    assert read_sheet("\n".join(("Name: Bao", *rows))).character.sheet.skills == {"lift": 4, "dodge": 2}


@pytest.mark.parametrize(
    "line", ["No armor (she wants a +5 silk vest)", "Armour: none (saving for heavy mail, 15)"]
)
def test_armour_that_is_only_wished_for_stops_nothing(line):
    assert read_sheet(f"Name: Mei\nMight 2\n{line}").character.sheet.armour.stops == 0


def test_a_price_in_words_is_the_cost():
    text = "Name: Mei\nKung Fu\nHoneyed Blade Style\n1. Kind Word: spend one Gold to add +5 to Persuade."
    assert str(read_sheet(text).character.sheet.techniques[0].cost) == "1 Gold"


def test_a_health_that_may_be_the_whole_is_a_thing_to_check(desk):
    QApplication.clipboard().setText("Name: Lin Mei\nPlayer: Marta - updated in May\nMight 2\nHealth: 60")
    desk.open().press("Ctrl+V").sees("2 things to check", "If it is the whole, make it 12.")
    assert desk.press("Ctrl+Return").who("Lin Mei").sheet.player == "Marta"


def test_pasted_text_takes_no_wish_away():
    wishing = fresh(replace(ASH, wishes=(Purchase(Buying.SKILL, 4, "melee"),)), "ash")
    assert differences(wishing, fresh(ASH), player=False) == []
