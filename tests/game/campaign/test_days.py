import pytest

from tests.support.table import Table, foe, hero
from wotg_desktop.game.campaign.days import PassDays
from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character.effects import PutCondition, PutEffect
from wotg_desktop.game.character.vitals import Adjust, DealDamage
from wotg_desktop.rules.effects import Condition
from wotg_desktop.rules.notation.lasting import Lasting, split_lasting
from wotg_desktop.rules.skills import Colour, Skill

COUGH = Condition("Salt cough", days=21)


def test_days_end_the_scene_heal_and_count_down_in_one_summary():
    table = Table(hero("Li"), foe("Ox"), healed_a_day=2).fight()
    table.do(DealDamage(("Li",), 25), DealDamage(("Ox",), 999), Adjust(("Li",), Colour.JADE, -2))
    table.do(PutCondition(("Li",), COUGH), PutEffect(("Li",), "maiming_leg", days=3), PassDays(9))
    assert (table.state.day, table.state.fight, table.vitals("Li").damage, table.chi("Li")) == (
        10,
        None,
        7,
        [3] * 5,
    )
    assert table["Ox"].is_down
    assert table.prompt.title == "Nine days pass"
    assert table.prompt.lines[1].endswith("has Salt cough for 12 more days and is rid of Maimed leg.")
    assert table.do(EndScene(), PassDays(11)).effects("Li") == ["Salt cough"]
    assert table.do(PassDays(1)).effects("Li") == []


def test_by_default_days_heal_nothing():
    assert Table(hero("Li")).do(DealDamage(("Li",), 5), PassDays(30)).vitals("Li").damage == 5


@pytest.mark.parametrize(
    ("second", "days"), [({"days": 30}, 30), ({"days": 2}, 21), ({}, 21), ({"lasting": True}, None)]
)
def test_the_same_condition_twice_keeps_the_later_end(second, days):
    table = Table(hero("Li")).do(
        PutCondition(("Li",), COUGH), PutCondition(("Li",), Condition("Salt cough", **second))
    )
    assert [each.days for each in table.vitals("Li").effects] == [days]


@pytest.mark.parametrize(
    ("typed", "rest", "said"),
    [
        ("salt cough -5 3 weeks", "salt cough -5", Lasting(21, lasting=True)),
        ("Salt cough −5, for a week, secret", "Salt cough -5", Lasting(7, lasting=True, secret=True)),
        ("fever 2 days Medicine 20", "fever", Lasting(2, Skill.MEDICINE, 20, True)),
        ("fever until hard 25", "fever", Lasting(None, Skill.HARDINESS, 25)),
        ("slow -5 dodge 10", "slow -5 dodge 10", Lasting()),
        ("bad day", "bad day", Lasting()),
    ],
)
def test_what_follows_an_effect(typed, rest, said):
    assert split_lasting(typed) == (rest, said)
