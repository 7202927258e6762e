"""Each kind of ability raises its user's chance in a fight that is made for it, or is named as left out."""

import pytest
from msgspec.structs import replace

from tests.support.table import Table, foe, form, hero, knowing, technique
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.forecast.assumptions import assumptions
from wotg_desktop.game.forecast.estimate import chance_of
from wotg_desktop.game.forecast.fights import play
from wotg_desktop.game.forecast.setup import set_up
from wotg_desktop.rules.character import BLANK_HERO
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.kung_fu import abilities as a
from wotg_desktop.rules.kung_fu.abilities import Area, Modify, When, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.skills import Attribute, Colour, Skill

SLIGHT = {"health": 5, "river_size": 0, "aura": 0}
FIGHTS = 60
BLANK = replace(BLANK_HERO, name="Mei")
NIMBLE = {"skills": dict.fromkeys(Skill, 2) | {Skill.DODGE: 3}}  # Dodge is the default defence.
FUELLED = {"styles": knowing(technique("Edge", "+15 strike", 1, Colour.GOLD))}
FRAIL, TOUGH = {"health": 1}, {"health": 14}


def bonus(area, amount, **options):
    return Modify(area=area, amount=Quantity(amount), **options)


def case(ability, li=None, ox=None, others=()):
    return pytest.param(ability, li or {}, ox or {}, others, id=str(ability))


CASES = [
    case(bonus(Area.SKILL, 15, skill=Skill.DODGE)),
    case(
        bonus(Area.SKILL, 40, skill=Skill.INITIATIVE),
        FRAIL,
        FRAIL | {"skills": dict.fromkeys(Skill, 2) | {Skill.INITIATIVE: 6}},
    ),
    case(bonus(Area.STRIKE, 15)),
    case(bonus(Area.DAMAGE, 30), TOUGH, TOUGH),
    case(bonus(Area.PARRY, 15), NIMBLE, NIMBLE),
    case(bonus(Area.ARMOUR, 15)),
    case(bonus(Area.MOBILITY, 15)),
    case(bonus(Area.ROLL_DICE, 4)),
    case(bonus(Area.ATTACK_DICE, 5)),
    case(bonus(Area.DEFENCE_DICE, 5)),
    case(bonus(Area.DAMAGE_DICE, 9), {"health": 9}, {"health": 9, "armour": Armour("Mail", 10)}),
    case(bonus(Area.ACTIONS, 1)),
    case(bonus(Area.ATTACK_DICE, -2, whom=Whom.ATTACKER)),
    case(bonus(Area.SKILL, -15, whom=Whom.TARGET)),
    case(bonus(Area.STRIKE, 25, whom=Whom.ALLY), {"skills": {}}, {"health": 12}, [hero("Bao", **SLIGHT)]),
    case(bonus(Area.STRIKE, 25, whom=Whom.ALLIES), {}, {"health": 16}, [hero("Bao", **SLIGHT)]),
    case(a.OfferEffect(effect="stunning", when=When.HIT), TOUGH, TOUGH),
    case(a.Afflict(damage=20), TOUGH, TOUGH),
    case(a.Reply()),
    case(
        a.SwapSkill(skill=Skill.PERFORM, instead_of=Skill.MELEE),
        {"skills": {Skill.PERFORM: 8}, "attributes": dict.fromkeys(Attribute, 9)},
        {"skills": dict.fromkeys(Skill, 2)},
    ),
    case(a.OwnWeapon(strike=15, damage=10)),
    case(a.IgnoreArmour(), {}, {"armour": Armour("Mail", 15)}),
    case(a.IgnoreWounds(), {"health": 60, "hurt": 200}),
    case(a.StopChi(rounds=Quantity(9)), {"health": 25}, FUELLED | {"health": 12}),
    case(a.DrainChi(amount=Quantity(3), colour=Colour.GOLD), {"health": 40}, TOUGH | FUELLED),
    case(a.HealDamage(amount=Quantity(30)), {"health": 8}, {"health": 8}),
    case(a.ChangeDice(change=a.DieChange.SET, count=2)),
    case(
        a.AttackAll(), {"health": 14}, FRAIL, [foe(name, **SLIGHT | FRAIL) for name in ("Rat", "Cur", "Hog")]
    ),
]


def ready(*sheets, hurt=0):
    return set_up(Table(*sheets).do(*[DealDamage(("Li",), hurt)] * bool(hurt), StartFight()).state)


def test_there_is_a_case_for_every_kind_and_every_area():
    tried = [each.values[0] for each in CASES]
    assert {type(each) for each in tried} == set(a.ABILITY_KINDS)
    assert {each.area for each in tried if isinstance(each, Modify)} == set(Area)


@pytest.mark.parametrize(("ability", "li", "ox", "others"), CASES)
def test_it_raises_the_chance(ability, li, ox, others):
    def chance(*styles):
        own = SLIGHT | li
        hurt = own.pop("hurt", 0)
        setup = ready(hero("Li", styles=styles, **own), foe("Ox", **SLIGHT | ox), *others, hurt=hurt)
        return chance_of([play(setup, 0, number) for number in range(FIGHTS)])

    assert chance(*knowing(form("Trick", ability, cost=Cost(1)))) >= chance() + 0.1


def test_what_is_left_out_is_named():
    haggle = form("Haggle", bonus(Area.SKILL, 10, skill=Skill.PERSUADE))
    hawk = technique("Hawk", "Your hawk attacks with +5 Strike.")
    said = assumptions(ready(hero("Li", styles=knowing(haggle, hawk)), foe("Ox"), BLANK))
    assert "Left out, as not for a fight or for a person to judge: Haggle" in said and "Hawk" in said
    assert "With only a name, Mei fights as a usual fighter of 4th Rank." in said
