"""Numbers that look random but follow from a text, for app dice and ids."""

from functools import lru_cache

_MASK = 2**64 - 1


def seeded_hash(text: str, state: int = 0) -> int:
    """64 evenly spread bits. Not hashlib, which loads OpenSSL: a twentieth of the app's memory.

    `state` is the hash of any text that comes before this one.
    """
    for byte in text.encode(errors="surrogatepass"):
        # SplitMix64's step and finaliser, so that each byte changes every bit.
        state = (state + byte + 0x9E3779B97F4A7C15) & _MASK
        state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        state = (state ^ state >> 27) * 0x94D049BB133111EB & _MASK
        state ^= state >> 31
    return state


@lru_cache(maxsize=256)
def _ten(text: str, tens: int) -> tuple[int, ...]:
    """The hashes of the text followed by each number from 10 × `tens`."""
    start = numbered_hash(text, tens) if tens else seeded_hash(text)
    return tuple([seeded_hash(digit, start) for digit in "0123456789"])


def numbered_hash(text: str, number: int) -> int:
    """The hash of the text followed by the number. Dice come in runs, so most of the work is shared."""
    return _ten(text, number // 10)[number % 10]


@lru_cache(maxsize=16)
def _ten_faces(text: str, tens: int) -> tuple[int, ...]:
    return tuple([each % 10 for each in _ten(text, tens)])


def numbered_faces(text: str, start: int, count: int) -> tuple[int, ...]:
    """The last digit of `numbered_hash`, for each of these numbers."""
    faces = _ten_faces(text, start // 10)[start % 10 :]
    while len(faces) < count:
        faces += _ten_faces(text, (start + len(faces)) // 10)
    return faces[:count]


def short_id(text: str) -> str:
    return f"{seeded_hash(text):016x}"[:10]
