import pytest

from tests.support.table import BOW, GLAIVE, LONGSWORD, STICK, Table, foe, hero
from wotg_desktop.game.campaign.roster import Remove
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetRiver, Wield
from wotg_desktop.game.fight.initiative import RollOwnInitiative
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.rolling.attacks import (
    Attack,
    CallDamage,
    ChooseDefence,
    Decline,
    Defend,
    PickEffect,
    SetSoak,
    SetWounding,
    SkipSoak,
    StepIn,
    TakeHit,
    Verdict,
)
from wotg_desktop.game.rolling.roll_options import BuyDie, Corrupt, ToggleDifficulty
from wotg_desktop.game.rolling.rolls import Abandon, MoveDie, Take, Throw
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.sheet import Specialty
from wotg_desktop.rules.skills import Skill

MAIL = Armour("Mail", 10)


@pytest.fixture
def table():
    return Table(hero("Li"), foe("Ox"), foe("Yak"))


@pytest.mark.parametrize(
    ("attack", "defence", "dice", "told"),
    [
        (27, 27, 1, "Li hits Ox, 27 against 27."),
        (34, 25, 2, "Li hits Ox, 34 against 25."),
        (35, 25, 3, "Li hits Ox, 35 against 25: critical."),
    ],
)
def test_the_margin_gives_the_damage_dice(table, attack, defence, dice, told):
    table.attack("Li", "Ox", attack, defence)
    assert (table.totals.count, table.log) == (dice, [told])


def test_zeros_that_miss_earn_corrupt_joss(table):
    table.attack("Li", "Ox", "003", 21)
    assert table.log == ["Li misses Ox, 20 against 21.", "Li gains 1 Corrupt Joss."]
    assert table.state.task is None


def test_a_defence_of_zeros_that_ties_earns_corrupt_joss(table):
    table.attack("Li", "Ox", 20, "003")
    assert (table.stage, table.vitals("Ox").corrupt_joss) == (Stage.DAMAGE, 1)


def test_damage_goes_through_armour_and_soak():
    table = Table(hero("Li", weapons=(LONGSWORD,)), foe("Ox", armour=MAIL))
    table.attack("Li", "Ox", "551", 25).roll("448")
    assert table.prompt.lines == ("Ox faces 19 damage: 24 from dice 4 4 8, Longsword +5, Mail −10.",)
    table.do(SetSoak(1)).roll("3")
    assert (table.vitals("Ox").damage, table.vitals("Ox").aura) == (16, 1)
    assert table.log[-1] == "Ox takes 16 damage and is now Bruised."
    assert "rolled 4 4 8" in table.events[-1].detail
    assert "rolled 3" in table.events[-1].detail


def test_strength_adds_and_wounds_do_not_subtract():
    table = Table(hero("Li", strength=2, weapons=()), foe("Ox")).do(DealDamage(("Li", "Ox"), 45))
    assert table.attack("Li", "Ox", 20, 20, "7").vitals("Ox").damage == 45 + 17 + 2 - 5


def test_a_hit_that_armour_stops_asks_for_no_soak():
    table = Table(hero("Li"), foe("Ox", armour=Armour("Plate", 20))).attack("Li", "Ox", 20, 20).roll("7")
    assert (table.state.task, table.log[-1]) == (None, "Ox takes no damage.")


def test_dodging_and_soaking_share_one_aura_pool(table):
    table.fight().do(Attack("Li", ("Ox",))).roll(20).do(ChooseDefence(Skill.DODGE), BuyDie("aura"))
    table.roll(20).roll("9").refuses(Throw((1, 2)), "1 die at most")
    table.roll("4")
    assert (table.vitals("Ox").damage, table.vitals("Ox").aura) == (15, 0)
    assert table.next_round().vitals("Ox").aura == 2


def test_no_joss_touches_damage_or_soak(table):
    table.do(Adjust(("Li", "Ox"), "xia", 1), Adjust(("Li", "Ox"), "corrupt", 1)).attack("Li", "Ox", 20, 20)
    for other in ("Ox", "Li"):
        table.refuses(BuyDie("xia"), "No Joss")
        table.refuses(Corrupt(other), "No Joss")
        table.roll("0")
    assert table.vitals("Li").xia_joss == table.vitals("Ox").xia_joss == 1


def test_flowed_dice_add_damage_but_no_distance(table):
    table.do(SetRiver("Li", (4,))).attack("Li", "Ox", 35, 25).throw("448")
    table.refuses(MoveDie("float", 4), "damage roll")
    table.do(MoveDie("flow", 4), Take(), SkipSoak(), PickEffect("knocking_back")).choose("Be ")
    assert (table.vitals("Ox").damage, table.vitals("Ox").effects[0].yards) == (34, 30)


@pytest.mark.parametrize(
    ("weapon", "defences"),
    [(LONGSWORD, ["Dodge", "Parry (Melee)"]), (GLAIVE, ["Dodge", "Parry (Fight)"]), (BOW, ["Dodge"])],
)
def test_the_weapon_decides_the_parry(weapon, defences):
    table = Table(hero("Li"), foe("Ox", weapons=(weapon,))).do(Attack("Li", ("Ox",))).roll(25)
    assert [c.text for c in table.prompt.options if isinstance(c.command, ChooseDefence)] == defences
    table.refuses(ChooseDefence(Skill.RANGED), "no defence")


def test_the_best_defence_is_the_default_and_strike_adds_only_to_the_parry():
    table = Table(hero("Li"), foe("Ox", weapons=(LONGSWORD,))).do(Attack("Li", ("Ox",))).roll(25)
    assert (table.state.task.roll.skill, table.totals.modifier) == (Skill.MELEE, 10)
    assert table.do(ChooseDefence(Skill.DODGE)).totals.modifier == 0


def test_changing_weapons_changes_the_skill_and_the_specialty():
    swords = (Specialty(Skill.MELEE, "Sword", 2),)
    table = Table(hero("Li", weapons=(LONGSWORD, Weapon("Fan"), BOW), specialties=swords), foe("Ox")).fight()
    assert table.do(Attack("Li", ("Ox",))).totals.count == 4
    assert table.do(Wield("Li", "Fan")).totals.count == 3
    assert table.do(Wield("Li", "Bow")).state.task.roll.skill is Skill.RANGED
    assert (table.place("Li").free, table.place("Li").initiative) == (0, 40)


def test_the_weapon_that_struck_deals_the_damage():
    table = Table(hero("Li", weapons=(LONGSWORD, BOW)), foe("Ox", weapons=(LONGSWORD, BOW))).fight()
    table.do(Attack("Li", ("Ox",))).roll(25).do(Wield("Ox", "Bow")).roll(20)
    assert table.do(Wield("Li", "Bow")).totals.modifier == 5
    assert table.do(Abandon(), Wield("Li", "Bow"))["Li"].held == BOW


def test_an_attack_is_a_full_action_and_a_second_is_noted(table):
    table.fight().attack("Li", "Ox", 10, 20)
    assert (table.place("Li").full, table.place("Ox").full, table.place("Ox").free) == (0, 1, 2)
    assert table.do(Attack("Li", ("Ox",))).prompt.warning == "Li has no full action left"
    assert table.roll(10).log[-1] == "Allowed anyway: Li has no full action left."
    assert table.do(Attack("Yak", ("Li",))).prompt.warning == "It is not Yak’s turn"


def test_a_defender_may_decline(table):
    table.do(Attack("Li", ("Ox",))).roll(25).do(Decline()).type("18")
    assert (table.log, table.totals.count) == (["Li hits Ox, 25 against 18."], 2)


def test_the_dying_have_no_defence(table):
    table.do(DealDamage(("Ox",), 75), Attack("Li", ("Ox",))).roll(25)
    assert table.stage is Stage.VERDICT


def test_a_missed_stunt_is_a_miss_and_needs_no_defence(table):
    table.do(Attack("Li", ("Ox",)), ToggleDifficulty(30)).roll(29)
    assert (table.log, table.state.task) == (["Li misses Ox with 29: the stunt needed 30."], None)


def test_the_margin_of_a_stunt_is_against_the_defence(table):
    table.do(Attack("Li", ("Ox",)), ToggleDifficulty(30)).roll(30).roll(15)
    assert table.totals.count == 4


def test_several_targets_face_one_roll_and_joss_is_judged_once(table):
    table.do(Attack("Li", ("Ox", "Yak"))).roll("002").roll(21)
    table.roll(15).roll("33").do(SkipSoak())
    assert [table.vitals(who).damage for who in ("Ox", "Yak")] == [0, 23]
    assert (table.vitals("Li").xia_joss, table.vitals("Li").corrupt_joss) == (1, 0)


def test_two_hits_earn_one_joss(table):
    table.do(Attack("Li", ("Ox", "Yak"))).roll("002")
    for die in "12":
        table.roll(20).roll(die).do(SkipSoak())
    assert [table.vitals("Ox").damage, table.vitals("Yak").damage, table.vitals("Li").xia_joss] == [11, 12, 1]


def test_the_attack_stands_when_an_ally_steps_in(table):
    table.do(Attack("Li", ("Ox",))).roll(25).do(StepIn("Yak")).roll(22).roll("6").do(SkipSoak())
    assert table.log[:2] == ["Yak steps in for Ox.", "Li hits Yak, 25 against 22."]
    assert [table.vitals(who).damage for who in ("Ox", "Yak")] == [0, 16]


def test_removing_the_defender_moves_on_to_the_next(table):
    table.do(Attack("Li", ("Ox", "Yak"))).roll(25).do(Remove(("Ox",)))
    assert table.prompt.lines[0] == "Yak needs 26 to beat 25."


def test_a_social_attack_gives_a_margin_and_no_damage():
    table = Table(hero("Li", weapons=(LONGSWORD,)), foe("Ox")).do(Attack("Li", ("Ox",), Skill.PERSUADE))
    table.roll("881")
    assert [c.text for c in table.prompt.options if isinstance(c.command, ChooseDefence)] == [
        "Confidence",
        "Persuade",
    ]
    table.roll(16).do(PickEffect("embarrassing"))
    assert table.log[0] == "Li gets the better of Ox, 28 against 16, by 12: critical."
    assert (table.vitals("Ox").damage, table.effects("Ox")) == (0, ["Embarrassed"])


def test_the_gm_can_let_a_social_attack_wound(table):
    table.do(Attack("Li", ("Ox",), Skill.INSPIRE), SetWounding(True)).roll(20).roll(20).roll("3").do(
        SkipSoak()
    )
    assert table.vitals("Ox").damage == 13


def test_each_damage_die_removes_one_of_a_mob():
    table = Table(hero("Li", weapons=(Weapon("Maul", damage=15, effects=("stunning",)),)))
    (mob,) = table.add("Bandits mob 10 3d")
    table.attack("Li", mob, 32, 20)
    assert (table[mob].left, table.state.task, table.log[-1]) == (7, None, "Bandits: 3 down, 7 left.")


def test_a_fixed_defence_is_not_rolled_and_a_mob_stops_at_none(table):
    (mob,) = table.add("Bandits mob 2 def 15")
    table.do(Attack("Li", (mob,))).roll(40)
    assert (table.vitals(mob).damage, table.log[-1]) == (2, "Bandits: 2 down, none left.")


def test_a_mob_attacks_with_its_pool_and_modifier_and_gains_no_joss_or_effect(table):
    (mob,) = table.add("Bandits mob 10 4d damage 5")
    assert table.do(Attack(mob, ("Li",))).totals.count == 4
    table.roll("0001").roll(20).roll("448").do(SkipSoak())
    assert (table.vitals("Li").damage, table.state.task, table.vitals(mob).xia_joss) == (29, None, 0)
    table.refuses(Adjust((mob,), "jade", 1), "A mob has no")


@pytest.fixture
def solo():
    return Table(hero("Li", weapons=(LONGSWORD, BOW, STICK), armour=MAIL))


@pytest.mark.parametrize(
    ("call", "dice"), [(Verdict(28), 2), (Verdict(margin=0), 1), (Verdict(margin=10), 3)]
)
def test_attacking_a_foe_on_paper(solo, call, dice):
    assert solo.do(Attack("Li")).roll("441").do(call).totals.count == dice
    assert "Li deals 22 damage, before armour and soak." in solo.roll("7").log


def test_a_critical_on_paper_names_its_effect(solo):
    solo.do(Attack("Li")).roll(35).type("25").roll("448").choose("Knocking Back")
    assert (solo.log[-1], solo.state.task) == ("Li chooses Knocking Back, 30 yards.", None)


def test_a_miss_on_paper_earns_corrupt_joss_for_zeros(solo):
    assert solo.do(Attack("Li")).roll("001").choose("Miss").vitals("Li").corrupt_joss == 1


def test_defending_against_paper_loses_ties(solo):
    solo.do(Defend("Li", parry=True)).roll("001").type("30").type("25").do(SetSoak(1)).roll("4")
    assert solo.log == ["The foe hits Li, 30 against 30.", "Li gains 1 Corrupt Joss.", "Li takes 11 damage."]
    assert solo.state.task is None


def test_a_dodge_that_beats_paper_ends_there(solo):
    solo.do(Defend("Li")).roll("001").type("19")
    assert (solo.state.task, solo.vitals("Li").xia_joss) == (None, 1)
    solo.do(Wield("Li", "Bow")).refuses(Defend("Li", parry=True), "cannot parry with Bow")


def test_taking_a_hit_and_playing_rounds_alone(solo):
    solo.do(RollOwnInitiative("Li")).roll("331").do(TakeHit("Li"), CallDamage(30)).roll("45")
    assert (solo.turn, solo.place("Li").initiative, solo.vitals("Li").damage) == ("Li", 28, 11)
    assert solo.do(EndRound()).vitals("Li").aura == 2


def test_an_attack_called_first_needs_no_verdict(solo):
    solo.do(Defend("Li", against=19)).roll("001")
    assert (solo.log[0], solo.state.task) == ("The foe misses Li, 19 against 20.", None)


def test_a_critical_hit_from_paper_offers_its_effect_until_the_next_action(solo):
    solo.do(Defend("Li", against=36)).roll("001").type("30").roll("45")
    assert solo.state.task is None
    solo.choose("Knocking Back")
    assert (solo.state.task.effect.yards, solo.state.critical) == (40, None)


def test_a_hit_that_is_only_taken_can_be_called_critical(solo):
    solo.do(TakeHit("Li")).choose("Critical hit").type("30").roll("45").choose("Stunning")
    assert [effect.key for effect in solo.vitals("Li").effects] == ["stunning"]
