"""Numbers that look random but follow from a text, for app dice and ids."""

_MASK = 2**64 - 1


def seeded_hash(text: str) -> int:
    """64 evenly spread bits. Not hashlib, which loads OpenSSL: a twentieth of the app's memory."""
    state = 0
    for byte in text.encode(errors="surrogatepass"):
        # SplitMix64's step and finaliser, so that each byte changes every bit.
        state = (state + byte + 0x9E3779B97F4A7C15) & _MASK
        state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        state = (state ^ state >> 27) * 0x94D049BB133111EB & _MASK
        state ^= state >> 31
    return state


def short_id(text: str) -> str:
    return f"{seeded_hash(text):016x}"[:10]
