"""Logs and shows an unexpected error. The app carries on, since no campaign is ever half changed."""

import traceback
from types import TracebackType

from wotg_desktop.ui.app.error_log import log_error
from wotg_desktop.ui.window.main_window import MainWindow


def report_error(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, KeyboardInterrupt):
        window.shut_down()
        return
    where = log_error(window.store.folders.logs, "".join(traceback.format_exception(kind, error, trace)))
    cause = f"{kind.__name__}: {str(error)[:300]}"
    window.announce(f"Something unexpected went wrong ({cause}). Your campaign is saved. {where}", {})
