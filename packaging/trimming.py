"""What a bundle can do without. PyInstaller takes every Qt plugin, and all that each one links to."""

import re
import subprocess
import sys
from pathlib import Path, PurePath

from links import leading_somewhere
from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]  # Its place in the bundle, where it comes from, and its kind.

MODULES_LEFT_OUT = ["PySide6.QtNetwork", "PySide6.QtDBus", "ssl", "_ssl", "_hashlib", "readline", "tkinter"]

_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|imageformats/(lib)?q(jpeg|gif|webp)"  # For portraits. PNG and BMP are built in.
    r"|platforminputcontexts/lib(compose|ibus)"  # For typing accents and Chinese.
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-(decoration-client|shell-integration)/"
    r"|printsupport/|styles/"
)
_UNUSED = re.compile(
    r"/translations/|opengl32sw|Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard)"
    r"|^(api-ms-win-|ucrtbase|icu\w*\.dll)"  # Windows 10 has its own.
)
# Small libraries that a Linux desktop may lack. The rest must match the system's drivers, fonts and printers.
_CARRIED = re.compile(
    r"lib(python|sqlite3|ffi|bz2|lzma|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)"
)


def trimmed(entries: list[Entry]) -> list[Entry]:
    files = [entry for entry in entries if entry[2] != "SYMLINK" and _wanted(PurePath(entry[0]).as_posix())]
    if sys.platform == "linux":
        files = _linked([entry for entry in files if not from_system(entry) or _CARRIED.match(entry[0])])
    links = {place: target for place, target, kind in entries if kind == "SYMLINK"}
    kept = leading_somewhere(links, [entry[0] for entry in files])
    return files + [entry for entry in entries if entry[0] in kept]


def stripped(entries: list[Entry], folder: Path) -> list[Entry]:
    def strip(place: str, source: str, kind: str) -> Entry:
        if not place.startswith("libpython") and "lib-dynload" not in place:
            return place, source, kind
        copy = folder / Path(place).name
        subprocess.run(["strip", "-o", copy, source], check=True)
        return place, str(copy), kind

    folder.mkdir(exist_ok=True)
    return [strip(*entry) for entry in entries]


def from_system(entry: Entry) -> bool:
    return entry[2] == "BINARY" and entry[0].startswith("lib") and "site-packages" not in entry[1]


def needs_a_notice(entry: Entry) -> bool:
    """Whether it is a library that the notices for Python and Qt do not cover."""
    name = Path(entry[0]).name.lower()
    if sys.platform == "win32":
        return name.endswith(".dll") and not re.match(r"python|pyside|shiboken|q", name)
    return from_system(entry) and not name.startswith("libpython")


def _wanted(place: str) -> bool:
    if "/plugins/" in place:
        return bool(_PLUGINS.match(place.partition("/plugins/")[2]))
    return not _UNUSED.search(place)


def _linked(entries: list[Entry]) -> list[Entry]:
    """Drop Qt's libraries that no module or plugin links to any more."""

    def is_qt(entry: Entry) -> bool:
        return Path(entry[0]).name.startswith("libQt6")

    users = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION") and not is_qt(entry)]
    needed = {Path(name).name for entry in users for name, _ in get_imports(entry[1])}
    return [entry for entry in entries if not is_qt(entry) or Path(entry[0]).name in needed]
