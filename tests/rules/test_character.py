from msgspec.structs import replace

from wotg_desktop.rules.character import Character, Vitals, fresh, with_sheet
from wotg_desktop.rules.effects import KINDS, Condition, from_condition, landed
from wotg_desktop.rules.gear import BARE_HANDS, Weapon
from wotg_desktop.rules.sheet import Mob, Sheet
from wotg_desktop.rules.skills import Attribute, Colour
from wotg_desktop.rules.table_rules import TableRules

TABLE = TableRules()
JADE, CRIMSON, GOLD, WHITE, SILVER = Colour
SPEAR, FAN = Weapon("Spear", two_handed=True), Weapon("Fan")
WEN = Sheet("Wen", weapons=(SPEAR, FAN))


def wen(sheet=WEN, **vitals):
    return Character("wen", sheet, Vitals(**vitals))


def test_five_times_health_is_dying():
    words = [wen(damage=damage).health_word(TABLE) for damage in (14, 15, 74, 75, 200)]
    assert words == ["Fresh", "Bruised", "Broken", "Dying", "Dying"]
    assert [wen(damage=damage).left for damage in (74, 75, 200)] == [1, 0, 0]


def test_a_mob_loses_members_and_not_levels():
    mobs = [wen(Sheet("Bandits", mob=Mob(40)), damage=lost) for lost in (0, 3, 20, 40)]
    assert [(mob.left, mob.levels_lost, mob.health_word(TABLE)) for mob in mobs] == [
        (40, 0, "Whole"),
        (37, 0, "Thinned"),
        (20, 0, "Breaking"),
        (0, 0, "Scattered"),
    ]


def test_the_larger_of_wounds_and_conditions_stops_colours_returning():
    def poisoned(colours):
        return (from_condition(Condition("Poison", colours_lost=colours)),)

    assert wen(damage=30, effects=poisoned(1)).regaining(TABLE) == (JADE, CRIMSON, GOLD)
    assert wen(damage=30, effects=poisoned(4)).regaining(TABLE) == (JADE,)
    assert wen(damage=75).regaining(TABLE) == ()


def test_the_sheet_sets_the_order_of_colours():
    sheet = replace(WEN, chi_order=(SILVER, WHITE, GOLD, CRIMSON, JADE))
    assert wen(sheet, damage=45).regaining(TABLE) == (SILVER, WHITE)


def test_bare_hands_serve_when_the_weapon_cannot():
    disarmed, maimed = (landed(KINDS["disarming"], weapon="Spear"),), (landed(KINDS["maiming_arm"]),)
    assert wen().held == wen(wielding="Sold long ago").held == SPEAR
    assert wen(effects=disarmed).held == wen(effects=maimed).held == BARE_HANDS
    assert wen(effects=disarmed + maimed, wielding="Fan").held == FAN


def test_a_fresh_character_has_full_chi_and_aura():
    character = fresh(Sheet("Wen", attributes={Attribute.SPEED: 4}, aura=3))
    assert (list(character.chi.values()), character.vitals.aura) == ([0, 4, 0, 0, 0], 3)


def test_editing_a_sheet_moves_only_full_pools_and_those_now_too_big():
    before = wen(chi={JADE: 2, CRIMSON: 1, GOLD: 2, WHITE: 7}, aura=2, river=(4, 9), damage=6)
    sheet = replace(WEN, chi_maxima={JADE: 5, CRIMSON: 5, GOLD: 1}, aura=3, river_size=1)
    after = with_sheet(before, sheet)
    assert list(after.chi.values()) == [5, 1, 1, 7, 0]
    assert (after.vitals.aura, len(after.vitals.river), after.vitals.damage) == (3, 1, 6)
    assert with_sheet(before, sheet, refill=False).chi[JADE] == 2


def test_renaming_the_weapon_in_hand_keeps_it_in_hand():
    sheet = Sheet("Ash", weapons=(Weapon("Staff"), Weapon("Sword")))
    armed = replace(fresh(sheet), vitals=replace(fresh(sheet).vitals, wielding="Sword"))
    assert with_sheet(armed, replace(sheet, weapons=(Weapon("Staff"), Weapon("Frost")))).held.name == "Frost"
    assert with_sheet(armed, replace(sheet, weapons=(Weapon("Sword"), Weapon("Staff")))).held.name == "Sword"
