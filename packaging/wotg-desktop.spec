# PyInstaller's recipe. Run it through bundle.py, which installs what it needs.
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, get_module_file_attribute

sys.path.insert(0, SPECPATH)
import icons
import notices
import trimming

work = Path(workpath)
icon = None
if sys.platform in ("win32", "darwin"):
    icon = work / ("icon.ico" if sys.platform == "win32" else "icon.icns")
    icon.write_bytes(icons.ico() if sys.platform == "win32" else icons.icns())
    icon = str(icon)

# PyInstaller puts the script's folder on the path, so the script is kept apart from the package.
script = shutil.copy(Path(get_module_file_attribute("wotg_desktop")).with_name("__main__.py"), work / "wotg.py")
found = Analysis(
    [str(script)],
    hiddenimports=collect_submodules("wotg_desktop", lambda name: "__main__" not in name, on_error="raise"),
    datas=collect_data_files("wotg_desktop.resources"),
    excludes=trimming.MODULES_LEFT_OUT,
)
contents = trimming.trimmed(found.binaries + found.datas)

licences = work / "licences"
notices.gather(licences, [Path(entry[1]) for entry in contents if trimming.needs_a_notice(entry)])
contents += [(str(path.relative_to(work)), str(path), "DATA") for path in licences.rglob("*") if path.is_file()]

# Python's own libraries often come with debugging symbols. Qt's do not, and are left as they came.
if sys.platform == "linux" and shutil.which("strip"):
    contents = trimming.stripped(contents, work / "stripped")

modules = PYZ(found.pure)
consoles = {"wotg": True, "wotg-desktop": False} if sys.platform == "win32" else {"wotg": sys.platform != "darwin"}
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, contents, name="wotg-desktop", upx=False)

if sys.platform == "darwin":
    campaign = "org.wotg-desktop.campaign"
    BUNDLE(
        folder,
        name="WotG Desktop.app",
        icon=icon,
        bundle_identifier="org.wotg-desktop.app",
        version=version("wotg-desktop"),
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": "14.4",
            "LSEnvironment": {"WOTG_NO_CONSOLE": "1"},
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "WotG Desktop campaign",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "icon.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [campaign],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": campaign,
                    "UTTypeDescription": "WotG Desktop campaign",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["wotg"]},
                }
            ],
        },
    )
