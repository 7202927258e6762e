"""Run the Windows build of Python and Qt on Debian 12, under Wine 8. See docs/dev/packaging.md."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).resolve().parents[1]
# Outside the project: Wine links to the whole disk, and setuptools would follow that link.
ROOM = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "wotg-desktop-wine")
PYTHON, ICU, WHEELS, COPY, PREFIX = (ROOM / name for name in ("python", "icu", "wheels", "project", "prefix"))
WINDOWS = PREFIX / "drive_c" / "windows"

_PYTHON_VERSION, _ICU_VERSION = "3.11", "78"
_APT = "sudo apt install wine wine64 fonts-wine fonts-dejavu-core nsis binutils-mingw-w64-x86-64"
_MINGW = "x86_64-w64-mingw32-"
# pip judges "only on Windows" by the system that it runs on, so it would not fetch these.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")


def run(*command: str | Path, **options) -> None:
    if status := subprocess.run(command, **options).returncode:
        sys.exit(status)


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def wine(*command: str | Path, cwd: Path | None = None) -> int:
    """Output goes through a pipe, because Python under Wine cannot use a redirected file."""
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([os.environ["WINELOADER"], *command], cwd=cwd, **options) as program:
        for line in iter(program.stdout.read1, b""):
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    return program.returncode


def python(*words: str | Path) -> None:
    if status := wine(PYTHON / "python.exe", *words, cwd=COPY):
        sys.exit(status)


def set_environment() -> None:
    if not all(map(shutil.which, ("wine", "makensis", _MINGW + "ld"))):
        sys.exit(f"First run: {_APT}")
    os.environ.pop("PYTHONPATH", None)
    os.environ.update(
        LC_ALL="C.UTF-8",
        WINEDEBUG="-all",
        WINEPREFIX=str(PREFIX),
        # Debian's `wine` is a script that asks for the 32-bit half on every run.
        WINELOADER=re.search(r".*/wine/wine64$", output("dpkg", "--listfiles", "wine64"), re.MULTILINE)[0],
        # No .NET, no browser, no entries in the Linux menu, and our own colour library.
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;mscms=n",
        WINEPATH=str(PureWindowsPath("Z:", PYTHON, "Library", "bin")),  # conda keeps Python's DLLs there.
    )


def start_wine() -> None:
    """Apart from any program: Wine's services would hold that program's pipe open for ever."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    if subprocess.run(["wineserver", "--persistent"], **quiet).returncode == 0:
        run(os.environ["WINELOADER"], "wineboot", **quiet)
    os.environ.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(PureWindowsPath("Z:", WHEELS)))


def copy_project() -> None:
    """As it is now, committed or not. In a copy, a Windows build cannot mix with a Linux one."""
    listed = output("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = [name for name in listed.split("\0") if (ROOT / name).is_file()]
    for folder in {Path(name).parts[0] for name in names if "/" in name}:
        shutil.rmtree(COPY / folder, ignore_errors=True)
    for name in names:
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, COPY / name)


def fetch_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("First install micromamba, which fetches conda-forge's Python for Windows.")
    create = ("micromamba", "create", "-qy", "-r", ROOM / "conda", "--platform=win-64", "-c", "conda-forge")
    run(*create, "-p", PYTHON, f"python={_PYTHON_VERSION}")
    run(*create, "-p", ICU, "--no-deps", f"icu={_ICU_VERSION}")
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # Laid out for Linux, and mistaken for Lib by Wine.


def fetch_wheels() -> list[str | Path]:
    """Gives pip's arguments for what the tests need."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pinned = ROOT / "packaging" / "requirements.txt"
    needed = ["-r", pinned, *project["project"]["optional-dependencies"]["test"]]
    target = ("--platform=win_amd64", f"--python-version={_PYTHON_VERSION}", "--only-binary=:all:")
    extra = (*_ONLY_ON_WINDOWS, *project["build-system"]["requires"])
    run(sys.executable, "-m", "pip", "download", "-qq", "-d", WHEELS, *target, *needed, *extra)
    return needed


def make_library(name: str, exports: dict[str, str]) -> None:
    """A system DLL whose every function is either another DLL's or `zero`, which returns 0."""
    code, table, library = ROOM / "zero.o", ROOM / "exports.def", WINDOWS / "system32" / name
    run(_MINGW + "as", "-o", code, input=b".globl zero\nzero: xorl %eax, %eax\nret\n")
    table.write_text("\n".join([f"LIBRARY {name}", "EXPORTS", *(f"{a} = {b}" for a, b in exports.items())]))
    library.unlink(missing_ok=True)
    run(_MINGW + "ld", "--shared", "--entry=0", "-o", library, code, table)


def complete_wine() -> None:
    """Qt uses three things that Windows 10 has and Wine 8 lacks: ICU, colour profiles and fonts."""
    imports = output(_MINGW + "objdump", "-p", PYTHON / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll")
    from_icu = re.search(r"DLL Name: icuuc\.dll\n.*?\n(.*?)\n\n", imports, re.DOTALL)[1]
    names = [line.split()[-1] for line in from_icu.splitlines()]
    make_library("icuuc.dll", {name: f"icuuc{_ICU_VERSION}.{name}_{_ICU_VERSION}" for name in names})
    for part in ("uc", "dt"):
        shutil.copy(ICU / "Library" / "bin" / f"icu{part}{_ICU_VERSION}.dll", WINDOWS / "system32")
    colour = ("OpenColorProfileW", "WcsCreateIccProfile", "GetColorProfileFromHandle", "CloseColorProfile")
    make_library("mscms.dll", dict.fromkeys(colour, "zero"))
    for font in re.findall(r".*\.ttf$", output("dpkg", "--listfiles", "fonts-dejavu-core"), re.MULTILINE):
        shutil.copy(font, WINDOWS / "Fonts")


def set_up() -> None:
    fetch_python()
    needed = fetch_wheels()
    start_wine()
    wine("winecfg", "-v", "win10")
    copy_project()
    python("-m", "ensurepip")
    python("-m", "pip", "install", "--quiet", "--no-compile", "--no-warn-script-location", *needed, "-e", ".")
    complete_wine()
    python("-m", "wotg_desktop", "convert", "tests/samples/character-v1.json", "../sheet.pdf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verb", choices=("setup", "test", "bundle", "python", "run", "stop"))
    parser.add_argument("words", nargs=argparse.REMAINDER, help="for pytest, Python, or the program to run")
    given = parser.parse_args()
    set_environment()
    if given.verb == "stop":
        subprocess.run(["wineserver", "--kill"])
        return
    if not os.environ.get("DISPLAY"):
        sys.exit("Wine needs a display. Run this in a desktop session, or under Xvfb.")
    if given.verb == "setup":
        set_up()
        return
    if not (ROOM / "sheet.pdf").exists():
        sys.exit(f"First run: python3 {sys.argv[0]} setup")
    start_wine()
    if given.verb == "run":
        sys.exit(wine(*given.words))
    copy_project()
    if given.verb == "bundle":
        python("packaging/bundle.py")
        run(sys.executable, ROOT / "packaging" / "installer.py", COPY)  # NSIS for Windows needs 32-bit Wine.
    else:
        python(*(("-m", "pytest") if given.verb == "test" else ()), *given.words)


if __name__ == "__main__":
    main()
