"""Taking BBCode, HTML, Markdown and wiki markup off a line. Table cells come out between pipes."""

import html
import re
from typing import NamedTuple

_TAGS = (
    "b|i|u|s|em|strong|color|colour|size|font|url|img|quote|spoiler|sblock|code|pre|center|centre|left|right|"
    "indent|list|ul|ol|li|table|tbody|thead|tr|hr|h[1-6]|heading|p|div|span|a|sub|sup|small|big|nowiki|"
    "details|summary|br|dl|dt|dd|blockquote|references|hide"
)
_TAG = re.compile(
    rf"\[/?(?:{_TAGS})(?:=[^\[\]]{{0,300}}| \w+=[^\[\]]{{0,300}})?\]|</?(?:{_TAGS})\b[^<>]{{0,300}}>", re.I
)
_CELL = re.compile(r"[\[<]t[dh]\b[^\[\]<>]{0,100}[\]>]|\|\||(?<= )!!(?= )", re.I)
_CELL_END = re.compile(r"[\[<]/t[dh][\]>]", re.I)
_LINK = re.compile(
    r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]|\[([^\[\]]{0,200})\]\((?:https?:|[#/])[^()\s]{0,500}\)"
)
_EMPHASIS = re.compile(
    r"\*{2,}|(?<!\w)[*_]+(?=\w)|(?<=[^\s*_])[*_]{1,5}(?!\w)|'{2,}|`+"
    r"|(?<!\S)[*_](?=[^\s*_][^*_]{0,300}(?<!\s)[*_](?!\w))"
)
# A forum's folded box, whose title often names a style or a section.
_BOX = re.compile(r'\[(?:spoiler|sblock|hide)="?([^\[\]"]{1,120})"?\]', re.I)
_CELL_FORMAT = re.compile(
    r"(?<=[|!]) {0,2}(?:(?:(?:row|col)span|style|v?align|width|class|scope|bgcolor)"
    r'=(?:"[^"]{0,200}"|[\w#%]{1,20}) ?){1,5}\|(?!\|)'
)
_FOOTNOTE = re.compile(r"<ref>([^<>]{1,300})</ref>")
_PICTURES = "\u2600-\u2604\u2607-\u27bf\u2b50\U0001f300-\U0001faff\ufe0f\u200d"
_LIST_NUMBER = re.compile("^([0-9]{1,2})(?:\ufe0f?\u20e3|[.)]\\|) ?")  # As a key cap, or before a tab.
_ORNAMENT = f"[-~*=_.:+<>/|─━═◆◇★☆{_PICTURES}]"
# Both ends have the same signs, as in "-=[ Gear ]=-", or it starts with a picture.
_FRAMED = re.compile(rf"({_ORNAMENT}{{1,40}}) ?([\w\[].{{0,80}}?) ?({_ORNAMENT}{{1,40}})(?= [(\[]|$)")
_PICTURE = re.compile(rf"(?:[{_PICTURES}]{{1,12}}|:[a-z]{{1,20}}_[a-z_]{{1,30}}:) ?")
_ESCAPING = re.compile(r"\\(?=[-+*_#.|()\[\]]|$)")
_BULLET = re.compile(r"^(?:\[\*\]|[-+–—](?= )|o(?=\|)|[a-hA-H][.)](?=[ |]+[A-Z*'])|[#*=>•·▪◦‣●■►○;:~]| )+")
_FRAME = re.compile(r"\{\||\|\}|\|-|\{\{[\w ]{0,60}$|\}\}$")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad")) | dict.fromkeys(
    map(ord, "│┃║｜"), "|"
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_EDIT_LINK = re.compile(r" ?\[ ?edit(?: source| \| edit source)? ?\]$|^\[edit\] ?", re.I)
_HEADING = re.compile(r"(=+).*=$|(#{1,6})(?= |[^\W\d])|[\[<]h([1-6])\b", re.I)
_MARK = re.compile(
    r"(?:\[list[^\]]*\]|<[uo]l>)*(\[\*\]|<li>|[-+–o](?=[ \t])|[*#:]+(?= )|[•·▪◦‣●■►○]|[*#:](?![*#])"
    r"|\*{2,4}(?!.*\*)|[a-hA-H][.)](?=\s+[A-Z*']))"
)
_BOLD = re.compile(
    r"^`(.+?)`|\*\*(.+?)\*\*|'''(.+?)'''|[\[<](?:b|strong)[\]>](.+?)[\[<]/(?:b|strong)[\]>]", re.I
)
_STRESS = {
    "large": re.compile(r"(?:[\[<]\w+[^\]>]*[\]>])*[\[<](?:size|center|centre|big)\b", re.I),
    "bold": re.compile(r"(?:[\[<]\w+[^\]>]*[\]>])*(?:\*\*|'''|[\[<](?:b|strong)[\]>])", re.I),
    "underlined": re.compile(r"[\[<]u[\]>]|__", re.I),
}

_BREAK = re.compile(
    r"(?<=[\[<]/tr[\]>])|<br ?/?>|(?<=</(?:li|dt|dd|h[1-6])>)|(?<=</p>)|(?=\[\*\])"
    r"|(?=\[(?:spoiler|sblock|hide)=)",
    re.I,
)


def broken_up(line: str) -> list[str]:
    """The lines that its markup would show it as."""
    pieces = []
    for piece in _BREAK.split(line):
        box = _BOX.match(piece)
        pieces += [box[0], piece[box.end() :]] if box else [piece]
    return [each for each in pieces if each.strip()] or [""]


def unmarked(line: str) -> str:
    """The line's own words. A gap of two spaces or more stays as two, since it often parts columns."""
    return _unframed(_without_tags(line))[0]


def _straightened(line: str) -> str:
    """A word processor curls the apostrophes of a wiki's bold."""
    return re.sub("[‘’]{3,5}", lambda run: "'" * len(run[0]), line)


def _without_tags(line: str) -> str:
    line = re.sub(r"[^\S\t]", " ", _straightened(line)).strip().translate(_INVISIBLE).replace("\t", "| ")
    if _FRAME.match(line):
        return ""
    line = line.removeprefix("|+ ")  # A table's caption.
    line = _FOOTNOTE.sub(r" (\1)", _CELL_FORMAT.sub("", _LIST_NUMBER.sub(r"\1. ", line)))
    line = _LINK.sub(lambda link: link[1] or link[2] or "", _EDIT_LINK.sub("", _BOX.sub(r"\1", line)))
    line = _CELL.sub("|", _CELL_END.sub("", _TAG.sub("", line)))
    return _ESCAPING.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), line))


def _unframed(line: str) -> tuple[str, str]:
    """Without its bullet, emphasis and ornaments; and the ornament, if it has one."""
    ornament = ""
    if (frame := _FRAMED.match(line)) and set(frame[1].replace("<", ">")) == set(frame[3].replace("<", ">")):
        signs = "".join(sorted(set(frame[1]) - set("*_|=")))
        line, ornament = (frame[2] + line[frame.end() :], signs) if signs else (line, "")
    if picture := _PICTURE.search(line, 0, 40):
        before = _BULLET.sub("", line[: picture.start()]).strip("_'")
        line, ornament = (line, ornament) if before else (line.replace(picture[0].strip(), ""), "picture")
    line = _EMPHASIS.sub("", _BULLET.sub("", line))
    if boxed := re.fullmatch(r"\[ ([^\[\]0-9]{1,60}) \]", line):
        line, ornament = boxed[1], "["
    return re.sub(r"\s\s+", "  ", re.sub(r"\s", " ", line)).lstrip(" |!").rstrip(" |=#~"), ornament


class LineFormat(NamedTuple):
    """How a line is set. Lines that are set alike are usually the same kind of thing."""

    depth: int = 0  # Of a heading, from 1.
    bullet: str = ""
    indent: int = 0
    stress: str = ""
    capitals: bool = False

    @property
    def nesting(self) -> int:
        return self.indent + 2 * min(len(self.bullet), 1 if self.bullet.strip("*#:") else 9)

    @property
    def stands_out(self) -> bool:
        return bool(self.depth or self.stress or self.capitals)

    def is_under(self, other: "LineFormat") -> bool:
        if self.depth:
            return 0 < other.depth < self.depth
        return self.nesting > other.nesting or (other.stands_out and self != other)


def shape_of(line: str, *, wiki: bool) -> LineFormat:
    """On a wiki `#` numbers a list, and elsewhere it makes a heading."""
    start = _straightened(line.strip()[:300])
    indent = len(line[: len(line) - len(line.lstrip())].expandtabs(4))
    heading = None if wiki and start.startswith("#") else _HEADING.match(start)
    depth = int(heading[3] or len(heading[1] or heading[2])) if heading else 0
    mark = None if depth or re.fullmatch(r"\*[^* ][^*]*\*", start) else _MARK.match(start)
    bullet = re.sub("[A-H]", "A", re.sub("[a-h]", "a", mark[1])) if mark else ""
    rest = start[mark.end() :].lstrip() if mark else start
    stress = next((name for name, pattern in _STRESS.items() if pattern.match(rest)), "")
    stress = "large" if _EDIT_LINK.search(start) or _BOX.match(start) else stress
    text, ornament = _unframed(_without_tags(start))
    if ornament and len(text) < 60:
        bullet, stress = "", "picture" if _PICTURE.match(ornament) else ornament
    words = re.split(r"[(\[:]", text)[0]
    return LineFormat(depth, bullet, indent, stress, words.isupper() and len(words) > 3)


def bold_in(line: str) -> str:
    """The first words that are in bold."""
    found = _BOLD.search(_straightened(line[:300]))
    return unmarked(found[found.lastindex or 0]) if found else ""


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
