"""What other programs are promised."""

import pytest

from wotg_desktop import rules
from wotg_desktop.rules import Play, Refusal, best_set, play_river, pool_size, sets_of


def test_no_promised_name_is_withdrawn():
    types = {"DiceSet", "Outcome", "Play", "Played", "Refusal"}
    functions = {"best_set", "judge", "net_modifier", "play_river", "pool_size", "sets_of"}
    assert types | functions <= set(rules.__all__) <= set(vars(rules))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: best_set([5.5, 2]), "not 5.5"),
        (lambda: sets_of("55"), "not '5'"),
        (lambda: best_set([None]), "not None"),
        (lambda: pool_size(3, -1), "A skill must be from 0 to 20"),
        (lambda: play_river([5], [], Play(), size=-1), "from 0 to 10"),
    ],
)
def test_impossible_input_is_refused(call, cause):
    with pytest.raises(Refusal, match=cause):
        call()
