import random

import pytest
from msgspec.structs import replace

from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import WeaponKind
from wotg_desktop.rules.kung_fu import abilities as kinds
from wotg_desktop.rules.kung_fu.abilities import ABILITY_KINDS, Against, Area, OnlyIf, When
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.text.techniques.reader import read_clauses, read_mechanics
from wotg_desktop.text.techniques.stated import read_stated

NAMES = ["Poison", "Black Venom", "五毒", "Widow's Kiss; slow", "on a hit", "Stunning", "rot (lesser)"]
WORDS = [
    "when haggling",
    "at night, or indoors",
    "雨中",
    "if narrated; ask",
    "in the first 3 rounds",
    "with a (real) fan",
]


def any_ability(chance):
    pick = chance.choice

    def amount(signs=(1,)):
        number = pick(signs) * pick([1, 1, 2, 5, 999])
        return Quantity(
            number, pick([None, None, pick(list(Source))]), chance.random() < 0.2, pick([0, 0, 0, 5])
        )

    kind = pick(ABILITY_KINDS + (kinds.Modify,) * 5)
    when, area, change = pick(kind.WHEN), pick(list(Area)), pick(list(kinds.DieChange))
    skills, colours, faces = [None, *Skill], [None, *Colour], [None, 0, 9]
    own = {
        kinds.Modify: {
            "area": area,
            "amount": amount((1, -1)),
            "skill": pick(skills) if area in (Area.SKILL, Area.ROLL_DICE) else None,
        },
        kinds.OfferEffect: {"effect": pick(list(FAMILIES))},
        kinds.Afflict: {"name": pick(NAMES), "damage": pick([0, 3])},
        kinds.Reply: {"defence": pick([None, *kinds.Defence]), "margin": pick([0, 10])}
        if when is When.DEFENDED
        else {},
        kinds.SwapSkill: {"skill": pick(skills[1:]), "instead_of": pick(skills[1:])},
        kinds.OwnWeapon: {
            "speed": pick([0, -5]),
            "strike": 10,
            "damage": pick([0, 5]),
            "handling": pick(list(WeaponKind)),
        },
        kinds.IgnoreArmour: {"amount": pick([None, amount()])},
        kinds.StopChi: {"colour": pick(colours)},
        kinds.DrainChi: {"amount": amount(), "colour": pick(colours), "steals": pick([True, False])},
        kinds.HealDamage: {"amount": amount()},
        kinds.ChangeDice: {
            "change": change,
            "count": pick([1, 30]),
            "face": None if change == "reroll" else pick(faces),
        },
    }.get(kind, {})
    only_if = OnlyIf(pick([None, *Against]), pick(["", "unarmed", "Iron fan", "剑"]), pick(["", *WORDS]))
    return kind(
        whom=pick(kind.WHOM),
        when=when,
        rounds=pick([None, amount()]),
        only_if=pick([OnlyIf(), only_if]),
        **own,
    )


def test_any_mechanics_read_back_from_their_wording():
    chance = random.Random(1)
    for _ in range(1000):
        lasts = chance.choice(list(Lasts))
        mechanics = Mechanics(
            tuple(any_ability(chance) for _ in range(chance.randint(0, 4))),
            lasts,
            chance.choice([1, 3]) if lasts is Lasts.ROUND else 1,
            chance.choice([None, Cost(2), Cost(1, Colour.GOLD, plus=(Chi(1),), joss=1)]),
        )
        played = (
            replace(mechanics, lasts=Lasts.ROUND) if mechanics.channel and lasts is Lasts.ROLL else mechanics
        )
        for text in (str(mechanics), "\n".join(mechanics.lines)):
            assert read_stated(text) == mechanics
            assert read_mechanics(text) == played
            assert sum((clause.gives.abilities for clause in read_clauses(text)), ()) == mechanics.abilities


@pytest.mark.parametrize(
    "text",
    ["+5 Strike (2)", "+5 Strike with a sword", "+5 Strike for 3 rounds", "+5 damage on a hit",
    "“Die, fool!”",
     "+5 Strike (costs 1 Joss)", "+5 Strike; and so on", "Channel your rage"],
)  # fmt: skip
def test_what_people_write_is_not_taken_for_the_apps_wording(text):
    assert read_stated(text) is None
