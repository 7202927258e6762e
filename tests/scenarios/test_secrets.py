"""Secrets that are typed in haste stay secret."""

import pytest

from tests.support.cast import ASH, BRUTE, add
from tests.support.table import foe
from wotg_desktop.game.core.players_view import players_view
from wotg_desktop.game.fight.joining import Leave, SetHidden, SetSeenAs


def test_the_app_adds_a_secret_penalty_to_a_total_that_a_player_calls(duel):
    duel.type("eash venom -5 secret\nabrute 30v28\n")
    duel.sees("Ash misses Brute, 25 against 28", "called 30, in secret −5")
    assert players_view(duel.state).clashes[0].active.modifiers == ()
    duel.type("nnash 30, brute 27\n")
    assert duel.order == ["Brute", "Ash"]


def test_a_check_for_several_shows_what_a_player_must_count_and_what_the_app_adds(duel):
    duel.type("eash venom -5 secret\n").press("Shift+Down").type("rdodge 18\n")
    duel.sees("3 dice (the app adds −5)")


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


def test_a_contest_against_a_name_that_the_players_know_is_no_secret(desk):
    desk.open(add(ASH), add(BRUTE, name="Archer 1"), add(foe("Archer 2")), Leave(("archer 1",)))
    desk.press("Ctrl+Shift+T").type("Chase 5 vs the archer\n")
    assert [each.name for each in players_view(desk.state).contests.values()] == ["Chase"]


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


def test_a_foe_can_arrive_under_another_name(desk):
    desk.open(add(ASH)).press("Ctrl+Shift+E").type("Prince Zhao 5d\n")
    desk.click("Prince Zhao")
    desk.click("Seen under another name")
    desk.type("Masked Man\n")
    desk.click("Start")
    assert [each.name for each in players_view(desk.state).characters.values()] == ["Ash", "Masked Man"]
