import pytest

from tests.support.table import Table, foe, hero, knowing, technique
from wotg_desktop.game.character.effects import PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetRiver
from wotg_desktop.game.compound import FinishWithDefaults, Together
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.checks import RollSkill
from wotg_desktop.game.rolling.roll_options import AddModifier
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill

APP = DiceMode.APP
SURE = Weapon("Hook", strike=60, effects=("downing",))  # Always a critical.


def test_a_whole_exchange_spends_no_joss_or_chi():
    styles = knowing(technique("Mist", "+5 dodge"), technique("Shell", "+5 armour"))
    table = Table(hero("Li", dice=APP, styles=styles, health=99), foe("Ox", dice=APP, weapons=(SURE,)))
    table.do(
        Adjust(("Li",), "xia", 2), Adjust(("Li",), "corrupt", 2), FinishWithDefaults(Attack("Ox", ("Li",)))
    )
    assert (table.state.task, table.label, table.effects("Li")) == (None, "Ox attacks Li", ["Prone"])
    assert table.chi("Li") == [3] * 5
    assert min(table.vitals("Li").xia_joss, table.vitals("Li").corrupt_joss) == 2


def test_it_stops_for_real_dice_and_for_that_players_choices():
    table = Table(hero("Li", aura=0, health=99), foe("Ox", dice=APP, weapons=(SURE,)))
    assert table.do(FinishWithDefaults(Attack("Ox", ("Li",)))).stage is Stage.DEFENCE
    table.refuses(FinishWithDefaults(), "Type the 3 faces first")
    assert table.throw("123").do(FinishWithDefaults()).prompt.title == "Downing: Li"


def test_it_stops_for_the_gms_number():
    table = Table(hero("Li", dice=APP)).do(FinishWithDefaults(RollSkill("Li", Skill.LIFT, ask=True)))
    assert table.stage is Stage.VERDICT


def test_what_was_interrupted_stays_waiting():
    table = (
        Table(hero("Li", dice=APP)).check("Li", Skill.LIFT).check("Li", Skill.RIDE).do(FinishWithDefaults())
    )
    assert (table.prompt.title, table.state.last.title) == ("Li rolls Lift", "Li rolls Ride")
    table.do(FinishWithDefaults()).refuses(FinishWithDefaults(), "No roll")


@pytest.mark.parametrize("sheet", [hero, foe])
def test_the_default_play_uses_the_river(sheet):
    # Three 9s in the River make 39 at least, and three rolled dice alone cannot beat that.
    table = Table(sheet("Li", dice=APP, river_size=3)).do(SetRiver("Li", (9, 9, 9)))
    assert table.check("Li", Skill.LIFT).do(FinishWithDefaults()).state.last.total >= 39


def test_commands_together_are_all_or_none():
    table = Table(hero("Li"))
    table.refuses(Together((DealDamage(("Li",), 5), Adjust(("Li",), Colour.GOLD, -9))), "only 3 Gold")
    table.do(Together((RollSkill("Li", Skill.LIFT), AddModifier(Modifier("GM", 5)))))
    assert (table.label, table.totals.modifier) == ("Li prepares Lift", 5)


def test_several_payments_are_asked_for_in_order():
    table = Table(hero("Li"), hero("Wen")).do(PutEffect(("Li", "Wen"), "downing"))
    assert [table.prompt.who, table.do(FinishWithDefaults()).prompt.who] == ["Li", "Wen"]
