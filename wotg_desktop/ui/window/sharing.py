"""Exporting a character: as a file, as copied text, as a PDF or to a printer."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtWidgets import QWidget

from wotg_desktop.models.store import Store
from wotg_desktop.storage.characters.character_file import character_to_json
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.text_files import write_file
from wotg_desktop.text.sheets import sheet_as_text
from wotg_desktop.ui.dialogs.files import choose_to_save
from wotg_desktop.ui.printing import default_paper, print_sheet, write_pdf


class Sharing:
    def __init__(self, window: QWidget, store: Store) -> None:
        self._window, self._store = window, store

    def export_character(self) -> None:
        character = self._store.actor

        def save(path: Path) -> None:
            text = path.suffix.casefold() == ".txt"
            write_file(path, sheet_as_text(character).encode() if text else character_to_json(character))
            self._store.say(f"{character.name} is saved as {path}")

        name = safe_file_name(character.name, ".json")
        choose_to_save(self._window, "Export a character", name, "Characters (*.json *.txt)", save)

    def copy_as_text(self) -> None:
        QGuiApplication.clipboard().setText(sheet_as_text(self._store.actor))
        self._store.say(f"{self._store.actor.name}’s sheet is copied as text")

    def paper(self) -> str:
        return (
            self._store.settings.paper if self._store.settings.paper in ("A4", "Letter") else default_paper()
        )

    def save_pdf(self, *, blank: bool = False, title: str = "Save as PDF") -> None:
        character = None if blank else self._store.actor

        def save(path: Path) -> None:
            write_pdf(character, path, self._store.state.table, self.paper())
            self._store.say(f"The sheet is saved as {path}")

        name = safe_file_name(character.name if character else "Blank sheet", ".pdf")
        choose_to_save(self._window, f"{title} ({self.paper()})", name, "PDF (*.pdf)", save)

    def print_character(self, *, blank: bool = False) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

        if not QPrinterInfo.availablePrinterNames():  # On macOS, the dialog would not even open.
            self._store.say("No printer is set up, so the sheet can be saved as a PDF instead.")
            self.save_pdf(blank=blank, title="No printer is set up: save as PDF")
            return
        character, printer = (
            None if blank else self._store.actor,
            QPrinter(QPrinter.PrinterMode.HighResolution),
        )
        sizes = QPageSize.PageSizeId
        printer.setPageSize(QPageSize(sizes.A4 if self.paper() == "A4" else sizes.Letter))
        dialog = QPrintDialog(printer, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(
            lambda: self._store.do(lambda: print_sheet(character, self._store.state.table, printer))
        )
        dialog.setModal(True)
        dialog.show()
