from collections import Counter
from itertools import pairwise

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import About, Campaign


def test_app_dice_are_fair_and_each_is_independent_of_the_last():
    dice = Draft(Campaign(About(seed="0123456789abcdef"))).draw(30_000)
    for counts, kinds, limit in ((Counter(dice), 10, 27.9), (Counter(pairwise(dice)), 100, 148.2)):
        expected = counts.total() / kinds
        # Chi-squared, against the value that fair dice pass 999 times in 1,000.
        assert len(counts) == kinds and sum((n - expected) ** 2 / expected for n in counts.values()) < limit
