"""The app as a process: why it cannot start, and what the system asks of it once it has."""

import os
import signal
import subprocess
import sys
from ctypes.util import find_library

import pytest

from wotg_desktop.models.store import Store
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders

linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display or a library")
x11 = pytest.mark.skipif(
    sys.platform != "linux"
    or not all(map(find_library, ("xcb-cursor", "xcb-icccm", "xcb-keysyms", "xcb-shape", "xkbcommon-x11"))),
    reason="Qt's X11 libraries are not installed",
)
WOTG = [sys.executable, "-m", "wotg_desktop"]


@pytest.fixture
def complaint(tmp_path):
    """Run with no display, and with an unloadable file in the place of each broken library."""

    def run(*words, broken=(), **settings):
        for name in broken:
            (tmp_path / name).touch()
        desktop = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
        env = {name: value for name, value in os.environ.items() if name not in desktop}
        libraries = os.pathsep.join(filter(None, (str(tmp_path), env.get("LD_LIBRARY_PATH"))))
        env |= {"LD_LIBRARY_PATH": libraries, "XDG_RUNTIME_DIR": str(tmp_path), **settings}
        done = subprocess.run([*WOTG, *words], env=env, capture_output=True, encoding="utf-8", timeout=60)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
        assert done.stderr.startswith("wotg: ")
        return done.stderr

    return run


@linux
def test_no_display_is_named_and_no_campaign_is_left_behind(complaint, home):
    said = complaint("--demo")
    assert "no display" in said and "desktop session" in said and "cursor" not in said
    assert not list(home.rglob("*.wotg"))


@x11
def test_a_display_that_does_not_answer_is_named(complaint):
    said = complaint(DISPLAY="not-a-display")
    assert "DISPLAY=not-a-display) does not answer" in said and "cursor" not in said


@x11
def test_the_library_at_fault_is_named_and_not_the_one_that_qt_blames(complaint):
    said = complaint(broken=["libxcb-icccm.so.4"], DISPLAY="not-a-display")
    assert "libxcb-icccm.so.4" in said and said.endswith("sudo apt install libxcb-icccm4\n")


@linux
def test_when_qt_cannot_be_imported_one_command_installs_all_that_is_wanting(complaint):
    said = complaint(broken=["libEGL.so.1", "libGL.so.1", "libxcb-keysyms.so.1"])
    assert {"libegl1", "libgl1", "libxcb-keysyms1"} <= set(said.partition("sudo apt install")[2].split())


@linux
def test_a_library_outside_our_list_is_named_too(complaint):
    assert "the package that provides libfreetype.so.6" in complaint(broken=["libfreetype.so.6"])


@linux
def test_a_pdf_names_the_library_that_it_lacks(complaint, tmp_path, request):
    sample = request.config.rootpath / "tests" / "samples" / "character-v1.json"
    said = complaint("convert", sample, tmp_path / "sheet.pdf", broken=["libEGL.so.1"])
    assert "libEGL.so.1" in said and said.endswith("sudo apt install libegl1\n")
    assert not (tmp_path / "sheet.pdf").exists()


@linux
def test_a_platform_that_qt_does_not_have_is_named(complaint):
    assert "“papyrus”, which QT_QPA_PLATFORM asks for" in complaint(QT_QPA_PLATFORM="papyrus")


@pytest.mark.skipif(sys.platform == "win32", reason="There Ctrl+C simply ends the process")
def test_ctrl_c_closes_the_window_as_quit_does(tmp_path, qtbot):
    path = tmp_path / "Fight.wotg"
    with subprocess.Popen(
        [*WOTG, "--demo", path],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as app:
        try:
            qtbot.waitUntil(path.exists, timeout=60_000)
            app.send_signal(signal.SIGINT)
            errors = app.communicate(timeout=60)[1]
        finally:
            app.kill()
    assert (app.returncode, b"Traceback" in errors) == (130, False)
    assert Store(user_folders()).settings.window, "closing the window remembers its place"
    assert subprocess.run([*WOTG, "check", path], capture_output=True).returncode == 0


OPEN_BY_EVENT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from wotg_desktop.ui.app.application import Application

def double_click():
    app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
    print(app.window.store.state.about.name, app.windowIcon().pixmap(16).isNull())
    app.window.close()

app = Application()
QTimer.singleShot(0, double_click)
sys.exit(app.run(None, False))
"""


def test_a_file_sent_as_macos_sends_it_is_opened(tmp_path):
    path = tmp_path / "Reed Marsh.wotg"
    Session.create(path, user_folders(), "The Marsh").close()
    done = subprocess.run([sys.executable, "-c", OPEN_BY_EVENT, path], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.strip()) == (0, b"The Marsh False"), done.stderr


SAY_THE_BANNER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel
from wotg_desktop.cli import main
from wotg_desktop.ui.app.application import Application

def read():
    window = Application.instance().window
    print(*(label.text() for label in window.findChildren(QLabel) if label.isVisible()))
    window.close()

run = Application.run
Application.run = lambda *given: QTimer.singleShot(0, read) or run(*given)
sys.exit(main())
"""


@pytest.mark.parametrize("name", ["gone.wotg", "gone.json", "broken.json"])
def test_with_no_console_the_window_says_what_is_wrong_with_the_file(tmp_path, name):
    (tmp_path / "broken.json").write_text("{")
    command = [sys.executable, "-c", SAY_THE_BANNER, tmp_path / name]
    env = os.environ | {"WOTG_NO_CONSOLE": "1"}
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=60)
    assert (done.returncode, name in done.stdout) == (0, True), done.stderr
    assert not (tmp_path / "gone.wotg").exists()


def test_in_a_terminal_a_bad_file_is_one_line(complaint, tmp_path):
    assert "gone.wotg" in complaint(tmp_path / "gone.wotg")


@linux
@pytest.mark.parametrize(("broken", "cause"), [(["libEGL.so.1"], "libegl1"), ([], "no display")])
def test_with_no_console_a_failure_of_qt_is_logged_and_shown(complaint, tmp_path, home, broken, cause):
    box = tmp_path / "zenity"
    box.write_text('#!/bin/sh\necho "$@" > "$0.shown"\n')
    box.chmod(0o755)
    complaint(broken=broken, WOTG_NO_CONSOLE="1", PATH=str(tmp_path))
    log, shown = home / "logs" / "errors.log", (tmp_path / "zenity.shown").read_text()
    assert cause in log.read_text() and cause in shown and str(log) in shown
