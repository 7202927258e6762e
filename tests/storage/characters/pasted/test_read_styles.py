import pytest

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.storage.characters.pasted import read_styles


def test_a_style_with_no_character_around_it():
    (style,), messages = read_styles("Falling Ember\n1. Spark (1 Crimson): +5 Strike")
    assert (style.name, style.level) == ("Falling Ember", 1)
    assert [(each.name, each.cost) for each in style.techniques] == [("Spark", Cost(1, Colour.CRIMSON))]
    assert "The style Falling Ember has no level: 1." in messages


@pytest.mark.parametrize("text", ["", "Dear Bo,\nThe tea has arrived.", "Might 3\nSpeed 4"])
def test_text_with_no_style_is_refused(text):
    with pytest.raises(Refusal, match="No style was found"):
        read_styles(text)
