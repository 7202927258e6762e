import pytest

from wotg_desktop.rules import judge
from wotg_desktop.rules.chi import RECOVERY_DIFFICULTY
from wotg_desktop.rules.outcome import Joss, difficulty_name, joss_for, style_grade, to_beat


@pytest.mark.parametrize(
    ("attack", "defence", "word", "dice"),
    [(26, 27, "failure", 0), (27, 27, "success", 1), (34, 25, "success", 2), (35, 25, "critical", 3),
     (37, 25, "critical", 3)],
)  # fmt: skip
def test_margins(attack, defence, word, dice):
    outcome = judge(attack, defence)
    assert (str(outcome), outcome.result_dice) == (word, dice)


def test_recovering_chi():
    assert [judge(total, RECOVERY_DIFFICULTY).result_dice for total in (17, 18, 22, 23, 28)] == [
        0,
        1,
        1,
        2,
        3,
    ]


def test_several_difficulties_give_the_smallest_margin():
    assert judge(31, 15, 30, 20).margin == 1


def test_zeros_earn_joss_by_the_outcome_and_the_active_side_wins_ties():
    assert joss_for(True, judge(20, 21).success) is Joss.CORRUPT
    assert joss_for(True, judge(20, to_beat(20)).success) is Joss.CORRUPT
    assert joss_for(True, judge(20, to_beat(19)).success) is Joss.XIA
    assert joss_for(False, True) is None


def test_style_grades():
    grades = [style_grade(total) for total in (19, 20, 24, 25, 29, 30)]
    assert grades == ["poor", "competent", "competent", "impressive", "impressive", "stunning"]


def test_difficulties_by_name():
    names = ", ".join(map(difficulty_name, (5, 10, 15, 18, 20, 23, 30, 40, 60)))
    assert names == (
        "Trivial 5, Trivial 10, Simple 15, Everyday 18, Moderate 20, Difficulty 23, Hard 30, Legendary 40, "
        "Impossible 60"
    )
