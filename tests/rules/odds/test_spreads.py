from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support.icepool_oracle import icepool_weights
from wotg_desktop.rules.odds.spreads import (
    Chances,
    Spread,
    against,
    best_set_spread,
    divine_chance,
    opposed,
    percent,
)
from wotg_desktop.rules.refusal import Refusal

RIVERS = [(), (0,), (9,), (2, 5), (9, 9), (0, 0, 7), (3, 3, 3, 8, 8), tuple(range(10)), (4,) * 10]


def weights(spread):
    return {total: ways for total, ways in zip(spread.totals, spread.weights, strict=True) if ways}


def every_roll(dice, river=()):
    rolls = (roll + river for roll in product(range(10), repeat=dice))
    return Counter(max(10 * roll.count(face) + face for face in roll) for roll in rolls)


@pytest.mark.parametrize("river", RIVERS)
@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_small_pools_match_brute_force(dice, river):
    assert weights(best_set_spread(dice, river)) == every_roll(dice, river)


@pytest.mark.parametrize("river", RIVERS)
def test_pools_up_to_fifteen_match_icepool(river):
    for dice in range(5, 16):
        assert weights(best_set_spread(dice, river)) == icepool_weights(dice, river)


def test_the_largest_pool_and_river_match_icepool():
    river = (0, 0, 0, 1, 4, 4, 7, 9, 9, 9)
    assert weights(best_set_spread(30, river)) == icepool_weights(30, river)


@pytest.mark.parametrize(
    ("dice", "row"),
    [(1, "50 20 0 0 0"), (3, "94 66.4 28 1 0"), (5, "99.88 93.28 69.76 8.56 0.46"),
     (7, "100 99.5968 93.952 25.156 2.728")],
)  # fmt: skip
def test_the_worked_table(dice, row):
    chances = [100 * best_set_spread(dice).at_least(target) for target in (15, 18, 20, 30, 40)]
    assert chances == [Fraction(each) for each in row.split()]


def test_a_ten_in_the_river_is_a_zero_and_order_does_not_matter():
    assert len({best_set_spread(3, (10, 4)), best_set_spread(3, (4, 0))}) == 1


def test_a_pool_needs_a_die():
    with pytest.raises(Refusal, match="at least one die"):
        best_set_spread(0)


def test_a_modifier_moves_success_and_critical_alike():
    assert against(best_set_spread(3).shifted(10), 30) == Chances(Fraction(28, 100), Fraction(1, 100))
    assert against(best_set_spread(3).shifted(-5), 200) == Chances(0, 0)
    assert against(best_set_spread(3), -200) == Chances(1, 1)


@pytest.mark.parametrize(("attack", "chances"), [(26, (0, 0)), (27, (1, 0)), (36, (1, 0)), (37, (1, 1))])
def test_the_active_side_wins_ties(attack, chances):
    assert opposed(Spread.certain(attack), Spread.certain(27)) == Chances(*chances)


@pytest.mark.parametrize("modifier", [-60, -10, 0, 5, 60])
def test_opposed_rolls_match_brute_force(modifier):
    pairs = list(product(every_roll(3, (7,)).items(), every_roll(2, (1, 1)).items()))
    hit, critical = (
        Fraction(sum(m * n for (a, m), (d, n) in pairs if a + modifier - d >= margin), 10**5)
        for margin in (0, 10)
    )
    attack = best_set_spread(3, (7,)).shifted(modifier)
    assert opposed(attack, best_set_spread(2, (1, 1))) == Chances(hit, critical)


@pytest.mark.parametrize("river", [(), (4,), (4, 4), (1, 2, 3), (1, 1, 2, 2, 9), tuple(range(10))])
def test_the_short_cut_for_three_of_a_kind_agrees_with_the_whole_count(river):
    sizes = list(Counter(river).values())
    for dice in (1, 2, 5, 12, 20, 21, 30):
        chance = divine_chance(dice, sizes.count(1), sizes.count(2))
        assert chance == best_set_spread(dice, river).at_least(30)


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1e-30", "<1%"), ("0.0099", "<1%"), ("0.01", "1%"), ("0.465", "47%"), ("0.4749", "47%"),
     ("0.99", "99%"), ("0.9901", ">99%"), ("0.99999999999999999999", ">99%"), ("1", "100%")],
)  # fmt: skip
def test_only_a_certainty_shows_as_one(chance, text):
    assert percent(Fraction(chance)) == text
