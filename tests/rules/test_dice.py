import pytest

from wotg_desktop.rules import DiceSet, Refusal, best_set, sets_of
from wotg_desktop.rules.dice import Reading, read_dice


@pytest.mark.parametrize(
    ("faces", "value"),
    [((9, 9, 9), 39), ((3,), 13), ((5, 5), 25), ((0, 0, 0, 0), 40), ((9,) * 5, 59), ((3,) * 6, 63),
     ((10, 0, 9), 20)],
)  # fmt: skip
def test_a_set_is_worth_ten_a_die_plus_its_face(faces, value):
    assert best_set(faces).value == value


@pytest.mark.parametrize(
    ("faces", "values", "tier"),
    [((2, 2, 1, 4), [22, 14, 11], "Heavenly"), ((3, 7, 7, 7, 9, 9), [37, 29, 13], "Divine"),
     ((0, 8), [18, 10], "Earthly"), ((1, 1, 1, 1), [41], "Divine")],
)  # fmt: skip
def test_sets_come_best_first_and_the_best_names_the_roll(faces, values, tier):
    assert [each.value for each in sets_of(faces)] == values
    assert best_set(faces).tier == tier


@pytest.mark.parametrize(("faces", "cause"), [((), "at least one"), ((11,), "not 11"), ((4, -1), "not -1")])
def test_impossible_dice(faces, cause):
    with pytest.raises(Refusal, match=cause):
        best_set(faces)


def test_sets_in_words():
    assert [str(DiceSet(7, size)) for size in (1, 2, 10, 11)] == ["one 7", "two 7s", "ten 7s", "11 7s"]


@pytest.mark.parametrize(("reading", "value"), [(Reading.SET, 24), (Reading.SUM, 16), (Reading.SUM_TENS, 26)])
def test_each_way_to_read_damage_and_soak(reading, value):
    assert read_dice((4, 4, 8, 0), reading) == value
    assert read_dice((), reading) == 0
