"""Kung fu delivers what was paid for, once."""

import random

import pytest
from msgspec.structs import replace

from tests.support.table import LONGSWORD, STICK, Table, foe, form, hero, improvise, knowing, technique
from wotg_desktop.game.campaign.roster import AddCharacter, EditSheet, Remove, SetSide
from wotg_desktop.game.character.techniques import EndBoost, PickColour, UseTechnique
from wotg_desktop.game.character.vitals import Adjust, DealDamage, Heal, Wield
from wotg_desktop.game.core.in_force import listed_for
from wotg_desktop.game.core.order import SetInitiative
from wotg_desktop.game.fight.channelling import KeepUp
from wotg_desktop.game.fight.joining import Leave
from wotg_desktop.game.fight.rounds import EndRound, StartFight
from wotg_desktop.game.prompts.kung_fu_prompt import technique_choice
from wotg_desktop.game.rolling.attacks import Attack, ChangeTarget, ChooseDefence, MakeReply, PickEffect
from wotg_desktop.game.rolling.checks import RollSkill, TryEscape
from wotg_desktop.game.rolling.roll_options import Corrupt
from wotg_desktop.game.rolling.rolls import Abandon, Take
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.abilities import (
    Afflict,
    Area,
    AttackAll,
    DrainChi,
    Modify,
    OwnWeapon,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.sheet import Mob, Side
from wotg_desktop.rules.skills import Colour, Skill

FULL = [3] * 5
MAUL = Weapon("Maul", 0, 15, 20, WeaponKind.BRUTAL)
GIFT = form(
    "Gift",
    Modify(Area.SKILL, Quantity(10), Skill.DODGE, whom=Whom.ALLIES),
    lasts=Lasts.ROUND,
    channel=Cost(1),
)


def table_with(*techniques, **li):
    """Li knows the techniques, Wu is a friend, and Ox and Boar are foes. Nobody has Aura or a River."""
    plain = {"aura": 0, "river_size": 0}
    known = [technique("Form", each) if isinstance(each, str) else each for each in techniques]
    return Table(
        hero("Li", styles=knowing(*known), **plain | li),
        hero("Wu", **plain),
        foe("Ox", **plain),
        foe("Boar", **plain),
    )


def used(*techniques, **li):
    table = table_with(*techniques, **li).fight()
    return table.do(UseTechnique("Li", table["Li"].sheet.techniques[0].name))


def strike(table, who="Li"):
    modifier = table.do(Attack(who, ("Ox",))).totals.modifier
    table.do(Abandon())
    return modifier


def offer(table, name="Form"):
    return technique_choice(
        table.state, table["Li"], next(t for t in table["Li"].sheet.techniques if t.name == name)
    )


def with_techniques(table, *techniques):
    return table.do(EditSheet("Li", replace(table["Li"].sheet, styles=knowing(*techniques))))


@pytest.mark.parametrize("rolled", [True, False])
def test_each_ability_serves_the_first_roll_that_it_fits(rolled):
    table = table_with("+10 to strike, +5 to initiative").do(StartFight())
    if rolled:
        table.do(RollSkill("Li", Skill.INITIATIVE), UseTechnique("Li", "Form")).roll("123")
        assert table.place("Li").initiative == 18
    else:
        table.do(UseTechnique("Li", "Form"))
    assert (strike(table.call()), table.modifier("Li", Skill.INITIATIVE)) == (10, 0)
    assert strike(table.attack("Li", "Ox", 20, 30)) == 0
    assert not any("lost" in each for each in table.next_round().log)


def test_what_is_unspent_as_the_round_ends_is_shown_as_lost():
    table = used("+10 strike, +5 damage").attack("Li", "Ox", 20, 30).next_round()
    assert "Li’s Form ends, and this is lost unused: +5 damage." in table.log
    assert table.vitals("Li").boosts == ()


def test_what_is_paid_before_a_fight_waits_through_its_first_round():
    table = table_with("+10 strike").do(UseTechnique("Li", "Form")).fight()
    assert (strike(table), strike(table.next_round())) == (10, 0)


def test_a_player_alone_can_pay_for_the_next_initiative():
    table = Table(hero("Li", styles=knowing(technique("Form", "+10 Initiative")))).fight()
    assert table.do(UseTechnique("Li", "Form"), EndRound()).modifier("Li", Skill.INITIATIVE) == 10


def test_at_the_effect_step_only_what_can_still_happen_is_offered():
    table = table_with("+10 damage; Maiming on a hit", technique("Late", "+10 damage")).fight()
    table.attack("Li", "Ox", 25, 20, 12)
    assert (table.stage, offer(table).hint.split(" · ")[1]) == (Stage.EFFECT, "Maiming on a hit")
    assert offer(table, "Late").warning.startswith("Too late for this attack")


@pytest.mark.parametrize("text", ["+10 strike", "+10 strike for the scene", "+5 strike; +1 action"])
@pytest.mark.parametrize("thrown", [False, True])
def test_abandoning_a_roll_gives_its_chi_back(text, thrown):
    table = table_with(text, river_size=2).fight().do(Attack("Li", ("Ox",)), UseTechnique("Li", "Form"))
    (table.throw("122") if thrown else table).do(Abandon())
    vitals, place = table.vitals("Li"), table.place("Li")
    assert (table.chi("Li"), vitals.used, vitals.boosts, place.full, place.extra) == (FULL, (), (), 1, 0)


def test_the_target_can_change_until_a_defence_is_rolled():
    table = table_with("+10 strike").fight().do(Attack("Li", ("Ox",)), UseTechnique("Li", "Form"))
    table.roll("123").do(ChangeTarget(("Boar",)))
    assert (table.state.task.attack.total, table.prompt.who, table.place("Li").full) == (23, "Boar", 0)
    table.roll(20).refuses(ChangeTarget(("Ox",)), "until a defence is rolled")


def test_renaming_a_channelled_technique_keeps_its_gift():
    table = with_techniques(used(GIFT), replace(GIFT, name="Boon")).do(EndRound(), KeepUp())
    assert table.modifier("Wu", Skill.DODGE) == 10
    assert [each.boost.name for each in listed_for(table.state, "Wu")] == ["Boon"]


def test_a_second_extra_action_is_said_to_be_wasted():
    table = used("+1 action", technique("Again", "+1 action"))
    assert "only the best counts" in offer(table, "Again").warning


@pytest.mark.parametrize("acted", [False, True])
def test_an_action_is_taken_from_this_round_or_else_the_next(acted):
    table = table_with(form("Form", Modify(Area.ACTIONS, Quantity(-1), whom=Whom.TARGET))).fight()
    if acted:
        table.attack("Ox", "Wu", 10, 30)
    assert table.do(UseTechnique("Li", "Form", targets=("Ox",))).place("Ox").full == 0
    assert [table.next_round().place("Ox").full for _ in range(2)] == [0 if acted else 1, 1]


def test_corrupt_joss_is_not_taken_against_a_pool_of_one():
    table = table_with(skills={}).fight().do(Adjust(("Ox",), Joss.CORRUPT, 1), Attack("Li", ("Ox",)))
    table.refuses(Corrupt("Ox"), "never goes below 1")


def test_a_parry_is_spent_even_if_its_reply_is_abandoned():
    table = table_with("+10 parry and a Reply").fight().do(Attack("Ox", ("Li",))).roll(20)
    table.do(UseTechnique("Li", "Form")).roll("123").do(MakeReply("Form"), Abandon())
    table.do(Attack("Boar", ("Li",))).roll(20).do(ChooseDefence(Skill.MELEE))
    assert (table.totals.modifier, sum(table.chi("Li"))) == (0, 14)


def test_a_reply_that_is_abandoned_gives_its_chi_back():
    table = table_with("Reply").fight().attack("Ox", "Li", 10, 20).do(MakeReply("Form"), Abandon())
    assert (table.chi("Li"), table.vitals("Li").boosts) == (FULL, ())


def test_a_techniques_own_weapon_serves_one_attack_and_nothing_else():
    table = table_with(form("Form", OwnWeapon(10, 10, 20))).fight().attack("Li", "Ox", 25, 20)
    assert table.do(UseTechnique("Li", "Form")).totals.modifier == 0
    table.roll(5).do(Attack("Ox", ("Li",))).roll(20).do(ChooseDefence(Skill.MELEE))
    assert (table.totals.modifier, table.roll(30).modifier("Li", Skill.INITIATIVE)) == (0, 0)
    assert table.attack("Li", "Ox", 25, 20).totals.modifier == 20
    assert table.roll(5).attack("Li", "Ox", 25, 20).totals.modifier == 0


def test_all_allies_are_those_on_the_users_side_now():
    table = used(GIFT).do(SetSide(("Wu",), Side.FOE), SetSide(("Ox",), Side.ALLY))
    table.do(AddCharacter(fresh(hero("Mei"), "Mei")))
    assert [table.modifier(who, Skill.DODGE) for who in ("Li", "Wu", "Ox", "Mei")] == [0, 0, 10, 10]
    table.do(EndBoost("Mei", "Gift"))
    assert [table.modifier(who, Skill.DODGE) for who in ("Ox", "Mei")] == [10, 0]


@pytest.mark.parametrize(
    "end",
    [
        lambda table: table.do(EndBoost("Li", "Gift")),
        lambda table: table.do(Remove(("Li",))),
        lambda table: table.do(DealDamage(("Li",), 75), Heal(("Li",), 75)),
        lambda table: table.do(Leave(("Li",))),
        with_techniques,
    ],
)
def test_a_gift_ends_with_its_giver_and_asks_for_no_upkeep(end):
    table = end(used(GIFT))
    assert table.modifier("Wu", Skill.DODGE) == 0
    assert table.do(EndRound()).prompt.title == "Round 2: Initiative"


def test_harm_that_a_hit_has_done_outlives_its_giver():
    slow = Modify(Area.SKILL, Quantity(-5), Skill.DODGE, whom=Whom.TARGET, when=When.HIT, rounds=Quantity(2))
    table = used(form("Form", slow)).attack("Li", "Ox", 25, 20, 1).do(Remove(("Li",)))
    assert [table.next_round().modifier("Ox", Skill.DODGE) for _ in range(2)] == [-5, 0]


def test_a_roll_keeps_the_weapon_that_it_was_made_with():
    table = table_with(weapons=(STICK, LONGSWORD, MAUL)).fight().do(Adjust(("Li",), Joss.XIA, 1))
    table.do(Attack("Ox", ("Li",))).roll(25).do(ChooseDefence(Skill.MELEE)).throw("115")
    assert table.do(Wield("Li", "Longsword")).totals.total == 21
    table.do(Abandon(), Wield("Li", "Stick"), Attack("Li", ("Ox",))).throw("555")
    assert table.do(Wield("Li", "Maul")).totals.total == 35
    assert table.do(Take()).roll(30).totals.modifier == 0


def test_a_reply_that_disarms_leaves_the_swing_its_weapon():
    guard = foe("Ox", aura=0, styles=knowing(technique("Form", "Reply; Disarming on a hit")))
    table = Table(hero("Li", aura=0, weapons=(LONGSWORD,)), guard, foe("Boar")).fight()
    table.do(Attack("Li", ("Ox", "Boar"))).roll(25).roll(30).do(MakeReply("Form")).roll(25).roll(20).roll(1)
    table.do(PickEffect("disarming")).roll(20)
    assert (table.effects("Li"), table.stage, table.totals.modifier) == (["Disarmed"], Stage.DAMAGE, 5)
    assert (table.do(Abandon()).modifier("Li", Skill.INITIATIVE), strike(table)) == (15, 0)


def test_being_disarmed_changes_a_total_that_was_asked_for_before():
    table = Table(hero("Li", weapons=(LONGSWORD,), aura=0), foe("Ox")).fight()
    assert strike(table) == 10
    assert strike(table.attack("Ox", "Li", 40, 20, 1).do(PickEffect("disarming"))) == 0


def test_a_poison_takes_one_of_a_mob_a_round_and_healing_brings_none_back():
    table = table_with(form("Form", Afflict(damage=5, rounds=Quantity(3))))
    table.do(AddCharacter(fresh(foe("Mob", mob=Mob(20, 20)), "Mob"))).fight()
    table.do(Attack("Li", ("Mob",)), UseTechnique("Li", "Form")).roll(20)
    assert [table.next_round()["Mob"].left for _ in range(4)] == [18, 17, 16, 16]
    table.refuses(Heal(("Mob",), 1), "brings back none")


def test_a_weaker_poison_does_not_replace_a_stronger():
    table = used(form("Strong", Afflict(damage=10)), form("Weak", Afflict(damage=1))).attack(
        "Li", "Ox", 20, 20, 0
    )
    table.do(UseTechnique("Li", "Weak")).attack("Li", "Ox", 20, 20, 0)
    assert table.next_round().vitals("Ox").damage == 10


@pytest.mark.parametrize("targets", [("Li", "Wu"), ("Wu", "Li")])
def test_the_pool_counts_the_worst_that_any_target_gives(targets):
    table = used(form("Form", Modify(Area.ATTACK_DICE, Quantity(-2), whom=Whom.ATTACKER)))
    assert table.do(Attack("Ox", targets)).totals.count == 1
    assert table.roll(5).do(Abandon(), Attack("Ox", targets)).totals.count == 3


@pytest.mark.parametrize("first", [True, False])
def test_an_improvised_initiative_bonus_never_stacks(first):
    table, stunt = (
        table_with(weapons=(LONGSWORD,)).do(StartFight()),
        improvise("Li", Cost(1), "+10 Initiative"),
    )
    table.do(*[stunt] * first, RollSkill("Li", Skill.INITIATIVE)).roll("123").do(*[stunt] * (not first))
    assert table.place("Li").initiative == 23
    table.do(SetInitiative("Wu", 9)).refuses(improvise("Li", Cost(1), "+5 Initiative"), "only the best")


def test_up_to_so_many_targets():
    table = table_with(form("Form", AttackAll(most=1)), form("Two", AttackAll(most=2))).fight()
    table.refuses(UseTechnique("Li", "Form", targets=("Ox", "Boar")), "reaches 1 target at most")
    assert table.do(Attack("Li", ("Boar",)), UseTechnique("Li", "Two")).state.task.targets == ("Boar", "Ox")


def test_the_attacker_picks_the_colour_of_a_drain():
    table = table_with(form("Form", DrainChi(amount=Quantity(2), picked=True), lasts=Lasts.SCENE)).fight()
    table.do(UseTechnique("Li", "Form", colour=Colour.GOLD)).attack("Li", "Ox", 20, 20, 1)
    table.do(PickColour("Li", "Form", Colour.JADE)).attack("Li", "Ox", 20, 20, 1)
    assert table.chi("Ox") == [1, 3, 1, 3, 3]


def test_a_victim_can_end_a_condition_with_a_roll():
    table = used(form("Form", Afflict(ended_by=Skill.HARDINESS, difficulty=20))).attack("Li", "Ox", 20, 20, 1)
    assert table.do(TryEscape("Ox", "condition:poison")).roll(19).effects("Ox") == ["Poison"]
    assert table.do(TryEscape("Ox", "condition:poison")).roll(20).effects("Ox") == []


@pytest.mark.parametrize("seed", range(30))
def test_each_ability_is_delivered_once_for_each_payment_or_shown_as_lost(seed):
    """Counted from the rolls and the log alone. Each ability has its own size, which tells it apart."""
    chance = random.Random(seed)
    places = [(Area.STRIKE, None), (Area.DAMAGE, None), (Area.PARRY, None), (Area.SKILL, Skill.DODGE)]
    abilities = [
        Modify(area, Quantity(n), skill) for n, (area, skill) in enumerate(chance.sample(places, 3), 1)
    ]
    table = table_with(form("Form", *abilities, cost=Cost(1, Colour.GOLD)), health=999).fight()
    paid, seen = 0, []
    for _ in range(60):
        task, deed = table.state.task, chance.random()
        if deed < 0.25 and table.chi("Li")[2] and not table.vitals("Li").used:
            table.do(UseTechnique("Li", "Form"))
            paid += 1
        elif not task:
            table.next_round() if deed > 0.8 else table.do(
                Attack(*chance.choice([("Li", ("Ox",)), ("Ox", ("Li",))]))
            )
        elif deed > 0.85 or not task.roll:
            table.do(Abandon())
        else:
            seen += [part.value for part in table.totals.modifiers if part.name == "Form"]
            table.roll(chance.randint(10, 14))
    (table.do(Abandon()) if table.state.task else table).next_round()
    paid -= table.log.count("Li takes back Form.")
    lost = [each for each in table.log if "lost unused" in each]
    for each in abilities:
        assert seen.count(each.amount.number) + sum(str(each) in line for line in lost) == paid
