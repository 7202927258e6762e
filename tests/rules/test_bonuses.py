import pytest
from msgspec.structs import replace

from wotg_desktop.rules.bonuses import damage_bonuses, protection, skill_modifiers, weapon_specialties
from wotg_desktop.rules.character import Character, Vitals, fresh
from wotg_desktop.rules.dice import read_dice
from wotg_desktop.rules.effects import KINDS, after_round, landed
from wotg_desktop.rules.gear import Armour, Weapon, WeaponKind
from wotg_desktop.rules.kung_fu.abilities import Area, Modify
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.kung_fu.working import Facing, Working, add_to
from wotg_desktop.rules.modifiers import total_of, weigh
from wotg_desktop.rules.sheet import Mob, Sheet, Specialty
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.table_rules import TableRules

TABLE = TableRules()
LONGSWORD = Weapon("Longsword", 5, 10, 5)


def wen(damage=0, effects=(), weapons=(LONGSWORD,), **sheet):
    return Character("wen", Sheet("Wen", weapons=weapons, **sheet), Vitals(damage=damage, effects=effects))


def boosts(area, *values):
    return tuple(Working(f"Form {n}", Modify(area, Quantity(n))) for n in values)


def terms(use, boosts=(), skill=None):
    return add_to(Terms(use, skill), boosts, LONGSWORD, Facing())


def net(character, skill, use=Use.SKILL, boosts=(), table=TABLE):
    return total_of(
        weigh(skill_modifiers(character, character.held, skill, terms(use, boosts, skill), table))
    )


def test_a_weapon_helps_initiative_attacks_and_parries_only():
    assert [net(wen(), Skill.MELEE, use) for use in (Use.STRIKE, Use.PARRY, Use.SKILL)] == [10, 10, 0]
    assert [net(wen(), Skill.INITIATIVE), net(wen(weapons=()), Skill.INITIATIVE)] == [5, 15]
    assert net(wen(), Skill.DODGE) == 0


@pytest.mark.parametrize(("on_top", "strike"), [(False, 15), (True, 25)])
def test_a_weapon_and_kung_fu_add_only_by_the_setting(on_top, strike):
    table = TableRules(weapon_on_top=on_top)
    assert net(wen(), Skill.MELEE, Use.STRIKE, boosts(Area.STRIKE, 5, 15), table) == strike
    assert net(wen(), Skill.MELEE, Use.PARRY, boosts(Area.STRIKE, 15), table) == 10


def test_battered_and_prone_do_not_add_up():
    assert net(wen(45, (landed(KINDS["downing"]),)), Skill.DODGE) == -5


def test_prone_hinders_four_skills():
    prone = wen(0, (landed(KINDS["downing"]),), weapons=(Weapon("Stick"),))
    assert [skill for skill in Skill if net(prone, skill)] == ["fight", "initiative", "dodge", "melee"]


def test_embarrassment_bites_next_round():
    shame = landed(KINDS["embarrassing"])
    assert [net(wen(0, (effect,)), Skill.GRACE) for effect in (shame, after_round(shame))] == [0, -10]


def test_armour_hinders_might_and_speed_unless_waived():
    mail = Armour("Mail", 10, -5)
    assert [net(wen(armour=mail), skill) for skill in (Skill.CLIMB, Skill.RIDE, Skill.RANGED)] == [-5, -5, 0]
    assert net(wen(armour=replace(mail, waived=True)), Skill.CLIMB) == 0


def test_mobility_helps_dodge_and_athletics_and_a_maimed_leg_cuts_it():
    lightfoot, leg = boosts(Area.MOBILITY, 15), (landed(KINDS["maiming_leg"]),)
    skills = (Skill.DODGE, Skill.ATHLETICS, Skill.CLIMB)
    assert [net(wen(mobility=10), skill, boosts=lightfoot) for skill in skills] == [15, 15, 0]
    assert [net(wen(0, leg, mobility=bonus), Skill.DODGE) for bonus in (15, 0)] == [10, 0]


def test_a_mob_has_no_weapon_and_no_wounds():
    mob = wen(45, mob=Mob(60), strength=5)
    assert (net(mob, Skill.INITIATIVE), total_of(damage_bonuses(mob, LONGSWORD, terms(Use.DAMAGE)))) == (0, 5)


def test_the_worked_damage():
    parts = damage_bonuses(wen(), LONGSWORD, terms(Use.DAMAGE)) + protection(
        wen(armour=Armour(stops=10)), terms(Use.SOAK)
    )
    assert read_dice((4, 4, 8), TABLE.damage_dice) + total_of(parts) - read_dice((3,), TABLE.soak_dice) == 16


def test_strength_weapon_and_the_best_kung_fu_all_add_to_damage():
    assert (
        total_of(
            damage_bonuses(wen(60, strength=3), LONGSWORD, terms(Use.DAMAGE, boosts(Area.DAMAGE, 5, 10)))
        )
        == 18
    )


def test_kung_fu_armour_counts_only_when_better():
    armoured = wen(armour=Armour(stops=10))
    assert [total_of(protection(armoured, terms(Use.SOAK, boosts(Area.ARMOUR, n)))) for n in (5, 15)] == [
        -10,
        -15,
    ]


def test_a_weapon_brings_its_specialty_into_play():
    known = (
        Specialty(Skill.MELEE, "Swords"),
        Specialty(Skill.MELEE, "Duels"),
        Specialty(Skill.FIGHT, "Swords"),
    )
    assert weapon_specialties(wen(specialties=known), Skill.MELEE) == ("Swords",)
    assert weapon_specialties(wen(specialties=known), Skill.FIGHT) == ()
    named = wen(weapons=(replace(LONGSWORD, specialty="duel"),), specialties=known)
    assert weapon_specialties(named, Skill.MELEE) == ("Duels",)


def test_a_staff_brings_in_the_specialty_staves():
    staff = Weapon("Iron-shod staff", kind=WeaponKind.BRUTAL)
    sheet = Sheet("Bo", specialties=(Specialty(Skill.FIGHT, "staves"),), weapons=(staff,))
    assert weapon_specialties(fresh(sheet), Skill.FIGHT) == ("staves",)
