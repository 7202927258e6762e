import pytest

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import (
    KINDS,
    Condition,
    Effect,
    after_round,
    from_condition,
    landed,
    offered,
    with_effect,
)
from wotg_desktop.rules.skills import Colour, Skill


def rounds_that_bite(effect):
    """For an effect that lands in round 2, looking as far as round 9."""
    rounds = []
    for number in range(2, 10):
        rounds += [number] if effect and effect.bites else []
        effect = effect and after_round(effect)
    return rounds


@pytest.mark.parametrize(
    ("kind", "damage", "rounds"),
    [("embarrassing", 5, [3]), ("disorienting", 40, [2, 3]),
     ("stunning", 23, [2, 3, 4]), ("grappling", 1, [2, 3]), ("entangling", 30, [2, 3, 4, 5]),
     ("downing", 5, list(range(2, 10))), ("disarming", 5, list(range(2, 10)))],
)  # fmt: skip
def test_how_long_each_lasts(kind, damage, rounds):
    assert rounds_that_bite(landed(KINDS[kind], damage=damage)) == rounds


@pytest.mark.parametrize(
    ("kind", "damage", "difficulty", "skills", "full_action"),
    [("stunning", 23, 23, "hardiness", True), ("entangling", 4, 15, "athletics finesse", True),
     ("grappling", 16, 16, "athletics finesse", True), ("downing", 40, 15, "athletics", False),
     ("disarming", 40, 15, "athletics", False)],
)  # fmt: skip
def test_the_roll_that_ends_each(kind, damage, difficulty, skills, full_action):
    effect = landed(KINDS[kind], damage=damage)
    escape = effect.rules.escape
    assert (effect.difficulty, " ".join(escape.skills)) == (difficulty, skills)
    assert (escape.full_action, escape.opposable) == (full_action, not full_action)


def test_knockback_is_always_on_offer_and_goes_by_the_die():
    assert [kind.key for kind in KINDS.values() if kind.always_offered] == ["knocking_back"]
    assert [landed(KINDS["knocking_back"], dice=dice).yards for dice in (3, 1)] == [30, 10]
    assert (KINDS["knocking_back"].price, KINDS["downing"].price) == (2, 5)


def test_maiming_offers_an_arm_or_a_leg_and_they_are_separate():
    arm, leg = (landed(kind) for kind in offered(["maiming"]))
    assert with_effect((arm,), leg) == (arm, leg)
    assert arm.lasting and leg.lasting
    assert arm.rules.cure == leg.rules.cure == Cost(2, Colour.JADE)


def test_the_same_effect_twice_keeps_the_later_end_and_the_higher_difficulty():
    old = after_round(landed(KINDS["stunning"], damage=23))
    (merged,) = with_effect((old,), landed(KINDS["stunning"], damage=20))
    assert (merged.difficulty, merged.rounds) == (23, 3)


def test_embarrassed_twice_keeps_the_earlier_start():
    shame = landed(KINDS["embarrassing"])
    (merged,) = with_effect((after_round(shame),), shame)
    assert rounds_that_bite(merged) == [2, 3]


def test_disarmed_twice_loses_both_weapons():
    first, second = (landed(KINDS["disarming"], weapon=name) for name in ("Sword", "Fan"))
    assert [effect.weapons for effect in with_effect((first,), second)] == [("Sword", "Fan")]


def test_conditions_are_told_apart_by_name():
    poison = from_condition(Condition("Poison", modifiers={Skill.LIFT: -5}, rounds=2))
    assert (rounds_that_bite(poison), poison.rules.modifiers) == ([2, 3], {Skill.LIFT: -5})
    assert [effect.rounds for effect in with_effect((poison,), from_condition(Condition("POISON")))] == [None]
    assert len(with_effect((poison,), from_condition(Condition("Burning")))) == 2


@pytest.mark.parametrize("kind", ["tickling", "condition"])
def test_an_unknown_effect_cannot_exist(kind):
    with pytest.raises(ValueError, match=kind):
        Effect(kind)
