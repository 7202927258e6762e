"""The character sheet on paper. It is the same whatever the screen, its scale or the theme."""

from wotg_desktop.ui.printing.output import PAPERS, default_paper, print_sheet, write_pdf

__all__ = ["PAPERS", "default_paper", "print_sheet", "write_pdf"]
