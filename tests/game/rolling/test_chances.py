from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support.table import LONGSWORD, Table, foe, hero
from wotg_desktop.game.character.vitals import DealDamage, SetRiver
from wotg_desktop.game.rolling.attacks import Attack, ChooseDefence
from wotg_desktop.game.rolling.chances import plays, roll_odds
from wotg_desktop.game.rolling.checks import SetOpponent
from wotg_desktop.game.rolling.roll_options import ChangePool, ToggleDifficulty
from wotg_desktop.game.rolling.rolls import SetPlay, Take
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.skills import Skill


def totals(dice, river=(), modifier=0):
    """The chance of each total, from every way that the dice can fall."""
    falls = (fall + river for fall in product(range(10), repeat=dice))
    ways = Counter(max(10 * fall.count(face) + face for face in fall) + modifier for fall in falls)
    return {total: Fraction(count, 10**dice) for total, count in ways.items()}


def at_least(chances, number):
    return sum(chance for total, chance in chances.items() if total >= number)


def wins(attack, defences, margin=0, stunt=0):
    """The defender sees the attack, and picks the defence most likely to stop it, then to blunt it."""

    def best(total):
        return max(defences, key=lambda each: [at_least(each, total + 1 - less) for less in range(0, 35, 5)])

    return sum(p * (1 - at_least(best(t), t + 1 - margin)) for t, p in attack.items() if t >= stunt)


@pytest.mark.parametrize(
    ("dice", "percents"),
    [
        (1, "50 20 0 0 0"),
        (3, "94 66.4 28 1 0"),
        (5, "99.88 93.28 69.76 8.56 0.46"),
        (7, "100 99.5968 93.952 25.156 2.728"),
    ],
)
def test_with_no_difficulty_it_shows_the_named_ones(dice, percents):
    table = Table(hero("Li")).check("Li", Skill.LIFT).do(ChangePool(dice - 3))
    assert [100 * chance for _, chance in roll_odds(table.state).bars] == list(
        map(Fraction, percents.split())
    )


def test_a_difficulty_with_a_river_and_a_wound():
    table = (
        Table(hero("Li")).do(SetRiver("Li", (7, 2)), DealDamage(("Li",), 30)).check("Li", Skill.LIFT, 15, 20)
    )
    found, own = roll_odds(table.state), totals(3, (7, 2), -5)
    assert found.bars == (("Success", at_least(own, 20)), ("Critical", at_least(own, 30)))
    assert (found.one_more, found.one_fewer) == tuple(at_least(totals(n, (7, 2), -5), 20) for n in (4, 2))
    assert roll_odds(table.throw("123").state) is None


@pytest.fixture
def duel():
    ox = foe("Ox", weapons=(Weapon("Shield", strike=7),), skills={Skill.DODGE: 3, Skill.MELEE: 0})
    return Table(hero("Li", weapons=(LONGSWORD,)), ox).do(SetRiver("Ox", (4,)), Attack("Li", ("Ox",)))


@pytest.mark.parametrize("stunt", [0, 30])
def test_an_attack_against_the_better_of_two_defences(duel, stunt):
    attack, defences = totals(3, modifier=10), [totals(4, (4,)), totals(1, (4,), 7)]
    found = roll_odds(duel.do(ToggleDifficulty(stunt)).state)
    assert found.bars == (
        ("Hit", wins(attack, defences, 0, stunt)),
        ("Critical", wins(attack, defences, 10, stunt)),
    )
    assert found.one_fewer == wins(totals(2, modifier=10), defences, 0, stunt)


@pytest.mark.parametrize(("attack", "best"), [(20, Skill.MELEE), (26, Skill.DODGE)])
def test_the_defender_sees_each_defence_and_starts_on_the_best(duel, attack, best):
    dodge, parry = at_least(totals(4, (4,)), attack + 1), at_least(totals(1, (4,), 7), attack + 1)
    assert duel.roll(attack).state.task.roll.skill is best
    assert roll_odds(duel.state).bars == (("Dodge", dodge), ("Parry (Melee)", parry))
    assert roll_odds(duel.do(ChooseDefence(Skill.DODGE)).state).one_fewer == at_least(
        totals(3, (4,)), attack + 1
    )


def test_an_opposed_roll_is_critical_only_past_both_numbers():
    table = Table(hero("Li"), foe("Ox")).check("Li", Skill.LIFT, 18).do(SetOpponent("Ox"))
    own = totals(3)
    assert dict(roll_odds(table.state).bars) == {
        "Success": wins(own, [own], 0, 18),
        "Critical": wins(own, [own], 10, 28),
    }
    assert roll_odds(table.roll(24).state).bars == (("Success", at_least(own, 25)),)


def test_a_fixed_defence_is_a_difficulty():
    table = Table(hero("Li"))
    table.do(Attack("Li", tuple(table.add("Wall mob 5 def 20"))))
    assert roll_odds(table.state).bars == (("Hit", Fraction(28, 100)),)


def test_each_play_does_what_it_says(duel):
    start = duel.do(SetRiver("Li", (2, 5))).throw("55997").state
    assert (plays(start)[0].total, plays(start)[0].keeps) == (45, (9,))
    for advice in plays(start):
        duel.state = start
        assert advice.chances.success == wins({advice.total: 1}, [totals(4, (4,)), totals(1, (4,), 7)])
        duel.do(SetPlay(advice.play, advice.taken.face), Take())
        assert (duel.state.task.attack.total, duel.vitals("Li").river) == (advice.total, advice.keeps)
