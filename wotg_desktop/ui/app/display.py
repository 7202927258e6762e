"""Starting Qt, and saying why it cannot start. Left alone, Qt aborts and blames one library for everything.

Qt is imported late here, because importing it is the first thing that can fail.
"""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import listed
from wotg_desktop.ui.app.no_console import alert, has_no_console

_App = TypeVar("_App")
_FAILED = 2

# Each library, and the Debian package that holds it.
FOR_DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_A_WINDOW = FOR_DRAWING | {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def load_qt(libraries: dict[str, str]) -> None:
    """Import Qt, or refuse and name every one of these libraries that is wanting."""
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise Refusal(_wanting(str(error), libraries)) from None


def input_method(environment: Mapping[str, str]) -> dict[str, str]:
    """What to change in it.

    PySide6 has no plugin for Fcitx, but has one for IBus, which Fcitx 5 also speaks.
    """
    chosen = environment.get("QT_IM_MODULE") or environment.get("XMODIFIERS", "").removeprefix("@im=")
    return {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"} if chosen.startswith("fcitx") else {}


def start_qt(make: Callable[[], _App]) -> _App:
    """Make the application. Qt aborts as soon as a fatal message is handled, so we have to leave first."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    said: list[str] = []

    def hear(kind: QtMsgType, context: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            cause = " ".join(_cause(said).split())
            with suppress(OSError):
                print("wotg:", cause, file=sys.stderr, flush=True)
            if has_no_console():
                alert(cause)
            os._exit(_FAILED)

    qInstallMessageHandler(hear)
    try:
        app = make()
    finally:
        qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
    return app


def _cause(said: list[str]) -> str:
    from PySide6.QtCore import QLibraryInfo

    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    x11, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    if chosen and not chosen.startswith("xcb"):
        return f"Qt cannot start on “{chosen}”, which QT_QPA_PLATFORM asks for. Unset QT_QPA_PLATFORM."
    if sys.platform == "linux":
        if not x11 and not wayland:
            return (
                "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
                "Run wotg in a desktop session, or over ssh -X. "
                "The commands roll, odds, convert and check need no display."
            )
        if chosen and not x11:
            return "QT_QPA_PLATFORM asks for X11, but DISPLAY is not set. Unset QT_QPA_PLATFORM."
        platforms = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
        plugin = next(platforms.glob("libqxcb.so" if x11 else "libqwayland*.so"), None)
        if plugin:
            if error := _load_error(str(plugin)):
                return _wanting(error, FOR_A_WINDOW if x11 else FOR_DRAWING)
            name = f"DISPLAY={x11}" if x11 else f"WAYLAND_DISPLAY={wayland}"
            return (
                f"The display ({name}) does not answer, or does not let this user in. "
                "Run wotg in a desktop session, as the user who is logged in there."
            )
    return f"Qt could not start ({said[0]}). Install WotG Desktop again."


def _wanting(error: str, libraries: dict[str, str]) -> str:
    """The loader stops at the first library that it lacks. Try the rest, so that one command mends it all."""
    first = re.search(r"lib[\w.+-]+?\.so[.\d]*(?=:)", error)
    if not first or first[0].startswith(("libQt", "libpyside", "libshiboken")):
        return f"Qt could not be loaded ({error}). Install WotG Desktop again."
    if first[0] not in libraries:
        return (
            f"A system library that Qt needs could not be loaded ({error}). "
            f"Install or update the package that provides {first[0]}."
        )
    names = [name for name in libraries if name == first[0] or _load_error(name)]
    return (
        f"Qt needs {listed(names)}, which this system lacks or cannot load. "
        f"On Debian or Ubuntu, run: sudo apt install {' '.join(libraries[name] for name in names)}"
    )


def _load_error(library: str) -> str:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return ""
