"""Logs and shows an unexpected error. The app carries on, since no campaign is ever half changed."""

import platform
import sys
import traceback
from datetime import datetime
from types import TracebackType

from wotg_desktop import __version__
from wotg_desktop.ui.window.main_window import MainWindow

_LOG_BYTES = 1_000_000


def report_error(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, KeyboardInterrupt):
        window.shut_down()
        return
    path = window.store.folders.logs / "errors.log"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} WotG Desktop {__version__} on {platform.platform()}"
    report = f"{heading}\n{''.join(traceback.format_exception(kind, error, trace))}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_name("errors.old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
        where = f"The details are in {path}."
    except OSError:
        print(report, file=sys.stderr)
        where = "The details could not be written to the log folder."
    cause = f"{kind.__name__}: {str(error)[:300]}"
    window.announce(f"Something unexpected went wrong ({cause}). Your campaign is saved. {where}", {})
