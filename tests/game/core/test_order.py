from itertools import product

import pytest

from tests.support.table import LONGSWORD, Table, foe, hero
from wotg_desktop.game.campaign.roster import AddCharacter, Remove
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage, Heal, SetResource
from wotg_desktop.game.core.order import ActNow, HoldTurn, MoveInOrder, SetInitiative, WaitForNextRound
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.joining import Join, Leave
from wotg_desktop.game.fight.rounds import EndFight, EndRound, NextTurn, StartFight
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.sheet import DiceMode, Mob
from wotg_desktop.rules.skills import Attribute, Colour
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders

NAMES = ["A", "B", "C", "D"]


@pytest.fixture
def table():
    return Table(*map(hero, NAMES)).fight()


def on_turn(table, who):
    return table.do(*[NextTurn()] * NAMES.index(who))


def arrival(name):
    return AddCharacter(fresh(hero(name), name))


def test_ties_go_to_speed_then_heroes_then_whoever_joined_first():
    quick = foe("Quick", attributes={Attribute.SPEED: 4})
    table = Table(foe("Ox"), foe("Yak"), hero("Li"), quick, foe("High")).do(StartFight())
    table.do(*(SetInitiative(who, 20) for who in ("Yak", "Li", "Ox", "Quick")))
    assert table.turn is None
    assert table.do(SetInitiative("High", 21)).rest_of_round() == ["High", "Quick", "Li", "Ox", "Yak"]


def test_initiative_is_asked_for_again_every_round(table):
    table.rest_of_round()
    assert (table.prompt.title, table.turn, table.place("A").initiative) == (
        "Round 2: Initiative",
        None,
        None,
    )


def test_the_app_rolls_only_for_those_on_app_dice():
    table = Table(hero("Li"), foe("Ox", dice=DiceMode.APP, weapons=(LONGSWORD,))).do(RollInitiative())
    assert table.place("Li").initiative is None
    assert 15 <= table.place("Ox").initiative <= 44
    table.refuses(RollInitiative(), "real dice")
    assert table.do(NextTurn()).rest_of_round() == ["Ox", "Li"]


@pytest.mark.parametrize("going", [Remove, Leave])
@pytest.mark.parametrize(("turn", "gone"), list(product(NAMES, NAMES)))
def test_removing_anyone_on_any_turn_skips_and_repeats_nobody(table, going, turn, gone):
    on_turn(table, turn).do(going((gone,)))
    assert table.rest_of_round() == [who for who in NAMES if who >= turn and who != gone]
    assert table.call().rest_of_round() == [who for who in NAMES if who != gone]


def test_removing_the_only_fighter():
    table = Table(hero("A")).fight().do(Remove(("A",)))
    table.refuses(NextTurn(), "Nobody in the fight can act")
    assert table.do(arrival("B"), SetInitiative("B", 20)).rest_of_round() == ["B"]


def test_leaving_and_coming_back_gives_no_second_turn(table):
    assert on_turn(table, "B").do(Leave(("A", "C")), Join(("A", "C"))).rest_of_round() == ["B", "C", "D"]


@pytest.mark.parametrize(("turn", "moved", "count"), list(product(NAMES, [*NAMES, "New"], (1, 38, 99))))
def test_new_people_and_new_initiative_change_no_turn_chi_or_duration(table, turn, moved, count):
    table.do(Adjust(tuple(NAMES), Colour.GOLD, -2), PutEffect(tuple(NAMES), "stunning", 20))
    before = [on_turn(table, turn).vitals("A"), *map(table.vitals, NAMES[1:])]
    table.do(arrival("New"), SetInitiative(moved, count))
    assert (table.turn, list(map(table.vitals, NAMES))) == (turn, before)
    assert sorted(table.rest_of_round()) == [*(who for who in NAMES if who >= turn), "New"]


@pytest.mark.parametrize(
    ("then", "turns"),
    [
        ((SetInitiative("New", 99),), ["B", "New", "C", "D"]),
        ((SetInitiative("New", 38),), ["B", "C", "New", "D"]),
        ((SetInitiative("New", 99), WaitForNextRound("New")), ["B", "C", "D"]),
    ],
)
def test_a_latecomer_acts_on_their_count_or_next_or_waits(table, then, turns):
    assert on_turn(table, "B").do(arrival("New"), *then).rest_of_round() == turns


def test_a_hidden_foe_moved_to_the_front_pulls_no_latecomer_along(table):
    (lurker,) = table.add("Lurker hidden")
    table.do(SetInitiative(lurker, 1), MoveInOrder(lurker, 0), arrival("New"), SetInitiative("New", 38))
    assert table.order == ["Lurker", "A", "B", "C", "New", "D"]


def test_a_latecomer_on_app_dice_rolls_on_arrival(table):
    (guard,) = table.add("Guard")
    assert table.place(guard).initiative is None  # Nobody has let the app roll.
    (thug,) = table.do(RollInitiative()).add("Thug")
    assert table.place(thug).initiative >= 10


def test_the_gm_can_reorder(table):
    assert table.do(MoveInOrder("D", 1), SetInitiative("C", 1)).rest_of_round() == ["A", "D", "B", "C"]
    table.refuses(MoveInOrder("A", -1), "already first")


def test_the_dying_are_skipped_and_roll_no_initiative(table):
    table.do(EndRound(), SetInitiative("A", 99), DealDamage(("A", "C"), 75))
    assert table.do(SetInitiative("B", 10), SetInitiative("D", 20)).rest_of_round() == ["D", "B"]
    table.call().refuses(ActNow("A"), "Dying")
    table.refuses(HoldTurn("A"), "Dying")
    assert table.do(Heal(("A",), 1)).rest_of_round() == ["B", "D", "A"]


def test_with_everyone_down_next_does_not_loop(table):
    table.do(DealDamage(tuple(NAMES), 75)).refuses(NextTurn(), "Nobody in the fight can act")
    assert table.prompt.lines == ("A is Dying. Nobody in the fight can act.",)
    table.do(EndRound()).refuses(NextTurn(), "Nobody in the fight can act")


def test_a_held_turn_interrupts_and_the_other_carries_on(table):
    table.do(HoldTurn("A", "until the door opens"), NextTurn())
    assert [(c.text, c.hint) for c in table.prompt.options] == [("A acts now", "until the door opens")]
    assert table.choose("A acts now").rest_of_round() == ["A", "C", "D"]


def test_held_turns_nest(table):
    table.do(HoldTurn("A"), HoldTurn("B"), ActNow("B"), ActNow("A"))
    assert table.rest_of_round() == ["A", "B", "C", "D"]


def test_a_turn_still_held_is_lost_with_the_round(table):
    table.do(HoldTurn("A"), NextTurn(), NextTurn())
    assert table.prompt.lines[0].endswith("Next ends the round, and held turns are lost.")
    assert "A loses their held turn." in table.do(NextTurn()).log
    assert table.call().rest_of_round() == NAMES


def test_a_latecomer_after_the_last_turn_is_announced(table):
    assert on_turn(table, "D").do(HoldTurn("D"), arrival("New")).prompt.lines == ("Next: New.",)


def test_beaten_foes_stay_out_of_the_next_fight():
    table = Table(hero("Li"), foe("Ox"), foe("Yak")).fight().do(DealDamage(("Li", "Ox"), 75), EndFight())
    assert table.do(StartFight()).order == ["Li", "Yak"]


@pytest.fixture
def session(tmp_path):
    tie = [SetInitiative(who, 20) for who in "CAB"]
    setup = [*map(arrival, "BCA"), SetResource("A", Colour.GOLD, 0), StartFight(), *tie]
    session = Session.create(tmp_path / "tie.wotg", user_folders(), "Tie", setup=setup)
    yield session
    session.close()


def test_a_three_way_tie_keeps_its_order_through_undo_and_restart(session):
    session.dispatch(Remove(("C",)))
    session.undo()
    session.undo()
    session.redo()
    reopened = Session.open(session.path, user_folders())
    reopened.close()
    assert [place.who for place in reopened.state.fight.order] == ["B", "C", "A"]


def test_next_undo_next_equals_one_next(session):
    for _ in range(3):
        once = session.dispatch(NextTurn()).state
        session.undo()
        assert session.dispatch(NextTurn()).state == once
    assert (session.state.fight.round, session.state.characters["A"].chi[Colour.GOLD]) == (2, 1)


@pytest.mark.parametrize("command", [EndFight(), Remove(("B", "C"))])
def test_ending_the_fight_and_removing_undo_in_one_step(session, command):
    before = session.state
    assert session.dispatch(command).state != before
    session.undo()
    assert session.state == before


def test_a_fight_that_ends_between_rounds_ends_in_the_last_one_fought():
    table = Table(hero("Li")).fight().next_round().do(EndRound(), EndFight())
    assert max(event.round for event in table.events) == 2


@pytest.mark.parametrize(
    ("name", "hits", "own"),
    [
        ("Thieves of Wu", "hit", "Thieves of Wu’s"),
        ("Bandits", "hit", "Bandits’"),
        ("Ferrymen 2", "hit", "Ferrymen 2’s"),
        ("Gang of thieves", "hits", "Gang of thieves’"),
        ("The watch", "hits", "The watch’s"),
    ],
)
def test_a_mob_takes_the_verb_that_its_name_needs(name, hits, own):
    table = Table(foe(name, mob=Mob(5)), hero("Li")).fight()
    assert table.prompt.title == f"{own} turn"
    assert table.attack(name, "Li", 20, 20).log[-1] == f"{name} {hits} Li, 20 against 20."
