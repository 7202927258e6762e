"""Exporting a character: as a file, as copied text, as a PDF or to a printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QWidget

from wotg_desktop.game.core.players_view import is_theirs
from wotg_desktop.game.prompts.choices import Answer, Choice, Question
from wotg_desktop.models import ways_out
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.models.ways_out import copy_roll, copy_status
from wotg_desktop.rules.character import Character
from wotg_desktop.storage.characters.character_file import character_to_json
from wotg_desktop.storage.disk.file_names import safe_file_name
from wotg_desktop.storage.disk.text_files import write_file
from wotg_desktop.storage.export.version import Audience
from wotg_desktop.text.sheets import sheet_as_text
from wotg_desktop.ui.dialogs.files import choose_to_save
from wotg_desktop.ui.printing import default_paper, print_sheet, write_pdf


class Sharing:
    def __init__(self, window: QWidget, store: Store) -> None:
        self._window, self._store = window, store

    def ask_whose(self, deed: Callable[[Audience], None], what: str) -> Answer:
        """A hero's sheet goes as their player may have it. Anyone else's has only the GM's version."""
        if is_theirs(self._store.state, actor := self._store.actor):
            return partial(deed, Audience.PLAYERS)
        own = Choice(f"{what} the GM’s version", partial(deed, Audience.GM), "With every number and secret")
        return pick(f"The players may not see {actor.possessive} sheet", [own])

    def gm_version(self) -> Question:
        store, own = self._store, ways_out.own_version(self._store)
        deeds: dict[str, Callable[[Audience], None]] = {
            "Copy the roll": partial(copy_roll, store, in_full=True),
            "Copy the status": partial(copy_status, store),
            "Copy the sheet as text": self.copy_as_text,
            "Export the character": self.export_character,
            "Save the sheet as PDF": self.save_pdf,
            "Print the sheet": self.print_character,
        }
        choices = (Choice(f"{text}: {own}", partial(deed, Audience.GM)) for text, deed in deeds.items())
        return pick(f"Send {own}", choices, "It has every secret.")

    def _character(self, audience: Audience) -> Character:
        return ways_out.character(self._store, self._store.actor.id, audience)

    def export_character(self, audience: Audience) -> None:
        character = self._character(audience)

        def save(path: Path) -> None:
            text = path.suffix.casefold() == ".txt"
            write_file(path, sheet_as_text(character).encode() if text else character_to_json(character))
            self._store.say(f"{character.name} is saved as {path}")

        name = safe_file_name(character.name, ".json")
        choose_to_save(self._window, "Export a character", name, "Characters (*.json *.txt)", save)

    def copy_as_text(self, audience: Audience) -> None:
        ways_out.to_clipboard(sheet_as_text(self._character(audience)))
        self._store.say(f"{self._store.actor.name}’s sheet is copied as text")

    def paper(self) -> str:
        return (
            self._store.settings.paper if self._store.settings.paper in ("A4", "Letter") else default_paper()
        )

    def save_pdf(self, audience: Audience | None, title: str = "Save as PDF") -> None:
        """With no audience, the sheet is blank."""
        character = audience and self._character(audience)

        def save(path: Path) -> None:
            write_pdf(character, path, self._store.state.table, self.paper())
            self._store.say(f"The sheet is saved as {path}")

        name = safe_file_name(character.name if character else "Blank sheet", ".pdf")
        choose_to_save(self._window, f"{title} ({self.paper()})", name, "PDF (*.pdf)", save)

    def print_character(self, audience: Audience | None) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

        if not QPrinterInfo.availablePrinterNames():  # On macOS, the dialog would not even open.
            self._store.say("No printer is set up, so the sheet can be saved as a PDF instead.")
            self.save_pdf(audience, title="No printer is set up: save as PDF")
            return
        character, printer = (
            audience and self._character(audience),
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
