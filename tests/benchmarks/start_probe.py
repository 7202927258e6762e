"""Starts the app, or a bare window, and reports as soon as it is painted: its peak memory in KB."""

import os
import sys


def until_painted(*_):
    from PySide6.QtWidgets import QApplication

    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    for _ in range(3):  # The first paint, and those that settling the layout asks for.
        QApplication.processEvents()
    with open("/proc/self/status") as status:
        print(next(line.split()[1] for line in status if line.startswith("VmHWM")), flush=True)
    os._exit(0)


def start_and_report(make):
    app = start_qt(make)
    app.exec = until_painted
    return app


if sys.argv[1] == "bare":
    from PySide6.QtWidgets import QApplication, QMainWindow

    app = QApplication([])
    bare = QMainWindow()
    bare.resize(1366, 700)
    bare.show()
    until_painted()
else:  # The app imports Qt itself, as in a real start.
    from wotg_desktop.cli import main
    from wotg_desktop.ui.app import display

    start_qt, display.start_qt = display.start_qt, start_and_report
    main(["--demo"] if sys.argv[1] == "demo" else [])
