"""The best set's distribution, as the icepool library counts it."""

import icepool


class BestSet(icepool.MultisetEvaluator):
    def __init__(self, river):
        self.river = river

    def initial_state(self, *_):
        return 0

    def next_state(self, state, order, face, count):
        size = count + self.river.count(face)
        return max(state, 10 * size + face) if size else state


def icepool_weights(dice, river=()):
    """Each value of the best set with its number of ways. Nothing is kept from an earlier call."""
    best = BestSet(river).evaluate((icepool.d10 - 1).pool(dice))
    return {value: ways for value, ways in best.items() if ways}
