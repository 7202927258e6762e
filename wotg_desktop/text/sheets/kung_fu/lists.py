"""Several styles or techniques on one line, parted by commas."""

import re

from wotg_desktop.text.sheets.findings import is_name, is_titled
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import SEE_PAGE, details_of
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.layout.lines import Line

_ITEM = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?!(?<=\D )/ \D)[^,;])+")


def heads_in(line: Line, start: int = 0) -> list[Head]:
    """The names in a list, each with its details; or none, if anything else is on the line."""
    heads = []
    for item in _ITEM.finditer(line.words, start) if len(line.words) < 1_000 else ():
        piece = line.reworded(line.text[slice(*item.span())].strip(" ./"))
        if SEE_PAGE.fullmatch(piece.words):
            continue
        head = head_of(piece)
        if not head or not is_name(head.words) or not details_of(piece).text:
            return []
        names_techniques = head.details.number and re.fullmatch(r"\([^()]*,[^()]*\)", head.details.text)
        has_its_text = head.details.cost is not None and re.fullmatch(r"\([^()]*\)", head.details.text)
        if head.details.text and not names_techniques and not has_its_text:
            return []
        if cues.RULE_LABEL.match(piece.words) and " " not in head.words:
            return []  # In "Rage - 4 Jade, Channel 2 Silver", the Channel is no technique.
        wordy = head.details.is_empty or line.words.endswith(".") or cues.talks_rules(head.words)
        if wordy and not is_titled(head.name) and not line.text.islower():
            return []
        heads.append(head)
    return heads
