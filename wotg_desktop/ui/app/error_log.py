"""Adding to errors.log. No Qt, because Qt may be what failed."""

import platform
import sys
from datetime import datetime
from pathlib import Path

from wotg_desktop import __version__

_LOG_BYTES = 1_000_000


def log_error(folder: Path, details: str) -> str:
    """Gives a sentence that says where the details went."""
    path = folder / "errors.log"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} WotG Desktop {__version__} on {platform.platform()}"
    report = f"{heading}\n{details}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_name("errors.old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
    except OSError:
        print(report, file=sys.stderr)
        return "The details could not be written to the log folder."
    return f"The details are in {path}."
