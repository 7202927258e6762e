"""Matching a row of terms by their kinds, as a regular expression matches letters."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from wotg_desktop.text.techniques.lexicon import Term

_LETTERS: dict[str, str] = {}
_SHORT_FOR = {"amount": "(?:signed|number|source|colour)", "parting": "(?:comma|and|or)"}


def _letter(kind: str) -> str:
    return _LETTERS.setdefault(kind, chr(0x100 + len(_LETTERS)))


@cache
def _compiled(shape: str) -> re.Pattern[str]:
    spelt = re.sub("[a-z]+", lambda word: _SHORT_FOR.get(word[0], word[0]), shape)
    return re.compile(re.sub("[a-z]+", lambda word: _letter(word[0]), spelt).replace(" ", ""))


class Found(list[Term]):
    """The terms of one match."""

    def every(self, *kinds: str) -> list[Term]:
        return [each for each in self if each.kind in kinds]

    def first(self, *kinds: str) -> Term | None:
        return next(iter(self.every(*kinds)), None)

    def value(self, *kinds: str) -> str:
        return term.value if (term := self.first(*kinds)) else ""

    @property
    def gap(self) -> int:
        """The most unknown words between two of them."""
        return max((each.gap for each in self[1:]), default=0)


def matches(shape: str, terms: Sequence[Term]) -> Iterator[Found]:
    """`shape` is a regular expression over the names of kinds, such as `up? amount area`."""
    for each in _compiled(shape).finditer("".join(_letter(term.kind) for term in terms)):
        if each[0]:
            yield Found(terms[each.start() : each.end()])


def fits(shape: str, terms: Sequence[Term]) -> bool:
    return _compiled(shape).fullmatch("".join(_letter(term.kind) for term in terms)) is not None


def without(terms: Sequence[Term], taken: Sequence[Term], mark: str = "") -> list[Term]:
    """With `mark`, a term of that kind takes their place, so that nothing matches across it."""
    stays = {taken[0]: [taken[0]._replace(kind=mark, end=taken[-1].end)]} if mark else {}
    gone = set(taken)
    return [kept for each in terms for kept in (stays.get(each, []) if each in gone else [each])]
