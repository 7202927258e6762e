"""Wrap a Windows bundle in an installer, with NSIS on any system: python3 packaging/installer.py [PROJECT]"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent


def find_nsis() -> str | None:
    """Its own installer does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", _HERE), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def build(nsis: str, root: Path) -> Path:
    """From what bundle.py has left in this copy of the project."""
    bundle = root / "dist" / "wotg-desktop"
    if not (bundle / "wotg-desktop.exe").exists():
        sys.exit(f"{bundle} is not a Windows bundle. Run bundle.py on Windows first.")
    version = runpy.run_path(str(root / "wotg_desktop" / "__init__.py"))["__version__"]
    output = root / "dist" / f"wotg-desktop-{version}-windows-setup.exe"
    values = {
        "BUNDLE": bundle / "*",
        "ICON": root / "build" / "bundle" / "wotg-desktop" / "icon.ico",
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*") if path.is_file()) // 1024,
        "OUTPUT": output,
        "VERSION": version,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    if subprocess.run([nsis, "-V2", "-WX", *defines, _HERE / "windows" / "installer.nsi"]).returncode:
        sys.exit("No installer was made, because NSIS failed.")
    return output


if __name__ == "__main__":
    root = Path(sys.argv[1]).resolve() if sys.argv[1:] else _HERE.parent
    print(build(find_nsis() or sys.exit("NSIS is not installed: makensis was not found."), root))
