from wotg_desktop.rules.health import WOUNDS, levels_lost
from wotg_desktop.rules.skills import Skill


def test_levels_lost_round_down():
    assert [levels_lost(damage, 15) for damage in (14, 15, 74, 75, 500)] == [0, 1, 4, 5, 5]


def test_the_wound_table():
    assert [(w.name, w.penalty(Skill.ATHLETICS), w.penalty(Skill.DODGE), w.colours_lost) for w in WOUNDS] == [
        ("Fresh", 0, 0, 0),
        ("Bruised", -5, 0, 1),
        ("Wounded", -5, -5, 2),
        ("Battered", -10, -5, 3),
        ("Broken", -15, -10, 4),
    ]
