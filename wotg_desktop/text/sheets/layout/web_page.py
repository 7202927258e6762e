"""A web page, or what a browser copies, as plain lines that keep their list numbers, depth and emphasis."""

import re
from html.parser import HTMLParser

_UNSEEN = {"head", "script", "style", "noscript", "nav", "footer", "select", "button", "s", "del", "strike"}
_AROUND_A_PAGE = re.compile(
    r"\b(?:navigation|toc|mw-editsection|mw-jump-link|catlinks|printfooter|siteSub)\b"
)
_EMPTY = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "area", "base", "source"}
_PARAGRAPHS = {"p", "table", "pre", "blockquote", "hr", "dl", *(f"h{depth}" for depth in range(1, 7))}
_LINES = {"br", "div", "tr", "li", "dt", "dd", "ul", "ol", "caption", "summary", "section"}
_HAS_LAYOUT = re.compile(r"<(?:[ou]l|table|h[1-6]|s|del|strike)\b", re.I)


def has_layout(page: str) -> bool:
    """Whether it says more than its plain text would."""
    return bool(_HAS_LAYOUT.search(page))


def is_web_page(text: str) -> bool:
    return bool(re.match(r"(?i)\s*<(?:!doctype|html|body|meta)\b", text))


def page_as_text(page: str) -> str:
    parser = _Page()
    parser.feed(page)
    parser.close()
    lines = (
        re.sub(r"\*\*( ?)\*\*", r"\1", line).rstrip(" \t") for line in "".join(parser.written).split("\n")
    )
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n") + "\n"


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.written: list[str] = []
        self._hidden: list[str] = []  # The open tags from the first unseen one inwards.
        self._lists: list[int | None] = []  # The next number of each open list. None has bullets.
        self._cells = 0  # In the open row.
        self._fresh = True  # The line has no words yet, though it may have its number.
        self._in_cell = self._exact = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        named = " ".join(given.get(each, "") for each in ("id", "class", "role"))
        unseen = tag in _UNSEEN or "line-through" in given.get("style", "")
        if self._hidden or unseen or (tag not in ("html", "body") and _AROUND_A_PAGE.search(named)):
            self._hidden += [] if tag in _EMPTY else [tag]
            return
        self._part(tag)
        if tag in ("ol", "ul"):
            first = given.get("start", "")
            self._lists.append(
                None if tag == "ul" else int(first) if re.fullmatch("[0-9]{1,4}", first) else 1
            )
        elif tag == "li" and not self._in_cell:
            number = self._lists[-1] if self._lists else None
            self.written.append(
                "  " * max(len(self._lists) - 1, 0) + ("* " if number is None else f"{number}. ")
            )
            self._lists[-1:] = [None if number is None else number + 1] if self._lists else []
        elif tag in ("td", "th"):
            self.written.append("\t" * bool(self._cells))
            self._cells, self._in_cell, self._fresh = self._cells + 1, True, True
        elif re.fullmatch("h[1-6]", tag) and not self._in_cell:
            self.written.append("#" * int(tag[1]) + " ")
        elif tag in ("b", "strong") and "font-weight:normal" not in given.get("style", ""):
            self.written.append("**")
        self._exact = self._exact or tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if tag in self._hidden:
            del self._hidden[len(self._hidden) - 1 - self._hidden[::-1].index(tag) :]
            return
        if self._hidden:
            return
        if tag in ("b", "strong"):
            self.written.append("**")
        elif tag in ("ol", "ul"):
            self._lists[-1:] = []
        self._exact = self._exact and tag != "pre"
        self._part(tag)

    def _part(self, tag: str) -> None:
        """End the line, if the tag does. A cell stays on its row's line."""
        if tag in ("tr", "table"):
            self._fresh, self._cells, self._in_cell = self._fresh and not self._cells, 0, False
        if self._in_cell and tag in _PARAGRAPHS | _LINES:
            self.written.append("" if self._fresh else " ")
        elif tag in _PARAGRAPHS and not self._lists:
            self.written.append("\n\n")
            self._fresh = True
        elif tag == "br" or (tag in _PARAGRAPHS | _LINES and not self._fresh):
            self.written.append("\n")
            self._fresh = True

    def handle_data(self, data: str) -> None:
        text = data if self._exact else re.sub(r"[ \t\r\n]+", " ", data)
        text = text.lstrip(" ") if self._fresh and not self._exact else text
        if text and not self._hidden:
            self.written.append(text)
            self._fresh = False
