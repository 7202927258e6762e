"""Sending the sheet to a printer or a PDF file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.storage.disk.text_files import write_file
from wotg_desktop.ui.printing.pages import laid_out
from wotg_desktop.ui.printing.typography import GRAIN

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

_POINTS_PER_INCH = 72
_MARGIN = 34
_LEAST_WIDTH, _LEAST_HEIGHT = 520, 700  # On smaller paper, everything shrinks.
_LETTER_LANDS = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "BZ", "DO"}


def default_paper(locale: QLocale | None = None) -> str:
    territory = (QLocale.system() if locale is None else locale).territory()
    return "Letter" if QLocale.territoryToCode(territory) in _LETTER_LANDS else "A4"


def write_pdf(character: Character | None, path: str | Path, table: TableRules, paper: str) -> None:
    """With no character, the sheet is blank. A QGuiApplication must exist."""
    size = next((size for name, size in PAPERS.items() if name.casefold() == paper.casefold()), None)
    if size is None:
        raise Refusal(f"The paper must be {listed(PAPERS, 'or')}, not “{paper}”.")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_POINTS_PER_INCH * GRAIN)
    writer.setPageLayout(QPageLayout(QPageSize(size), QPageLayout.Orientation.Portrait, QMarginsF()))
    writer.setTitle(character.sheet.name if character else "Character sheet")
    writer.setCreator("WotG Desktop")
    print_sheet(character, table, writer)
    write_file(path, bytes(buffer.data().data()))


def print_sheet(character: Character | None, table: TableRules, printer: QPagedPaintDevice) -> None:
    """Only the pages in the printer's range, if it has one."""
    dots = printer.logicalDpiX() / _POINTS_PER_INCH
    paper = printer.pageLayout().fullRectPoints()
    # What the printer already keeps clear counts towards the margin.
    width = min(printer.width() / dots, paper.width() - 2 * _MARGIN)
    height = min(printer.height() / dots, paper.height() - 2 * _MARGIN)
    shrink = min(width / _LEAST_WIDTH, height / _LEAST_HEIGHT, 1)
    pages, wanted = laid_out(character, table, width / shrink, height / shrink), printer.pageRanges()
    chosen = [page for number, page in enumerate(pages, 1) if wanted.isEmpty() or wanted.contains(number)]
    if not chosen:
        raise Refusal(f"The sheet has {counted(len(pages), 'page')}, so {wanted.toString()} prints nothing.")
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal("The printer could not be started.")
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate((printer.width() - width * dots) / 2, (printer.height() - height * dots) / 2)
        painter.scale(dots * shrink / GRAIN, dots * shrink / GRAIN)
        for number, page in enumerate(chosen):
            if number and not printer.newPage():
                raise Refusal("The printer stopped before the last page.")
            page.paint(painter)
    finally:
        painter.end()
