"""Several styles or techniques on one line, parted by commas."""

import re

from wotg_desktop.text.sheets.findings import is_name, is_titled
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.details import SEE_PAGE, details_of
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.layout.lines import Line

_ITEM = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?!(?<=\D )/ \D| [2-9][.)] )[^,;])+")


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
    return heads if len({each.numbered for each in heads}) == 1 else []


def style_with_its_list(line: Line) -> tuple[Head, list[Head]] | None:
    """`Ember (Crimson): 1. Spark, 2. Blaze`, `Lightfoot: Hop, Skip` or `Ember 2: Blaze (2 Crimson)`."""
    mark = re.search(r": | - (?=[^-]*$)", line.words)
    style = head_of(line.reworded(line.text[: mark.start()])) if mark else None
    if (
        not mark
        or not style
        or style.numbered
        or style.details.text
        or style.details.cost
        or not is_titled(style.name)
    ):
        return None
    rest, classed = line.reworded(line.text[mark.end() :]), style.details.has_colour and style.details.number
    if len(listed := heads_in(rest)) > 1 or (
        listed and ((listed[0].numbered and not listed[0].marked) or classed)
    ):
        return (style, listed) if cues.names_a_style(style) or listed[0].numbered else None
    one = head_of(rest)
    priced = one and one.details.cost is not None and not re.match("costs?|spend|pay|chi", one.words)
    if one and priced and mark[0] == ": " and style.details.number and is_titled(one.name):
        one.details.level, style.details.number = style.details.number, None
        return style, [one]
    return None
