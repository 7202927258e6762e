import pytest
from msgspec.structs import replace

from tests.support.table import LONGSWORD, Table, foe, hero, improvise, knowing, technique
from wotg_desktop.game.campaign.roster import EditSheet
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.techniques import EndBoost, UseTechnique
from wotg_desktop.game.character.vitals import Adjust
from wotg_desktop.game.character.wasted import worth_using
from wotg_desktop.game.core.in_force import held_by
from wotg_desktop.game.core.order import HoldTurn, WaitForNextRound
from wotg_desktop.game.fight.rounds import EndFight, EndRound, NextTurn
from wotg_desktop.game.prompts.kung_fu_prompt import technique_choice
from wotg_desktop.game.rolling.attacks import Attack, ChooseDefence, FellMob, SkipSoak
from wotg_desktop.game.rolling.roll_options import BuyDie
from wotg_desktop.game.rolling.rolls import Abandon, Take, Throw
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Armour, Weapon
from wotg_desktop.rules.skills import Colour, Skill


def duel(li=None, ox=None, **texts):
    """Both know these techniques, each for 1 Any Chi."""
    styles = knowing(*(technique(name, text) for name, text in texts.items()))
    return Table(hero("Li", styles=styles, **li or {}), foe("Ox", styles=styles, **ox or {})).fight()


def use(table, *names, who="Li"):
    return table.do(*(UseTechnique(who, name) for name in names))


def test_a_technique_costs_its_chi_and_no_action():
    table = Table(hero("Li", styles=knowing(technique("Ember", amount=2, colour=Colour.CRIMSON)))).fight()
    assert use(table, "Ember").chi("Li") == [3, 1, 3, 3, 3]
    assert (table.place("Li").full, table.place("Li").free) == (1, 2)
    table.refuses(UseTechnique("Li", "Ember"), "cannot pay 2 Crimson")


def test_any_chi_comes_from_the_fullest_pools_or_as_chosen():
    table = Table(hero("Li", styles=knowing(technique("Tide", amount=4))))
    assert use(table, "Tide").chi("Li") == [3, 2, 2, 2, 2]
    table.refuses(UseTechnique("Li", "Tide", {Colour.JADE: 3}), "this pays 3")
    assert table.do(UseTechnique("Li", "Tide", {Colour.JADE: 3, Colour.GOLD: 1})).chi("Li") == [0, 2, 1, 2, 2]


def test_outside_the_wulin_there_is_no_kung_fu():
    duel({"wulin": False}, Edge="+5 strike").refuses(UseTechnique("Li", "Edge"), "outside the Wulin")


def test_a_second_use_in_a_round_is_noted():
    table = duel(Edge="+5 strike")
    use(table, "Edge").attack("Li", "Ox", 10, 20).do(Attack("Li", ("Ox",)))
    assert table.topic("kung_fu")[0].warning == "Edge was already used this round"
    assert "Allowed anyway: Edge was already used this round." in use(table, "Edge").log
    assert table.do(Abandon()).next_round().vitals("Li").used == ()


def test_the_best_bonus_in_each_area_counts():
    table = duel({"weapons": (LONGSWORD,)}, Edge="+15 strike, +5 damage", Weight="+5 strike, +10 damage")
    assert use(table.do(Attack("Li", ("Ox",))), "Edge", "Weight").totals.modifier == 15
    assert table.roll(20).roll(20).totals.modifier == 5 + 10


def test_each_step_offers_the_techniques_that_fit_it():
    table = duel(Edge="+5 strike", Weight="+5 damage", Mist="+5 dodge", Gate="+10 parry", Shell="+5 armour")

    def offers():
        return [choice.text for choice in table.topic("kung_fu")]

    table.do(Attack("Li", ("Ox",)))
    assert offers() == ["Edge"]
    table.roll(20).do(ChooseDefence(Skill.DODGE))
    assert offers() == ["Mist", "Gate"]
    table.do(ChooseDefence(Skill.MELEE))
    assert offers() == ["Gate", "Mist"]
    assert use(table, "Gate", who="Ox").totals.modifier == 10
    table.roll(20).throw("4")
    assert offers() == ["Weight"]
    use(table, "Weight")
    assert offers() == ["Shell"]


def test_the_defence_turns_to_the_one_that_a_technique_helps():
    table = duel(Mist="+10 dodge", Both="+5 dodge, +5 parry").do(Attack("Li", ("Ox",))).roll(20)
    use(table.do(ChooseDefence(Skill.MELEE)), "Both", who="Ox")
    assert (table.state.task.roll.skill, table.totals.modifier) == (Skill.MELEE, 5)
    use(table, "Mist", who="Ox")
    assert (table.state.task.roll.skill, table.totals.modifier) == (Skill.DODGE, 10)
    assert [str(each.ability) for each in held_by(table.roll(30).state, "Ox")] == ["+5 parry"]


def test_a_bonus_that_would_not_count_is_offered_with_a_warning():
    table = duel(
        {"weapons": (LONGSWORD,)}, Dull="+10 strike", Keen="+15 strike", Mixed="+5 strike, +5 damage"
    )
    warnings = {each.text: each.warning for each in table.do(Attack("Li", ("Ox",))).topic("kung_fu")}
    assert warnings == {
        "Dull": "No better than Longsword +10, and only the best counts",
        "Keen": "",
        "Mixed": "",
    }
    assert [each.name for each in worth_using(table.state, "Li")] == ["Keen", "Mixed"]


def _edit(table, who, name, text):
    sheet = table[who].sheet
    return table.do(EditSheet(who, replace(sheet, styles=knowing(technique(name, text)))))


def test_editing_a_technique_changes_it_while_it_is_in_force():
    table = use(duel(Stance="+10 to parry for the round. Channel: 1 Gold"), "Stance")
    for typed in ("+1", "+15 to parry", "+15 to parry for 2 rounds. Channel: 2 Crimson"):
        _edit(table, "Li", "Stance", typed)
    (boost,) = table.vitals("Li").boosts
    assert str(boost.mechanics) == "+15 parry; for 2 rounds; Channel 2 Crimson"
    assert table.do(Attack("Ox", ("Li",))).roll(20).do(ChooseDefence(Skill.MELEE)).totals.modifier == 15


def test_an_edit_reaches_the_allies_who_hold_it_and_so_does_its_end():
    word = knowing(technique("Word", "All allies gain +5 to Dodge for the round."))
    table = use(Table(hero("Li", styles=word), hero("Wu"), foe("Ox")).fight(), "Word")
    for typed in (
        "All allies gain",
        "Target takes -10 Dodge for 2 rounds",
        "All allies gain +10 Dodge for 2 rounds",
    ):
        _edit(table, "Li", "Word", typed)
    assert table.do(EndRound()).modifier("Wu", Skill.DODGE) == 10
    assert table.do(EndBoost("Li", "Word")).vitals("Wu").boosts == ()


def test_a_half_typed_edit_keeps_the_channels_question():
    table = use(duel(Stance="+10 to parry for the round. Channel: 1 Gold"), "Stance").do(EndRound())
    (boost,) = _edit(table, "Li", "Stance", "+15 to parry for the round. Chan").vitals("Li").boosts
    assert boost.due and str(boost.mechanics) == "+15 parry; for the round; Channel 1 Gold"


def test_a_reworded_condition_stays_on_and_another_technique_is_not_put_in_force():
    table = use(duel(Charge="+10 strike when on horseback").do(Attack("Li", ("Ox",))), "Charge")
    assert _edit(table, "Li", "Charge", "+10 strike when on a horse").totals.modifier == 10
    assert _edit(table, "Li", "Doom", "+30 strike").totals.modifier == 10


def test_one_that_was_bought_for_a_roll_still_ends_with_it_after_an_edit():
    table = use(duel(Keen="+5 strike").do(Attack("Li", ("Ox",))), "Keen")
    assert _edit(table, "Li", "Keen", "+15 strike for the scene").totals.modifier == 15
    assert table.roll(10).roll(40).vitals("Li").boosts == ()


def test_an_attack_names_the_kung_fu_that_hinders_it_after_its_dice_fell():
    table = duel(Mist="Attackers take -10 to Strike").do(Attack("Li", ("Ox",)), Throw((5, 5, 1, 2)), Take())
    attack = use(table, "Mist", who="Ox").state.task.attack
    assert (attack.total, [*map(str, attack.modifiers)]) == (15, ["Mist −10"])


def test_armour_and_damage_that_would_not_count_are_offered_with_a_warning():
    kung_fu = {"Heavy": "+10 damage", "Light": "+5 damage", "Thin": "+5 armour", "Thick": "+15 armour"}
    table = duel({"strength": 12, "armour": Armour("Mail", 10)}, **kung_fu)
    use(table.do(Attack("Li", ("Ox",))).roll(40).roll(20), "Heavy")
    warnings = {each.text: each.warning for each in table.topic("kung_fu")}
    assert warnings == {"Light": "No better than Heavy +10, and only the best counts"}
    table.do(Abandon(), Attack("Ox", ("Li",))).roll(40).roll(20).roll(30)
    warnings = {each.text: each.warning for each in table.topic("kung_fu")}
    assert warnings == {"Thin": "No better than Mail +10, and only the best counts", "Thick": ""}


def test_a_technique_for_another_weapon_says_so():
    table = duel({"weapons": (LONGSWORD,)}, Palm="+15 damage when unarmed")
    li = table.state.character("Li")
    assert technique_choice(table.state, li, li.sheet.techniques[0]).warning == "Does nothing with Longsword"


def test_a_jian_is_a_sword():
    table = duel({"weapons": (Weapon("Plum Jian", 0, 0, 0),)}, Petal="+5 strike with a sword")
    assert use(table.do(Attack("Li", ("Ox",))), "Petal").totals.modifier == 5


def test_a_die_that_can_still_be_changed_is_pointed_out():
    table = duel(Twist="Change one die to any face").do(Attack("Li", ("Ox",))).throw("5 5 2 1")
    assert use(table, "Twist").prompt.warning == "Twist can still change a die"


def test_dice_bought_after_the_fall_stop_at_the_largest_pool():
    table = use(duel(Flood="+29 attack dice").do(Attack("Li", ("Ox",))).throw("5 5 2 1"), "Flood")
    assert table.totals.owed == 30 - 4


def test_a_damage_bonus_can_be_bought_after_the_damage_dice_fall():
    table = use(duel(Weight="+10 damage").attack("Li", "Ox", 20, 20).throw("4"), "Weight").do(SkipSoak())
    assert table.vitals("Ox").damage == 24


@pytest.mark.parametrize(
    ("lasts", "bonuses"),
    [("", [10, 0, 0, 0, 0]), (" for the round", [10, 10, 0, 0, 0]), (" for the scene", [10, 10, 10, 10, 0])],
)
def test_durations(lasts, bonuses):
    table = use(duel(Mist=f"+10 dodge{lasts}"), "Mist").check("Li", Skill.LIFT).roll(10)
    found = [
        table.check("Li", Skill.DODGE).roll("551").state.last.total - 25,
        table.modifier("Li", Skill.DODGE),
    ]
    found.append(table.next_round().modifier("Li", Skill.DODGE))
    found += [table.do(ending).modifier("Li", Skill.DODGE) for ending in (EndFight(), EndScene())]
    assert found == bonuses


def test_a_technique_can_be_ended_by_hand():
    table = use(duel(Mist="+10 dodge for the scene"), "Mist").do(EndBoost("Li", "Mist"))
    assert table.modifier("Li", Skill.DODGE) == 0
    table.refuses(EndBoost("Li", "Mist"), "not in force")


def test_one_payment_covers_every_target():
    table = Table(hero("Li", styles=knowing(technique("Weight", "+10 damage"))), foe("Ox"), foe("Yak"))
    use(table.do(Attack("Li", ("Ox", "Yak"))), "Weight").roll(20)
    for die in "12":
        table.roll(20).roll(die).do(SkipSoak())
    assert [table.vitals("Ox").damage, table.vitals("Yak").damage, sum(table.chi("Li"))] == [21, 22, 14]
    assert table.vitals("Li").boosts == ()


def test_a_technique_bought_while_defending_waits_for_the_roll_that_it_fits():
    table = use(duel(Edge="+10 strike").do(Attack("Li", ("Ox",))).roll(10), "Edge", who="Ox")
    assert table.do(ChooseDefence(Skill.DODGE)).roll(20).do(Attack("Ox", ("Li",))).totals.modifier == 10


@pytest.mark.parametrize(("worn", "first", "second"), [(5, 9, 14), (15, 4, 4)])
def test_kung_fu_armour_counts_if_better_and_is_used_up(worn, first, second):
    table = use(
        duel(ox={"armour": Armour("Mail", worn), "health": 99}, Shell="+10 armour"), "Shell", who="Ox"
    )
    assert table.attack("Li", "Ox", 20, 20, "9").vitals("Ox").damage == first
    assert table.attack("Li", "Ox", 20, 20, "9").vitals("Ox").damage == first + second


def test_armour_that_stops_the_whole_hit_saves_the_aura():
    table = use(duel(Shell="+20 armour").attack("Li", "Ox", 20, 20).roll("9"), "Shell", who="Ox")
    assert (table.state.task, table.vitals("Ox").aura, table.vitals("Ox").damage) == (None, 2, 0)


def test_extra_dice_do_not_stack_or_cost_the_talent_die():
    table = duel(Luck="+1 die", Fortune="+2 dice").check("Li", Skill.LIFT)
    assert use(table, "Luck", "Fortune").totals.count == 5


def test_extra_dice_after_the_river_are_rolled_alone():
    table = use(duel(Fortune="+2 dice").check("Li", Skill.LIFT).throw("712"), "Fortune")
    assert table.prompt.typing == "Type the added 2 dice"
    assert table.throw("77").do(Take()).state.last.total == 37


def test_a_die_bought_after_a_technique_ends_is_still_rolled():
    table = (
        use(duel(Luck="+1 die").do(Adjust(("Li",), "xia", 1)), "Luck").check("Li", Skill.LIFT).throw("1234")
    )
    assert table.do(EndBoost("Li", "Luck"), BuyDie("xia")).totals.owed == 1


def test_damage_dice_add_to_the_roll_and_the_distance():
    table = use(duel(Maul="+2 damage dice").attack("Li", "Ox", 30, 20), "Maul")
    assert table.totals.count == 5
    assert table.roll("12345").do(SkipSoak()).prompt.answers[0].hint == "50 yards"


@pytest.mark.parametrize(("then", "left"), [(UseTechnique("Li", "Maul"), 5), (FellMob(), 7)])
def test_damage_dice_fell_more_of_a_mob_and_flat_bonuses_do_not(then, left):
    table = duel(Maul="+2 damage dice", Weight="+20 damage")
    (mob,) = table.add("Bandits mob 10")
    assert use(table, "Weight").attack("Li", mob, 30, 20).do(then)[mob].left == left


@pytest.mark.parametrize(
    ("text", "attack", "answers"),
    [
        ("disarms on a hit", 20, ["Disarming", "No effect"]),
        ("stuns on a critical", 29, []),
        ("stuns on a critical", 30, ["Stunning", "Knocking Back", "No effect"]),
    ],
)
def test_effects_on_a_hit_or_a_critical(text, attack, answers):
    assert use(duel(Trick=text), "Trick").attack("Li", "Ox", attack, 20, "4").answers == answers


def test_a_social_attack_offers_and_uses_up_a_technique_with_an_effect():
    table = duel(Barb="embarrasses on a hit").do(Attack("Li", ("Ox",), Skill.GRACE)).choose("Barb")
    table.roll(20).roll(20).choose("Embarrassing")
    assert (table.effects("Ox"), table.vitals("Li").boosts) == (["Embarrassed"], ())


def test_an_initiative_bonus_in_mid_round_is_said_to_be_too_late():
    table = duel(Dart="+10 initiative")
    offer = technique_choice(table.state, table["Li"], table["Li"].sheet.techniques[0])
    assert offer.warning == "This round’s Initiative is already rolled"
    use(table.do(EndRound()), "Dart")
    assert table.check("Li", Skill.INITIATIVE).roll("551").place("Li").initiative == 35


def test_extra_actions_come_last_in_initiative_order_and_do_not_stack():
    table = duel(Flurry="1 extra action", Gale="1 extra action")
    use(use(table, "Flurry", who="Ox"), "Flurry", "Gale")
    assert table.rest_of_round() == ["Li", "Ox", "Li", "Ox"]
    assert table.call().rest_of_round() == ["Li", "Ox"]


def test_an_extra_action_for_the_scene_comes_every_round():
    table = use(duel(Storm="1 extra action for the scene"), "Storm")
    assert table.rest_of_round() == table.call().rest_of_round() == ["Li", "Ox", "Li"]


def test_an_extra_action_taken_early_is_noted_and_gone():
    table = use(duel(Flurry="1 extra action"), "Flurry").attack("Li", "Ox", 10, 20).attack("Li", "Ox", 10, 20)
    assert "Allowed anyway: Li’s extra action comes after everyone has acted." in table.log
    assert table.rest_of_round() == ["Li", "Ox"]


def test_a_held_turn_is_not_lost_to_an_extra_action():
    table = use(duel(Flurry="1 extra action"), "Flurry").do(HoldTurn("Li"), NextTurn())
    assert (table.turn, table.place("Li").full) == ("Li", 2)


def test_waiting_for_the_next_round_gives_up_extra_actions():
    assert use(duel(Flurry="1 extra action"), "Flurry").do(WaitForNextRound("Li")).rest_of_round() == ["Ox"]


def test_improvised_initiative_moves_someone_now():
    table = duel().do(improvise("Ox", Cost(3, Colour.CRIMSON), "+5 initiative"))
    assert (table.order, table.turn, table.chi("Ox")) == (["Ox", "Li"], "Li", [3, 0, 3, 3, 3])
    assert table.vitals("Ox").boosts == ()


def test_an_improvised_attack_comes_on_top_of_kung_fu():
    table = use(duel(Flurry="1 extra action"), "Flurry").do(improvise("Li", Cost(4), "an extra attack"))
    assert table.rest_of_round() == ["Li", "Ox", "Li", "Li"]


def test_an_improvised_bonus_or_plain_words():
    table = duel().do(
        improvise("Li", Cost(2), "+5 lift"), improvise("Li", Cost(1, Colour.GOLD), "a flourish.")
    )
    assert (table.modifier("Li", Skill.LIFT), table.log[-1]) == (5, "Li improvises, for 1 Gold: a flourish.")
    table.refuses(improvise("Li", Cost(13), "flight"), "only 12 chi")


def test_used_techniques_do_not_outlive_the_fight():
    table = use(duel(Edge="+5 strike"), "Edge")
    assert (table.vitals("Li").used, table.do(EndFight()).vitals("Li").used) == (("Edge",), ())
