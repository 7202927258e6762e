import os
import sys

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.join(os.environ["SYSTEMROOT"], "Fonts"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, out of the user's own folders."""
    monkeypatch.setenv("WOTG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def desk(qtbot, home):
    """The app on its first run. An exception in any slot fails the test."""
    from PySide6.QtGui import QGuiApplication

    from tests.support.window import Desk

    QGuiApplication.clipboard().clear()  # It outlives each test, and Paste acts on what it holds.
    desk = Desk()
    yield desk
    desk.close()
