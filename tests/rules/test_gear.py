from wotg_desktop.rules.gear import BARE_HANDS, Weapon, WeaponKind


def test_each_kind_has_its_skill_and_a_ranged_weapon_cannot_parry():
    weapons = [Weapon("Any", kind=WeaponKind(kind)) for kind in ("brutal", "artful", "ranged")]
    assert [(each.skill, each.parries) for each in weapons] == [
        ("fight", True),
        ("melee", True),
        ("ranged", False),
    ]


def test_bare_hands():
    assert (BARE_HANDS.triple, BARE_HANDS.skill) == ("+15/0/−5", "fight")
