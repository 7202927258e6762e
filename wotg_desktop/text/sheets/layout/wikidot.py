"""Rewriting Wikidot's markup as MediaWiki's, since its `+`, `#` and `//` mean other things elsewhere."""

import re

_SIGN = re.compile(
    r"\+{2,6} [^\W\d]|\+ (?i:kung.?fu|stats|attributes|skills)\s*$|\|\|~"
    r"|\[\[(?:f?[<>]?toc\]|(?:collapsible|image|div|size) )|(?:[*#] |[^>].*\*\*.* )?//[^/]+//"
)
_BLOCKS = (
    "f?[<>]?toc|collapsible|div|span|size|image|table|row|cell|tabview|tab|module|include|footnote|[<>=]"
)
_REWRITES = (
    (r"^(\+{1,6})\*? (.*)", lambda found: f"{'=' * len(found[1])} {found[2]} {'=' * len(found[1])}"),
    (r'\[\[(?:collapsible show="[+ ]*(?:[Ss]how )?|tab )([^"\[\]]{1,120})[^\[\]]{0,200}\]\]', r"'''\1'''"),
    (rf"\[\[/?(?:{_BLOCKS})(?: [^\[\]]{{0,300}})?\]\]", ""),
    (r"\[(\[\[[^\[\]]{1,200}\]\])\]", r"\1"),
    (r"##\w{1,20}\|([^#]{0,300})##", r"\1"),
    (r"(?<!:)//", "''"),
    (r"\|\|[~=<>]", "||"),
)


def is_wikidot(rows: list[str]) -> bool:
    return any(_SIGN.match(row[:300]) for row in rows)


def as_mediawiki(row: str) -> str:
    for pattern, replacement in _REWRITES:
        row = re.sub(pattern, replacement, row)
    return row
