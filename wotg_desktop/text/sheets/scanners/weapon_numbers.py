"""Finding a Speed, Strike and Damage in a line, however they are shortened and ordered."""

import re
from typing import NamedTuple

from wotg_desktop.text.sheets.vocabulary import (
    END,
    SIGNED,
    START,
    WEAPON_NUMBERS,
    any_of,
    named,
    number,
)

# A lone S is Speed or Strike, whichever the other words leave.
_WORD = rf"{START}(?:{any_of(WEAPON_NUMBERS)}|s|d){END}"
_BETWEEN = r"(?:[ ,;/|.]{0,4}(?:and |& )?|[)\]] ?[(\[])"
_VALUE = rf"(?:{SIGNED}|[-–]{{1,2}}(?=[ ,/|)]|$))"
_WORD_FIRST = rf"{_WORD}(?: bonus| mod)?[ :=.|]{{0,3}}(?:{_VALUE}|\({SIGNED}\))"
_NUMBER_FIRST = rf"(?<![0-9+-]){SIGNED} ?(?:to )?{_WORD}(?:(?: and | & |/){_WORD}(?![ :]?[+-]?[0-9]))?\.?"
_LEGEND = rf"{_WORD} ?[/,] ?{_WORD} ?[/,] ?{_WORD}"
_COLUMN_HEADS = re.compile(
    rf"(?:weapons? +)?(?:name +)?{_WORD} +{_WORD} +{_WORD}(?: +(?:notes|type|special))*"
)
_BARE = (
    rf"(?<![\w/+-]){SIGNED} ?/ ?{SIGNED} ?/ ?{SIGNED}(?! ?/)"
    r"|(?<![\w+-])(?:(?:[+-][0-9]{1,3}|0)[ ,|]{1,3}){2}(?:[+-][0-9]{1,3}|0)\b"
)
_FORMS = (
    re.compile(rf"(?:[(\[]?{_LEGEND}[)\]]?[ :=]{{1,3}})?(?P<bare>{_BARE})(?: ?[(\[]?{_LEGEND}[)\]]?)?"),
    re.compile(rf"{_WORD_FIRST}(?:{_BETWEEN}{_WORD_FIRST}){{0,2}}"),
    re.compile(rf"(?<!\w){_NUMBER_FIRST}(?:{_BETWEEN}{_NUMBER_FIRST}){{0,2}}"),
)
# What may interrupt them: a bracket, a quality, or a number for something else.
_INTERRUPTION = re.compile(
    r"[ ,;/|]{0,3}(?:\([^()]{1,30}\)|brutal|artful|ranged|(?:one|two)[ -]handed|[a-z]{3,10}:? ?[+-][0-9]{1,2}"
    r"|[+-][0-9]{1,2} ?[a-z]{3,10})[ ,;/|]{1,3}"
)


class Numbers(NamedTuple):
    values: dict[str, int]  # Empty if they turn out to be something else, such as a date.
    start: int
    end: int
    interruptions: tuple[tuple[int, int], ...] = ()


def next_numbers(words: str, at: int, order: tuple[str, ...]) -> Numbers | None:
    """`order` is that of three numbers with no words."""
    if not (found := _next_run(words, at)):
        return None
    numbers = Numbers(_values(found, order), *found.span())
    while numbers.values and (gap := _INTERRUPTION.match(words, numbers.end)):
        more = _next_run(words, gap.end())
        values = _values(more, order) if more and more.start() == gap.end() else {}
        if not more or not values or values.keys() & numbers.values.keys():
            break
        gaps = (*numbers.interruptions, gap.span())
        numbers = Numbers(numbers.values | values, numbers.start, more.end(), gaps)
    return numbers


def order_in(words: str) -> tuple[str, ...]:
    """From a key such as `Strike/Speed/Damage`, or empty."""
    legend = re.search(_LEGEND, words) or _COLUMN_HEADS.fullmatch(words)
    names = _names(legend[0]) if legend else []
    return tuple(names) if len(set(names)) == 3 else ()


def _next_run(words: str, at: int) -> re.Match[str] | None:
    """The first run of numbers, in whichever form explains most of it."""
    found = [each for form in _FORMS if (each := form.search(words, at))]
    first = min(found, key=lambda each: each.start(), default=None)
    overlapping = [each for each in found if first and each.start() < first.end()]
    return max(
        overlapping, key=lambda each: (len(re.findall("[0-9]+", each[0])), -each.start()), default=None
    )


def _names(words: str) -> list[str]:
    said = re.findall(_WORD, words)
    names = [named(WEAPON_NUMBERS, word) or ("damage" if word == "d" else "") for word in said]
    left = (each for each in ("speed", "strike") if each not in names)
    return [name or next(left, "speed") for name in names]


def _values(found: re.Match[str], order: tuple[str, ...]) -> dict[str, int]:
    if found.lastgroup == "bare":
        values = [_number(each) for each in re.findall(SIGNED, found["bare"])]
        return (
            dict(zip(order_in(found[0]) or order, values, strict=True)) if _is_no_date(found, values) else {}
        )
    values = [_number(each) for each in re.findall(_VALUE, found[0])]
    if found.re is _FORMS[-1]:  # In "+5 Speed and Damage", one number serves both.
        shares = (len(re.findall(_WORD, each)) for each in re.findall(_NUMBER_FIRST, found[0]))
        values = [value for value, count in zip(values, shares, strict=False) for _ in range(count)]
    names = _names(found[0])
    return dict(zip(names, values, strict=True)) if len(set(names)) == len(names) == len(values) else {}


def _number(text: str) -> int:
    return number(text) if text[-1].isdigit() else 0


def _is_no_date(found: re.Match[str], values: list[int]) -> bool:
    in_fives = all(value % 5 == 0 and value <= 30 for value in values) and not re.search(
        r"\b0[0-9]", found[0]
    )
    dated = re.search(
        r"\b(?:date|session|updated|edited|posted|created|born|died|on)\b", found.string[: found.start()]
    )
    return bool(re.search("[+-]", found[0])) or (in_fives and not dated)
