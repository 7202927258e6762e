import pytest

from tests.support.table import LONGSWORD, Table, foe, hero
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetRiver
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.rolling.attacks import Attack, SkipSoak
from wotg_desktop.game.rolling.chances import plays, roll_odds
from wotg_desktop.game.rolling.roll_options import AddModifier
from wotg_desktop.game.rolling.rolls import ChooseSet, Take
from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.health import WOUNDS, WoundLevel
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.skills import Colour, Skill

HARSH = (WOUNDS[0], WoundLevel("Winded", -20, -15, 5), *WOUNDS[2:])


def test_must_take_the_best_set():
    free, bound = (
        Table(hero("Li"), must_take_best=on).check("Li", Skill.LIFT).throw("990") for on in (False, True)
    )
    assert free.do(ChooseSet(0)).totals.total == 10
    bound.refuses(ChooseSet(0), "best set must be taken")


@pytest.mark.parametrize(("on_top", "strike", "initiative"), [(False, 15, 15), (True, 25, 20)])
def test_weapon_modifiers_on_top(on_top, strike, initiative):
    table = Table(hero("Li", weapons=(LONGSWORD,)), weapon_on_top=on_top)
    stunt = AddModifier(Modifier("Stunt", 15))
    assert table.do(Attack("Li"), stunt).totals.modifier == strike
    assert table.check("Li", Skill.INITIATIVE).do(stunt).totals.modifier == initiative


@pytest.mark.parametrize(("reading", "damage"), [(Reading.SET, 24), (Reading.SUM, 8), (Reading.SUM_TENS, 18)])
def test_damage_dice(reading, damage):
    table = (
        Table(hero("Li"), foe("Ox"), damage_dice=reading).do(SetRiver("Li", (4,))).attack("Li", "Ox", 30, 20)
    )
    assert table.totals.uses_river == (reading is Reading.SET)
    assert table.roll("440").do(SkipSoak()).vitals("Ox").damage == damage


@pytest.mark.parametrize(
    ("reading", "damage"), [(Reading.SUM, 27), (Reading.SUM_TENS, 17), (Reading.SET, 17)]
)
def test_soak_dice(reading, damage):
    table = Table(hero("Li"), foe("Ox"), soak_dice=reading).do(SetRiver("Ox", (3,)))
    table.attack("Li", "Ox", 20, 20).roll(30).roll("30")
    assert (table.vitals("Ox").damage, table.vitals("Ox").river) == (damage, (3,))


def test_a_pair_soaks_as_a_set():
    table = Table(hero("Li"), foe("Ox"), soak_dice=Reading.SET).attack("Li", "Ox", 20, 20).roll(30).roll("33")
    assert table.vitals("Ox").damage == 7


@pytest.mark.parametrize(("wounds", "athletics", "lift", "jade"), [(WOUNDS, -5, 0, 3), (HARSH, -20, -15, 2)])
def test_the_wound_table(wounds, athletics, lift, jade):
    table = Table(hero("Li"), wounds=wounds).do(DealDamage(("Li",), 15), Adjust(("Li",), Colour.JADE, -1))
    assert (table.modifier("Li", Skill.ATHLETICS), table.modifier("Li", Skill.LIFT)) == (athletics, lift)
    assert table.do(EndRound()).chi("Li")[0] == jade


@pytest.mark.parametrize(
    ("rules", "said"), [({}, True), ({"wounds_confirmed": True}, False), ({"wounds": HARSH}, False)]
)
def test_a_wound_penalty_says_when_it_is_a_placeholder(rules, said):
    table = Table(hero("Li"), **rules).do(DealDamage(("Li",), 15)).check("Li", Skill.ATHLETICS)
    assert any("placeholder" in choice.why for choice in table.prompt.options) == said


@pytest.mark.parametrize("odds", [False, True])
@pytest.mark.parametrize("advisor", [False, True])
def test_odds_and_the_advisor_can_each_be_off(odds, advisor):
    table = Table(hero("Li"), odds=odds, advisor=advisor).check("Li", Skill.LIFT)
    assert (roll_odds(table.state) is not None) == odds
    assert bool(plays(table.throw("551").state)) == advisor


def test_a_change_affects_later_rolls_only():
    table = Table(hero("Li"), foe("Ox")).do(SetRiver("Li", (4,))).attack("Li", "Ox", 30, 20).throw("440")
    table.set_rules(damage_dice=Reading.SUM).set_rules(damage_dice=Reading.SUM_TENS).do(Take(), SkipSoak())
    assert table.vitals("Ox").damage == 24
    assert table.choose("No effect").attack("Li", "Ox", 30, 20, "440").vitals("Ox").damage == 24 + 18


def test_dice_that_have_fallen_keep_their_wound_penalty_until_rolled_again():
    table = Table(hero("Li")).do(DealDamage(("Li",), 15)).check("Li", Skill.ATHLETICS).throw("551")
    assert table.set_rules(wounds=HARSH).totals.total == 20
    assert table.throw("551").totals.total == 5
