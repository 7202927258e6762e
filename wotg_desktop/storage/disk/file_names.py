"""Turning a character's or campaign's name into a safe file name."""

import os
import re
import unicodedata
from pathlib import Path

STEM_BYTES = 120

_FORBIDDEN = frozenset('<>:"/\\|?*')
_DEVICE = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])(?= *(?:\.|$))", re.IGNORECASE)
_BYTES = "bytes:"
_IN_BYTES = re.compile(rf"{_BYTES}(?:[0-9a-f]{{2}})+")


def shown_path(path: Path | str) -> str:
    """A name that is not UTF-8 has bytes that are no letters."""
    return os.fsencode(path).decode(errors="replace")


def path_text(path: Path) -> str:
    """As a JSON file can hold it. One that is not UTF-8 is kept as the hexadecimal of its bytes."""
    return str(path) if shown_path(path) == str(path) else _BYTES + os.fsencode(path).hex()


def path_from(text: str) -> Path:
    return Path(os.fsdecode(bytes.fromhex(text[len(_BYTES) :])) if _IN_BYTES.fullmatch(text) else text)


def safe_file_name(name: str, suffix: str) -> str:
    """A name that is one ordinary, visible file on Windows, macOS and Linux. `suffix` is like ".json"."""
    letters = unicodedata.normalize("NFC", name[: 10 * STEM_BYTES])
    kept = "".join(" " if c in _FORBIDDEN or unicodedata.category(c)[0] == "C" else c for c in letters)
    stem = " ".join(kept.split()).lstrip(". -~")
    stem = stem.encode()[:STEM_BYTES].decode(errors="ignore").rstrip(". ") or "Untitled"
    if device := _DEVICE.match(stem):  # Windows keeps these names for devices, whatever follows the dot.
        stem = f"{device[0]}_{stem[device.end() :]}"
    return f"{stem}.{suffix.lstrip('.')}" if suffix else stem
