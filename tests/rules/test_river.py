import pytest

from wotg_desktop.rules import Play, Played, Refusal, best_set, play_river
from wotg_desktop.rules.river import with_promised

ROLL = (5, 5, 9, 9, 7)


@pytest.mark.parametrize(
    ("play", "value", "river"),
    [(Play((2,), (9,), (5,)), 35, (9,)), (Play((2, 5), (9, 9)), 25, (9, 9)), (Play(), 29, (2, 5))],
)
def test_the_worked_plays(play, value, river):
    played = play_river(ROLL, (2, 5), play)
    assert (best_set(played.dice).value, played.river) == (value, river)


@pytest.mark.parametrize(
    ("dice", "river", "play", "options", "cause"),
    [
        (ROLL, (2, 5), Play(float=(9,), flow=(5,)), {}, "no free slot"),
        ((7, 3, 1), (7,), Play(float=(7,)), {}, "not rolled as a set"),
        ((7, 3, 1), (7,), Play(float=(7,), flow=(7,)), {}, "not rolled as a set"),
        (ROLL, (), Play(float=(9,)), {"style": True}, "style"),
        (ROLL, (), Play(float=(9,)), {"size": 0}, "no River"),
        (ROLL, (), Play(float=(9, 9, 9)), {"size": 3}, "no 9 left"),
        (ROLL, (), Play(float=(4,)), {}, "no 4 to float"),
        (ROLL, (2,), Play(wash=(2, 2)), {}, "no 2 to wash"),
        (ROLL, (2,), Play(wash=(2,), flow=(2,)), {}, "no 2 to flow"),
        ((4, 4), (), Play(float=(4, 4)), {}, "At least one die"),
    ],
)
def test_illegal_plays_say_why(dice, river, play, options, cause):
    with pytest.raises(Refusal, match=cause):
        play_river(dice, river, play, **options)


def test_the_whole_roll_may_float_if_a_die_flows():
    assert play_river((4, 4), (8,), Play(float=(4, 4), flow=(8,)), size=3) == Played((8,), (4, 4))


def test_a_style_roll_may_wash_and_flow():
    assert play_river((10,), (0, 3), Play(wash=(3,), flow=(10,)), style=True) == Played((0, 0), ())


def test_a_play_in_words():
    assert str(Play((2, 5), (), (9,))) == "Wash 2 5 · Flow 9"
    assert Play(flow=(0,)) and not Play()


@pytest.mark.parametrize(
    ("river", "promised", "size", "kept"),
    [((2, 8), (5,), 2, [5, 8]), ((2,), (1,), 2, [1, 2]), ((9, 9), (1, 3, 2), 2, [2, 3]), ((), (7,), 0, [])],
)
def test_promised_dice_replace_the_lowest_in_a_full_river(river, promised, size, kept):
    assert sorted(with_promised(river, promised, size)) == kept
