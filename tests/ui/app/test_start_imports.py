"""What resuming a campaign must leave unloaded, to be quick."""

import ast
import inspect
import os
import subprocess
import sys

from wotg_desktop.ui import deferred

SCRIPT = """
import builtins, os, sys
from PySide6.QtWidgets import QApplication
from wotg_desktop.cli import main
def report(*_):
    QApplication.processEvents()
    quick = "feature" not in builtins.__import__.__name__
    print(QApplication.instance().window.store.title, quick, *sys.modules, flush=True)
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
    assert said.startswith("The Salt Road True ")
    slow = ("text.techniques", "storage.characters", "ui.dialogs", "sheet.edit", "ui.printing", "forecast")
    slow += ("questions.fight", "campaign.roster", "task_prompt")
    assert [name for name in said.split() if any(part in name for part in slow)] == []


SIGNATURES = """
import re
from wotg_desktop.ui.app import display
before = re.compile
display.load_qt({})
from PySide6.QtCore import QRect
from PySide6.support.signature import get_signature
try:
    QRect().adjusted("far")
except TypeError as error:
    print(re.compile is before, "adjusted" in str(error), len(get_signature(QRect.adjusted).parameters))
"""


def test_qt_that_was_imported_quickly_can_still_describe_its_functions():
    done = subprocess.run([sys.executable, "-c", SIGNATURES], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True True 5\n", "")


def test_each_deferred_module_is_the_one_that_the_type_checker_is_shown():
    (choice,) = (each for each in ast.parse(inspect.getsource(deferred)).body if isinstance(each, ast.If))
    shown = {
        each.asname or each.name: f"{line.module}.{each.name}" for line in choice.body for each in line.names
    }
    standing = {
        name: each.__name__ for name, each in vars(deferred).items() if type(each).__name__ == "_Module"
    }
    assert standing == shown
