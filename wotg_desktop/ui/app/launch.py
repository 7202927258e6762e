"""Starting the app."""

import os
from pathlib import Path

import wotg_desktop.session  # noqa: F401  Before Qt, which reads the source of each module that follows it.
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.ui.app import display
from wotg_desktop.ui.app.no_console import has_no_console


def launch(path: Path | None, demo: bool) -> int:
    if path and not demo and not path.exists() and not has_no_console():
        raise Refusal(f"There is no file “{path}”.")
    os.environ.update(display.input_method(os.environ))
    display.load_qt(display.FOR_A_WINDOW)
    from wotg_desktop.ui.app.application import Application

    return display.start_qt(Application).run(path, demo)
