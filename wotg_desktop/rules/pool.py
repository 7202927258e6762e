"""How many dice a skill rolls."""

from collections.abc import Iterable

from wotg_desktop.rules import limits
from wotg_desktop.rules.modifiers import Part, total_of

MOST_SPECIALTY_DICE = 2


def pool_parts(attribute: int, skill: Part, specialties: Iterable[Part] = ()) -> tuple[Part, ...]:
    """Skill, specialty and talent dice."""
    parts, room = [skill], MOST_SPECIALTY_DICE
    for specialty in specialties:
        dice = min(specialty.value, room)
        parts.append(Part(specialty.name, dice or specialty.value, counts=dice > 0))
        room -= dice
    if attribute >= total_of(parts):
        parts.append(Part("talent", 1))
    return tuple(parts)


def dice_in(parts: Iterable[Part]) -> int:
    """The dice rolled once everything is added and removed."""
    return min(max(total_of(parts), 1), limits.POOL)


def pool_size(attribute: int, skill: int, specialty: int = 0) -> int:
    """The dice for a skill, before Joss, Aura and kung fu."""
    for what, rating in (("An attribute", attribute), ("A skill", skill), ("A specialty", specialty)):
        limits.within(what, rating, 0, limits.RATING)
    return dice_in(pool_parts(attribute, Part("skill", skill), [Part("specialty", specialty)]))
