"""Comparing JSON from an earlier version with today's."""


def lost(old, new, place=""):
    """Where `new` lacks a key of `old`, or has another value. Keys that it gains are fine."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [found for key in old for found in lost(old[key], new.get(key, ...), f"{place} {key}".strip())]
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [
            found
            for n, pair in enumerate(zip(old, new, strict=True))
            for found in lost(*pair, f"{place} {n}")
        ]
    return [] if old == new else [place]
