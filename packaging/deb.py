"""Wrap a Linux bundle in a package for Debian and Ubuntu."""

import re
import shutil
import subprocess
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_HOME = Path("opt/wotg-desktop")

# What the bundle leaves to the system. Newer systems provide the renamed ones under these names too.
DEPENDS = [
    "fonts-dejavu-core",
    "libdbus-1-3",
    "libegl1",
    "libfontconfig1",
    "libfreetype6",
    "libgl1",
    "libglib2.0-0",
    "libstdc++6",
    "libx11-6",
    "libx11-xcb1",
    "libxcb-randr0",
    "libxcb-render0",
    "libxcb-shape0",
    "libxcb-shm0",
    "libxcb-sync1",
    "libxcb-xfixes0",
    "libxcb-xkb1",
    "libxkbcommon-x11-0",
    "libxkbcommon0",
    "libzstd1",
    "zlib1g",
]
_RECOMMENDS = "fonts-inter, fonts-noto-core, libcups2, libwayland-client0, libwayland-cursor0"

_CONTROL = """\
Package: wotg-desktop
Version: {version}
Architecture: {architecture}
Maintainer: The WotG Desktop authors
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), {depends}
Recommends: {recommends}
Suggests: fonts-noto-cjk
Section: games
Priority: optional
Description: unofficial table companion for Weapons of the Gods
 It runs a GM's fights and keeps a player's sheet, offline.
"""


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def oldest_glibc(bundle: Path) -> str:
    """The newest version that any of its programs and libraries asks for."""
    libraries = (bundle / "_internal").rglob("*.so*")
    binaries = [bundle / "wotg", *(path for path in libraries if not path.is_symlink())]
    asked = set(re.findall(r"GLIBC_([0-9.]+)", _output("objdump", "--private-headers", *binaries)))
    return max(asked, key=lambda version: [*map(int, version.split("."))])


def build(bundle: Path, version: str, work: Path) -> Path:
    root, linux = work / "deb", _HERE / "linux"
    shutil.rmtree(root, ignore_errors=True)
    by_hand = shutil.ignore_patterns(*(path.name for path in linux.iterdir()))
    shutil.copytree(bundle, root / _HOME, symlinks=True, ignore=by_hand)
    shared = {
        "applications/wotg-desktop.desktop": linux / "wotg-desktop.desktop",
        "mime/packages/wotg-desktop.xml": linux / "wotg-desktop.xml",
        "icons/hicolor/scalable/apps/wotg-desktop.svg": bundle / "icon.svg",
        "doc/wotg-desktop/copyright": _HERE.parent / "LICENSE",
    }
    for place, source in shared.items():
        (target := root / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copyfile(source, target)
    (root / "usr/bin").mkdir()
    for name in ("wotg", "wotg-desktop"):
        (root / "usr/bin" / name).symlink_to("/" / _HOME / "wotg")
    architecture = _output("dpkg", "--print-architecture").strip()
    control = _CONTROL.format(
        version=version,
        architecture=architecture,
        kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        glibc=oldest_glibc(bundle),
        depends=", ".join(DEPENDS),
        recommends=_RECOMMENDS,
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    _output("chmod", "-R", "u=rwX,go=rX", root)  # Whatever the builder's umask.
    package = bundle.with_name(f"wotg-desktop_{version}_{architecture}.deb")
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package
