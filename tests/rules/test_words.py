from wotg_desktop.rules.words import counted, dice_count, listed, plain, signed


def test_typography_is_made_plain_and_names_are_left():
    assert plain("\ufeff李偉\u00a0×２\u3000−５ – “Wu’s”") == '李偉 x2 -5 - "Wu\'s"'


def test_numbers():
    assert [signed(number) for number in (5, 0, -5)] == ["+5", "0", "−5"]
    assert [dice_count(1), dice_count(0), counted(2, "round")] == ["1 die", "0 dice", "2 rounds"]


def test_lists():
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
