"""Cutting a text into sentences of standard words, past its bullets, markup, tallies and slips."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.words import plain
from wotg_desktop.text.techniques.wording.patterns import Token, line_of, place
from wotg_desktop.text.techniques.wording.vocabulary import corrected, longest_phrases, meanings

_MARKUP = (
    r"(?i)</?(?:b|i|u|em|strong|span|font)\b[^<>\n]{0,80}>|\[/?(?:b|i|u|color|size)\b[^\]\n]{0,20}\]|&nbsp;"
    r"|\*{2,}|'{2,}|[_`\"]|\[\[|\]\]"
    # A page reference, whose "Companion" is a book and not an ally.
    r"|(?:[(\[]|\b)(?:see )?(?:(?:core|companion|wotg),? )?(?:pp?|pg|page)\.? ?[0-9]{1,3}(?:-[0-9]{1,3})?\b"
    r"(?:,? (?:core|companion|wotg)\b)?[)\]]?"
    # A point-buy tally ends its item.
    r"|[(\[][-+]?[0-9]{1,2}(?: ?(?:pts?|points?))?[)\]](?=[ .]{0,3}(?:$|[\n*•;,<]|- ))"
)
_BREAK = (
    r"[.!?](?![0-9])(?<!\bvs\.)(?<!\b[Cc]han\.)(?<!\b[Oo]pp\.)(?<!\be\.)(?<!\be\.g\.)"
    # These shortened words end a sentence only before a capital or a bullet.
    r"(?:(?<!\bmax\.)(?<!\bpts\.)(?<!\bmod\.)(?<!\binit\.)|(?= +[A-Z*]))"
    r"|[;\n\r\u2028。•·▪●◦‣|]|(?<!\S)[*>#]+(?!\S)"
    r"|(?<!\S)-+(?= (?![0-9]+ ?(?:$|[,.;\n])))"
    r"|</?(?:br|li|p|ul|ol|div) ?/?>|\[\*\]|(?<!\S)\*(?=[A-Z+][^*\n]{0,200}(?:$|\n| \*))"
)
# After a label that opens its sentence, a dash is a colon and not a bullet.
_LABELLED = (
    r"(?im)((?:^|[.,;*•(-]) {0,5}(?:channel|upkeep|maintain|costs?|duration|lasts|targets?) {1,4})[-—=](?= )"
)
_NUMBERING = r"[ \t]*(?:\(?[0-9a-z]\)|[0-9]{1,2}\.)(?= )"
# A line that ends in one of these goes on in the next.
_HANGING = (
    r"(?i)(?:,|\b(?:to|the|of|and|or|your|his|her|an?|by|for|on|with|from|is|are|chi|adds?|gains?|takes?"
    r"|suffers?|gets?|against|if|when|not|cannot))(?<![0-9] chi) ?$"
)
_WORD = (
    r"(?P<odd>(?!(?<=\bby )[0-9]+\+)[-+]?[0-9]+(?:[.,][0-9]+| ?%|-[0-9]+|d(?!10\b)[0-9]+|st\b|nd\b|rd\b"
    r"|th\b|\+(?![ ]?[0-9])))"
    r"|(?P<number>(?:\+ ?|-)?[0-9]+)(?:(?P<dice>d(?:10)?\b)|\+(?! ?[0-9]))?|[^\W\d_]+(?:'t\b"
    r"|(?<=\bd)10s?\b)?|'(?:s|re)\b"
    r"|(?<=s)'|[,:()\[\]/&+=@—]|(?<![\w-])-(?![0-9>-])"
)
_DESCRIBES = r"(?i)(?:the )?(?:\w{1,20}ed|prone) (?:foe|enem|opponent|target)"
_LONGEST_WORD = 30  # No word that matters is longer, and the patterns of effects are slow on those that are.
_MARKS = {"(": "[", ")": "]", "'": "'s", "=": "EQUAL", "+": "PLUS", "@": "at", "2nd": "second"}


class Sentence(NamedTuple):
    start: int
    end: int
    after_gap: bool  # A blank line stands before it.
    bulleted: bool


def evened(text: str) -> str:
    """The text in plain characters, without markup, and with everything still in its place."""
    forms = {each: plain(each) for each in set(text) if not each.isascii() and each != "—"}
    even = text.translate({ord(each): form if len(form) == 1 else " " for each, form in forms.items()})
    even = re.sub(_MARKUP, lambda found: " " * len(found[0]), even.replace("\r\n", " \n"))
    return re.sub(_LABELLED, r"\1:", even)


def sentences(even: str) -> Iterator[Sentence]:
    start, gap, newlines = 0, False, 0
    for found in re.finditer(f"{_BREAK}|$", even):
        if found[0] == "\n" and _wraps(even, start, found.start()):
            continue
        end = found.start()
        if numbering := re.compile(_NUMBERING).match(even, start, end + 2):
            start = min(numbering.end(), end)
        words = even[start:end]
        if any(map(str.isalnum, words)):
            bullet = re.match(r"\s*(?:-+(?![0-9])|\*)?\s*", words)
            first = start + (bullet.end() if bullet else 0)
            bulleted = even[max(first - 4, 0) : first].rstrip().endswith(tuple("-*•·▪●◦‣"))
            yield Sentence(first, start + len(words.rstrip()), gap, bulleted)
            newlines = 0
        newlines += found[0] == "\n"
        start, gap = found.end(), newlines > 1


def _wraps(even: str, start: int, end: int) -> bool:
    following = even[end + 1 : end + 3]
    if not re.match(r"[\w+(]|-[0-9]", following) or re.match(r"[0-9][.)]", following):
        return False
    return bool(re.search(_HANGING, even[max(start, end - 12) : end])) or (
        end - start > 45 and following[0].islower()
    )


def tokens_of(sentence: str) -> list[Token]:
    written = []
    for found in re.finditer(_WORD, sentence, re.IGNORECASE):
        word = found[0][:_LONGEST_WORD].lower()
        if number := found["number"]:
            word = f"#{number.replace(' ', '')}" if len(number.lstrip("+- ")) < 5 else "ODD"
        elif found["odd"] and word not in _MARKS:
            word = "ODD"
        written.append(Token(_MARKS.get(word) or corrected(word), *found.span()))
        if found["dice"]:
            written.append(Token("DICE", *found.span()))
    tokens = _standard(_with_effects(written))
    # In "Stunned foes" the effect only describes them.
    return [
        each._replace(word="afflicted")
        if each.word[0] == "%" and re.match(_DESCRIBES, sentence[each.start :])
        else each
        for each in tokens
    ]


@cache
def _effects() -> re.Pattern[str]:
    words: dict[str, list[str]] = {}
    for kind in KINDS.values():
        words.setdefault(kind.offered_as, []).extend(kind.words)
    groups = "|".join(f"(?P<{family}>{'|'.join(each)})" for family, each in words.items() if each)
    return re.compile(rf" (?:{groups})\S*")


def _with_effects(tokens: list[Token]) -> list[Token]:
    # No effect's words reach across a list, as they would in "Knockback and Downing".
    line = re.sub(r" (?:and|or)(?!\S)", " ,", line_of(tokens))
    for found in reversed([*_effects().finditer(line)]):
        first, last = place(line, found.start()), place(line, found.end())
        start, end = tokens[first].start, tokens[last - 1].end
        # "Knocks the foe down" says who falls.
        inside = [token._replace(start=start, end=end) for token in tokens[first + 1 : last - 1]]
        if inside and not any(token.word in meanings() for token in inside):
            inside = [Token("foe", start, end)]  # Players call a foe anything.
        tokens[first:last] = [Token(f"%{found.lastgroup}", start, end), *inside]
    return tokens


def _standard(written: list[Token]) -> list[Token]:
    """A word that is passed over joins a neighbour, so that it stays in its clause's text."""
    known, longest = meanings(), longest_phrases()
    tokens: list[Token] = []
    index, passed = 0, None
    while index < len(written):
        word, start, _ = written[index]
        size = 1
        for length in range(min(longest.get(word, 1), len(written) - index), 1, -1):
            if (phrase := " ".join(token.word for token in written[index : index + length])) in known:
                word, size = phrase, length
                break
        index += size
        end = written[index - 1].end
        if meaning := known.get(word, word):
            tokens.append(Token(meaning, start if passed is None else passed, end))
            passed = None
        elif tokens and (index == len(written) or written[index].word in (",", "]", "[", ":", "and", "but")):
            tokens[-1], passed = tokens[-1]._replace(end=end), None
        elif passed is None:
            passed = start
    return tokens
