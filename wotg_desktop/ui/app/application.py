"""The running app, and what the system asks of it: to open a file, or to stop."""

import gc
import os
import signal
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QSocketNotifier
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wotg_desktop.models.store import Store
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.ui.app.error_handler import report_error
from wotg_desktop.ui.window.main_window import MainWindow


class Application(QApplication):
    window: MainWindow | None = None
    _interrupted = False

    def __init__(self) -> None:
        # macOS repeats the process's arguments as files to open. Qt drops those that it was given too.
        super().__init__(["wotg-desktop", *sys.argv, "-style", "fusion"])
        self.setApplicationName("WotG Desktop")
        self.setDesktopFileName("wotg-desktop")
        self.setWindowIcon(QIcon(str(Path(import_module("wotg_desktop.resources").__path__[0], "icon.png"))))

    def run(self, path: Path | None, demo: bool) -> int:
        self._watch_for_ctrl_c()
        self.window = MainWindow(Store(user_folders()))
        self.window.start(path, demo=demo)
        sys.excepthook = partial(report_error, self.window)
        gc.freeze()
        gc.enable()
        status = self.exec()
        if self._interrupted:
            raise KeyboardInterrupt
        return status

    def event(self, event: QEvent) -> bool:
        """macOS sends a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.store.do(partial(self.window.open_path, Path(event.file())))
            return True
        return super().event(event)

    def _watch_for_ctrl_c(self) -> None:
        """Python sees no signal while Qt sleeps. A pipe wakes Qt, with no timer and never in mid-action."""
        if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:  # Started in the background.
            return
        if sys.platform == "win32":  # Qt cannot watch a pipe there. Every action is saved already.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            return
        heard, told = os.pipe()
        os.set_blocking(told, False)
        signal.set_wakeup_fd(told)
        # A second Ctrl+C ends even an app that is stuck.
        signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self._notifier = QSocketNotifier(heard, QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._interrupt)

    def _interrupt(self) -> None:
        self._notifier.setEnabled(False)
        self._interrupted = True
        if self.window:
            self.window.close()
        self.exit()
