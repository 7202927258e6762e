import pytest

from wotg_desktop.rules import Refusal
from wotg_desktop.rules.limits import short_enough, within


def test_a_limit_itself_is_allowed():
    assert [within("Dice", 1, 1, 30), within("Dice", 30, 1, 30), short_enough("A name", "李偉", 2)] == [
        1,
        30,
        "李偉",
    ]


@pytest.mark.parametrize("number", [0, 31])
def test_a_number_past_it_is_refused_with_its_range(number):
    with pytest.raises(Refusal, match=f"Dice must be from 1 to 30, not {number}"):
        within("Dice", number, 1, 30)


def test_text_past_it_is_refused_with_its_length():
    with pytest.raises(Refusal, match="A name can have 2 characters at most, and this has 3"):
        short_enough("A name", "Wen", 2)
