"""Selecting the wrapped text of a page: which character is where, and what lies between two of them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect

from wotg_desktop.ui.canvas.layout import Paragraph
from wotg_desktop.ui.canvas.marks import Words
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.text_layout import character_at


class TextPosition(NamedTuple):
    paragraph: int
    character: int


def _source(paragraph: Paragraph) -> str:
    """Its text as it was wrapped."""
    return paragraph.text.expandtabs(4)


def _lines(paragraph: Paragraph) -> Iterator[tuple[int, Words]]:
    """Each line, with where it starts in the text."""
    text, start = _source(paragraph), 0
    for line in paragraph.lines:
        start = max(text.find(line.text, start), start)
        yield start, line
        start += len(line.text)


def _distance(line: Words, point: QPoint) -> int:
    x, y, width, height = line.box
    return max(x - point.x(), point.x() - x - width, 0) + max(y - point.y(), point.y() - y - height + 1, 0)


def on_text(paragraphs: Sequence[Paragraph], point: QPoint) -> bool:
    return any(not _distance(line, point) for each in paragraphs for line in each.lines)


def nearest(paragraphs: Sequence[Paragraph], point: QPoint) -> TextPosition:
    """The page must have some text."""
    lines = ((at, start, line) for at, each in enumerate(paragraphs) for start, line in _lines(each))
    at, start, line = min(lines, key=lambda each: _distance(each[2], point))
    x, y, _, height = line.box
    if point.y() >= y + height:
        return TextPosition(at, start + len(line.text))
    return TextPosition(at, start + character_at(line.text, look.font(line.role), point.x() - x))


class Selection(NamedTuple):
    anchor: TextPosition
    end: TextPosition

    @property
    def span(self) -> slice:
        """Of a page's paragraphs."""
        return slice(min(self).paragraph, max(self).paragraph + 1)

    def _parts(self, paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, int, int]]:
        first, last = sorted(self)
        for at, paragraph in enumerate(paragraphs[self.span], first.paragraph):
            start = first.character if at == first.paragraph else 0
            yield paragraph, start, last.character if at == last.paragraph else len(_source(paragraph))

    def text(self, paragraphs: Sequence[Paragraph]) -> str:
        """With the writer's own line breaks, and none from wrapping."""
        return "\n".join(
            _source(each)[start:end] for each, start, end in self._parts(paragraphs) if each.lines
        )

    def boxes(self, paragraphs: Sequence[Paragraph]) -> Iterator[tuple[QRect, Words]]:
        """The selected part of each line."""
        for paragraph, first, last in self._parts(paragraphs):
            for start, line in _lines(paragraph):
                if first < start + len(line.text) and last > start:
                    advance, (x, y, _, height) = look.metrics(line.role).horizontalAdvance, line.box
                    left, right = (advance(line.text[: max(each - start, 0)]) for each in (first, last))
                    yield QRect(x + left, y, right - left, height), line


def word_at(paragraphs: Sequence[Paragraph], position: TextPosition) -> Selection:
    at, character = position
    words = (each.span() for each in re.finditer(r"\w+", _source(paragraphs[at])))
    first, last = next((s for s in words if s[0] <= character <= s[1]), (character, character))
    return Selection(TextPosition(at, first), TextPosition(at, last))
