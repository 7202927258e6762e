import pytest

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.skills import Colour
from wotg_desktop.text.sheets import read_sheet


def read_styles(text):
    reading = read_sheet(text, only_kung_fu=True)
    return reading.character.sheet.styles, reading.assumed


def test_a_style_with_no_character_around_it():
    (style,), messages = read_styles("Falling Ember\n1. Spark (1 Crimson): +5 Strike")
    assert (style.name, style.level) == ("Falling Ember", 1)
    assert [(each.name, each.cost) for each in style.techniques] == [("Spark", Cost(1, Colour.CRIMSON))]
    assert "The style Falling Ember has no level: 1." in messages


@pytest.mark.parametrize("text", ["", "Dear Bo,\nThe tea has arrived.", "Might 3\nSpeed 4"])
def test_text_with_no_style_gives_none(text):
    assert read_styles(text)[0] == ()


def test_a_wiki_page_of_two_styles():
    page = """Harvest Sickle
From TeaWiki
Jump to: navigation, search
Uncommon Crimson style
Weapon: sickles
Default crits: Maim
History
Farmers made it.
Techniques
1: First Furrow
The hook has Speed +5 / Strike +5 / Damage +10.
2: Chaff (free)

Lightfoot
1. Hop
Categories: Kung Fu"""
    (sickle, lightfoot), messages = read_styles(page)
    found = (sickle.name, sickle.colour, sickle.rarity, sickle.weapon, sickle.effects)
    assert found == ("Harvest Sickle", Colour.CRIMSON, "Uncommon", "sickles", ("maiming",))
    assert [each.cost for each in sickle.techniques + lightfoot.techniques] == [
        Cost(1, Colour.CRIMSON),
        Cost(),
        Cost(1),
    ]
    assert "First Furrow has no cost, and costs its level: 1 Crimson." in messages


@pytest.mark.parametrize(
    "line",
    [
        "Rage (Level 2) – 4 Jade, Channel 2 Silver",
        "Rage (Level 2) - 4 Jade; Channel: 2 Silver",
        "2) Rage [4 Jade / Channel: 2 Silver]",
        "2) Rage (4 Jade, Channel - 2 Silver)",
    ],
)
def test_a_channel_beside_the_cost_belongs_to_its_technique(line):
    (style,), _ = read_styles(f"Monkey Staff (Jade, Rare)\n{line}\n+10 Strike.")
    assert [(each.name, each.cost, str(each.mechanics)) for each in style.techniques] == [
        ("Rage", Cost(4, Colour.JADE), "+10 Strike; for the round; Channel 2 Silver")
    ]
