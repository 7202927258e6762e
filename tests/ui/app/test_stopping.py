"""What is being typed survives each way in which the process can end."""

import signal
import subprocess
import sys

import pytest

from tests.support.cast import ASH, add
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.campaign_file import CampaignFile
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.storage.user.drafts import load_drafts

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

TYPIST = """
import os, signal, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from wotg_desktop.ui.app.application import Application

path, action, ending = sys.argv[1:]

def type_and_end():
    assert QTest.qWaitForWindowActive(app.window)
    app.window.commands.run(action)
    app.processEvents()
    QTest.keyClicks(app.focusWidget(), "Iron Crane")
    if ending == "log out":
        app.commitDataRequest.emit(None)
        os.kill(os.getpid(), signal.SIGKILL)
    elif ending == "SIGKILL":
        QTimer.singleShot(2000, lambda: os.kill(os.getpid(), signal.SIGKILL))
    else:
        os.kill(os.getpid(), signal.Signals[ending])

app = Application()
QTimer.singleShot(0, type_and_end)
app.run(Path(path), False)
"""


def type_until(ending, action, folder):
    session = Session.create(folder / "Marsh.wotg", user_folders(), "Marsh", setup=[add(ASH)])
    session.close()
    done = subprocess.run(
        [sys.executable, "-c", TYPIST, session.path, action, ending], capture_output=True, timeout=60
    )
    assert done.returncode == -getattr(signal, ending, signal.SIGKILL), done.stderr
    return session


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "log out"])
def test_a_field_is_in_the_campaign(tmp_path, ending):
    session = type_until(ending, "edit_sheet", tmp_path)
    assert CampaignFile(session.path).now.state.characters["ash"].name == "Iron Crane"


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM"])
def test_a_half_typed_note_is_a_draft(tmp_path, ending):
    session = type_until(ending, "note", tmp_path)
    assert [each.text for each in load_drafts(session.folders, session.id)[0].values()] == ["Iron Crane"]
