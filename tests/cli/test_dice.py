import json
import subprocess
import sys

import pytest

from wotg_desktop.cli import main


@pytest.fixture
def wotg(capsys):
    def run(line):
        try:
            status = main(line.split()) or 0
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def answer(wotg):
    def run(line):
        status, out, err = wotg(f"{line} --json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def test_a_river_play_as_json(answer):
    assert answer("roll --faces 5,5,9,9,7 --river 2,5 --wash 2 --float 9 --flow 5 --vs 30") == {
        "dice": [5, 5, 9, 7, 5],
        "river": [9],
        "set": 35,
        "total": 35,
        "outcome": "success",
        "joss": None,
    }


def test_a_roll_in_words(wotg):
    status, out, _ = wotg("roll 4 --faces 10,0,7,7 --river 0 --float 7 --flow 10 --mod -5 --vs 20")
    assert status == 0
    assert out.splitlines() == [
        "Rolled   0 0 7 7",
        "Play     Float 7, Flow 0",
        "Set      three 0s = 30 (Divine)",
        "Total    25 (30 -5)",
        "Outcome  success against Moderate 20, 2 result dice",
        "Joss     gain 1 Xia Joss",
        "River    7",
    ]


@pytest.mark.parametrize(
    ("options", "total"),
    [("--mod -5", 20), ("--mod=-5", 20), ("--mod −5", 20), ("--mod +５", 30),
     ("--mod 5 --mod 10 --mod -5 --mod -10", 25)],
)  # fmt: skip
def test_modifiers_as_people_type_them(answer, options, total):
    assert answer(f"roll --faces 5,5 {options}")["total"] == total


@pytest.mark.parametrize(
    ("options", "outcome", "joss"),
    [("", None, None), ("--vs 0", "critical", "xia"), ("--vs 20", "success", "xia"),
     ("--vs 21 --vs 10", "failure", "corrupt"), ("--vs 10 --vs 21", "failure", "corrupt"),
     ("--vs 20 --style", "success", None)],
)  # fmt: skip
def test_outcome_and_joss(answer, options, outcome, joss):
    roll = answer(f"roll --faces 0,0,4 {options}")
    assert (roll["outcome"], roll["joss"]) == (outcome, joss)


def test_a_style_roll_is_graded(wotg):
    assert "impressive" in wotg("roll --faces 5,5 --style")[1]


def test_a_lone_ten_is_one_die_unless_the_pool_is_two(answer):
    assert answer("roll --faces 10")["dice"] == [0]
    assert answer("roll 2 --faces 10")["dice"] == [1, 0]


def test_a_repeated_option_adds_dice(answer):
    assert answer("roll --faces 5,5,9,9,7 --float 9 --float 9")["river"] == [9, 9]


def test_the_app_rolls_every_face(answer):
    rolls = [answer("roll 30")["dice"] for _ in range(12)]
    assert {len(roll) for roll in rolls} == {30}
    assert {face for roll in rolls for face in roll} == set(range(10))


def test_odds_against_a_difficulty(answer):
    assert answer("odds 5 --vs 20") == {"success": 0.6976, "critical": 0.0856}
    assert answer("odds 5 --mod -10 --vs 20 --vs 5") == {"success": 0.0856, "critical": 0.0046}
    assert answer("odds 1 --river 2,5 --vs 20") == {"success": 0.2, "critical": 0}


def test_odds_for_each_named_difficulty(answer, wotg):
    rows = answer("odds 3")["difficulties"]
    assert [row["success"] for row in rows] == [1, 1, 0.94, 0.664, 0.28, 0.01, 0, 0]
    assert rows[4] == {"name": "Moderate", "difficulty": 20, "success": 0.28, "critical": 0.01}
    assert ["Everyday", "18", ">99%"] in [line.split()[:3] for line in wotg("odds 7")[1].splitlines()]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll", "how many dice"),
        ("roll 0", "from 1 to 30"),
        ("roll -3", "from 1 to 30"),
        ("roll 1000000000", "from 1 to 30"),
        ("roll five", "whole number"),
        ("roll 4 --faces 5,5,9", "The pool is 4 dice, but --faces gives 3"),
        ("roll --faces=", "number of dice"),
        ("roll --faces 5,11", "not 11"),
        ("roll --faces 5,x", "--faces: “5,x” is not dice"),
        ("roll 3 --river 1,2,3", "--river-size"),
        ("roll 3 --river-size 11", "from 0 to 10"),
        ("roll 3 --mod 2.5", "--mod must be a whole number"),
        ("roll 1 --flow 4", "The dice fell"),
        ("roll --faces 5,5,9,9,7 --river 2,5 --float 9 --flow 5", "no free slot"),
        ("roll --faces 7,3,1 --river 7 --float 7", "not rolled as a set"),
        ("roll --faces 7,7,1 --float 7 --style", "style"),
        ("roll 3 --sty", "unrecognized arguments: --sty"),
        ("odds 31", "from 1 to 30"),
        ("odds 3 --river 12345678901", "from 0 to 10"),
        ("odds 3 --vs tough", "--vs must be a whole number"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(wotg, line, cause):
    status, out, err = wotg(line)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_neither_command_loads_qt():
    script = (
        "import sys; from wotg_desktop.cli import main; main(['roll', '3']); main(['odds', '3']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_pools_and_difficulties_as_players_say_them(answer):
    assert answer("odds 5d --vs Hard") == answer("odds 5 --vs 30") == {"success": 0.0856, "critical": 0.0046}
