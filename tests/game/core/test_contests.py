import pytest

from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.core.contests import MoveContest, RollTowards, SaveContest, StartDuel
from wotg_desktop.game.core.players_view import players_view
from wotg_desktop.game.fight.joining import SetHidden, SetSeenAs
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.checks import SetOpponent
from wotg_desktop.game.rolling.groups import CallFor, GroupCheck, SettleGroup
from wotg_desktop.game.rolling.second_thoughts import JudgeAgain
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.game.state.tasks import Call
from wotg_desktop.rules.skills import Skill

CHASE = Contest("Chase", 5, ("the heroes", "the thief"))


def started(command):
    table = Table(hero("Li"), hero("Bao"), foe("Ox")).do(command)
    return table, next(iter(table.state.contests))


def scores(table):
    return next(iter(table.state.contests.values())).scores


@pytest.mark.parametrize(
    ("who", "total", "after"),
    [("Li", 19, (0, 0)), ("Li", 20, (1, 0)), ("Li", 30, (2, 0)), ("Ox", 29, (0, 1))],
)
def test_a_success_adds_one_and_a_critical_two(who, total, after):
    table, _ = started(SaveContest(CHASE))
    assert scores(table.check(who, Skill.ATHLETICS, 20).choose("Towards Chase").roll(total)) == after


def test_a_roll_with_no_difficulty_asks_for_one_and_one_that_is_not_towards_it_moves_nothing():
    table, id = started(SaveContest(CHASE))
    assert scores(table.check("Li", Skill.LIFT, 10).roll(40)) == (0, 0)
    assert scores(table.check("Li", Skill.LIFT).do(RollTowards(id)).roll(25).type("18")) == (1, 0)


@pytest.mark.parametrize(("theirs", "after"), [(20, (1, 0)), (21, (0, 1)), (31, (0, 2))])
def test_an_opposed_roll_scores_for_its_winner(theirs, after):
    table, id = started(SaveContest(CHASE))
    assert (
        scores(table.check("Li", Skill.RIDE).do(RollTowards(id), SetOpponent("Ox")).roll(20).roll(theirs))
        == after
    )


def test_each_of_a_group_scores_until_it_is_decided():
    table, id = started(SaveContest(Contest("Ritual", 3)))
    table.do(GroupCheck(("Li", "Bao"), Skill.LIFT, 10), RollTowards(id))
    table.do(CallFor("Li", Call(total=30)), CallFor("Bao", Call(total=30)), SettleGroup())
    assert (scores(table), table.log[-1]) == ((3, 0), "“Ritual” was carried through.")
    table.refuses(MoveContest(id, 0, 1), "is decided")
    assert not table.do(EndScene()).state.contests


def test_it_ticks_each_round_in_a_fight_or_outside_one_and_outlasts_the_scene():
    table, _ = started(SaveContest(Contest("Roof", 3, ticks=True)))
    assert scores(table.do(EndRound()).fight().next_round().do(EndScene())) == (2, 0)


def test_a_duel_takes_turns_offers_its_own_effects_and_keeps_the_score():
    table, _ = started(StartDuel("Ox", "Li", 3))
    table.do(table.prompt.default.command).roll(35).roll(20)
    assert (scores(table), table.answers) == ((2, 0), ["Embarrassing", "Disorienting", "No effect"])
    table.choose("Embarrassing")
    assert table.prompt.default.text == "Ox speaks: Persuade"
    table.choose("Ox speaks").roll(10).roll(20)
    assert table.prompt.default.text == "Next round"
    assert table.choose("Next round").modifier("Ox", Skill.PERSUADE) == -10
    table.do(Attack("Li", ("Ox",), Skill.GRACE)).roll(20).roll(20)
    assert table.public[-1] == "Li won a duel of words with Ox, 3 to 0."


def test_a_social_attack_that_is_judged_again_takes_its_points_back():
    table, _ = started(StartDuel("Li", "Ox", 3))
    table.choose("Li speaks").roll(25).roll(20)
    judged = next(each.judged for each in table.events if each.judged)
    assert scores(table.do(JudgeAgain("1", judged, 25, 26))) == (0, 0)


def test_a_duel_follows_what_the_players_know():
    table, id = started(StartDuel("Li", "Ox", 3))
    assert players_view(table.do(SetSeenAs("Ox", "A guest")).state).contests[id].sides == ("Li", "A guest")
    assert not players_view(table.do(SetHidden(("Ox",), True)).state).contests
