"""The lines of a typed sheet, each in three forms: as typed, without markup, and folded for matching.

Text between « and » is exact: it is never read for words or markup. It stands in a line as one private
character, which folds to a letter that is in no word of the game.
"""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import lru_cache

from wotg_desktop.rules import limits
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import plain
from wotg_desktop.text.import_result import LineKey
from wotg_desktop.text.sheets.layout.markup import (
    LineFormat,
    bold_in,
    broken_up,
    rows_joined,
    shape_of,
    unmarked,
)
from wotg_desktop.text.sheets.layout.wikidot import as_mediawiki, is_wikidot

EXACT_TEXTS = 60_000
EXACT = "ʬ"
EDGES = " ,;:|=-"

_FIRST = 0x100000
_STAND_IN = re.compile("[\U00100000-\U0010ffff]")
_QUOTED = re.compile(f"«[^«»]*»|{_STAND_IN.pattern}")
_ESCAPE = re.compile(r"\\(\\|n|u(?!d[89a-f])[0-9a-f]{4})")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # Chat programs colour code blocks with these.
_STRUCK_OUT = re.compile(
    r"(?i)[\[<](s|del|strike)[\]>].{0,500}?[\[<]/\1[\]>] ?|(?<!~)~~(?![~ ])[^~]{1,500}(?<! )~~(?!~) ?"
)
_EDIT_WORD = re.compile(r"(?<=[\w)]) ?Edit$")
_ANGLED = re.compile(r"<(\w[^<>]{0,60})>")
_DASH = re.compile(" [~→⇒➔➜] ")
_BAR = re.compile(r" · |(?<=[0-9)]) • (?=[\w+-])")
_ALIKE = {"【": "[", "】": "]", "{": "[", "}": "]", "。": ".", "⁄": "/", "∕": "/"}


def quoted(text: str) -> str:
    """The text in a form that reads back exactly."""

    def escaped(letter: str) -> str:
        if letter in "\\\n":
            return "\\n" if letter == "\n" else "\\\\"
        unsafe = letter in "«»\u2028\u2029" or unicodedata.category(letter) == "Cc"
        return f"\\u{ord(letter):04x}" if unsafe else letter

    return f"«{''.join(map(escaped, text))}»"


def _unquoted(text: str) -> str:
    return _ESCAPE.sub(
        lambda code: {"\\": "\\", "n": "\n"}.get(code[1]) or chr(int(code[1][1:], 16)), text[1:-1]
    )


@lru_cache(maxsize=4096)
def _folded(letter: str) -> str:
    if ord(letter) >= _FIRST:
        return EXACT
    alike = _ALIKE.get(letter) or plain(letter).lower()
    return alike if len(alike) == 1 else letter


def folded(text: str) -> str:
    """Lower case, with plain digits and dashes. It keeps the text's length, so places carry over."""
    plainly = text.isascii() and "{" not in text
    words = text.lower() if plainly else "".join(map(_folded, text))
    words = _ANGLED.sub(r"[\1]", words) if "<" in words else words
    return _BAR.sub(" | ", _DASH.sub(" - ", words))


@dataclass(eq=False)
class Line:
    number: int
    typed: str
    text: str
    exact: list[str]  # Shared by the whole sheet.
    shape: LineFormat = field(default_factory=LineFormat)
    after_gap: bool = False
    repeat: int = 0  # How many lines above are typed the same.
    shift: int = 0  # How much of its start was cut off.
    words: str = field(init=False)

    def __post_init__(self) -> None:
        self.words = folded(self.text)

    @property
    def key(self) -> LineKey:
        return LineKey(self.typed.strip(), self.repeat)

    @property
    def bold(self) -> str:
        return bold_in(self.typed)

    def reworded(self, text: str) -> "Line":
        return replace(self, text=text)

    def after(self, start: int) -> "Line":
        return replace(self, text=self.text[start:], shift=start) if start else self

    def piece(self, text: str) -> "Line":
        """Part of it, as a line of its own."""
        return replace(self, typed=self.restored(text), text=text)

    def first_words(self) -> tuple[str, int]:
        """A name from its start, and where that ends."""
        stop = re.compile(r" ?[(\[:,;|]|\. | - | [+-]?[0-9]|\.?$").search(self.words, 1)
        end = min(stop.start() if stop else len(self.words), limits.NAME_LENGTH)
        return (self.part(0, end) or self.restored(self.text) or "?")[: limits.NAME_LENGTH], end

    def part(self, start: int = 0, end: int | None = None, edges: str = EDGES) -> str:
        """A stretch of the line in its own characters, without the punctuation around it."""
        words = self.words[start:end]
        first = len(words) - len(words.lstrip(edges))
        first -= bool(re.match(" -[0-9]", words[max(first - 2, 0) :]) and first > 1)  # A minus sign stays.
        text = self.text[start + first : start + len(words.rstrip(edges))]
        whole = self.restored(text)
        return _unquoted(whole) if _STAND_IN.fullmatch(text) and whole.startswith("«") else whole

    def restored(self, text: str) -> str:
        return _restored(text, self.exact)


def _restored(text: str, exact: list[str]) -> str:
    def original(stand_in: re.Match[str]) -> str:
        index = ord(stand_in[0]) - _FIRST
        return exact[index] if index < len(exact) else stand_in[0]

    return _STAND_IN.sub(original, text)


def lines_of(sheet: str) -> list[Line]:
    """The lines that are not blank."""
    exact: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if len(exact) == EXACT_TEXTS:
            raise Refusal(f"A sheet can have {EXACT_TEXTS:,} pieces of text between « and » at most.")
        exact.append(found[0])
        return chr(_FIRST + len(exact) - 1)

    typed = re.split(r"\r\n|[\r\n\u2028\u2029\x85\f]", _TERMINAL_COLOUR.sub("", sheet))
    if all(line.startswith(">") for line in typed if line.strip()):  # The whole sheet is a quotation.
        typed = [line[1:].removeprefix(" ") for line in typed]
    pieces: list[str] = []
    for line in typed:
        line = _QUOTED.sub(set_aside, line)
        line = line if line.startswith(">") else _STRUCK_OUT.sub("", line)
        pieces += [line] if line.startswith(">") else broken_up(line)
    if sum(bool(_EDIT_WORD.search(row)) for row in pieces) > 2:  # Some wikis end each heading with it.
        pieces = [_EDIT_WORD.sub("[edit]", row) for row in pieces]
    wikidot = is_wikidot(pieces)
    wiki = wikidot or any(re.match(r"=+[^=]+=+\s*$", row) or re.search("['‘’]{3}", row) for row in pieces)
    rows: list[tuple[str, int]] = []
    blanks = 0
    for row in rows_joined(pieces):
        if row.strip():
            rows.append((row, blanks))
        blanks = 0 if row.strip() else blanks + 1
    usual = min((blanks for _, blanks in rows[1:]), default=0)  # Some pastes are double-spaced throughout.
    lines: list[Line] = []
    for row, blanks in rows:
        marked = as_mediawiki(row) if wikidot else row
        shape = shape_of(marked, wiki=wiki)
        if lines and not blanks and _underlines(row, lines[-1]):
            lines[-1].shape = lines[-1].shape._replace(stress=row.strip()[0])
            continue
        lines.append(Line(len(lines), _restored(row, exact), unmarked(marked), exact, shape, blanks > usual))
    return lines


def _underlines(row: str, above: Line) -> bool:
    """A longer rule parts two sections instead."""
    return bool(re.fullmatch(r"([-=~─═])\1{2,}", row.strip())) and abs(len(row.strip()) - len(above.text)) < 3


def merged(lines: list[Line], text: str) -> Line:
    """Several lines, reworded as one."""
    return replace(lines[0], typed="\n".join(line.typed for line in lines), text=text)
