"""Starts the app, or a bare window, and reports as soon as it is painted: its peak memory in KB."""

import os
import sys

from PySide6.QtWidgets import QApplication, QMainWindow


def until_painted(*_):
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    for _ in range(3):  # The first paint, and those that settling the layout asks for.
        QApplication.processEvents()
    with open("/proc/self/status") as status:
        print(next(line.split()[1] for line in status if line.startswith("VmHWM")), flush=True)
    os._exit(0)


if sys.argv[1] == "bare":
    app = QApplication([])
    bare = QMainWindow()
    bare.resize(1366, 700)
    bare.show()
    until_painted()
else:
    from wotg_desktop.cli import main

    QApplication.exec = until_painted
    main(["--demo"] if sys.argv[1] == "demo" else [])
