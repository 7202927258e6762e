"""How a file from an earlier version becomes a current one.

A migration is a function over plain dictionaries, and never imports the rules: it has to keep working
however they change. To change a format, append one function to its list. That raises its version.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wotg_desktop.storage.disk.errors import Damaged, TooNew
from wotg_desktop.storage.migrations import version_2, version_3

Migration = Callable[[dict[str, Any]], dict[str, Any]]

# The first function takes version 1 to 2. A character or library migration gets the whole file. A campaign
# migration gets each record of each step in turn, as {key: value}, and each step, as {"step": {...}}.
MIGRATIONS: Mapping[str, Sequence[Migration]] = {
    "campaign": (version_2.campaign, version_3.campaign),
    "character": (version_2.only_gains_keys, version_3.character),
    "library": (version_2.only_gains_keys, version_3.library),
}
VERSIONS = {kind: len(migrations) + 1 for kind, migrations in MIGRATIONS.items()}


def migrate(
    kind: str,
    version: object,
    data: dict[str, Any],
    migrations: Sequence[Migration] | None = None,
    *,
    name: str = "",
) -> dict[str, Any]:
    """The data as the current version holds it. `name` is the file's, for messages."""
    for migration in due(kind, version, migrations, name=name):
        try:
            data = migration(data)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Damaged(f"{_called(kind, name)} is damaged, and cannot be brought up to date.") from error
    return data


def due(
    kind: str, version: object, migrations: Sequence[Migration] | None = None, *, name: str = ""
) -> Sequence[Migration]:
    """The migrations that a file of this version still needs."""
    if migrations is None:
        migrations = MIGRATIONS[kind]
    current = len(migrations) + 1
    if type(version) is not int or version < 1:
        raise Damaged(f"{_called(kind, name)} is damaged: its version is not a whole number from 1 up.")
    if version > current:
        raise TooNew(
            f"{_called(kind, name)} comes from a newer version of WotG Desktop (format {version}; "
            f"this one reads up to {current}). Update the app to open it."
        )
    return migrations[version - 1 :]


def _called(kind: str, name: str) -> str:
    return f"“{name}”" if name else f"This {kind} file"
