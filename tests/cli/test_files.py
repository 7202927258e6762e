import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support.campaigns import Add, Hurt, Say, Whisper, evening, sql
from wotg_desktop import __version__
from wotg_desktop.cli import main
from wotg_desktop.game.fight.rounds import EndFight
from wotg_desktop.game.sample.script import script
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders

LIBRARY = Path(__file__).parents[1] / "samples" / "library-v1.json"


@pytest.fixture(autouse=True)
def files(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    setup = [Add("李偉"), evening(), Hurt("李偉", 7), Say(("The ferry sinks.",)), Hurt("李偉", 1)]
    session = Session.create(Path("Marsh.wotg"), user_folders(), "Marsh", setup=setup)
    session.undo()
    session.close()
    Path("li.txt").write_text("Name: Li Wei\nWarrior\nMight 3\nMight 4\nMelee 4\n", "utf-16")
    Path("li.json").write_text('{"name": "李偉 Li Wei", "skills": {"melee": 4}}', "utf-8")


@pytest.fixture
def wotg(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


def process(*words, code="", **options):
    start = ["-c", code] if code else ["-m", "wotg_desktop"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, *start, *words], **options)


def on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_version_and_help(wotg):
    assert wotg("--version") == (0, f"wotg {__version__}\n", "")
    status, out, _ = wotg("--help")
    assert status == 0
    for command in ("roll", "odds", "convert", "check"):
        assert command in out
        assert wotg(command, "--help")[1].startswith(f"usage: wotg {command}")


def test_a_campaign_becomes_its_present_state_and_log(wotg):
    assert wotg("convert", "Marsh.wotg", "out.JSON") == (0, "", "")
    data = json.loads(Path("out.JSON").read_bytes())
    (li,) = data["characters"]
    assert (data["name"], li["name"], li["vitals"]["damage"]) == ("Marsh", "李偉", 7)
    assert (li["format"], li["attributes"]["wu_wei"], li["skills"]["melee"]) == ("wotg-character", 2, 0)
    assert [each["text"] for each in data["log"]] == ["李偉 arrives.", "李偉 takes 7.", "The ferry sinks."]


def test_a_campaign_becomes_markdown(wotg):
    assert wotg("convert", "Marsh.wotg", "log.md")[0] == 0
    assert "## Session 1: 2025-03-01\n\n### Scene 1\n\n- 李偉 takes 7." in Path("log.md").read_text("utf-8")


def test_the_players_log_leaves_out_what_they_never_saw(wotg):
    Session.create(Path("Spy.wotg"), user_folders(), "", setup=[Add("Li"), Whisper("A spy waits.")]).close()
    wotg("convert", "Spy.wotg", "gm.md")
    wotg("convert", "Spy.wotg", "players.md", "--players")
    assert Path("gm.md").read_text() == Path("players.md").read_text() + "- A spy waits.\n"


def test_the_samples_latest_recap_is_short_and_keeps_the_gms_notes(wotg):
    Session.create(Path("Salt.wotg"), user_folders(), "Salt", setup=[*script(), EndFight()]).close()
    assert wotg("convert", "Salt.wotg", "recap.md", "--recap")[0] == 0
    title, scene, *_ = Path("recap.md").read_text("utf-8").split("\n\n")
    assert title.startswith("**Salt · Session 2") and scene.startswith(
        "**The salt ferry**  \nThe heroes fought"
    )
    assert "Luo" not in scene


def test_a_typed_sheet_converts_with_its_doubts_on_stderr(wotg):
    status, out, err = wotg("convert", "li.txt", "a.json")
    assert (status, out) == (0, "")
    assert "wotg: Conflict: " in err
    assert "wotg: Assumed: " in err
    assert wotg("convert", "a.json", "b.txt")[0] == wotg("convert", "b.txt", "c.json")[0] == 0
    assert json.loads(Path("c.json").read_bytes())["skills"]["melee"] == 4


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("letter", 612)])
def test_a_pdf_needs_no_display(paper, width):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    done = process("convert", "li.json", "li.pdf", "--paper", paper, env=bare)
    assert done.returncode == 0, done.stderr
    page = PdfReader("li.pdf").pages[0]
    assert (round(page.mediabox.width), "Li Wei" in " ".join(page.extract_text().split())) == (width, True)


@pytest.mark.parametrize(
    ("file", "verdict"),
    [
        ("Marsh.wotg", "campaign: 1 character and 6 steps"),
        ("li.json", "character: 李偉 Li Wei"),
        ("li.txt", "character: Li Wei"),
        (str(LIBRARY), "library: 2 foes, 1 style and 1 weapon"),
    ],
)
def test_check_says_what_a_file_is_and_changes_nothing(wotg, file, verdict):
    before = on_disk()
    status, out, err = wotg("check", file)
    assert (status, verdict in out, err, on_disk()) == (0, True, "", before)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("check Flawed.wotg", "damaged: step 1"),
        ("check None.wotg", "not found"),
        ("check none.json", "no file"),
        ("check library.json", "not valid JSON"),
        ("check", "required: FILE"),
        ("convert Flawed.wotg out.md", "damaged"),
        ("convert li.json li.json", "file being read"),
        ("convert li.txt disguised.json", "holds a campaign"),
        ("convert li.json Marsh.wotg", "must end in .json, .txt or .pdf"),
        ("convert Marsh.wotg out.pdf", "must end in .json or .md"),
        ("convert li.doc out.json", "cannot be converted"),
        ("convert Marsh.wotg nowhere/out.md", "folder does not exist"),
        ("convert Marsh.wotg out.json --players", "only"),
        ("convert Marsh.wotg out.json --recap", "only"),
        ("convert li.json out.txt --paper a4", "only"),
        ("convert li.json out.pdf --paper a9", "invalid choice"),
        ("chek Marsh.wotg", "not understood"),
        ("--loud", "not understood"),
        ("check two\nlines\x1b.wotg", "two lines .wotg"),
    ],
)
def test_an_error_is_one_line_with_status_2_and_changes_nothing(wotg, line, why):
    for name in ("Flawed.wotg", "disguised.json"):
        Path(name).write_bytes(Path("Marsh.wotg").read_bytes())
    sql("Flawed.wotg", "UPDATE steps SET body = x'00' WHERE step = 1")
    Path("library.json").write_text("{")
    before = on_disk()
    status, out, err = wotg(*line.split(" "))
    assert (status, out, err.count("\n"), on_disk()) == (2, "", 1, before)
    assert why in err


def test_a_console_that_cannot_show_a_name_gets_the_rest():
    done = process("check", "li.json", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b'"li.json" is a sound character: ?? Li Wei.')


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = process("check", "Marsh.wotg", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_no_console_is_needed_and_qt_stays_unloaded():
    code = (
        "import sys; sys.stdout = sys.stderr = None; from wotg_desktop.cli import main;"
        "found = [main(['check', 'Marsh.wotg']), main(['check', 'none']), 'PySide6' in sys.modules];"
        "print(found, file=sys.__stdout__)"
    )
    assert process(code=code).stdout.strip() == b"[0, 2, False]"


def test_piped_output_is_utf_8_whatever_the_systems_code_page():
    code = (
        "import sys; sys.stdout.reconfigure(encoding='cp1252'); sys.stderr.reconfigure(encoding='cp1252');"
        "from wotg_desktop.cli import main; main(['check', 'li.json']); main(['check', '\\u674e.json'])"
    )
    done = process(code=code, env=os.environ | {"PYTHONIOENCODING": ""})
    assert "character: 李偉 Li Wei" in done.stdout.decode()
    assert "李.json" in done.stderr.decode()


@pytest.mark.parametrize(("system", "status"), [("win32", 0), ("linux", 2)])
def test_a_closed_pipe_as_windows_reports_it_ends_quietly(capsys, monkeypatch, system, status):
    class Closed(io.StringIO):
        def flush(self):
            raise OSError(errno.EINVAL, "Invalid argument")

    main(["odds", "7"])  # Its imports need the true platform.
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Closed())
        patch.setattr(sys, "platform", system)
        assert main(["odds", "7"]) == status
    assert bool(capsys.readouterr().err) == bool(status)


def test_suggestions_are_listed_and_played_only_when_accepted(wotg):
    Path("li.txt").write_text("Name: Li\nKung Fu\nOx Fist (Jade)\n1. Gore: the damage is raised by 10")

    def bonuses():
        return json.loads(Path("li.json").read_text())["styles"][0]["techniques"][0]["benefits"]["bonuses"]

    assert "Gore: +10 damage, for “the damage is raised by 10”" in wotg("convert", "li.txt", "li.json")[2]
    assert bonuses() == {}
    assert "Suggested" not in wotg("convert", "li.txt", "li.json", "--accept-suggestions")[2]
    assert bonuses() == {"damage": 10}
