from contextlib import suppress

import pytest

from tests.support.fuzz import jumbles, repeated
from wotg_desktop.rules import Refusal, limits
from wotg_desktop.rules.notation.typed_dice import is_total, read_faces, read_number


@pytest.mark.parametrize(
    "text",
    ["55097", "5 5 0 9 7", "5,5,10,9,7", " 5, 5, 10, 9, 7, ", "55 10 97", "５５０９７", "5、5、10、9、7",
     "[5, 5, 0, 9, 7]", "5-5-10-9-7", "5/5/0/9/7", "5.5.0.9.7", "5\u00a05\t0 9 7"],
)  # fmt: skip
def test_ways_to_type_one_roll(text):
    assert read_faces(text) == (5, 5, 0, 9, 7)


@pytest.mark.parametrize(
    ("text", "pool", "faces"),
    [("10", None, (1, 0)), ("10", 2, (1, 0)), ("10", 1, (0,)), ("10,", None, (0,)), ("5107", 3, (5, 0, 7)),
     ("5107", 4, (5, 1, 0, 7)), ("5107", 9, (5, 1, 0, 7))],
)  # fmt: skip
def test_the_pool_settles_whether_a_ten_is_one_die(text, pool, faces):
    assert read_faces(text, pool) == faces


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "not dice"), (",", "not dice"), ("five", "not dice"), ("-5", "not dice"), ("5,-1", "not dice"),
     ("=34", "not dice"), ("5,12", "not 12"), ("1" * 31, "1 to 30, not 31"), ("1" * 501, "500 characters")],
)  # fmt: skip
def test_what_is_not_dice(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_faces(text)


@pytest.mark.parametrize(
    ("text", "number"), [("34", 34), ("= 34", 34), ("+３４", 34), (" − 5 ", -5), ("=-5", -5)]
)
def test_numbers(text, number):
    assert read_number(text, "A total", -10) == number


@pytest.mark.parametrize("text", ["", "3 4", "2.5", "1e3", "1_0", "-1", "100000", "9" * 500, "9" * 5000])
def test_a_bad_number_is_refused_by_name(text):
    with pytest.raises(Refusal, match=r"^Damage "):
        read_number(text, "Damage")


def test_a_called_total_starts_with_a_sign():
    assert [is_total(text) for text in ("=34", " +34", "＝34", "34", "")] == [True, True, True, False, False]


def test_any_text_gives_dice_a_number_or_a_refusal():
    longest = [
        repeated(piece, limits.LINE_LENGTH) for piece in ("1", "1,", "1-", " ", "10 ", "9" * 498 + ",1")
    ]
    for text in (*jumbles(["5", "10", ",", "="]), *longest):
        with suppress(Refusal):
            faces = read_faces(text, 3)
            assert 1 <= len(faces) <= limits.POOL and set(faces) <= set(range(10))
        with suppress(Refusal):
            assert 0 <= read_number(text, "Damage") <= limits.AMOUNT
