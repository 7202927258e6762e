from tests.support.table import BOW, Table, foe, hero
from wotg_desktop.game.character.distance import SetDistance
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.core.order import HoldTurn
from wotg_desktop.game.core.sides import likely_targets, opponents_of
from wotg_desktop.game.fight.rounds import NextTurn
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.rolls import Abandon


def knocked(*first):
    table = Table(*first, foe("Ox"), hero("Li"), hero("Bao")).fight().attack("Ox", "Li", 10, 20)
    return table.do(PutEffect(("Li",), "knocking_back", 5, offer=False))


def test_they_are_ten_yards_nearer_after_each_turn_however_it_ends():
    table, seen = knocked(), []
    for step in (NextTurn(), NextTurn(), NextTurn()):
        seen.append(table.do(step)["Li"].yards_away)
    assert seen == [50, 40, 40]
    assert table.call().do(NextTurn(), HoldTurn("Li"), NextTurn())["Li"].yards_away == 30
    assert table.call().next_round().next_round().next_round().effects("Li") == []


def test_one_who_is_knocked_back_after_their_turn_is_no_nearer_that_round():
    table = Table(hero("Li"), foe("Ox")).fight().do(NextTurn(), SetDistance(("Li",), 20), NextTurn())
    assert (table.state.fight.round, table["Li"].yards_away) == (2, 20)
    assert table.do(SetDistance(("Li",), 0)).effects("Li") == []


def test_they_are_no_default_target_and_only_a_shot_reaches_without_a_warning():
    table = knocked(foe("Archer", weapons=(BOW,)))
    assert likely_targets(table.state, table["Ox"])[0].id == "Bao"
    assert [each.id for each in opponents_of(table.state, table["Ox"])] == ["Bao"]
    for who, target, warned in (("Ox", "Li", True), ("Li", "Ox", True), ("Archer", "Li", False)):
        assert ("Li is 50 yards away" in table.do(Attack(who, (target,))).prompt.warning) == warned
        table.do(Abandon())
    assert "Allowed anyway: Li is 50 yards away." in table.attack("Ox", "Li", 10, 20).log
