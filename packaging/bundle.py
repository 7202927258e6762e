"""Build a stand-alone bundle for this system, in dist/. It needs only Python: python3 packaging/bundle.py"""

import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import deb
import installer
import links

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, DIST = ROOT / "build" / "bundle", ROOT / "dist"
LARGEST = 120_000_000  # Bytes, unpacked.

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_BUNDLE = DIST / ("WotG Desktop.app" if _SYSTEM == "macos" else "wotg-desktop")
_PROGRAM = _BUNDLE / {"windows": "wotg.exe", "macos": "Contents/MacOS/wotg"}.get(_SYSTEM, "wotg")


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=WORK).returncode:
        sys.exit(f"No bundle was made, because this failed: {' '.join(map(str, command))}")


def build() -> None:
    """In an environment of its own, so that only the pinned versions can get in."""
    for stale in (WORK, ROOT / "build" / "lib"):  # setuptools would pack files since deleted.
        shutil.rmtree(stale, ignore_errors=True)
    venv.create(WORK / "venv", with_pip=True, symlinks=_SYSTEM != "windows")
    python = WORK / "venv" / ("Scripts/python.exe" if _SYSTEM == "windows" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt", ROOT)
    options = ("--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}")
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"  # Or else it only warns.
    run(python, "-m", "PyInstaller", *options, HERE / "wotg-desktop.spec")
    if _SYSTEM == "linux":
        for path in (*(HERE / "linux").iterdir(), ROOT / "resources" / "icon.svg"):
            shutil.copy(path, _BUNDLE)
    if _SYSTEM != "macos":  # An app is signed whole, so there the notices stay in Contents/Resources.
        shutil.move(_BUNDLE / "_internal" / "licences", _BUNDLE)


def check() -> None:
    if broken := links.dangling(_BUNDLE):
        sys.exit(f"No bundle was made, because these links lead nowhere: {', '.join(map(str, broken))}")
    if _SYSTEM == "macos":
        run("codesign", "--verify", "--deep", "--strict", _BUNDLE)


def archive(version: str) -> str:
    name = DIST / f"wotg-desktop-{version}-{_SYSTEM}-{platform.machine().lower()}"
    return shutil.make_archive(str(name), "zip" if _SYSTEM == "windows" else "gztar", DIST, _BUNDLE.name)


def main() -> None:
    build()
    check()
    # A PDF takes Qt, its plugins and the system's fonts, and no display.
    run(_PROGRAM, "convert", ROOT / "tests" / "samples" / "character-v1.json", WORK / "sheet.pdf")
    # A forecast starts copies of the program as its workers.
    campaign = shutil.copy(ROOT / "tests" / "samples" / "campaign-v1.wotg", WORK)
    run(_PROGRAM, "forecast", campaign, "--fights=4", "--workers=2")
    size = sum(path.lstat().st_size for path in _BUNDLE.rglob("*") if not path.is_dir())
    print(f"{_BUNDLE}: {size / 1e6:.1f} MB")
    if size > LARGEST:
        sys.exit(f"The bundle is over its limit of {LARGEST / 1e6:.0f} MB.")
    version = subprocess.run(
        [_PROGRAM, "--version"], capture_output=True, text=True, check=True
    ).stdout.split()[-1]
    made = [Path(archive(version))]
    if _SYSTEM == "linux" and shutil.which("dpkg-deb"):
        made.append(deb.build(_BUNDLE, version, WORK))
    if _SYSTEM == "windows":
        if nsis := installer.find_nsis():
            made.append(installer.build(nsis, ROOT))
        else:
            print("For an installer too, install NSIS and run packaging/installer.py.")
    for packed in made:
        print(f"{packed}: {packed.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
