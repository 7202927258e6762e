"""Turning a character's or campaign's name into a safe file name."""

import re
import unicodedata

STEM_BYTES = 120

_FORBIDDEN = frozenset('<>:"/\\|?*')
_DEVICE = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])(?= *(?:\.|$))", re.IGNORECASE)


def safe_file_name(name: str, suffix: str) -> str:
    """A name that is one ordinary, visible file on Windows, macOS and Linux. `suffix` is like ".json"."""
    letters = unicodedata.normalize("NFC", name[: 10 * STEM_BYTES])
    kept = "".join(" " if c in _FORBIDDEN or unicodedata.category(c)[0] == "C" else c for c in letters)
    stem = " ".join(kept.split()).lstrip(". -~")
    stem = stem.encode()[:STEM_BYTES].decode(errors="ignore").rstrip(". ") or "Untitled"
    if device := _DEVICE.match(stem):  # Windows keeps these names for devices, whatever follows the dot.
        stem = f"{device[0]}_{stem[device.end() :]}"
    return f"{stem}.{suffix.lstrip('.')}" if suffix else stem
