from wotg_desktop.rules import pool_size
from wotg_desktop.rules.modifiers import Part
from wotg_desktop.rules.pool import dice_in, pool_parts


def test_the_talent_die_stops_when_skill_passes_the_attribute():
    assert [pool_size(3, skill) for skill in range(6)] == [1, 2, 3, 4, 4, 5]
    assert [pool_size(3, skill, 1) for skill in range(6)] == [2, 3, 4, 4, 5, 6]


def test_specialties_give_two_dice_at_most():
    parts = pool_parts(5, Part("Melee", 3), [Part("Swords", 1), Part("Duels", 2), Part("Night", 1)])
    assert [(part.name, part.value) for part in parts if part.counts] == [
        ("Melee", 3),
        ("Swords", 1),
        ("Duels", 1),
        ("talent", 1),
    ]


def test_a_pool_has_at_least_one_die_and_may_pass_seven():
    assert [dice_in([Part("Melee", 4), Part("Joss", n)]) for n in (-9, 5, 40)] == [1, 9, 30]
