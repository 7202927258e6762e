"""Comparing JSON from an earlier version with today's."""

from msgspec.structs import replace


def in_any_order(character):
    """A file does not keep the order of a technique's abilities."""

    def each(thing):
        abilities = tuple(sorted(thing.mechanics.abilities, key=repr))
        return replace(thing, mechanics=replace(thing.mechanics, abilities=abilities))

    vitals = replace(character.vitals, boosts=tuple(map(each, character.vitals.boosts)))
    return replace(_with_techniques(character, each), vitals=vitals)


def as_stated(character):
    """Copied text states what each technique gives, and not how that came from its text."""
    return _with_techniques(character, lambda each: replace(each, clauses=()))


def _with_techniques(character, change):
    styles = (replace(s, techniques=tuple(map(change, s.techniques))) for s in character.sheet.styles)
    return replace(character, sheet=replace(character.sheet, styles=tuple(styles)))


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
