"""Reading text and JSON in any common encoding, and writing a file whole or not at all."""

import contextlib
import json
import os
import stat
import uuid
from pathlib import Path
from typing import Any, NoReturn

import charset_normalizer
import msgspec

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.disk.campaign_guard import why_protected
from wotg_desktop.storage.disk.flushing import flush_file, flush_folder
from wotg_desktop.storage.disk.system_faults import cause, retried

NESTING = 32

# With every encoding allowed, a short text with a few accents is misread.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
    "gb18030",
]


def decode_text(data: bytes, what: str = "That file") -> str:
    """With plain line ends."""
    # A sheet is mostly numbers and signs, so no reading is too untidy, and sound UTF-8 is always UTF-8.
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    texts = [each for each in readings if "\0" not in str(each)]
    if not texts:
        raise Refusal(f"{what} is not a text file, or is damaged: it holds bytes that text never has.")
    text = str(max(texts, key=lambda each: "utf_8" in each.could_be_from_charset))
    # Old DOS editors end a file with Ctrl+Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: str | Path, most_bytes: int) -> bytes:
    """A file's content. One that is too large is refused before any of it is read."""
    path = Path(path)
    name = f"“{path.name or path}”"
    try:
        found = path.stat()
        if stat.S_ISDIR(found.st_mode):
            raise Refusal(f"{name} is a folder, not a file.")
        if not stat.S_ISREG(found.st_mode):
            raise Refusal(f"{name} is not an ordinary file.")
        if found.st_size > most_bytes:
            raise Refusal(
                f"{name} is too large: it has {found.st_size:,} bytes, and the limit is {most_bytes:,}."
            )
        return retried(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal(f"There is no file called “{path}”.") from None
    except OSError as error:
        raise Refusal(f"{name} cannot be read: {cause(error)}.") from None


def read_text(path: str | Path, most_bytes: int) -> str:
    return decode_text(read_bytes(path, most_bytes), f"“{Path(path).name}”")


def read_json(source: str | Path, what: str = "That file", most_bytes: int = 20_000_000) -> Any:
    """The plain values in JSON. A `str` is the text itself, and a `Path` is a file that holds it."""
    if isinstance(source, Path):
        return read_json(read_text(source, most_bytes), f"“{source.name}”", most_bytes)
    if len(source) > most_bytes:
        raise Refusal(
            f"{what} is too large: it has {len(source):,} characters, and the limit is {most_bytes:,}."
        )
    if not source.strip():
        raise Refusal(f"{what} is empty.")

    def named_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        values = dict(pairs)
        for key, value in pairs if len(values) < len(pairs) else ():
            if values[key] != value:
                raise Refusal(f"{what} gives {key[:60]!r} twice, with different values. Remove one.")
        return values

    def not_a_number(word: str) -> NoReturn:
        raise Refusal(f"{what} has {word} where a number should be.")

    too_deep = Refusal(f"{what} is nested more than {NESTING} levels deep.")
    try:
        data = json.loads(source.lstrip("\ufeff"), object_pairs_hook=named_once, parse_constant=not_a_number)
    except json.JSONDecodeError as error:
        fault = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        raise Refusal(
            f"{what} is not valid JSON: {fault} at line {error.lineno}, column {error.colno}."
        ) from None
    except RecursionError:
        raise too_deep from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal(f"{what} holds a number that is far too long.") from None
    if _too_deep(data):
        raise too_deep
    return data


def _too_deep(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, dict | list)]
    return bool(level)


def write_file(path: str | Path, data: bytes) -> None:
    """Write beside the file and swap it in, so that a failure leaves what was there.

    Every file but a campaign is written here, so this is what keeps exports from overwriting one.
    """
    target = Path(os.path.realpath(path))  # A link keeps pointing at its file.
    draft = target.parent / f".wotg-{uuid.uuid4().hex[:12]}.tmp"
    name = f"“{Path(path).name or path}”"
    try:
        if target.is_dir():
            raise Refusal(f"{name} cannot be written: it is a folder.")
        if target.exists() and not target.is_file():
            raise Refusal(f"{name} cannot be written: it is not an ordinary file.")
        if why := why_protected(Path(path)):
            raise Refusal(f"{name} cannot be written: {why}. Choose another name.")
        if target.exists() and not os.access(target, os.W_OK):
            raise Refusal(f"{name} cannot be written: it is read-only.")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            flush_file(file.fileno())
        with contextlib.suppress(OSError):  # A new file has no permissions to keep.
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        retried(lambda: os.replace(draft, target))
        flush_folder(target.parent)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise Refusal(f"{name} cannot be written: {cause(error)}.") from None


def readable_json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data), indent=2) + b"\n"
