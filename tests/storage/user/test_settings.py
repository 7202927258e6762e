import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import wotg_desktop
from tests.support.campaigns import no_file_over
from wotg_desktop.storage.disk.errors import WriteFailed
from wotg_desktop.storage.disk.folders import unused_path, user_folders
from wotg_desktop.storage.user.settings import Settings, load_settings, save_settings

CHOSEN = Settings(("/games/李偉.wotg",), "dark", 125, "a4", "AdnQ", {"run": (3, 4)}, True, False, True)


def test_settings_start_as_usual_and_are_kept(folders):
    assert load_settings(folders) == (Settings(), "")
    save_settings(folders, CHOSEN)
    assert load_settings(folders) == (CHOSEN, "")


@pytest.mark.parametrize("content", [b"", b'{"recent": ["a', bytes(300), b"[]", b'{"text_scale": 0}'])
def test_damaged_settings_are_set_aside_and_never_overwritten(folders, content):
    save_settings(folders, CHOSEN)
    (folders.config / "settings.json").write_bytes(content)
    settings, notice = load_settings(folders)
    assert settings == Settings()
    assert "settings (set aside).json" in notice
    (folders.config / "settings.json").write_bytes(content)
    save_settings(folders, CHOSEN)
    assert [each.read_bytes() for each in folders.config.glob("*aside*")] == [content, content]


def test_a_failed_save_keeps_the_old_settings(folders):
    save_settings(folders, CHOSEN)
    with no_file_over(10), pytest.raises(WriteFailed, match=r"settings\.json"):
        save_settings(folders, Settings())
    assert load_settings(folders) == (CHOSEN, "")


def test_user_data_never_lives_beside_the_program(monkeypatch):
    monkeypatch.delenv("WOTG_HOME")
    folders = user_folders()
    for folder in (folders.campaigns, folders.backups, folders.config, folders.logs):
        assert folder.is_absolute()
        assert not folder.is_relative_to(Path(wotg_desktop.__file__).parent)
        assert not folder.is_relative_to(Path(sys.executable).parent)


def test_a_new_campaigns_path_is_free_and_inside_its_folder(tmp_path):
    unused_path(tmp_path, "../con").touch()
    assert unused_path(tmp_path, "../con") == tmp_path / "con_ 2.wotg"


def test_two_windows_keep_each_others_settings(folders):
    start = Settings(("a", "b"), names={"a": "A"}, other_layout=("a",))
    save_settings(folders, start)
    first = replace(start, recent=("c", "a", "b"), theme="dark", splitters={"run": (1, 2)}, other_layout=())
    second = replace(start, recent=("b", "a"), keypad=True, splitters={"play": (3,)}, other_layout=("a", "b"))
    save_settings(folders, first, start)
    save_settings(folders, second, start)
    both = {"splitters": {"run": (1, 2), "play": (3,)}, "recent": ("b", "c", "a"), "other_layout": ("b",)}
    assert load_settings(folders)[0] == replace(start, theme="dark", keypad=True, **both)
