"""`wotg convert IN OUT`: a character or campaign as another kind of file, chosen by extension."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from wotg_desktop.cli import console
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import listed
from wotg_desktop.text.import_result import ImportResult

_CHARACTER = (".json", ".txt", ".pdf")
_SHEETS = (".json", ".txt", ".html", ".htm", ".csv", ".tsv")
_TARGETS = {**dict.fromkeys(_SHEETS, _CHARACTER), ".wotg": (".json", ".md")}


def add_commands(commands: Any) -> None:
    parser = commands.add_parser(
        "convert",
        description="Turn a character (.json, .txt, .html, .csv or .tsv) into .json, .txt or .pdf, "
        "or a campaign (.wotg) into .json (its present state and log) or .md (its log, or a recap).",
    )
    parser.add_argument("source", type=Path, metavar="IN")
    parser.add_argument("target", type=Path, metavar="OUT")
    parser.add_argument("--players", action="store_true", help="for .md: only what the players may see")
    parser.add_argument("--recap", action="store_true", help="for .md: the latest play session's recap")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="for .pdf: the paper size")
    parser.add_argument(
        "--accept-suggestions",
        action="store_true",
        help="for a character: play all that techniques seem to say",
    )
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    source, target = arguments.source, arguments.target
    given, wanted = source.suffix.lower(), target.suffix.lower()
    if given not in _TARGETS:
        raise Refusal(f"“{source.name}” cannot be converted: it must end in {listed(_TARGETS, 'or')}.")
    if wanted not in _TARGETS[given]:
        raise Refusal(f"“{target.name}” must end in {listed(_TARGETS[given], 'or')}.")
    if arguments.players and wanted != ".md":
        raise Refusal("--players applies only to a campaign's log, as .md.")
    if arguments.recap and wanted != ".md":
        raise Refusal("--recap applies only to a campaign, as .md.")
    if arguments.paper and wanted != ".pdf":
        raise Refusal("--paper applies only to a .pdf.")
    if arguments.accept_suggestions and given == ".wotg":
        raise Refusal("--accept-suggestions applies only to a character.")
    with suppress(OSError):
        if source.samefile(target):
            raise Refusal(f"“{target.name}” is the file being read. Choose another name.")
    if given == ".wotg":
        _campaign(source, target, arguments.players, arguments.recap)
    else:
        _character(source, target, arguments.paper, arguments.accept_suggestions)
    return 0


def _campaign(source: Path, target: Path, players: bool, recap: bool) -> None:
    from wotg_desktop.storage.campaign.inspection import inspected
    from wotg_desktop.storage.disk.text_files import write_file
    from wotg_desktop.storage.export.campaign_export import campaign_to_json, whole_log
    from wotg_desktop.storage.export.log_export import as_markdown
    from wotg_desktop.storage.export.recap import latest_recap, recap_as_markdown
    from wotg_desktop.storage.export.version import Audience, version_for

    with inspected(source) as file:
        state, entries = file.now.state, whole_log(file)
    version = version_for(Audience.PLAYERS if players or recap else Audience.GM, state, entries[::-1])
    if recap:
        write_file(target, recap_as_markdown(latest_recap(version)).encode())
    elif target.suffix.lower() == ".md":
        write_file(target, as_markdown(version).encode())
    else:
        write_file(target, campaign_to_json(state, entries))


def _character(source: Path, target: Path, paper: str | None, accept: bool) -> None:
    from wotg_desktop.storage.characters.character_file import character_to_json, read_character
    from wotg_desktop.storage.disk.text_files import write_file
    from wotg_desktop.text.sheets import sheet_as_text

    reading = read_character(source)
    reading = reading.with_suggestions_accepted() if accept else reading
    match target.suffix.lower():
        case ".json":
            write_file(target, character_to_json(reading.character))
        case ".txt":
            write_file(target, sheet_as_text(reading.character).encode())
        case _:
            _write_pdf(reading.character, target, paper)
    for remark in remarks(reading):
        console.complain(remark)


def remarks(reading: ImportResult) -> list[str]:
    """What a reader should know about how a sheet was read."""
    from wotg_desktop.text.techniques.trait_text import suggested

    kinds = {
        "Conflict": reading.conflicts,
        "Assumed": reading.assumed,
        "Kept in the notes": reading.unread,
        "Suggested, and not played without --accept-suggestions": [
            f"{each.name}: {each.clauses[at].gives}, for “{each.clauses[at].text}”"
            for each in reading.character.sheet.techniques
            for at in each.suggestions
        ]
        + [
            f"{each.name}: {ability}"
            for each in reading.character.sheet.traits
            for ability in suggested(each)
        ],
    }
    return [f"{kind}: {line}" for kind, lines in kinds.items() for line in lines]


def _write_pdf(character: Character, target: Path, paper: str | None) -> None:
    if sys.platform != "win32":  # There Qt needs no display, and its offscreen platform finds no fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from wotg_desktop.ui.app import display

    display.load_qt(display.FOR_DRAWING)
    from PySide6.QtGui import QGuiApplication

    from wotg_desktop.ui.printing import default_paper, write_pdf

    if QGuiApplication.instance() is None:
        display.start_qt(lambda: QGuiApplication(["wotg"]))
    write_pdf(character, target, TableRules(), paper or default_paper())
