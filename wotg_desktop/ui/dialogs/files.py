"""The system's own dialogs for choosing a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QFileDialog, QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.ui.style.theme import LIGHT


def choose_to_open(
    parent: QWidget, title: str, name_filter: str, then: Callable[[Path], object], folder: Path | None = None
) -> None:
    dialog = _dialog(parent, title, name_filter, then, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_save(
    parent: QWidget,
    title: str,
    suggested_name: str,
    name_filter: str,
    then: Callable[[Path], object],
    *,
    overwrites: bool = True,
) -> None:
    dialog = _dialog(parent, title, name_filter, then, None)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not overwrites)
    dialog.setDefaultSuffix(Path(suggested_name).suffix.lstrip("."))
    dialog.selectFile(suggested_name)
    dialog.open()


def _dialog(
    parent: QWidget, title: str, name_filter: str, then: Callable[[Path], object], folder: Path | None
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = (
        folder if folder and folder.is_dir() else Path(documents) if Path(documents).is_dir() else Path.home()
    )
    dialog = QFileDialog(parent.window(), title, str(start), name_filter)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Where the system has no file dialog, Qt's own has dark icons that need a light background.
    dialog.setPalette(QPalette(QColor(LIGHT.card), QColor(LIGHT.panel)))
    # The main window and every dialog of ours has the store.
    store: Store = parent.window().store  # type: ignore[attr-defined]

    def chosen(path: str) -> None:
        def use_path() -> None:
            then(Path(path))

        store.do(use_path)

    dialog.fileSelected.connect(chosen)
    return dialog
