"""Saying why the app could not start, when there is no console to say it in. No Qt."""

import os
import sys
from contextlib import suppress

_TITLE = "WotG Desktop could not start"


def has_no_console() -> bool:
    """Only Windows shows it. Elsewhere the menu entry, or the app's Info.plist, sets the variable."""
    return sys.__stderr__ is None or bool(os.environ.get("WOTG_NO_CONSOLE"))


def alert(message: str) -> None:
    """Log the message and any error being handled, and show it in a box of the system's own."""
    import traceback

    from wotg_desktop.storage.disk.folders import user_folders
    from wotg_desktop.ui.app.error_log import log_error

    details = traceback.format_exc() if sys.exception() else ""
    where = log_error(user_folders().logs, f"{message}\n{details}")
    _show(f"{message}\n\n{where}")


def _show(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, error_icon | in_front)
        return
    import subprocess

    script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
    for command in (
        ["osascript", "-e", script, _TITLE, text],
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["xmessage", "-center", f"{_TITLE}.\n\n{text}"],
    ):
        with suppress(OSError):  # Not on this system.
            subprocess.run(command, capture_output=True)
            return
