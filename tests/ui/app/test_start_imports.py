"""What resuming a campaign must leave unloaded, to be quick."""

import os
import subprocess
import sys

SCRIPT = """
import os, sys
from PySide6.QtWidgets import QApplication
from wotg_desktop.cli import main
def report(*_):
    QApplication.processEvents()
    print(QApplication.instance().window.store.title, *sys.modules, flush=True)
    os._exit(0)
QApplication.exec = report
main([])
"""


def test_resuming_loads_no_reader_editor_or_dialog(desk):
    desk.demo().close()
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    said = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, env=environment
    ).stdout
    assert said.startswith("The Salt Road ")
    slow = ("text.techniques", "storage.characters", "ui.dialogs", "sheet.edit", "ui.printing", "forecast")
    assert [name for name in said.split() if any(part in name for part in slow)] == []
