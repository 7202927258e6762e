"""Putting right a misspelt attribute or skill that stands before its rating."""

import re
from difflib import get_close_matches

from wotg_desktop.rules.skills import Attribute, Skill
from wotg_desktop.text.sheets.findings import Scan
from wotg_desktop.text.sheets.scanners.scanning import scanned
from wotg_desktop.text.sheets.vocabulary import GAP

_LABELS = {each.label.lower(): each.label for each in (*Attribute, *Skill)}
_RATED_WORD = re.compile(rf"\b[a-z]{{4,14}}(?={GAP}[0-9]\b)")


def respelled(scan: Scan) -> Scan | None:
    """The line read again, if nothing but its spelling kept it from being understood."""
    text, remarks = scan.line.text, []
    for word in reversed(list(_RATED_WORD.finditer(scan.words))[: len(_LABELS)]):
        if meant := _meant(word[0]):
            text = text[: word.start()] + meant + text[word.end() :]
            remarks.append(f"“{scan.line.part(*word.span())}” is taken to be {meant}.")
    if not remarks or not (again := scanned(scan.line.reworded(text), weapons=False)).is_whole:
        return None
    again.remarks += reversed(remarks)
    return again


def _meant(word: str) -> str | None:
    """A short word with one letter changed is often another word, such as Light, so it is left alone."""
    alike = [each for each in _LABELS if each[0] == word[0]]
    swapped = [each for each in alike if sorted(each) == sorted(word)]
    close = swapped or get_close_matches(word, alike, 1, 0.85)
    return _LABELS[close[0]] if close else None
