"""Taking BBCode, HTML, Markdown and wiki markup off a line. Table cells come out between pipes."""

import html
import re

_TAGS = (
    "b|i|u|s|em|strong|color|colour|size|font|url|img|quote|spoiler|sblock|code|pre|center|centre|left|right|"
    "indent|list|ul|ol|li|table|tbody|thead|tr|hr|h[1-6]|heading|p|div|span|a|sub|sup|small|big|nowiki|"
    "details|summary|br"
)
_TAG = re.compile(
    rf"\[/?(?:{_TAGS})(?:=[^\[\]]{{0,300}}| \w+=[^\[\]]{{0,300}})?\]|</?(?:{_TAGS})\b[^<>]{{0,300}}>", re.I
)
_CELL = re.compile(r"[\[<]t[dh]\b[^\[\]<>]{0,100}[\]>]|\|\||(?<= )!!(?= )", re.I)
_CELL_END = re.compile(r"[\[<]/t[dh][\]>]", re.I)
_LINK = re.compile(
    r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]|\[([^\[\]]{0,200})\]\((?:https?:|[#/])[^()\s]{0,500}\)"
)
_EMPHASIS = re.compile(r"\*{2,}|(?<!\w)[*_]+(?=\w)|(?<=[^\s*_])[*_]{1,3}(?!\w)|'{2,}|`+")
_ESCAPING = re.compile(r"\\(?=[-+*_#.|()\[\]]|$)")
_BULLET = re.compile(r"^(?:\[\*\]|[-+](?= )|[#*=>•·▪◦‣●■►;:~]| )+")
_FRAME = re.compile(r"\{\||\|\}|\|-|\{\{[\w ]{0,60}$|\}\}$")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad")) | dict.fromkeys(
    map(ord, "\t│┃║｜"), "|"
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_STRESSED = re.compile(r"\s{0,8}(?:#|=|\*\*|'''|[\[<](?:b|h[1-6]|size|strong|center)\b)", re.I)

BREAK = re.compile(r"(?<=[\[<]/tr[\]>])|<br ?/?>|(?<=</li>)|(?<=</p>)|(?=\[\*\])", re.I)


def unmarked(line: str) -> str:
    """The line's own words. A gap of two spaces or more stays as two, since it often parts columns."""
    line = re.sub(r"[^\S\t]", " ", line).strip().translate(_INVISIBLE)
    if _FRAME.match(line):
        return ""
    line = _LINK.sub(lambda link: link[1] or link[2] or "", line)
    line = _CELL.sub("|", _CELL_END.sub("", _TAG.sub("", line)))
    line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line)
    line = _EMPHASIS.sub("", _BULLET.sub("", _ESCAPING.sub("", line)))
    return re.sub(r"\s\s+", "  ", re.sub(r"\s", " ", line)).lstrip(" |!").rstrip(" |=#~")


def is_stressed(line: str) -> bool:
    """Whether it is set as a heading or in bold."""
    return bool(_STRESSED.match(line))


def rows_joined(lines: list[str]) -> list[str]:
    """Tables that give each cell its own line, with each row on one."""
    rows: list[list[str]] = []
    in_wiki_table = in_row = False
    for line in lines:
        start = line.lstrip()
        if start.startswith(("{|", "|}")):
            in_wiki_table = start.startswith("{|")
        wiki_cell = in_wiki_table and start.startswith(("|", "!")) and not _FRAME.match(start)
        cell = wiki_cell or bool(start.startswith(("[", "<")) and _CELL.match(start))
        if cell and in_row:
            rows[-1].append(f"| {start[1:]}" if wiki_cell else start)
        else:
            rows.append([line])
        in_row = cell
    return [" ".join(row) for row in rows]
