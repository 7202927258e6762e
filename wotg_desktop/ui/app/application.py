"""The running app, and what the system asks of it: to open a file, or to stop."""

import os
import signal
import sys
from functools import partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QEvent, QSocketNotifier, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.disk.folders import user_folders
from wotg_desktop.ui.app.error_handler import report_error
from wotg_desktop.ui.app.no_console import has_no_console
from wotg_desktop.ui.window.main_window import MainWindow
from wotg_desktop.ui.window.window_actions import window_actions


class Application(QApplication):
    window: MainWindow | None = None
    _stopped_by = 0  # The signal that asked the app to stop, if one did.

    def __init__(self) -> None:
        # macOS repeats the process's arguments as files to open. Qt drops those that it was given too.
        super().__init__(["wotg-desktop", *sys.argv, "-style", "fusion"])
        # With macOS's usual setting, Tab would reach only text fields and lists.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setApplicationName("WotG Desktop")
        self.setDesktopFileName("wotg-desktop")
        self.setWindowIcon(QIcon(str(files("wotg_desktop.resources") / "icon.png")))

    def run(self, path: Path | None, demo: bool) -> int:
        self._watch_for_signals()
        self.window = MainWindow(Store(user_folders()), window_actions)
        try:
            self.window.start(path, demo=demo)
        except Refusal as refusal:
            if not has_no_console():
                raise
            self.window.announce(str(refusal), {})
            self.window.show()
        self.commitDataRequest.connect(self._logging_out)
        sys.excepthook = partial(report_error, self.window)
        status = self.exec()
        if self._stopped_by == signal.SIGINT:
            raise KeyboardInterrupt
        if self._stopped_by:  # Whoever sent it expects the process to end by it.
            signal.raise_signal(self._stopped_by)
        return status

    def event(self, event: QEvent) -> bool:
        """macOS sends a double-clicked file as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.store.do(partial(self.window.open_path, Path(event.file())))
            return True
        return super().event(event)

    def _watch_for_signals(self) -> None:
        """Python sees no signal while Qt sleeps. A pipe wakes Qt, with no timer and never in mid-action."""
        if sys.platform == "win32":  # Qt cannot watch a pipe there.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            return
        self._heard, told = os.pipe()
        os.set_blocking(told, False)
        signal.set_wakeup_fd(told)
        for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(each) is not signal.SIG_IGN:  # As it is when started in the background.
                # A second signal ends even an app that is stuck.
                signal.signal(each, lambda number, _: signal.signal(number, signal.SIG_DFL))
        self._notifier = QSocketNotifier(self._heard, QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._stop)

    def _stop(self) -> None:
        self._notifier.setEnabled(False)
        self._stopped_by = os.read(self._heard, 1)[0]
        if self.window:
            self.window.shut_down()
        self.exit()

    def _logging_out(self) -> None:
        """The log-out may yet be called off, so the window stays."""
        if self.window:
            self.window.saving.secure()
