"""The licences of everything in a bundle, gathered from what was really packed."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_PACKAGES = ("wotg-desktop", "charset-normalizer", "msgspec", "platformdirs", "pyinstaller")

_TEXTS = _HERE / "licences" / "libraries"
# For libraries that come from no Debian package: a pattern for the name, and a file or a statement.
_TERMS = {
    r"(lib)?bz": _TEXTS / "bzip2.txt",
    r"(lib)?expat": _TEXTS / "expat.txt",
    r"(lib)?ffi": _TEXTS / "libffi.txt",
    r"(lib)?lzma": _TEXTS / "liblzma.txt",
    r"zlib|libz\.": _TEXTS / "zlib.txt",
    r"(lib)?sqlite3": "SQLite, which is in the public domain",
    r"vcruntime|msvcp|concrt": "Microsoft’s Visual C++ runtime, under its terms for redistribution",
}

_NOTICE = """\
WotG Desktop {app} is under the MIT licence: see wotg-desktop/.
It is an unofficial fan tool. This bundle also holds:

Qt, PySide6 and Shiboken {qt}, copyright The Qt Company Ltd. and other contributors
    Used under the GNU Lesser General Public License, version 3: see LGPL-3.0.txt and GPL-3.0.txt.
    They are separate shared libraries, in the PySide6 and shiboken6 folders, and you may replace them
    with builds of your own. Their code is unchanged. Its source is at
    https://download.qt.io/official_releases/ under qt/ and QtForPython/.
    Qt includes others' code: see Qt-third-party.txt, and https://doc.qt.io/qt-6/licenses-used-in-qt.html
    This software is based in part on the work of the Independent JPEG Group, and of the FreeType Team.
ICU, which comes with Qt on Linux: see ICU.txt.
Python {python}: see Python.txt.
charset-normalizer {charset_normalizer}: see charset-normalizer/.
msgspec {msgspec}: see msgspec/.
platformdirs {platformdirs}: see platformdirs/.
PyInstaller's loader, under the GPL with an exception for the programs that it packs: see pyinstaller/.
"""


def gather(folder: Path, system_libraries: list[Path]) -> None:
    shutil.copytree(
        _HERE / "licences", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(_TEXTS.name)
    )
    shutil.copy(_python_licence(), folder / "Python.txt")
    for name in _PACKAGES:
        texts = [file for file in distribution(name).files or () if "licenses" in file.parts]
        if not texts:
            raise SystemExit(f"{name} came with no licence to pass on.")
        (folder / name).mkdir(exist_ok=True)
        for text in texts:
            shutil.copy(text.locate(), folder / name)
    notice = _NOTICE.format(
        app=version("wotg-desktop"),
        qt=version("PySide6-Essentials"),
        python=platform.python_version(),
        charset_normalizer=version("charset-normalizer"),
        msgspec=version("msgspec"),
        platformdirs=version("platformdirs"),
    )
    for library in sorted({path.name.lower(): path for path in system_libraries}.values()):
        known = (terms for name, terms in _TERMS.items() if re.match(name, library.name, re.IGNORECASE))
        terms = _debian_copyright(library) or next(known, None)
        if isinstance(terms, Path):
            shutil.copy(terms, folder / f"{library.name}.txt")
            notice += f"{library.name}: see {library.name}.txt.\n"
        elif terms:
            notice += f"{library.name}: {terms}.\n"
        else:
            print(f"Add the licence of {library} before passing this bundle on.", file=sys.stderr)
    (folder / "NOTICES.txt").write_text(notice, encoding="utf-8")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # The second is conda's, on Windows.
            if (path := Path(folder, name)).exists():
                return path
    raise SystemExit("This Python came with no LICENSE.txt to pass on.")


def _debian_copyright(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    owner = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True)
    path = Path("/usr/share/doc", owner.stdout.partition(":")[0], "copyright")
    return path if owner.returncode == 0 and path.exists() else None
