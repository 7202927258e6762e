"""Each format's schema and snapshots. To rewrite the unreleased ones: python -m tests.formats.schemas"""

import difflib
import sys
from pathlib import Path

from tests.formats.schema_text import schema_text
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules import effects
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.storage.campaign import database
from wotg_desktop.storage.campaign.history import StoredStep
from wotg_desktop.storage.characters.technique_format import FileMechanics
from wotg_desktop.storage.migrations import VERSIONS
from wotg_desktop.storage.user.library import Library

SNAPSHOTS = Path(__file__).with_name("snapshots")
COMMAND = "python -m tests.formats.schemas"

# The CRC-32 of each snapshot whose version has been released. Add to this at a release, and change nothing.
RELEASED = {
    "campaign-v1.txt": 0x9C9642DE,
    "character-v1.txt": 0xECACE8AC,
    "library-v1.txt": 0x8E9B2022,
    "campaign-v2.txt": 0xE7D30155,
    "character-v2.txt": 0x730ECA00,
    "library-v2.txt": 0xB6158EEA,
    "campaign-v3.txt": 0xDA014E45,
    "character-v3.txt": 0x4AC37DEE,
    "library-v3.txt": 0x7DC5F430,
}


def schema(kind):
    # These are stored as plain text, so no type lists them.
    choices = {"effect key": [*effects.KINDS, effects.CONDITION], "effect family": effects.FAMILIES}
    if kind == "campaign":
        return schema_text({"campaign": Campaign, "step": StoredStep}, choices | {"sql": database.SCHEMA})
    return schema_text(
        {kind: {"character": Character, "library": Library}[kind]}, choices, {Mechanics: FileMechanics}
    )


def snapshot(kind, folder=SNAPSHOTS, version=None):
    return folder / f"{kind}-v{version or VERSIONS[kind]}.txt"


def mismatch(path, text):
    """How a schema differs from its snapshot, and what to do about it. Empty if they agree."""
    stored = path.read_text(encoding="utf-8") if path.exists() else ""
    diff = "\n".join(
        difflib.unified_diff(stored.splitlines(), text.splitlines(), path.name, "the code", n=0, lineterm="")
    )
    if path.name in RELEASED:
        advice = (
            "That version is released. Undo the change, or raise the version (see "
            "docs/dev/architecture.md) and run"
        )
    else:
        advice = (
            "That version is not released yet. If the change is meant, and a new field has a default, run"
        )
    return f"The format has changed:\n{diff}\n{advice}: {COMMAND}" if diff else ""


def rewrite(path, text):
    """Gives the reason if it cannot."""
    if path.name in RELEASED:
        return mismatch(path, text)
    path.write_text(text, encoding="utf-8", newline="\n")
    return ""


if __name__ == "__main__":
    sys.exit("\n".join(filter(None, [rewrite(snapshot(kind), schema(kind)) for kind in VERSIONS])) or None)
