"""Each kind of ability, with literal dice and numbers worked by hand.

Everyone has attributes of 3, so pools of 3 dice, 3 chi of each colour, and Chi modifiers of +10.
"""

import pytest

from tests.support.table import BOW, GLAIVE, LONGSWORD, STICK, Table, foe, form, hero, knowing
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.character.techniques import SwitchCondition, UseTechnique
from wotg_desktop.game.character.vitals import Adjust, DealDamage, SetResource, SetRiver, Wield
from wotg_desktop.game.core.in_force import held_by, regaining, weapon_of
from wotg_desktop.game.fight.initiative import RollInitiative
from wotg_desktop.game.fight.joining import SetHidden
from wotg_desktop.game.fight.rounds import EndRound
from wotg_desktop.game.prompts.choices import TopicId
from wotg_desktop.game.rolling import chances
from wotg_desktop.game.rolling.attacks import Attack, ChooseDefence, Defend, SkipSoak
from wotg_desktop.game.rolling.changed_dice import ChangeDie
from wotg_desktop.game.rolling.rolls import Abandon, MoveDie, Take, Throw
from wotg_desktop.game.state.campaign import Resource
from wotg_desktop.game.state.tasks import Stage
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.abilities import (
    Afflict,
    Against,
    Area,
    AttackAll,
    ChangeDice,
    Defence,
    DieChange,
    DrainChi,
    HealDamage,
    IgnoreArmour,
    IgnoreWounds,
    Modify,
    OnlyIf,
    OwnWeapon,
    Reply,
    StopChi,
    SwapSkill,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.sheet import DiceMode, Side
from wotg_desktop.rules.skills import Attribute, Colour, Skill

JADE, CRIMSON, GOLD, WHITE, SILVER = Colour


def bonus(to, number, of=None, **rest):
    area, skill = (Area.SKILL, to) if isinstance(to, Skill) else (to, None)
    return Modify(area, Quantity(number, of), skill, **rest)


def duel(*abilities, li=None, ox=None, others=(), **mechanics):
    """Li knows one technique, called Form."""
    knows = knowing(form("Form", *abilities, **mechanics))
    return Table(hero("Li", styles=knows, **li or {}), foe("Ox", **ox or {}), *others).fight()


def use(table, **asked):
    return table.do(UseTechnique("Li", "Form", **asked))


def offers_form(table):
    return "Form" in [choice.text for choice in table.topic(TopicId.KUNG_FU)]


@pytest.mark.parametrize(
    ("presence", "worth"), [(0, 0), (1, 5), (2, 5), (3, 10), (4, 10), (6, 15), (7, 20), (12, 20)]
)
def test_a_chi_modifier_follows_its_attribute(presence, worth):
    table = duel(bonus(Skill.GRACE, 1, Source.GOLD), li={"attributes": {Attribute.PRESENCE: presence}})
    assert use(table).modifier("Li", Skill.GRACE) == worth


def test_the_table_and_the_sheet_can_set_chi_modifiers():
    table = duel(
        bonus(Skill.GRACE, 1, Source.GOLD),
        bonus(Skill.LIFT, 1, Source.JADE),
        li={"chi_modifiers": {JADE: 7}},
        lasts=Lasts.SCENE,
    )
    use(table).set_rules(chi_modifiers=(1, 2, 3, 4))
    assert [table.modifier("Li", skill) for skill in (Skill.GRACE, Skill.LIFT)] == [2, 7]


@pytest.mark.parametrize(
    ("source", "sheet", "worth"),
    [
        (Source.FAVOURED, {"attributes": {Attribute.MIGHT: 2, Attribute.GENIUS: 5}}, 15),
        (Source.FAVOURED, {"attributes": {Attribute.MIGHT: 2, Attribute.GENIUS: 5}, "favoured": JADE}, 5),
        (Source.WEAPON_DAMAGE, {"weapons": (GLAIVE,)}, 10),
        (Source.WEAPON_STRIKE, {"weapons": (GLAIVE,)}, 5),
        (Source.WEAPON_SPEED, {"weapons": (Weapon("Dart", 15),)}, 15),
        (Source.RANK, {"rank": "Fourth Rank"}, 2),
    ],
)
def test_other_amounts(source, sheet, worth):
    assert use(duel(bonus(Skill.LIFT, 1, source), li=sheet)).modifier("Li", Skill.LIFT) == worth


def test_a_cost_of_several_colours_and_joss_is_paid_whole_or_not_at_all():
    table = duel(cost=Cost(2, JADE, plus=(Chi(2, SILVER), Chi(1)), joss=1))
    table.refuses(UseTechnique("Li", "Form"), r"cannot pay 2 Jade \+ 2 Silver \+ 1 Any \+ 1 Joss")
    use(table.do(Adjust(("Li",), Joss.XIA, 1)))
    assert (table.chi("Li"), table.vitals("Li").xia_joss) == ([1, 2, 3, 3, 1], 0)
    assert table.log[-1] == "Li uses Form, for 2 Jade, 1 Crimson and 2 Silver and 1 Xia Joss."


def test_the_payer_picks_from_a_range():
    table = duel(Modify(Area.DAMAGE, Quantity(5, per_point=True)), cost=Cost(1, WHITE, up_to=3))
    table.refuses(UseTechnique("Li", "Form", points=4), "from 1 to 3")
    use(table, points=3).attack("Li", "Ox", 20, 20, "4")
    assert (table.chi("Li")[3], table.vitals("Ox").damage) == (0, 14 + 15)


def test_allies_get_the_givers_numbers_and_the_user_and_foes_nothing():
    wen = hero("Wen", attributes={Attribute.PRESENCE: 1})
    table = use(duel(bonus(Skill.LIFT, 1, Source.GOLD, whom=Whom.ALLIES), lasts=Lasts.ROUND, others=[wen]))
    assert [table.modifier(who, Skill.LIFT) for who in ("Li", "Wen", "Ox")] == [0, 10, 0]
    assert table.next_round().modifier("Wen", Skill.LIFT) == 0


def test_one_ally_gets_it_for_one_roll():
    table = use(duel(bonus(Skill.LIFT, 5, whom=Whom.ALLY), others=[hero("Wen"), hero("Mei")]), ally="Mei")
    assert table.modifier("Wen", Skill.LIFT) == 0
    assert table.check("Mei", Skill.LIFT).roll("441").log[-1] == "Mei rolls Lift: 29."
    assert table.modifier("Mei", Skill.LIFT) == 0


def test_a_penalty_for_attackers_shows_on_their_roll_by_name_and_never_on_the_users():
    table = use(duel(bonus(Area.STRIKE, -1, Source.GOLD, whom=Whom.ATTACKER), lasts=Lasts.ROUND))
    assert [str(part) for part in table.do(Attack("Ox", ("Li",))).totals.modifiers] == ["Form −10"]
    assert table.roll("552").state.task.attack.total == 15
    assert table.do(Abandon(), Attack("Li", ("Ox",))).totals.modifier == 0


@pytest.mark.parametrize(("attack", "damage", "total"), [("552", 0, 15), (25, 0, 15), ("552", 30, 15)])
def test_used_on_the_defence_it_lowers_the_attack_and_only_the_worst_penalty_counts(attack, damage, total):
    table = duel(bonus(Area.STRIKE, -10, whom=Whom.ATTACKER))
    table.do(SetResource("Ox", Resource.DAMAGE, damage), Attack("Ox", ("Li",))).roll(attack)
    assert offers_form(table)
    assert use(table).roll(16).log[-1] == f"Ox misses Li, {total} against 16."
    assert not table.vitals("Li").boosts


def test_one_targets_kung_fu_does_not_shield_another():
    table = use(duel(bonus(Area.STRIKE, -10, whom=Whom.ATTACKER), lasts=Lasts.ROUND, others=[hero("Wen")]))
    table.do(Attack("Ox", ("Li", "Wen"))).roll("552").roll(20).roll(20)
    assert table.log[-2:] == ["Ox misses Li, 15 against 20.", "Ox hits Wen, 25 against 20."]


def test_fewer_dice_for_the_defender_and_for_the_attacker():
    table = use(duel(bonus(Area.DEFENCE_DICE, -1, whom=Whom.TARGET))).do(Attack("Li", ("Ox",)))
    assert (table.totals.count, table.roll(20).totals.pool_text) == (3, "2 dice: Dodge 2 + talent 1 − Form 1")
    table = duel(bonus(Area.ATTACK_DICE, -2, whom=Whom.ATTACKER)).do(Attack("Ox", ("Li",)))
    assert table.choose("Li: Form").totals.count == 1


def test_a_penalty_stays_on_its_target_for_its_rounds():
    table = use(duel(bonus(Skill.DODGE, -5, whom=Whom.TARGET, rounds=Quantity(3))))
    assert table.log[-1] == "Ox is under Form: −5 Dodge; for 3 rounds."
    assert (table.modifier("Li", Skill.DODGE), held_by(table.state, "Li")) == (0, [])
    assert [
        table.modifier("Ox", Skill.DODGE),
        *(table.next_round().modifier("Ox", Skill.DODGE) for _ in "234"),
    ] == [-5, -5, -5, 0]


@pytest.mark.parametrize(
    ("when", "attack", "lands"),
    [(When.HIT, 20, True), (When.HIT, 19, False), (When.CRITICAL, 29, False), (When.CRITICAL, 30, True)],
)
def test_a_condition_lands_at_its_moment(when, attack, lands):
    table = use(duel(Afflict(name="Black Venom", when=when))).attack("Li", "Ox", attack, 20)
    if table.stage:
        table.roll(1).do(SkipSoak())
    assert table.effects("Ox") == (["Black Venom"] if lands else [])
    assert [each.name for each in table.state.conditions] == table.effects("Ox")


def test_a_condition_that_the_gm_has_filled_in_is_used():
    table = duel(Afflict(name="venom")).do(SetConditions((Condition("Venom", damage=4, rounds=2),)))
    use(table).attack("Li", "Ox", 20, 20, 1).next_round().next_round().next_round()
    assert (table.vitals("Ox").damage, table.effects("Ox")) == (1 + 4 + 4, [])


def test_what_needs_a_hit_is_offered_once_there_is_one_and_holds_up_nothing_before():
    table = duel(
        DrainChi(amount=Quantity(2), colour=CRIMSON),
        cost=Cost(1, GOLD),
        li={"side": Side.FOE, "river_size": 0},
    )
    assert table.do(Attack("Li", ("Ox",))).throw("123").stage is Stage.DEFENCE
    table.roll(10).throw("1").do(SkipSoak()).choose("Form")
    assert (table.stage, table.chi("Ox"), table.chi("Li")) == (None, [3, 1, 3, 3, 3], [3, 3, 2, 3, 3])


def test_a_drain_takes_no_more_than_is_there_and_a_theft_fills_no_higher_than_the_maximum():
    table = duel(DrainChi(amount=Quantity(5), colour=JADE, steals=True, when=When.USED), cost=Cost(2, JADE))
    assert (use(table).chi("Ox")[0], table.chi("Li")[0]) == (0, 3)


def test_a_stopped_colour_does_not_return_for_its_rounds():
    table = duel(StopChi(colour=JADE, when=When.HIT, rounds=Quantity(2)))
    use(table).do(Adjust(("Ox",), JADE, -3), Adjust(("Ox",), GOLD, -3)).attack("Li", "Ox", 20, 20, 1)
    assert [table.next_round().chi("Ox")[:3:2] for _ in range(3)] == [[0, 1], [0, 2], [1, 3]]


def test_ones_own_chi_stops_only_while_the_condition_holds():
    table = duel(StopChi(colour=JADE, whom=Whom.USER, only_if=OnlyIf(words="when enraged")))
    use(table)
    assert JADE in regaining(table.state, "Li")
    table.do(SwitchCondition("Li", "Form", "when enraged"))
    assert JADE not in regaining(table.state, "Li")


def test_healing_goes_to_the_worst_hurt_unless_someone_is_named():
    table = duel(HealDamage(Quantity(5), whom=Whom.ALLY), others=[hero("Wen")])
    table.do(DealDamage(("Li",), 3), DealDamage(("Wen", "Ox"), 20))
    use(use(table), ally="Li")
    assert [table.vitals(who).damage for who in ("Li", "Wen", "Ox")] == [0, 15, 20]


@pytest.mark.parametrize(("ignored", "taken"), [(Quantity(5), 20 - 5), (Quantity(15), 20), (None, 20)])
def test_ignoring_armour_never_adds_damage(ignored, taken):
    table = use(duel(IgnoreArmour(ignored), ox={"armour": Armour("Mail", 10)})).attack("Li", "Ox", 20, 20, 20)
    assert table.vitals("Ox").damage == taken
    assert "armour ignored by Form" in [part.name for part in table.state.clashes[-1].damage]


def test_wounds_are_ignored_and_that_is_offered_only_to_the_wounded():
    table = duel(IgnoreWounds(), lasts=Lasts.ROUND)
    assert not offers_form(table.check("Li", Skill.ATHLETICS))
    assert (table.do(DealDamage(("Li",), 45)).totals.modifier, offers_form(table)) == (-10, True)
    assert use(table).totals.modifier == 0


def test_a_weapon_of_its_own_with_another_skill():
    flute = (OwnWeapon(10, 5, 15, WeaponKind.RANGED), SwapSkill(Skill.PERFORM, Skill.RANGED))
    table = duel(*flute, li={"skills": {Skill.PERFORM: 5}, "weapons": (LONGSWORD,)}).do(Attack("Li", ("Ox",)))
    assert (table.choose("Form").totals.pool_text, table.totals.modifier) == ("5 dice: Perform 5", 5)
    table.roll("11234").roll(26).roll("2").do(SkipSoak())
    assert (table.vitals("Ox").damage, weapon_of(table.state, "Li", attacking=True)) == (12 + 15, LONGSWORD)


def test_a_weapon_of_its_own_waits_for_its_condition_in_words():
    table = use(duel(OwnWeapon(strike=15, only_if=OnlyIf(words="in rain")), li={"weapons": (GLAIVE,)}))
    table.do(Attack("Li", ("Ox",)))
    assert [table.totals.modifier, table.choose("in rain").totals.modifier] == [5, 15]


def test_an_attack_on_everyone_takes_every_foe_in_sight():
    table = duel(AttackAll(), others=[foe("Boar"), foe("Ghost"), hero("Wen")]).do(SetHidden(("Ghost",), True))
    assert use(table).state.task.targets == ("Ox", "Boar")
    assert use(table, targets=("Boar",)).state.task.targets == ("Boar",)


def test_a_reply_costs_no_action_and_cannot_be_answered():
    table = duel(
        Reply(), bonus(Area.STRIKE, 5), cost=Cost(2, GOLD), ox={"styles": knowing(form("Back", Reply()))}
    )
    table.attack("Ox", "Li", 20, 21)
    assert (table.answers, table.prompt.default.text) == (["Reply with Form", "Pass"], "Pass")
    assert table.choose("Reply").prompt.title == "Li replies to Ox"
    assert table.roll("123").roll(19).log[-1] == "Li misses Ox, 18 against 19."
    assert (table.stage, table.place("Li").full, table.chi("Li")[2], table.vitals("Li").boosts) == (
        None,
        1,
        1,
        (),
    )


@pytest.mark.parametrize(
    ("reply", "skill", "defence", "offered"),
    [
        (Reply(defence=Defence.PARRY, margin=10), Skill.MELEE, 30, True),
        (Reply(defence=Defence.PARRY, margin=10), Skill.MELEE, 29, False),
        (Reply(defence=Defence.PARRY), Skill.DODGE, 30, False),
        (Reply(only_if=OnlyIf(Against.MOBS)), Skill.DODGE, 30, False),
        (Reply(when=When.STRUCK), Skill.DODGE, 30, False),
        (Reply(when=When.STRUCK), Skill.DODGE, 20, True),
        (Reply(), Skill.DODGE, 20, False),
    ],
)
def test_when_a_reply_is_offered(reply, skill, defence, offered):
    table = duel(reply).do(Attack("Ox", ("Li",))).roll(20).do(ChooseDefence(skill)).roll(defence)
    if table.stage is Stage.DAMAGE:
        table.roll(1).do(SkipSoak())
    assert table.stage is (Stage.REPLY if offered else None)


def test_a_reply_in_force_is_the_default_and_the_attack_then_goes_on_to_its_next_target():
    table = use(duel(Reply(), lasts=Lasts.ROUND, others=[hero("Wen")]))
    table.do(Attack("Ox", ("Li", "Wen"))).roll(20).roll(25)
    table.do(table.prompt.default.command).roll(10).roll(15)
    assert (table.prompt.title, table.stage) == ("Ox attacks Wen", Stage.DEFENCE)


def test_a_set_die_comes_after_the_river_and_only_once():
    table = duel(ChangeDice(DieChange.EITHER)).do(SetRiver("Li", (5,))).check("Li", Skill.LIFT)
    assert not offers_form(table)
    table.throw("523").do(MoveDie("flow", 5)).choose("Form").choose("Turn a 2 into a 5")
    table.refuses(MoveDie("flow", 5, back=True), "The River is done")
    assert (table.totals.total, table.topic(TopicId.CHANGE_DIE)) == (35, [])
    assert table.log[-1] == "Li turns a 2 into a 5, with Form."


def test_a_rerolled_die_is_typed_or_rolled_and_anyone_may_change_one_by_hand():
    table = duel().check("Ox", Skill.LIFT).throw("772").do(ChangeDie(2))
    assert (table.prompt.typing, table.log[-1]) == ("Type the new 1 die", "Ox rerolls a 2, by hand.")
    table.refuses(Take(), "still dice to roll")
    assert table.throw("7").totals.dice == (7, 7, 7)
    table.refuses(ChangeDie(2, 3), "has no 2")
    table = duel(li={"dice": DiceMode.APP}).check("Li", Skill.LIFT).do(Throw())
    draws = table.state.counters.draws
    assert (len(table.do(ChangeDie(table.totals.dice[0])).totals.dice), table.state.counters.draws) == (
        3,
        draws + 1,
    )


def test_a_changed_damage_die_is_not_an_extra_one():
    table = (
        duel()
        .do(SetRiver("Li", (1,)))
        .attack("Li", "Ox", 30, 20)
        .throw("123")
        .do(ChangeDie(1, 3), Take(), SkipSoak())
    )
    assert table.choose("Knocking Back").choose("Be Knocked").vitals("Ox").effects[0].yards == 30


def test_the_app_checks_mobs_missiles_and_weapons():
    table = duel(
        bonus(Area.STRIKE, 10, only_if=OnlyIf(Against.MOBS)),
        bonus(Skill.DODGE, 15, only_if=OnlyIf(Against.MISSILES)),
        bonus(Skill.LIFT, 5, only_if=OnlyIf(weapon="swords")),
        li={"weapons": (STICK, LONGSWORD)},
        lasts=Lasts.SCENE,
        others=[foe("Archer", weapons=(BOW,))],
    )
    (mob,) = use(table).add("Bandits mob 5")
    assert [table.do(Attack("Li", (who,))).totals.modifier for who in ("Ox", mob)] == [0, 10]
    dodges = [
        table.do(Attack(who, ("Li",))).roll(9).do(ChooseDefence(Skill.DODGE)).totals.modifier
        for who in ("Ox", "Archer")
    ]
    assert dodges == [0, 15]
    assert [table.do(Wield("Li", name)).modifier("Li", Skill.LIFT) for name in ("Stick", "Longsword")] == [
        0,
        5,
    ]


def test_a_condition_in_words_is_a_switch_that_starts_on_only_if_paid_for_on_that_roll():
    haggle = bonus(Skill.PERSUADE, 10, only_if=OnlyIf(words="when haggling"))
    table = use(duel(haggle)).check("Li", Skill.PERSUADE)
    assert [table.totals.modifier, table.choose("when haggling").totals.modifier] == [0, 10]
    table = use(duel(haggle).check("Li", Skill.PERSUADE))
    assert [table.totals.modifier, table.choose("when haggling").totals.modifier] == [10, 0]


def test_reminders_show_where_it_is_used_and_while_it_is_in_force():
    table = use(duel(reminders=("Walks on water",), lasts=Lasts.ROUND))
    assert "By hand, for Form: Walks on water" in table.prompt.lines
    assert "By hand, for Form: Walks on water" in table.check("Li", Skill.ATHLETICS).prompt.lines
    assert "Form: Walks on water" not in table.roll(9).next_round().prompt.lines


def test_a_styles_own_effects_are_offered_with_its_techniques():
    style = Style("Fang", 1, (form("Form", bonus(Area.STRIKE, 5)),), effects=("maiming",))
    table = Table(hero("Li", styles=(style,)), foe("Ox")).fight()
    assert table.attack("Li", "Ox", 30, 20, 1).answers == ["Knocking Back", "No effect"]
    assert "Maiming (arm)" in use(table.choose("No effect")).attack("Li", "Ox", 30, 20, 1).answers


def test_kung_fu_for_initiative_is_offered_before_it():
    table = duel(bonus(Skill.INITIATIVE, 1, Source.JADE), li={"dice": DiceMode.APP}).do(EndRound())
    plain = apply(table.state, RollInitiative()).state.fight.place("Li").initiative
    assert table.choose("Li: Form").do(RollInitiative()).place("Li").initiative == plain + 10


def test_against_a_foe_on_paper_the_gm_is_told():
    table = duel(
        IgnoreArmour(Quantity(1, Source.WHITE)),
        DrainChi(amount=Quantity(2), colour=JADE),
        bonus(Area.STRIKE, 10, only_if=OnlyIf(Against.MOBS)),
    )
    table.do(Attack("Li")).choose("Form")
    assert "Tell the GM, for Form: Ignores 10 armour." in table.prompt.lines
    assert [table.totals.modifier, table.choose("against mobs").totals.modifier] == [10, 0]
    table.roll(20).type("20").roll(9)
    assert table.log[-1] == "Form, on paper: Drains 2 Jade on a hit."


def test_a_reply_to_a_foe_on_paper():
    table = duel(Reply()).do(Defend("Li")).roll(25).type("20").choose("Reply")
    assert (table.prompt.title, table.roll(30).prompt.lines[0]) == (
        "Li replies",
        "The attack is 30. What is the defence?",
    )


def test_the_odds_count_both_sides_kung_fu():
    def hit(table):
        return dict(chances.roll_odds(table.do(Attack("Ox", ("Li",))).state).bars)["Hit"]

    shielded = use(duel(bonus(Area.STRIKE, -10, whom=Whom.ATTACKER)))
    assert (
        hit(shielded)
        == hit(
            duel(
                ox={
                    "weapons": (Weapon("Twig", strike=-10),),
                }
            )
        )
        < hit(duel())
    )
