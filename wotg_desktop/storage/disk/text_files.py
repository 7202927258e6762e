"""Reading text and JSON in any common encoding, and writing a file whole or not at all."""

import codecs
import contextlib
import gc
import json
import os
import re
import stat
import uuid
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.disk.campaign_guard import why_protected
from wotg_desktop.storage.disk.flushing import flush_file, flush_folder
from wotg_desktop.storage.disk.system_faults import cause, retried

NESTING = 32

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 4096
_CONTAINERS = frozenset((dict, list))


def decode_text(data: bytes, what: str = "That file") -> str:
    """The text in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(marked or _wide_encoding(data[:_SAMPLE]) or "utf-8")
    except UnicodeDecodeError:
        if marked:
            raise Refusal(f"{what} is damaged: its text breaks off in the middle of a character.") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text or len(_CONTROLS.findall(text[:_SAMPLE])) > 8:
        raise Refusal(f"{what} is not a text file, or is damaged: it holds bytes that text never has.")
    # Old DOS editors end a file with Ctrl+Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(sample: bytes) -> str | None:
    """Without a mark, UTF-16 and UTF-32 show by where their zero bytes fall."""
    if sample.count(0) * 10 <= len(sample):
        return None
    if len(sample) % 4 == 0:
        for top, encoding in ((3, "utf-32-le"), (0, "utf-32-be")):
            planes = sample[2::4] if top else sample[1::4]
            if not any(sample[top::4]) and max(planes) <= 0x10:
                return encoding
    return "utf-16-le" if sample[1::2].count(0) >= sample[::2].count(0) else "utf-16-be"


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
    level = [data]
    for _ in range(NESTING):
        level = gc.get_referents(*level)  # Whatever they hold, ten times quicker than a loop finds it.
    return any(type(each) in _CONTAINERS for each in level)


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
