import pytest

from wotg_desktop.rules import Refusal
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.validity import checked


def test_a_sound_value_passes():
    sheet = Sheet('<b>李偉</b> & "Wu"', weapons=(Weapon("Fan", strike=999),))
    assert checked(sheet) is sheet


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            Sheet("Wen", weapons=(Weapon("Fan"), Weapon("Axe", strike=1000))),
            "weapons 2 strike can be 999 at most",
        ),
        (Sheet("Wen", health=0), "health must be at least 1"),
        (Sheet("Wen", health=10**30), "health"),
        (Sheet("Wen", health=1.5), "health must be a whole number"),
        (Sheet("W" * 121), "name can have 120 characters at most"),
        (Sheet("Wen", archetype="cook"), "archetype cannot be 'cook'"),
        (Sheet("\ud800"), "broken character"),
    ],
    ids=range(7),
)
def test_what_would_not_load_again_is_refused_in_plain_words(sheet, cause):
    with pytest.raises(Refusal, match=cause):
        checked(sheet)
