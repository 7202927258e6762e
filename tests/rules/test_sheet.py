import pytest

from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.pool import dice_in
from wotg_desktop.rules.sheet import DestinyEntry, Mob, Sheet, Specialty
from wotg_desktop.rules.skills import Attribute, Colour, Skill


def test_a_new_character():
    sheet = Sheet("Wen")
    assert (sheet.health, sheet.river_size, sheet.aura, sheet.strength) == (15, 2, 2, 0)


@pytest.mark.parametrize(
    ("fields", "maxima"),
    [({}, [1, 2, 3, 4, 5]), ({"chi_maxima": {Colour.GOLD: 0}}, [1, 2, 0, 4, 5]),
     ({"wulin": False}, [0] * 5), ({"mob": Mob(5)}, [0] * 5)],
)  # fmt: skip
def test_chi_maxima(fields, maxima):
    sheet = Sheet("Wen", attributes=dict(zip(Attribute, range(1, 6), strict=True)), **fields)
    assert [sheet.chi_maximum(colour) for colour in Colour] == maxima


def test_a_specialty_counts_only_when_chosen_for_its_own_skill():
    swords = Specialty(Skill.MELEE, "Swords", 2)
    sheet = Sheet("Wen", attributes={Attribute.SPEED: 3}, skills={Skill.MELEE: 3}, specialties=(swords,))
    assert dice_in(sheet.skill_pool(Skill.MELEE)) == 4
    assert dice_in(sheet.skill_pool(Skill.MELEE, ("Swords",))) == 5
    assert dice_in(sheet.skill_pool(Skill.FIGHT, ("Swords",))) == 1


def test_one_pool_serves_every_unrated_skill():
    sheet = Sheet("Guard", pool=5, skills={Skill.MELEE: 7})
    assert [dice_in(sheet.skill_pool(skill)) for skill in (Skill.GRACE, Skill.MELEE)] == [5, 7]


def test_everyone_has_bare_hands_once():
    assert [weapon.name for weapon in Sheet("Wen", weapons=(Weapon("Fan"),)).armoury] == ["Fan", "Bare hands"]
    fists = Weapon("bare HANDS", damage=5)
    assert Sheet("Wen", weapons=(fists,)).armoury == (fists,)


def test_the_destiny_ledger():
    sheet = Sheet("Wen", destiny=(DestinyEntry(10), DestinyEntry(-4), DestinyEntry(3)))
    assert (sheet.destiny_earned, sheet.destiny_left) == (13, 9)


def test_the_chi_order_names_each_colour_once():
    with pytest.raises(ValueError, match="each of the five"):
        Sheet("Wen", chi_order=(Colour.JADE,) * 5)
