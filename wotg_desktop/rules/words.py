"""Reading what people type, and wording numbers and lists for them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\ufeff\u00ad", "")
    | {"×": "x", "、": ","}
)


_BARRED = str.maketrans("øđłħı", "odlhi")  # Marks that Unicode does not treat as accents.


def plain(text: str) -> str:
    """Full-width digits, typographic dashes and odd spaces as their ASCII forms."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def without_pings(text: str) -> str:
    """A chat would call everyone at "@everyone". A space with no width stops that, and does not show."""
    return re.sub(r"@(?=everyone|here|channel|[!&]?[0-9])", "@\u200b", text)


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"−{-number}" if number else "0"


def spelt(number: int) -> str:
    """In words, from one to ten."""
    words = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number - 1] if 1 <= number <= len(words) else str(number)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


@lru_cache(maxsize=256)
def is_plural(name: str) -> bool:
    """By its head noun: "Thieves of Wu" and "Bandits 2" are plural, and "The watch" is not."""
    head = re.split(r" (?:of|from|in|at|with|on|under|for) |[,(]", folded(name))[0].rstrip("0123456789 ")
    return re.search(r"(?:[^su']s|men|folk|people|children)$", head) is not None


def plural_verb(verb: str) -> str:
    irregular = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
    return irregular.get(verb) or re.sub(r"(?<=ss)es$|s$", "", re.sub("ies$", "y", verb))


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


def a_face(face: int) -> str:
    return f"an {face}" if face == 8 else f"a {face}"


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *head, last = list(items) or [""]
    return f"{', '.join(head)} {joiner} {last}" if head else last


def folded(text: str) -> str:
    """For comparing and searching: blind to case, accents and width, with single spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFD", plain(text).casefold())
        text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters)).translate(_BARRED)
    return " ".join(text.lower().split())


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether part of a text is not in the middle of a word. Chinese is written without spaces."""

    def joined(at: int) -> bool:
        return 0 < at < len(text) and all(c.isalnum() and c < "\u2e80" for c in text[at - 1 : at + 1])

    return not (joined(start) or joined(end))


def given_name(name: str) -> str:
    """Wen for Wen the Heron, and Gao for Serpent Lord Gao."""
    words = name.split()
    word = words[0] if words[1:2] in (["the"], ["of"]) else words[-1] if len(words) > 1 else ""
    return word if word.isalpha() and len(word) > 1 and not word.islower() else ""


class Match(IntEnum):
    """How well typed text fits a name, best first."""

    WHOLE = 0
    START = 1
    WORDS = 2  # Each typed word starts a word of the name.
    WITHIN = 3


def match(name: str, typed: str) -> Match | None:
    """Both are already folded, as one text is usually tried against many names."""
    wanted = typed.split()
    if not all(each in name for each in wanted):
        return None
    words = [word.lstrip("(\"'") for word in name.split()]
    if words == wanted:
        return Match.WHOLE
    if name.startswith(typed):
        return Match.START
    return (
        Match.WORDS if all(any(word.startswith(each) for word in words) for each in wanted) else Match.WITHIN
    )
