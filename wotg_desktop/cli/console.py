"""Writing to a console that may be missing, closed, or unable to show every character."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from wotg_desktop.rules.words import plain
from wotg_desktop.ui.app.no_console import alert, has_no_console

_NEAREST = "wotg-nearest"


def prepare() -> None:
    codecs.register_error(_NEAREST, _nearest)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Started with no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its local code page, which lacks most of the world's names.
            redirected = not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if redirected else None, errors=_NEAREST)


def is_closed_pipe(error: Exception) -> bool:
    """Whether the program reading our output has stopped, as `head` does."""
    if isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None:
        return sys.platform == "win32"  # That is how Windows reports it.
    return isinstance(error, BrokenPipeError)


def one_line(text: str) -> str:
    """Names from files can hold line breaks, and codes that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)


def complain(message: str) -> None:
    try:
        print(f"wotg: {one_line(message)}", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)
    if has_no_console():
        alert(one_line(message))


def discard(stream: TextIO) -> None:
    """If a stream cannot be flushed, Python would say so on the way out. Send the rest nowhere."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError), open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return plain(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end
