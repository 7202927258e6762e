import random
from contextlib import suppress

import pytest

from tests.support.fuzz import jumbles, repeated
from wotg_desktop.rules import Refusal, limits
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.validity import checked
from wotg_desktop.text.techniques.costs import find_cost, read_cost

JADE, CRIMSON, GOLD, WHITE, SILVER = Colour
TWO_COLOURS = Cost(2, JADE, plus=(Chi(2, SILVER),))


@pytest.mark.parametrize(
    "text",
    ["2 Crimson", "2c", "２ CRIMSON CHI", "Crimson 2", "2 fire", "Cost: 2 chi (Crimson)", "two Fire chi"],
)
def test_ways_to_type_a_cost(text):
    assert read_cost(text) == Cost(2, CRIMSON)


@pytest.mark.parametrize(
    ("text", "cost"),
    [*((text, Cost(2, JADE)) for text in (
        "2 pts. of Jade", "2 points of Jade chi", "2pts Jade", "2 pt. Jade Chi", "two pts. of Wood",
        "2 Jade pts", "2 Jade chi points", "2 chi points of Jade", "2x Jade", "2 x Jade",
        "2 points of your Jade chi", "2 points worth of Jade", "2 points of chi (Jade)")),
     ("2 pts. of any colour of chi", Cost(2)), ("2 chi, any color", Cost(2)), ("2 chi (any color)", Cost(2)),
     ("2 pts. Jade and 2 pts. Silver", TWO_COLOURS), ("1-3 pts. of White", Cost(1, WHITE, 3))],
)  # fmt: skip
def test_a_cost_in_points_is_read_alone_and_in_a_line(text, cost):
    assert read_cost(text) == cost
    assert find_cost(f"Name - {text} - text") == (cost, 7, 7 + len(text))


@pytest.mark.parametrize(
    ("text", "cost"),
    [("", Cost()), ("Free", Cost()), ("—", Cost()), ("3", Cost(3)), ("3chi", Cost(3)), ("12", Cost(12)),
     ("3 chi of any colour", Cost(3)), ("jade", Cost(1, JADE)), ("1w", Cost(1, WHITE)),
     ("1 point of any Chi", Cost(1)), ("6 Jade Chi and 1 Joss", Cost(6, JADE, joss=1)),
     ("2 Jade + 2 Silver", TWO_COLOURS), ("2J/2S", TWO_COLOURS), ("2 Wood, 2 Water", TWO_COLOURS),
     ("2 Jade 2 Silver", TWO_COLOURS), ("1-3 White", Cost(1, WHITE, 3)), ("1 to 3 Metal", Cost(1, WHITE, 3)),
     ("1 Crimson per round", Cost(1, CRIMSON, each_round=True)),
     ("1 Gold/round", Cost(1, GOLD, each_round=True)),
     ("a point of Jade", Cost(1, JADE)), ("2 pts.", Cost(2)),
     ("a Corrupt Joss", Cost(joss=1, joss_kind=Joss.CORRUPT))],
)  # fmt: skip
def test_other_costs(text, cost):
    assert read_cost(text) == cost


@pytest.mark.parametrize(
    "text",
    ["2 purple", "-2", "1.5", "2 3", "chi", "1000", "9" * 501, "3-1 Jade", "1-2 Jade + 1-2 Gold", "2 Jade +",
     "2 Jade or 2 Gold"],
)  # fmt: skip
def test_what_is_not_a_cost(text):
    with pytest.raises(Refusal, match="cost"):
        read_cost(text)


def test_any_cost_reads_back_from_its_wording():
    chance, colours = random.Random(1), [None, *Colour]
    for _ in range(500):
        amount, joss = chance.randint(1, 12), chance.choice([0, 0, 1, 2])
        cost = Cost(
            amount,
            chance.choice(colours),
            chance.choice([0, 0, amount + 2]),
            tuple(Chi(chance.randint(1, 9), chance.choice(colours)) for _ in range(chance.randint(0, 3))),
            joss,
            chance.choice([None, *Joss]) if joss else None,
            chance.random() < 0.3,
        )
        assert read_cost(str(cost)) == cost
        assert find_cost(f"Name ({cost}): text") == (cost, 6, 6 + len(str(cost)))


@pytest.mark.parametrize(
    ("line", "words"),
    [("Alpha (2 Jade + 2 Silver)", "2 Jade + 2 Silver"), ("3. Beta [2J/2S] +5 Strike", "2J/2S"),
     ("ﬁre ﬁst – ２ Gold Chi – hot", "２ Gold Chi"), ("Gamma, 1 point of any Chi: run", "1 point of any Chi"),
     ("Delta: 1 Crimson per round.", "1 Crimson per round"), ("Level 3: +5 Strike", None),
     ("Add 2 Gold Chi modifier", None), ("+5 Fire damage", None), ("Nine Golden Bells", None),
     ("Three Jade Rings (2 Gold)", "2 Gold"), ("Five Fire Palm", None), ("Form 2 of Jade Mountain", None)],
)  # fmt: skip
def test_finding_a_cost_in_a_line(line, words):
    found = find_cost(line)
    assert (found and line[found[1] : found[2]]) == words
    assert not found or found[0] == read_cost(words)


def test_any_text_gives_a_cost_that_can_be_saved_or_a_refusal():
    for text in jumbles(["jade", "any", "chi", "c", "free", "joss", "and", "a round", "to"]):
        find_cost(text)
        with suppress(Refusal):
            checked(read_cost(text))


@pytest.mark.parametrize("piece", ["9", "1 ", "1-", "1000 jade + "])
def test_a_cost_is_found_in_the_longest_line(piece):
    assert find_cost(repeated(piece, limits.TEXT_LENGTH) + " (2 Gold)")[0] == Cost(2, GOLD)
