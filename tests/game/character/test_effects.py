import pytest
from msgspec.structs import replace

from tests.support.table import GLAIVE, LONGSWORD, STICK, Table, foe, hero, knowing, technique
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.effects import (
    CureEffect,
    EditEffect,
    EndEffect,
    PayOffEffect,
    PutCondition,
    PutEffect,
    SetPayment,
    SufferEffect,
)
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetResource, Wield
from wotg_desktop.game.core.order import MoveInOrder, SetInitiative
from wotg_desktop.game.fight.joining import Join, Leave
from wotg_desktop.game.fight.rounds import EndFight, EndRound, NextTurn
from wotg_desktop.game.rolling.attacks import Attack, PickEffect
from wotg_desktop.game.rolling.checks import SetOpponent, TryEscape
from wotg_desktop.game.rolling.roll_options import BuyDie
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.skills import Colour, Skill

POISON = Condition("Poison", "Slow", {Skill.LIFT: -10}, colours_lost=2, damage=3, rounds=2)


@pytest.fixture
def table():
    return Table(hero("Li"), foe("Ox", weapons=(GLAIVE, LONGSWORD), health=40)).fight()


def critical(table, kind, damage="448"):
    """Three damage dice, which come to 24 unless others are given."""
    return table.attack("Li", "Ox", 35, 25, damage).do(PickEffect(kind))


def put(table, kind, size=None):
    return table.do(PutEffect(("Ox",), kind, size, offer=False))


def test_a_critical_offers_knocking_back_and_what_the_weapon_adds(table):
    assert table.attack("Li", "Ox", 35, 25, "448").answers == ["Knocking Back", "No effect"]
    table.choose("No effect").attack("Ox", "Li", 35, 25, "123")
    assert table.answers == ["Downing", "Maiming (arm)", "Maiming (leg)", "Knocking Back", "No effect"]
    assert len(table.topic("effect")) == 10


def test_a_plain_hit_offers_nothing(table):
    assert table.attack("Ox", "Li", 34, 25, "12").state.task is None


def test_disarming_takes_the_weapon_until_it_is_retrieved(table):
    critical(table, "disarming")
    assert (table["Ox"].held.name, table.modifier("Ox", Skill.INITIATIVE)) == ("Bare hands", 15)
    table.refuses(Wield("Ox", "Glaive"), "out of reach")
    table.do(NextTurn()).choose("Retrieve the weapon: Athletics 15").roll(14)
    assert table.effects("Ox") == ["Disarmed"]
    table.choose("Retrieve").roll(15)
    assert (table["Ox"].held.name, table.place("Ox").free, table.place("Ox").full) == ("Glaive", 0, 1)


def test_a_second_weapon_serves_and_can_be_lost_too(table):
    assert put(table, "disarming").do(Wield("Ox", "Longsword"))["Ox"].held is LONGSWORD
    assert put(table, "disarming").vitals("Ox").effects[0].weapons == ("Glaive", "Longsword")
    table.refuses(PutEffect(("Ox",), "disarming"), "holds no weapon")


def test_a_foe_who_is_only_a_name_can_be_disarmed(table):
    (guard,) = table.add("Guard")
    assert table.do(PutEffect((guard,), "disarming")).effects(guard) == ["Disarmed"]


def test_disorienting_stops_soak_but_not_aura_dice_until_the_next_round_ends(table):
    critical(table, "disorienting").next_round()
    assert table.attack("Li", "Ox", 20, 20).roll("1").state.task is None
    assert table.check("Ox", Skill.DODGE).do(BuyDie("aura")).totals.count == 4
    assert table.roll(10).next_round().attack("Li", "Ox", 20, 20).roll("1").stage is Stage.SOAK


def test_downing_can_be_paid_off_from_the_fullest_pools_with_jade_last(table):
    critical(table.do(Adjust(("Ox",), Colour.GOLD, -2)), "downing").do(PayOffEffect())
    assert (table.chi("Ox"), table.effects("Ox")) == ([2, 1, 1, 2, 2], [])


def test_the_payer_can_choose_the_colours(table):
    critical(table, "downing").refuses(SetPayment({Colour.JADE: 5}), "only 3 Jade")
    assert table.do(SetPayment({Colour.JADE: 3, Colour.GOLD: 2}), PayOffEffect()).chi("Ox") == [0, 3, 1, 3, 3]


def test_someone_who_cannot_pay_or_is_prone_already_is_not_asked(table):
    table.do(*(SetResource("Li", colour, 0) for colour in list(Colour)[1:]), PutEffect(("Li",), "downing"))
    assert (table.effects("Li"), table.state.task) == (["Prone"], None)
    assert put(table, "downing").do(PutEffect(("Ox",), "downing")).state.task is None


def test_prone_hinders_four_skills_and_does_not_add_to_wounds():
    table = Table(foe("Ox")).do(PutEffect(("Ox",), "downing"), SufferEffect())
    hindered = [skill for skill in Skill if table.modifier("Ox", skill) == -5]
    assert hindered == [Skill.FIGHT, Skill.INITIATIVE, Skill.DODGE, Skill.MELEE]
    assert table.do(DealDamage(("Ox",), 45)).modifier("Ox", Skill.DODGE) == -5


@pytest.mark.parametrize("kind", ["downing", "disarming"])
@pytest.mark.parametrize(("athletics", "tactics", "free"), [(20, 20, True), (20, 21, False), (14, 11, False)])
def test_an_opposed_escape_must_meet_both_numbers(table, kind, athletics, tactics, free):
    put(table, kind).do(TryEscape("Ox", kind), SetOpponent("Li")).roll(athletics)
    assert table.prompt.title == "Li rolls Tactics"
    table.roll(tactics)
    assert (not table.effects("Ox"), table.place("Li").free, table.place("Ox").free) == (free, 1, 1)


def test_embarrassed_in_round_two_bites_in_round_three_only(table):
    critical(table.next_round(), "embarrassing")
    assert table.modifier("Ox", Skill.DODGE) == 0
    assert table.do(EndRound()).modifier("Ox", Skill.INITIATIVE) == -10
    assert {table.call().modifier("Ox", skill) for skill in Skill} == {-10}
    assert (table.next_round().modifier("Ox", Skill.DODGE), table.state.fight.round) == (0, 4)


def test_embarrassed_twice_keeps_the_earlier_start_and_the_later_end(table):
    put(put(table, "embarrassing").next_round(), "embarrassing")
    penalties = [
        table.modifier("Ox", Skill.LIFT),
        *(table.next_round().modifier("Ox", Skill.LIFT) for _ in "34"),
    ]
    assert penalties == [-10, -10, 0]


@pytest.mark.parametrize(
    ("kind", "state", "ways"),
    [
        ("entangling", "Entangled", ["Break free: Athletics 23", "Break free: Finesse 23"]),
        ("grappling", "Grappled", ["Break free: Athletics 23", "Break free: Finesse 23"]),
        ("stunning", "Stunned", ["Shake it off: Hardiness 23"]),
    ],
)
def test_a_hold_stops_attacks_until_a_full_action_ends_it(table, kind, state, ways):
    critical(table, kind, "331").do(NextTurn())
    assert [choice.text for choice in table.prompt.options] == ways
    assert table.do(Attack("Ox", ("Li",))).prompt.warning == f"Ox is {state} and cannot attack"
    table.do(TryEscape("Ox", kind)).refuses(SetOpponent("Li"), "cannot be opposed")
    assert (table.roll(22).effects("Ox"), table.place("Ox").full) == ([state], 0)
    assert table.do(TryEscape("Ox", kind)).prompt.warning == "Ox has no full action left"
    assert table.roll(23).effects("Ox") == []


@pytest.mark.parametrize(
    ("damage", "difficulty", "free_in"), [(23, 23, 5), (4, 15, 4), (19, 19, 4), (30, 30, 6)]
)
def test_the_damage_sets_how_long_a_hold_from_round_two_lasts(table, damage, difficulty, free_in):
    critical(table.next_round(), "stunning", damage)
    assert table.vitals("Ox").effects[0].difficulty == difficulty
    while table.effects("Ox"):
        table.next_round()
    assert table.state.fight.round == free_in


def test_a_hit_for_no_damage_does_not_hold(table):
    table.attack("Li", "Ox", 35, 25, 0).refuses(PickEffect("grappling"), "does not hold")


def test_the_gm_can_edit_and_end_an_effect(table):
    edited = replace(put(table, "stunning", 40).vitals("Ox").effects[0], rounds=1, difficulty=18)
    assert (
        table.do(EditEffect("Ox", edited), NextTurn()).prompt.options[0].text == "Shake it off: Hardiness 18"
    )
    assert put(table.next_round(), "downing").effects("Ox") == ["Prone"]
    assert table.do(EndEffect("Ox", "downing")).log[-1] == "Ox is no longer Prone."


@pytest.mark.parametrize(("paid", "yards"), [(2, [20]), (4, [10]), (6, [])])
def test_knocking_back_is_paid_off_die_by_die(table, paid, yards):
    critical(table, "knocking_back").choose(f"{paid} chi").do(PayOffEffect())
    assert [effect.yards for effect in table.vitals("Ox").effects] == yards
    assert (sum(table.chi("Ox")), table.vitals("Ox").damage) == (15 - paid, 24)


def test_a_maimed_arm_outlives_the_scene_and_costs_two_jade(table):
    critical(table, "maiming_arm").refuses(Wield("Ox", "Glaive"), "two good arms")
    assert put(table, "downing").do(EndScene()).effects("Ox") == ["Maimed arm"]
    table.fight().do(CureEffect("Ox", "maiming_arm"))
    assert (table["Ox"].held, table.chi("Ox")[0], table.place("Ox").free) == (GLAIVE, 1, 1)
    assert table.log[-1] == "Ox recovers from Maiming (arm), for 2 Jade."
    put(table, "maiming_leg").refuses(CureEffect("Ox", "maiming_leg"), "only 1 Jade")


def test_a_maimed_leg_takes_five_from_mobility_and_no_more():
    table = Table(
        foe("Ox", weapons=(STICK,), styles=knowing(technique("Feather", "+15 mobility this round")))
    )
    assert put(put(table, "maiming_leg"), "maiming_arm").modifier("Ox", Skill.DODGE) == 0
    table.do(UseTechnique("Ox", "Feather"))
    assert [table.modifier("Ox", skill) for skill in (Skill.DODGE, Skill.ATHLETICS, Skill.RIDE)] == [
        10,
        10,
        0,
    ]
    assert table.effects("Ox") == ["Maimed leg", "Maimed arm"]


def test_a_mob_takes_no_critical_effects(table):
    table.refuses(PutEffect(tuple(table.add("Bandits mob 5")), "downing"), "A mob takes no")


def test_a_condition_hinders_wounds_and_holds_back_chi(table):
    table.do(
        SetConditions((POISON,)), PutCondition(("Li",), POISON), *(SetResource("Li", c, 0) for c in Colour)
    )
    assert (table.modifier("Li", Skill.LIFT), table.modifier("Li", Skill.CLIMB)) == (-10, 0)
    table.next_round().next_round()
    assert (table.chi("Li"), table.vitals("Li").damage, table.effects("Li")) == ([2, 2, 2, 0, 0], 6, [])
    assert (table.next_round().chi("Li"), table.vitals("Li").damage) == ([3, 3, 3, 1, 1], 6)


@pytest.mark.parametrize(("damage", "chi"), [(15, [1, 1, 1, 0, 0]), (45, [1, 1, 0, 0, 0])])
def test_the_larger_loss_of_colours_counts(table, damage, chi):
    table.do(
        DealDamage(("Li",), damage), PutCondition(("Li",), POISON), *(SetResource("Li", c, 0) for c in Colour)
    )
    assert table.next_round().chi("Li") == chi


def test_conditions_need_distinct_names(table):
    table.refuses(SetConditions((POISON, Condition("poison "))), "share a name")
    table.refuses(PutCondition(("Li",), Condition(" ")), "needs a name")


def test_only_lasting_conditions_outlive_the_scene(table):
    table.do(PutCondition(("Li",), Condition("Curse", lasting=True)), PutCondition(("Li",), Condition("Wet")))
    assert table.do(EndFight()).effects("Li") == ["Curse", "Wet"]
    assert table.do(EndScene()).effects("Li") == ["Curse"]


@pytest.mark.parametrize(
    "upset",
    [
        (),
        (SetInitiative("Ox", 40),),
        (SetInitiative("Ox", 99),),
        (SetInitiative("Li", 1),),
        (MoveInOrder("Ox", 0),),
        (Remove(("Li",)),),
        (DealDamage(("Li",), 75),),
        (Leave(("Ox",)),),
        (Leave(("Ox",)), Join(("Ox",))),
    ],
)
@pytest.mark.parametrize(("kind", "round"), [("embarrassing", 2), ("disorienting", 2), ("stunning", 3)])
def test_an_effect_ends_exactly_once_and_on_time(upset, kind, round):
    table = Table(hero("Li"), foe("Ox"), foe("Yak")).fight()
    critical(table, kind).do(*upset)
    for _ in range(4):
        table.rest_of_round()
        table.call()
    assert [event.round for event in table.events if "no longer" in event.text] == [round]


def test_embarrassment_from_the_last_fight_bites_in_the_first_round_of_the_next():
    table = Table(hero("Li")).fight().do(PutEffect(("Li",), "embarrassing"), EndFight()).fight()
    assert [table.modifier("Li", Skill.GRACE), table.next_round().modifier("Li", Skill.GRACE)] == [-10, 0]
