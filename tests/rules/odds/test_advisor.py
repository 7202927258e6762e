import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from wotg_desktop.rules import DiceSet, Outcome, Play, Refusal, play_river, sets_of
from wotg_desktop.rules.odds.advisor import Stakes, advise, default_play
from wotg_desktop.rules.odds.best_plays import NEXT_TARGET
from wotg_desktop.rules.odds.spreads import Chances, Spread, best_set_spread
from wotg_desktop.rules.outcome import Joss


def parts(faces, most=99):
    return {part for n in range(min(most, len(faces)) + 1) for part in combinations(sorted(faces), n)}


def every_play(dice, river, size, stakes):
    """Try every Wash, Float and Flow, and let the rules say which are legal."""
    for wash in parts(river):
        for floated in parts(dice, size):
            before_flow = list((Counter(river) - Counter(wash) + Counter(floated)).elements())
            for flow in parts(before_flow):
                play = Play(wash, floated, flow)
                try:
                    played = play_river(dice, river, play, size=size, style=stakes.style)
                except Refusal:
                    continue
                for taken in sets_of(played.dice)[: 1 if stakes.must_take_best else None]:
                    yield play, taken, played.river


def score(taken, keeps, stakes):
    """Now, later and Joss, straight from their definitions."""
    total = taken.value + stakes.modifier
    met = stakes.difficulty is None or total >= stakes.difficulty
    if stakes.opposition:
        now = taken.value if met else 0
    elif stakes.difficulty is None:
        now = total
    elif stakes.passive:
        now = 0 if met else -1 - (stakes.difficulty - 1 - total) // 5
    else:
        now = 1 + (total - stakes.difficulty) // 5 if met else 0
    later = (best_set_spread(stakes.next_pool, keeps).at_least(30), tuple(s.value for s in sets_of(keeps)))
    judged = stakes.difficulty is not None or stakes.opposition is not None
    return now, later, taken.face == 0 and judged and not stakes.style


def moves(play):
    return len(play.wash + play.float + play.flow)


def check_against_exhaustive_search(dice, river, size, stakes):
    scores, best_way = {}, {}
    for play, taken, keeps in every_play(dice, river, size, stakes):
        key = (taken, tuple(sorted(keeps)))
        points = scores.get(key) or scores.setdefault(key, score(taken, keeps, stakes))
        best_way[points] = min(best_way.get(points, (99,)), (moves(play), -taken.value))
    unbeaten = []
    for points in sorted(best_way, reverse=True):
        if not any(all(a >= b for a, b in zip(other, points, strict=True)) for other in unbeaten):
            unbeaten.append(points)

    advice = advise(dice, river, size, stakes)
    listed = [score(each.taken, each.keeps, stakes) for each in advice]
    assert listed == [points for points in unbeaten if points in listed]
    assert len(listed) == min(5, len(unbeaten)) == len({each.name for each in advice})
    assert listed[0] == unbeaten[0]
    assert max(points[1] for points in listed) == max(points[1] for points in unbeaten)
    assert any(points[2] for points in listed) == any(points[2] for points in unbeaten)
    assert default_play(dice, river, size, stakes) == advice[0]
    for each, points in zip(advice, listed, strict=True):
        played = play_river(dice, river, each.play, size=size, style=stakes.style)
        assert each.taken in sets_of(played.dice)[: 1 if stakes.must_take_best else None]
        assert (each.keeps, each.next_roll) == (played.river, points[1][0])
        assert (moves(each.play), -each.taken.value) == best_way[points]
        assert (each.joss is not None or each.joss_waits) == points[2]


def any_position(chance):
    faces = [0, *chance.sample(range(1, 10), chance.randint(1, 5))]
    size = chance.choice([0, 1, 2, 2, 3, 4])
    dice = tuple(chance.choices(faces, k=chance.randint(1, 8)))
    river = tuple(chance.choices(faces, k=chance.randint(0, size + (chance.random() < 0.2))))
    opposition = chance.choice([None, None, None, best_set_spread(3).shifted(10), Spread.certain(24)])
    stakes = Stakes(
        modifier=chance.choice([0, 5, -10]),
        difficulty=chance.choice([None, 10, 18, 20, 28, 40]),
        opposition=opposition,
        passive=opposition is None and chance.random() < 0.3,
        style=chance.random() < 0.15,
        must_take_best=chance.random() < 0.4,
        next_pool=chance.choice([1, 5, 9, 25]),
    )
    return dice, river, size, stakes


@pytest.mark.parametrize("seed", range(8))
def test_advice_matches_an_exhaustive_search(seed):
    chance = random.Random(seed)
    for _ in range(60):
        check_against_exhaustive_search(*any_position(chance))


def test_dice_floated_to_make_zeros_best_are_paired_up():
    stakes = Stakes(difficulty=60, must_take_best=True)
    check_against_exhaustive_search((0, 0, 1, 1, 2, 2), (9, 9), 4, stakes)
    check_against_exhaustive_search((0, 0, 1, 1, 2, 2), (9,), 4, stakes)


def test_with_no_difficulty_the_default_is_the_highest_total_and_then_the_best_river():
    best, *others = advise((5, 5, 9, 9, 7), (2, 5), 2, Stakes())
    assert (best.play, best.total, best.keeps) == (Play((2,), (9,), (5,)), 35, (9,))
    assert (best.outcome, best.chances, best.joss) == (None, None, None)
    assert [(each.name, each.total, each.keeps) for each in others] == [
        ("Keep two 5s", 29, (5, 5)),
        ("Keep two 9s", 25, (9, 9)),
    ]
    assert others[1].next_roll == best_set_spread(5, (9, 9)).at_least(NEXT_TARGET)


def test_points_that_buy_no_result_die_are_saved_for_later():
    best = default_play((5, 5, 9, 9, 7), (), 2, Stakes(difficulty=25))
    assert (best.play, best.outcome) == (Play(float=(9, 9)), Outcome(0))
    assert default_play((5, 5, 9, 9, 7), (), 2, Stakes(difficulty=24)).outcome == Outcome(5)


def test_a_defence_that_holds_spends_nothing_more():
    best = default_play((8, 8, 3), (8, 8), 2, Stakes(difficulty=21, passive=True))
    assert (best.play, best.total) == (Play(), 28)


def test_a_defence_that_fails_still_denies_damage_dice():
    assert default_play((8, 8, 3), (8,), 2, Stakes(difficulty=51, passive=True)).total == 38
    assert default_play((8, 8, 3), (8,), 2, Stakes(difficulty=51)).keeps == (8, 8)


def test_zeros_are_offered_for_their_joss():
    best, joss = advise((9, 9, 0), (), 0, Stakes(difficulty=10))
    assert (best.total, best.joss) == (29, None)
    assert (joss.name, joss.taken, joss.joss) == ("Take the Joss", DiceSet(0, 1), Joss.XIA)


def test_a_roll_that_must_fail_takes_its_corrupt_joss():
    assert default_play((9, 4, 0), (), 2, Stakes(difficulty=30)).joss is Joss.CORRUPT


def test_a_style_roll_neither_floats_nor_earns_joss():
    (only,) = advise((0, 0, 0, 7, 7), (), 2, Stakes(difficulty=20, style=True))
    assert (only.play, only.total, only.joss) == (Play(), 30, None)


def test_against_an_unrolled_defence_there_are_chances_and_the_joss_waits():
    best = default_play((0, 0), (), 0, Stakes(modifier=-6, opposition=best_set_spread(1)))
    assert (best.outcome, best.chances) == (None, Chances(Fraction(1, 2), Fraction(0)))
    assert (best.joss, best.joss_waits) == (None, True)


def test_an_attack_keeps_its_total_even_against_a_defence_that_looks_out_of_reach():
    assert default_play((2, 2, 0), (), 2, Stakes(opposition=best_set_spread(5).shifted(20))).total == 22


def test_a_missed_stunt_cannot_hit():
    best = default_play((0, 0), (), 0, Stakes(difficulty=30, opposition=best_set_spread(1)))
    assert (best.outcome, best.chances, best.joss) == (Outcome(-10), Chances(0, 0), Joss.CORRUPT)


def test_the_largest_roll_and_river_get_advice():
    dice, river = tuple(range(10)) * 3, tuple(range(10))
    advice = advise(dice, river, 10, Stakes(difficulty=20, must_take_best=True, next_pool=30))
    assert advice[0].outcome.result_dice == 6
    assert len(advice) <= 5


def test_advice_needs_a_die():
    with pytest.raises(Refusal, match="at least one die"):
        advise((), (4,), 2, Stakes())
