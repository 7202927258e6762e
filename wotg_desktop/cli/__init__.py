"""The command line. Qt is imported only to open the window or print a PDF."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from wotg_desktop import __version__
from wotg_desktop.cli import console
from wotg_desktop.rules.refusal import Refusal

FAILED = 2
INTERRUPTED = 130

_COMMANDS = ("roll", "odds", "convert", "check", "forecast")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A script that shortened an option would break when another with that beginning was added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """The exit status. An error is one line on standard error, never a traceback."""
    console.prepare()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except Refusal as refusal:
        console.complain(str(refusal))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        console.discard(sys.stdout)
        if console.is_closed_pipe(error):
            return 0
        console.complain(f"Something unexpected went wrong: {type(error).__name__}: {error}")
        return FAILED
    return status


def _run(words: list[str]) -> int:
    if not words:  # The usual start, which need not wait for a parser.
        return _launch(None, demo=False)
    words = [*words[1:], "--help"] if words[0] == "help" else words
    try:
        if words[0] in _COMMANDS:
            arguments = _commands().parse_args(words)
            return int(arguments.run(arguments) or 0)
        arguments, extra = _window().parse_known_args(words)
    except SystemExit:  # Help or the version was printed.
        return 0
    if extra:
        raise Refusal(
            f"“{' '.join(words)}” is not understood. Give one campaign file, or one of the commands "
            f"{', '.join(_COMMANDS)} (see wotg --help)"
        )
    return _launch(arguments.file, arguments.demo)


def _launch(path: Path | None, demo: bool) -> int:
    from wotg_desktop.ui.app.launch import launch

    return launch(path, demo)


def _window() -> _Parser:
    parser = _Parser(
        prog="wotg",
        usage="wotg [--demo] [FILE]\n       wotg COMMAND ...",
        description="An unofficial, offline table companion for Weapons of the Gods.",
        epilog=(
            "commands, each with its own --help:\n"
            "  roll        make one roll, for play by post\n"
            "  odds        give the exact chances for a dice pool\n"
            "  convert     turn a character or campaign into another kind of file\n"
            "  check       read a whole file and say what is wrong with it\n"
            "  forecast    play a fight many times, and say how it is likely to go"
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="the campaign to open; by default, the last one"
    )
    parser.add_argument(
        "--demo", action="store_true", help="open a fresh sample fight, saved as FILE if given"
    )
    parser.add_argument("--version", action="version", version=f"wotg {__version__}")
    return parser


def _commands() -> _Parser:
    from wotg_desktop.cli import check, convert, dice, forecast

    parser = _Parser(prog="wotg")
    commands = parser.add_subparsers(required=True)
    for module in (dice, convert, check, forecast):
        module.add_commands(commands)
    return parser
