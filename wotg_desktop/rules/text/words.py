"""Reading what people type, and wording numbers and lists for them."""

import unicodedata
from collections.abc import Iterable
from itertools import takewhile

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\ufeff\u00ad", "")
    | {"×": "x", "、": ","}
)


def plain(text: str) -> str:
    """Full-width digits, typographic dashes and odd spaces as their ASCII forms."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"−{-number}" if number else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def plural_verb(phrase: str) -> str:
    """The phrase with its first word, a verb, made plural: "misses Wen" becomes "miss Wen"."""
    verb = "".join(takewhile(str.isalpha, phrase))
    plural = {"is": "are", "has": "have", "misses": "miss", "tries": "try", "does": "do", "goes": "go"}.get(
        verb
    )
    return (plural or verb.removesuffix("s")) + phrase[len(verb) :]


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *head, last = list(items) or [""]
    return f"{', '.join(head)} {joiner} {last}" if head else last


def folded(text: str) -> str:
    """For comparing and searching: plain, in lower case, with single spaces."""
    return " ".join(plain(text).casefold().split())
