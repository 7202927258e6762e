import pytest

from tests.support.table import LONGSWORD, Table, foe, hero
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetRiver
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.rolling.attacks import Verdict
from wotg_desktop.game.rolling.checks import Block, RollSkill, SetOpponent
from wotg_desktop.game.rolling.roll_options import (
    AddModifier,
    BuyDie,
    ChangePool,
    Corrupt,
    OpposeWith,
    ToggleSpecialty,
    ToggleStyle,
    ToggleZeros,
)
from wotg_desktop.game.rolling.rolls import Abandon, ChooseSet, MoveDie, SetPlay, Take, Throw
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.river import Play
from wotg_desktop.rules.sheet import DiceMode, Specialty
from wotg_desktop.rules.skills import Archetype, Skill


@pytest.fixture
def table():
    return Table(hero("Li"), foe("Ox"))


def joss(table, who):
    return table.vitals(who).xia_joss, table.vitals(who).corrupt_joss


@pytest.mark.parametrize(
    ("rating", "plain", "special"), [(0, 1, 2), (2, 3, 4), (3, 4, 4), (4, 4, 5), (5, 5, 6)]
)
def test_the_pool_with_and_without_a_specialty(rating, plain, special):
    table = Table(hero("Li", skills={Skill.LIFT: rating}, specialties=(Specialty(Skill.LIFT, "Gates"),)))
    assert table.check("Li", Skill.LIFT).totals.count == plain
    assert table.do(ToggleSpecialty("Gates")).totals.count == special


@pytest.mark.parametrize(
    ("play", "total", "river"),
    [(Play((2,), (9,), (5,)), 35, (9,)), (Play((2, 5), (9, 9)), 25, (9, 9)), (Play(), 29, (2, 5))],
)
def test_river_plays(table, play, total, river):
    table.do(SetRiver("Li", (2, 5))).check("Li", Skill.LIFT).throw("55997").do(SetPlay(play), Take())
    assert (table.state.last.total, table.vitals("Li").river) == (total, river)


def test_illegal_plays_are_refused_with_the_reason(table):
    table.do(SetRiver("Li", (2, 5))).check("Li", Skill.LIFT).throw("55997")
    table.refuses(SetPlay(Play(float=(9,), flow=(5,))), "no free slot")
    table.do(Abandon(), SetRiver("Li", (7,))).check("Li", Skill.LIFT).throw("731")
    table.refuses(MoveDie("float", 7), "not rolled as a set")
    assert table.do(MoveDie("flow", 7)).totals.total == 27
    assert table.do(MoveDie("flow", 7, back=True)).totals.total == 17


def test_only_the_best_bonus_and_the_worst_penalty_count(table):
    table.check("Li", Skill.LIFT).do(*(AddModifier(Modifier("GM", n)) for n in (5, 10, -5, -10)))
    assert [choice.text for choice in table.prompt.options if choice.struck] == ["GM +5", "GM −5"]
    assert table.roll("551").state.last.total == 25


def test_armour_hinders_might_and_speed_unless_waived():
    table = Table(hero("Li", armour=Armour("Mail", 10, -5)), hero("Wen", armour=Armour("Mail", 10, -5, True)))
    assert [table.modifier("Li", skill) for skill in (Skill.CLIMB, Skill.RIDE, Skill.STEALTH)] == [-5, -5, 0]
    assert table.modifier("Wen", Skill.CLIMB) == 0


@pytest.mark.parametrize(
    ("dice", "difficulties", "verdict", "earned"),
    [
        ("003", (20,), "Success", (1, 0)),
        ("003", (21,), "Failure by 1", (0, 1)),
        ("003", (), "", (0, 0)),
        ("003", (10, 30), "Failure by 10", (0, 1)),
        ("0", (10,), "Success", (1, 0)),
        ("881", (18,), "Critical success by 10", (0, 0)),
        ("881", (15, 20), "Success by 8", (0, 0)),
    ],
)
def test_outcomes_and_joss(table, dice, difficulties, verdict, earned):
    table.check("Li", Skill.LIFT, *difficulties).roll(dice)
    assert (table.state.last.verdict, joss(table, "Li")) == (verdict, earned)


def test_each_difficulty_is_judged_separately(table):
    table.check("Li", Skill.PERFORM, 18, 30).roll("441")
    assert table.log == ["Li rolls Perform: 24 against 18 (success) and 30 (failure), failure."]


def test_a_called_total_can_be_zeros(table):
    table.check("Li", Skill.LIFT, 18).do(ToggleZeros()).roll(30)
    assert joss(table, "Li") == (1, 0)


def test_initiative_earns_no_joss(table):
    table.fight().do(EndRound()).check("Li", Skill.INITIATIVE).roll("001")
    assert (table.place("Li").initiative, joss(table, "Li")) == (20, (0, 0))


def test_a_style_roll_flows_but_neither_floats_nor_earns_joss(table):
    table.do(SetRiver("Li", (0,))).check("Li", Skill.GRACE).do(ToggleStyle()).throw("004")
    table.refuses(MoveDie("float", 0), "style")
    table.do(MoveDie("flow", 0), Take())
    assert (table.state.last.verdict, joss(table, "Li")) == ("Stunning", (0, 0))


def test_a_die_bought_after_the_river_is_rolled_alone_and_cannot_float(table):
    table.do(Adjust(("Li",), "xia", 2)).check("Li", Skill.LIFT).do(BuyDie("xia"))
    assert table.totals.count == 4
    table.throw("4471").do(MoveDie("float", 4), BuyDie("xia"))
    table.refuses(Take(), "still dice to roll")
    table.refuses(Throw((7, 7)), "Only the 1 die")
    table.throw("7").refuses(MoveDie("float", 7), "River is done")
    table.do(Take())
    assert (table.state.last.total, table.vitals("Li").river, joss(table, "Li")) == (27, (4,), (0, 0))


@pytest.mark.parametrize(
    ("archetype", "skill"),
    [
        (Archetype.WARRIOR, Skill.DODGE),
        (Archetype.COURTIER, Skill.CONFIDENCE),
        (Archetype.SCHOLAR, Skill.AWARENESS),
    ],
)
def test_aura_adds_dice_to_one_skill(archetype, skill):
    table = Table(hero("Li", archetype=archetype))
    table.check("Li", Skill.LIFT).refuses(BuyDie("aura"), f"to {skill.label} only")
    assert table.check("Li", skill).do(BuyDie("aura"), BuyDie("aura")).totals.count == 5
    table.refuses(BuyDie("aura"), "no Aura left")


def test_corrupt_joss_comes_before_the_dice_and_leaves_at_least_one(table):
    table.do(Adjust(("Ox",), "corrupt", 5)).check("Li", Skill.LIFT)
    assert [table.do(Corrupt("Ox")).totals.count for _ in range(2)] == [2, 1]
    table.refuses(Corrupt("Ox"), "never goes below 1")
    table.throw("44").refuses(Corrupt("Ox"), "before the dice fall")
    assert joss(table, "Ox") == (0, 3)


def test_a_pool_may_pass_seven(table):
    assert table.check("Li", Skill.LIFT).do(ChangePool(6)).totals.count == 9


@pytest.mark.parametrize("ending", [Abandon(), EndScene(), Remove(("Wen",))])
def test_what_was_put_into_a_roll_comes_back_if_its_dice_never_fall(ending):
    table = Table(hero("Li"), hero("Wen"), foe("Ox"))
    table.do(Adjust(("Li",), "xia", 1), Adjust(("Ox",), "corrupt", 2))
    table.check("Wen", Skill.DODGE).do(SetOpponent("Li")).roll(20)
    table.do(BuyDie("xia"), BuyDie("aura"), Corrupt("Ox"), Corrupt("Ox"), ending)
    assert (joss(table, "Li"), table.vitals("Li").aura, joss(table, "Ox")) == ((1, 0), 2, (0, 2))


def test_joss_stays_spent_once_the_dice_have_fallen(table):
    table.do(Adjust(("Li",), "xia", 1)).check("Li", Skill.LIFT).do(BuyDie("xia")).throw("1233").do(Abandon())
    assert joss(table, "Li") == (0, 0)


def test_a_refund_never_overfills_aura(table):
    table.check("Ox", Skill.DODGE).do(SetOpponent("Li")).roll(20)
    table.do(BuyDie("aura"), EndRound(), OpposeWith(Skill.LIFT))
    assert table.vitals("Li").aura == 2


@pytest.mark.parametrize(("passive", "li", "ox"), [("003", (1, 0), (0, 1)), ("113", (0, 1), (0, 0))])
def test_the_active_side_wins_ties_and_its_joss_waits(table, passive, li, ox):
    table.check("Li", Skill.LIFT).do(SetOpponent("Ox")).roll("005")
    assert joss(table, "Li") == (0, 0)
    assert table.prompt.lines[0] == "Ox needs 21 to beat 20."
    table.roll(passive)
    assert (joss(table, "Li"), joss(table, "Ox")) == (li, ox)


@pytest.mark.parametrize(("resistance", "blocked_by"), [(24, "Li"), (25, "")])
def test_blocking_is_a_free_action_and_lasts_the_round(table, resistance, blocked_by):
    table.fight().do(Block("Li", "Ox"))
    assert table.prompt.title == "Li blocks Ox"
    assert table.roll(24).prompt.title == "Ox rolls Athletics"
    assert table.do(OpposeWith(Skill.RIDE)).prompt.title == "Ox rolls Ride"
    table.roll(resistance)
    assert (table.place("Ox").blocked_by, table.place("Li").free, table.place("Ox").free) == (
        blocked_by,
        1,
        2,
    )
    assert table.next_round().place("Ox").blocked_by == ""


def test_an_interrupted_roll_resumes_with_its_dice(table):
    table.check("Li", Skill.LIFT, 20).throw("661").check("Ox", Skill.SENSES).roll(14).do(Take())
    assert table.log == ["Ox rolls Senses: 14.", "Li rolls Lift: 26 against 20, success."]


def test_a_play_is_dropped_if_an_interruption_uses_its_die(table):
    table.do(SetRiver("Li", (6,))).check("Li", Skill.LIFT).throw("661").do(MoveDie("flow", 6))
    table.check("Li", Skill.SENSES).throw("612").do(MoveDie("flow", 6), Take())
    assert table.totals.total == 26


def test_damage_corrected_in_mid_roll_changes_the_total(table):
    table.check("Li", Skill.ATHLETICS).throw("661").do(DealDamage(("Li",), 45))
    assert table.totals.total == 16


@pytest.mark.parametrize(
    ("verdict", "told", "earned"),
    [
        (Verdict(18), "20 against 18, success.", (1, 0)),
        (Verdict(margin=-1), "20, failure.", (0, 1)),
        (Verdict(), "20.", (0, 0)),
    ],
)
def test_the_gm_can_call_the_difficulty_afterwards(table, verdict, told, earned):
    table.do(RollSkill("Li", Skill.LIFT, ask=True)).roll("007").do(verdict)
    assert (table.log[0], joss(table, "Li")) == (f"Li rolls Lift: {told}", earned)


def test_app_dice_repeat_after_undo_and_change_when_rolled_afresh():
    table = (
        Table(hero("Li", dice=DiceMode.APP, weapons=(LONGSWORD,))).check("Li", Skill.LIFT).do(ChangePool(7))
    )
    before = table.state
    first = table.do(Throw()).totals.dice
    table.state = before
    assert len(first) == 10
    assert table.do(Throw()).totals.dice == first
    assert table.do(Throw()).totals.dice != first


def test_a_lesser_set_may_be_taken_for_its_joss(table):
    table.check("Li", Skill.LIFT, 10).throw("990").do(ChooseSet(0), Take())
    assert (table.state.last.total, joss(table, "Li")) == (10, (1, 0))


def test_aura_comes_back_when_the_opposing_skill_changes():
    table = (
        Table(hero("Li"), foe("Ox"))
        .check("Li", Skill.DODGE)
        .do(SetOpponent("Ox"))
        .roll(20)
        .do(BuyDie("aura"))
    )
    assert (table.vitals("Ox").aura, table.do(OpposeWith(Skill.LIFT)).vitals("Ox").aura) == (1, 2)
