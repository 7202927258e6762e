"""Reading a cost, from a field of its own or from inside a line."""

import re

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import ELEMENT_OF, Colour
from wotg_desktop.rules.words import plain

COLOURS = {colour.value: colour for colour in Colour} | {ELEMENT_OF[each].lower(): each for each in Colour}
NUMBERS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}

# "Three Jade Rings" is a name, so a number in words needs more than a colour beside it.
_PAID = "|".join(f"(?<={verb} )" for verb in ("spend", "spends", "pay", "pays", "cost", "costs"))
_SPELT = "|".join(NUMBERS)
_COUNT = (
    rf"(?:[0-9]{{1,9}}|(?:{_PAID})(?:{_SPELT})\b|\b(?:{_SPELT})(?= (?:\w+ )?(?:chi|joss|points?|pts?)\b))"
)
_RANGE = rf"{_COUNT}(?: ?(?:-|to) ?{_COUNT})?"
_EACH_ROUND = r"(?:(?:\b(?:a|per|each|every) |/ ?)(?:round|turn|rd|rnd)\b)"
_JOSS = r"(?:(?:xia |corrupt )?joss\b(?: of (?:either|any) (?:kind|type|sort))?)"
_POINTS = r"(?:(?:(?:chi )?(?:points?|pts?\.?)|x) (?:(?:worth )?of |from )?(?:your )?)?"
_SHORTENED = (each[:length] for each in Colour for length in range(3, len(each)))  # As in "2 crim".
_HUE = rf"(?:{'|'.join((*COLOURS, *_SHORTENED))}|any)\b"
_WHICH = rf",? (?:of )?any colou?r| \({_HUE}(?: colou?r)?\)"
_CHI = rf"(?:{_HUE}(?: colou?r\b(?: of(?= chi))?)?(?: chi\b)?(?: (?:points?|pts?)\b)?|chi\b(?:{_WHICH})?)"
_PART = rf"(?:{_RANGE} ?{_POINTS}(?:{_CHI}|{_JOSS})|{_RANGE}(?-i:[JCGWS])\b|\ban? {_JOSS})"
_IN_A_LINE = (
    rf"(?i)(?<![\w+.-]){_PART}(?: ?(?:[+/&,]|and|plus) ?{_PART}){{0,6}}(?: ?{_EACH_ROUND})?"
    r"(?! ?(?:chi )?mod)"
)


def read_cost(text: str) -> Cost:
    """`2 Crimson`, `2c`, `3`, `2J/2S`, `1-3 White`, `1 Gold and 1 Joss`, `1 Jade a round` or nothing."""
    words = " ".join(plain(limits.short_enough("A cost", text, limits.LINE_LENGTH)).casefold().split())
    words, each_round = re.subn(rf" ?{_EACH_ROUND}\.?$", "", words)
    if words.removesuffix(".") in ("", "free", "none", "-", "no cost"):
        return Cost(each_round=bool(each_round))
    words = re.sub(r"\bof (?:either|any) (?:kind|type|sort)\b", " ", words)
    words = re.sub(r"(?<![a-z])(?:pts?\b\.?|(?:x|worth|from|your)\b)", " ", words)
    words = re.sub(r"^(?:costs?:? )?an? (?= *(?:points?|of)\b)", "1 ", words)
    words = re.sub(
        r"(?:,|(?<=[a-z])(?<!to)(?<!cost)(?<!costs)(?<!and)(?<!plus)) ?(?=[0-9]+ ?[a-z])", "+", words
    )
    words = re.sub(r"(?<![a-z])(?:costs?|chi|points?|of|colou?rs?)\b|[():,]|\.$", " ", words)
    words = re.sub(
        rf"\b(?:{'|'.join(NUMBERS)}|an?(?= +{_JOSS}))\b", lambda m: str(NUMBERS.get(m[0], 1)), words
    )
    parts = [_part(" ".join(part.split()), text) for part in re.split(r"[+/&]|\b(?:and|plus)\b", words)]
    joss = [part for part in parts if part.joss]
    first, *others = sorted((p for p in parts if not p.joss), key=lambda p: not p.is_range) or [Cost()]
    if len(joss) > 1 or len(others) > len(Colour) + 1 or any(part.is_range for part in others):
        raise Refusal(
            f"“{text.strip()}” has too many parts for a cost. It can have one range and one kind of Joss."
        )
    return Cost(
        first.amount,
        first.colour,
        first.up_to,
        tuple(Chi(part.amount, part.colour) for part in others if part.amount),
        joss[0].joss if joss else 0,
        joss[0].joss_kind if joss else None,
        bool(each_round),
    )


def _part(words: str, text: str) -> Cost:
    amount = r"([0-9]+(?: ?(?:-|to) ?[0-9]+)?)?"
    found = re.fullmatch(rf"{amount} ?((?:xia |corrupt )?[a-z]*) ?{amount}", words)
    if found and words and not (found[1] and found[3]):
        numbers = re.findall("[0-9]+", found[1] or found[3] or "1")
        least, most = (limits.within("A cost", int(numbers[end]), 0, limits.MODIFIER) for end in (0, -1))
        if least > most:
            raise Refusal(f"A cost's range goes from low to high, as in {most}-{least}.")
        up_to, name = most if most > least else 0, found[2]
        if re.fullmatch(_JOSS, name) and not up_to:
            return Cost(joss=least, joss_kind=next((kind for kind in Joss if kind in name), None))
        if "any".startswith(name):
            return Cost(least, None, up_to)
        if colour := COLOURS.get(name) or next((each for each in Colour if each.startswith(name)), None):
            return Cost(least, colour, up_to)
    raise Refusal(f"“{text.strip()}” is not a cost. Type an amount and a colour, as in 2 Crimson or 3 Any.")


def find_cost(text: str) -> tuple[Cost, int, int] | None:
    """The first cost in a line, with its start and end. It needs an amount, and a colour, "chi" or "Joss"."""
    # One character for each, so that the places hold for the text itself.
    even = text.translate({ord(each): plain(each) for each in set(text) if len(plain(each)) == 1})
    for found in re.finditer(_IN_A_LINE, even):
        try:
            return read_cost(found[0]), found.start(), found.end()
        except Refusal:
            continue
    return None
