import pytest

from wotg_desktop.rules import net_modifier
from wotg_desktop.rules.modifiers import Modifier, total_of, weigh


@pytest.mark.parametrize(
    ("values", "net"),
    [([5] * 15 + [10] * 3, 10), ([5, 10, -5, -10], 0), ([-5, -15], -15), ([7, -3, 0], 4), ([], 0)],
)
def test_only_the_best_bonus_and_the_worst_penalty_count(values, net):
    assert net_modifier(values) == net


def test_the_losers_are_kept_to_be_struck_through():
    parts = weigh(
        [Modifier("Sword", 10), Modifier("Stunt", 10), Modifier("Prone", -5), Modifier("Shame", -10)]
    )
    assert [str(part) for part in parts if not part.counts] == ["Stunt +10", "Prone −5"]


def test_a_modifier_on_top_neither_beats_nor_loses_to_others():
    assert total_of(weigh([Modifier("Sword", 10, on_top=True), Modifier("Stunt", 5)])) == 15
