import pytest

from wotg_desktop.rules import Refusal
from wotg_desktop.rules.chi import (
    Cost,
    can_pay,
    check_payment,
    payment_text,
    propose_payment,
    returning,
    topped_up,
    ways_to_pay,
)
from wotg_desktop.rules.skills import Colour

JADE, CRIMSON, GOLD, WHITE, SILVER = Colour
POOLS = {JADE: 3, CRIMSON: 3, GOLD: 1, WHITE: 0, SILVER: 0}


@pytest.mark.parametrize(
    ("cost", "payment"),
    [(Cost(1), "1 Crimson"), (Cost(3), "1 Jade and 2 Crimson"), (Cost(6), "2 Jade, 3 Crimson and 1 Gold"),
     (Cost(2, JADE), "2 Jade"), (Cost(0, WHITE), "")],
)  # fmt: skip
def test_the_fullest_pools_pay_first_and_jade_last_among_equals(cost, payment):
    proposed = propose_payment(POOLS, cost)
    assert payment_text(proposed) == payment
    check_payment(POOLS, cost, proposed)


@pytest.mark.parametrize(("cost", "cause"), [(Cost(8), "only 7 chi"), (Cost(2, GOLD), "only 1 Gold")])
def test_chi_that_is_not_there_cannot_be_spent(cost, cause):
    assert not can_pay(POOLS, cost)
    with pytest.raises(Refusal, match=cause):
        propose_payment(POOLS, cost)


@pytest.mark.parametrize(
    ("cost", "payment", "cause"),
    [
        (Cost(2), {GOLD: 2}, "only 1 Gold"),
        (Cost(2), {JADE: 3, GOLD: -1}, "Gold"),
        (Cost(2), {JADE: 3}, "pays 3"),
        (Cost(2), {JADE: 1}, "pays 1"),
        (Cost(1, GOLD), {JADE: 1}, "paid in Gold"),
    ],
)
def test_a_changed_payment_must_still_fit(cost, payment, cause):
    with pytest.raises(Refusal, match=cause):
        check_payment(POOLS, cost, payment)


def test_the_last_colours_stop_returning_first():
    assert [returning(tuple(Colour), lost) for lost in (3, 5, 6)] == [(JADE, CRIMSON), (), ()]


def test_chi_returns_only_up_to_the_maximum():
    assert [topped_up(now, 2, 4) for now in (0, 3, 4, 7)] == [2, 4, 4, 7]


def test_every_mix_that_pays_any_chi():
    assert sorted(map(payment_text, ways_to_pay(POOLS, Cost(2)))) == [
        "1 Crimson and 1 Gold",
        "1 Jade and 1 Crimson",
        "1 Jade and 1 Gold",
        "2 Crimson",
        "2 Jade",
    ]
    assert list(ways_to_pay(POOLS, Cost(8))) == []
