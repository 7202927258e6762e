"""The folders for the user's campaigns, backups, settings and logs."""

import os
from itertools import count
from pathlib import Path

from msgspec import Struct
from platformdirs import PlatformDirs

from wotg_desktop.game.core.seeded_hash import short_id
from wotg_desktop.storage.disk.file_names import safe_file_name

CAMPAIGN_SUFFIX = ".wotg"


class Folders(Struct, frozen=True):
    """Each is made when something is first written to it."""

    data: Path
    campaigns: Path
    backups: Path
    config: Path
    logs: Path


def user_folders() -> Folders:
    if home := os.environ.get("WOTG_HOME"):
        return folders_under(Path(home).expanduser().absolute())
    system = PlatformDirs("wotg-desktop", appauthor=False)
    data = system.user_data_path
    return Folders(data, data / "campaigns", data / "backups", system.user_config_path, system.user_log_path)


def folders_under(home: Path) -> Folders:
    return Folders(home, home / "campaigns", home / "backups", home / "config", home / "logs")


def unused_path(folder: Path, name: str, suffix: str = CAMPAIGN_SUFFIX) -> Path:
    """A free path for a new file: `Name.wotg`, then `Name 2.wotg`."""
    stem = safe_file_name(name, suffix).removesuffix(suffix)
    paths = (folder / (f"{stem} {n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def path_tag(path: Path) -> str:
    """Stands for a campaign's place on disk, so that what is kept about it is found without reading it."""
    return short_id(os.path.normcase(os.path.realpath(path)))
