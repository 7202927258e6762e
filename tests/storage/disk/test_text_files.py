import subprocess
import sys

import pytest

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.text_files import NESTING, decode_text, read_json, read_text, write_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_unicode_reads_with_or_without_a_mark(encoding, mark):
    assert decode_text(f"{mark}李偉\r\nMight 3\rSpeed −4\n".encode(encoding)) == "李偉\nMight 3\nSpeed −4\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Mêlée – “3”", "cp1252"),
        ("Name: Zoë\nPlayer: Renée\nMight 3", "cp1252"),
        ("Name: 李伟\nMight 3\nSpeed 4\nPresence 2\nGenius 2\nWu Wei 3\nMelee 3\n", "gbk"),
        ("Might " + "·" * 30 + " 3\nSpeed " + "·" * 30 + " 4", "utf-8"),
    ],
)
def test_what_notepad_saves_reads(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no file called"),
        (b"x" * 101, "too large: it has 101 bytes"),
        (bytes(64), "not a text file"),
        (b"Name: Li\nMight 3\n" + bytes(30), "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not a text file"),
        (b"\xff\xfeL\0i", "damaged"),
    ],
)
def test_reading_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "li.txt").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_text(tmp_path / "li.txt", 100)


def test_a_folder_is_neither_read_nor_written(tmp_path):
    with pytest.raises(Refusal, match="folder"):
        read_text(tmp_path, 100)
    with pytest.raises(Refusal, match="is a folder"):
        write_file(tmp_path, b"")
    with pytest.raises(Refusal, match="folder does not exist"):
        write_file(tmp_path / "nowhere" / "li.txt", b"")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "is empty"),
        ('{\n"a": 1\n"b": 2}', "line 3, column 1"),
        ('{"a": 1, "a": 2}', "'a' twice"),
        ("[NaN]", "NaN where a number"),
        ("9" * 5000, "far too long"),
        ("[" * (NESTING + 1) + "]" * (NESTING + 1), "nested more than"),
        ("[" * 100_000, "nested more than"),
    ],
    ids=range(7),
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_json(text)


def test_a_write_replaces_the_file_and_leaves_nothing_beside_it(tmp_path):
    for content in (b"[1]", b"[2]"):
        write_file(tmp_path / "li.json", content)
    assert read_json(tmp_path / "li.json") == [2]
    assert [path.name for path in tmp_path.iterdir()] == ["li.json"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path):
    (tmp_path / "li.txt").write_text("old")
    script = (
        "import resource, sys; from wotg_desktop.storage.disk.text_files import write_file;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); write_file(sys.argv[1], bytes(200))"
    )
    run = subprocess.run([sys.executable, "-c", script, tmp_path / "li.txt"], capture_output=True)
    assert b"cannot be written: the disk is full" in run.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("li.txt", "old")]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("../con", "con_.json"),
        ("NUL.x", "NUL_.x.json"),
        ("Connor", "Connor.json"),
        ('<b>Li</b> & "Wu"', "b Li b & Wu.json"),
        ("李偉", "李偉.json"),
        ("李" * 120, "李" * 40 + ".json"),
        ("Li\n\u202eWu. ", "Li Wu.json"),
        (" .. ", "Untitled.json"),
    ],
)
def test_a_suggested_name_is_one_ordinary_file(name, expected):
    assert safe_file_name(name, ".json") == expected


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_private_file_stays_private_when_it_is_replaced(tmp_path):
    (file := tmp_path / "secrets.md").touch(0o600)
    write_file(file, b"new")
    assert file.stat().st_mode & 0o777 == 0o600
