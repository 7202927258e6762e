"""`wotg check FILE`: reads all of a campaign, character or library file, and changes nothing."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from wotg_desktop.cli.console import one_line
from wotg_desktop.cli.convert import remarks
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import counted, listed


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "check", description="Read a whole campaign, character or library file, and say what is wrong."
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    from wotg_desktop.storage.disk.campaign_guard import is_database

    path = arguments.file
    verdict, *rest = _campaign(path) if path.suffix.lower() == ".wotg" or is_database(path) else _text(path)
    for line in (f"“{path.name}” is a sound {verdict}.", *rest):
        print(one_line(line))
    return 0


def _campaign(path: Path) -> list[str]:
    from wotg_desktop.storage.campaign.inspection import inspected, verify

    with inspected(path) as file:
        steps, characters = verify(file), len(file.now.state.characters)
    return [f"campaign: {counted(characters, 'character')} and {counted(steps, 'step')} of history"]


def _text(path: Path) -> list[str]:
    from wotg_desktop.storage.characters.character_file import read_character
    from wotg_desktop.storage.user import library
    from wotg_desktop.storage.user.json_files import read_object

    kind = None
    with suppress(Refusal):  # The reader for its kind says what is wrong.
        kind = read_object(path, library.FILE_BYTES).get("format")
    if kind == library.FORMAT or (kind is None and path.name == library.FILE_NAME):
        found = library.read_named_library(path)
        parts = {"foe": found.foes, "style": found.styles, "weapon": found.weapons}
        return [f"library: {listed(counted(len(items), name) for name, items in parts.items())}"]
    if kind == "wotg-campaign":
        raise Refusal(
            f"“{path.name}” is a campaign’s export, which the app never reads. Check the .wotg file."
        )
    reading = read_character(path)
    return [f"character: {reading.character.name}", *remarks(reading)]
