import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.any_character import SAMPLES
from tests.support.table import foe, hero
from wotg_desktop.cli import main
from wotg_desktop.forecaster import WORKER_DIED
from wotg_desktop.game.campaign.encounters import SaveEncounter
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.state.campaign import Encounter
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders

SLIGHT = {"health": 3}


@pytest.fixture
def path(tmp_path):
    plans = [
        SaveEncounter(Encounter(name, ((Troop(foe("Ox", **SLIGHT)),),)))
        for name in ("Tōll gate", "Toll bridge")
    ]
    path = tmp_path / "Marsh.wotg"
    Session.create(
        path, user_folders(), "Marsh", setup=[AddCharacter(fresh(hero("李偉", **SLIGHT))), *plans]
    ).close()
    return path


def test_the_same_seed_gives_the_same_answer_with_any_number_of_workers(path, capsys):
    before, answers = path.read_bytes(), []
    for options in (["--workers", "1"], ["--workers", "3"], ["--workers", "1", "--seed", "7"]):
        assert main(["forecast", str(path), "toll gate", "--fights", "40", "--json", *options]) == 0
        answers.append(json.loads(capsys.readouterr().out))
    one, three, other = answers
    assert one == three != other
    assert (one["fights"], one["win"] + one["loss"] + one["undecided"], one["falls"]) == (
        40,
        1,
        {"李偉": one["loss"]},
    )
    assert path.read_bytes() == before


def test_an_aim_adds_changes_that_reach_it(path, capsys):
    assert main(["forecast", str(path), "toll gate", "--fights", "60", "--aim", "30", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["range"] == [found["win"]] * 2 and found["damage"]["foes"] == {"Ox": 1}
    assert found["changes"] and all(
        abs(each["win"] - 0.3) <= 0.1 and "Ox" in each["text"] for each in found["changes"]
    )


def test_it_plays_on_from_a_version_1_fight_in_mid_roll(capsys):
    assert (
        main(["forecast", str(SAMPLES / "campaign-v1-mid-roll.wotg"), "--fights", "4", "--workers", "1"]) == 0
    )
    out, err = capsys.readouterr()
    assert ("in 4 fights" in out, "An estimate" in out, err) == (True, True, "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "There is no fight under way"),
        (["toll"], "fits several encounters: “Tōll gate” and “Toll bridge”"),
        (["ford"], "no encounter called “ford”"),
        (["--aim", "70"], "so name one"),
        (["gate", "--aim", "100"], "--aim must be from 1 to 99"),
        (["gate", "--fights", "0"], "--fights must be from 1 to 100,000"),
    ],
)
def test_what_cannot_be_forecast_says_why(path, capsys, words, cause):
    assert main(["forecast", str(path), *words]) == 2
    assert cause in capsys.readouterr().err


def children(pid):
    return [
        int(each)
        for task in Path(f"/proc/{pid}/task").iterdir()
        for each in (task / "children").read_text().split()
    ]


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")
@pytest.mark.parametrize("victim", ["app", "worker"])
def test_no_worker_outlives_the_app_and_one_that_dies_gives_a_message(path, qtbot, victim):
    command = [
        sys.executable,
        "-m",
        "wotg_desktop",
        "forecast",
        path,
        "gate",
        "--fights",
        "100000",
        "--workers",
        "2",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as app:

        def workers():
            return [
                pid for pid in children(app.pid) if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
            ]

        try:
            qtbot.waitUntil(lambda: len(workers()) == 2, timeout=60_000)
            started = workers()
            os.kill(app.pid if victim == "app" else started[0], signal.SIGKILL)
            said = app.communicate(timeout=60)[1]
        finally:
            app.kill()
    qtbot.waitUntil(lambda: not any(map(is_running, started)), timeout=60_000)
    assert victim == "app" or (app.returncode, said) == (2, f"wotg: {WORKER_DIED}\n")
