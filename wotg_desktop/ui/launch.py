"""Starting the app."""

import sys
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wotg_desktop.models.store import Store
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.folders import user_folders
from wotg_desktop.ui.main_window import MainWindow
from wotg_desktop.ui.mishaps import report_mishaps


class FileOpener(QObject):
    """macOS sends a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._open: Callable[[Path], object] = lambda path: window.store.do(partial(window.open_path, path))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open(Path(event.file()))
            return True
        return False


def launch(path: Path | None, demo: bool) -> int:
    if path and not demo and not path.exists():
        raise Refusal(f"There is no file “{path}”.")
    app = QApplication(["wotg"])
    app.setApplicationName("WotG Desktop")
    app.setDesktopFileName("wotg-desktop")
    app.setWindowIcon(QIcon(str(files("wotg_desktop.resources") / "icon.png")))
    window = MainWindow(Store(user_folders()))
    if sys.platform == "darwin":  # The filter sees every event, so other systems are spared it.
        app.installEventFilter(FileOpener(window))
    window.start(path, demo=demo)
    sys.excepthook = partial(report_mishaps, window)
    return app.exec()
