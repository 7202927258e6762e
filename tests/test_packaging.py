"""What is shipped is whole, and the lists that must agree do."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from runpy import run_path

import pytest

from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.ui.app.display import FOR_A_WINDOW, input_method

ROOT = Path(__file__).parents[1]
INSTALL_ENTRY = ROOT / "packaging" / "linux" / "install-desktop-entry"


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


PROJECT = tomllib.loads(text("pyproject.toml"))


def test_every_package_says_what_belongs_in_it_and_can_be_read_at_a_glance():
    for folder in {path.parent for path in (ROOT / "wotg_desktop").rglob("*.py")}:
        # Without this file, the bundle and import-linter would pass a folder by.
        assert ast.get_docstring(ast.parse(text(folder / "__init__.py"))), folder
        assert len(list(folder.glob("[!_]*.py"))) <= 20, folder


@pytest.mark.parametrize("package", ["wotg_desktop", "wotg_desktop.resources"])
def test_every_resource_is_listed_for_the_wheel(package):
    setuptools = PROJECT["tool"]["setuptools"]
    folder = ROOT / setuptools["package-dir"][package]
    listed = {path for pattern in setuptools["package-data"][package] for path in folder.glob(pattern)}
    assert {path for path in folder.glob("[!.]*.*") if path.suffix != ".py"} == listed


def test_data_files_are_kept_in_resources():
    package = ROOT / "wotg_desktop"
    data = {path for path in package.rglob("[!.]*.*") if path.suffix not in (".py", ".pyc", ".typed")}
    assert not data


def test_the_bundle_pins_every_dependency():
    needed = {re.match(r"[\w-]+", each)[0] for each in PROJECT["project"]["dependencies"]}
    assert needed <= set(re.findall(r"^([\w-]+)==", text("packaging/requirements.txt"), re.MULTILINE))


@pytest.mark.parametrize("name", ["docs/dev/packaging.md", ".ci/install-system-packages"])
def test_the_system_libraries_are_listed_in_full(name):
    assert set(FOR_A_WINDOW.values()) <= set(text(name).split())


def test_the_package_depends_on_every_library_that_the_bundle_does_not_carry():
    carried = {f"libxcb-{each}" for each in ("cursor0", "icccm4", "image0", "keysyms1", "render-util0")}
    assert set(FOR_A_WINDOW.values()) - set(run_path(ROOT / "packaging" / "deb.py")["DEPENDS"]) == carried


def test_a_framework_that_is_left_out_takes_its_links_with_it():
    def framework(name):
        folder = f"Qt/lib/{name}.framework"
        return {
            name: f"{folder}/Versions/A/{name}",
            f"{folder}/Versions/Current": "A",
            f"{folder}/{name}": f"Versions/Current/{name}",
            f"{folder}/Resources": "Versions/Current/Resources",
        }

    files = [f"Qt/lib/QtGui.framework/Versions/A/{name}" for name in ("QtGui", "Resources/Info.plist")]
    links = framework("QtGui") | framework("QtNetwork") | {"loop": "loop"}
    assert run_path(ROOT / "packaging" / "links.py")["leading_somewhere"](links, files) == set(
        framework("QtGui")
    )


@pytest.mark.parametrize(
    ("environment", "module"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"}, None),
        ({}, None),
    ],
)
def test_fcitx_is_reached_through_a_plugin_that_is_shipped(environment, module):
    assert input_method(environment).get("QT_IM_MODULE") == module


def test_no_code_names_a_folder_of_one_machine():
    one_machine = re.compile(r"""(?<![\w./}*)"'])["']?/(work|root|home|Users)/\w""")
    paths = [path for name in ("wotg_desktop", "tests", "packaging") for path in (ROOT / name).rglob("*.py")]
    assert [path for path in paths if one_machine.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.skipif(
    sys.platform != "linux"
    or not all(map(shutil.which, ("gio", "update-mime-database", "desktop-file-validate"))),
    reason="Needs a Linux desktop's tools",
)
def test_the_desktop_opens_a_campaign_with_the_program_wherever_that_is(tmp_path, qtbot):
    data, opened = tmp_path / "data", tmp_path / "opened"
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "XDG_DATA_HOME": str(data), "LC_ALL": "C.UTF-8"}

    def run(*command):
        return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout

    program = tmp_path / 'Li & "Wu" $5 李偉' / "wotg"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf %s "$1" > ~/opening && mv ~/opening ~/opened\n')
    program.chmod(0o755)
    campaign = tmp_path / "Reed Marsh.wotg"
    Session.create(campaign, user_folders(), "The Marsh").close()

    run("bash", INSTALL_ENTRY, program)
    assert run("desktop-file-validate", data / "applications" / "wotg-desktop.desktop") == ""
    assert "application/x-wotg-campaign" in run("gio", "info", campaign)
    run("gio", "open", campaign)
    qtbot.waitUntil(opened.exists, timeout=30_000)
    assert opened.read_text() == str(campaign)

    run("bash", INSTALL_ENTRY, "--remove")
    assert "application/x-wotg-campaign" not in run("gio", "info", campaign)
    assert not list(data.rglob("wotg-desktop.*"))
