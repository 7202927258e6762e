import random
from contextlib import suppress

import pytest

from tests.support.fuzz import jumbles, repeated
from wotg_desktop.rules import Refusal, limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.styles import Area, Benefits
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.rules.text.technique_text import benefits_text, read_benefits, read_cost
from wotg_desktop.rules.validity import checked

BOTH = {"strike": 10, "damage": 5}


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("+10 strike, +5 damage", BOTH),
        ("Strike +10 Damage +5", BOTH),
        ("Strike: +10, damage bonus of +5", BOTH),
        ("**+10** to hit and ＋５ dmg", BOTH),
        ("Adds 10 to your next attack, and deals 5 extra damage.", BOTH),
        ("+10 Strike/+5 melee damage", BOTH),
        ("+5 to strike, parry and Dodge", {"strike": 5, "parry": 5, "dodge": 5}),
        ("Strike and damage +5", {"strike": 5, "damage": 5}),
        ("+5 damage, attack cannot miss", {"damage": 5}),
        ("Disarms on a hit and damage +5", {"damage": 5}),
        ("+5 to initiative, −5 penalty to Stealth", {"initiative": 5, "stealth": -5}),
        ("Mobility Bonus 10; armour 5", {"mobility": 10, "armour": 5}),
        ("+2 damage dice, +1 die", {"damage_dice": 2, "roll_dice": 1}),
        ("+2d10 damage", {"damage_dice": 2}),
        ("Roll four extra dice of damage", {"damage_dice": 4}),
        ("- 1 extra die", {"roll_dice": 1}),
        ("+2 more dice", {"roll_dice": 2}),
        ("An additional full action", {"actions": 1}),
        ("Extra attack", {"actions": 1}),
        ("+1 extra attack", {"actions": 1}),
        ("+10 strike, but no extra actions", {"strike": 10}),
        ("The target takes -5 to Dodge. +5 parry", {"parry": 5}),
        ("Deals 2-3 damage, +10 hit points, +50% damage, an extra free action", {}),
        ("Walk on water like a leaf.", {}),
    ],
)
def test_bonuses(text, bonuses):
    read = read_benefits(text)
    assert read.bonuses | read.skills == bonuses


@pytest.mark.parametrize(
    ("text", "on_hit", "on_critical"),
    [
        ("+10 to strike, disarms on a hit.", ("disarming",), ()),
        ("Stunning", (), ("stunning",)),
        ("Maims on a critical hit", (), ("maiming",)),
        ("If it hits, knocks the foe down and back", ("downing",), ()),
        ("Disarms on a hit and stuns on a crit", ("disarming",), ("stunning",)),
        ("On a hit, disarms, and on a critical, stuns", ("disarming",), ("stunning",)),
        ("On a hit it disarms, and it stuns on a critical", ("disarming",), ("stunning",)),
        ("Knockback on any hit. Entangles.", ("knocking_back",), ("entangling",)),
        ("A stunt. You cannot be disarmed, and are immune to stunning", (), ()),
    ],
)
def test_effects(text, on_hit, on_critical):
    read = read_benefits(text)
    assert (read.on_hit, read.on_critical) == (on_hit, on_critical)


@pytest.mark.parametrize(
    ("text", "lasts"),
    [("this round", "round"), ("until the end of the round", "round"), ("for the rest of the fight", "scene"),
     ("Duration: scene", "scene"), ("+5 to all Fight rolls", "roll"), ("+5 for Fight", "roll"),
     ("+5 to all attacks once per round", "roll")],
)  # fmt: skip
def test_how_long_it_lasts(text, lasts):
    assert read_benefits(text).lasts == lasts


@pytest.mark.parametrize(
    ("text", "cause"),
    [("+1000 strike", "bonus to strike"), ("+12345678 strike", "bonus to strike"),
     ("21 extra dice", "bonus to roll dice"), ("a" * 100_001, "100,000 characters")],
    ids=range(4),
)  # fmt: skip
def test_past_a_limit(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_benefits(text)


def test_wording():
    benefits = Benefits(
        {Area.STRIKE: 10, Area.ACTIONS: 1}, {Skill.DODGE: -5}, ("disarming",), (), Lasts.ROUND
    )
    assert benefits_text(benefits) == "+10 Strike, 1 extra action, −5 Dodge; Disarming on a hit for the round"


def test_any_benefits_read_back_from_their_wording():
    chance = random.Random(1)

    def some(items):
        share = chance.choice([0, 0.1, 0.3, 1])
        return tuple(item for item in items if chance.random() < share)

    for _ in range(1000):
        benefits = Benefits(
            {area: chance.choice([-20, -1, 1, 2, 20]) for area in some(Area)},
            {skill: chance.choice([-999, -5, 1, 10, 999]) for skill in some(Skill)},
            some(FAMILIES),
            some(FAMILIES),
            chance.choice(list(Lasts)),
        )
        assert read_benefits(benefits_text(benefits)) == benefits


def test_any_text_gives_benefits_that_can_be_saved_or_a_refusal():
    words = ["strike", "damage", "dice", "extra", "attack", "to", "and", "on a hit", "crit", "stuns",
             "for the", "round", "fight", "knock", "back", "armour", "two", "d", "target"]  # fmt: skip
    for text in jumbles(words, 4000):
        with suppress(Refusal):
            benefits = checked(read_benefits(text))
            assert read_benefits(benefits_text(benefits)) == benefits


@pytest.mark.parametrize(
    "piece", ["knock", "9", ";", " ", "+", "strike and ", "for ", "foe", "on a hit,", "ﷺ"]
)
def test_the_longest_text_is_read(piece):
    text = repeated(piece, limits.TEXT_LENGTH - 20) + "\n+5 parry"
    assert read_benefits(text).bonuses == {Area.PARRY: 5}


@pytest.mark.parametrize(
    "text", ["2 Crimson", "2c", "２ CRIMSON CHI", "Crimson 2", "2 fire", "Cost: 2 chi (Crimson)"]
)
def test_ways_to_type_a_cost(text):
    assert read_cost(text) == Cost(2, Colour.CRIMSON)


@pytest.mark.parametrize(
    ("text", "cost"),
    [("", Cost()), ("Free", Cost()), ("—", Cost()), ("3", Cost(3)), ("3chi", Cost(3)), ("12", Cost(12)),
     ("3 chi of any colour", Cost(3)), ("jade", Cost(1, Colour.JADE)), ("1w", Cost(1, Colour.WHITE))],
)  # fmt: skip
def test_other_costs(text, cost):
    assert read_cost(text) == cost == read_cost(str(cost))


@pytest.mark.parametrize("text", ["2 purple", "-2", "1.5", "2 Jade 1 Gold", "2 3", "chi", "1000", "9" * 501])
def test_what_is_not_a_cost(text):
    with pytest.raises(Refusal, match="cost"):
        read_cost(text)


def test_any_text_gives_a_cost_or_a_refusal():
    for text in jumbles(["jade", "any", "chi", "c", "free"]):
        with suppress(Refusal):
            assert 0 <= read_cost(text).amount <= limits.MODIFIER
