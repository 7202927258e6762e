import pytest

from wotg_desktop.rules.names import seal_of, seals, short_name


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Auntie Shu", "Sh"), ("the Master", "Th"), ("Guard 12", "G12"), ("Li Wei (李偉)", "李"), ("…", "?")],
)
def test_a_seals_letters(name, letters):
    assert seal_of(name) == letters


def test_no_two_seals_are_alike_even_for_one_name():
    found = seals(("Su",) * 30 + ("Guard 1", "Gang 1", "李偉", "李明"))
    assert len({*found}) == 34 and found[-4:] == ("G1", "Ga1", "李", "李明")


@pytest.mark.parametrize(
    ("name", "chosen", "short"),
    [
        ('Lan Qiuyue, "the Autumn Heron"', "", "Lan Qiuyue"),
        ("Magistrate Yan, the Iron Brush 2", "", "Magistrate Yan 2"),
        ("Temple guard, north gate", "", "Temple guard, north gate"),
        ('Guard "A"', "", 'Guard "A"'),
        ("Bailiff of the Salt Office 2", "Bailiff", "Bailiff 2"),
    ],
)
def test_a_short_name(name, chosen, short):
    assert short_name(name, chosen) == short
