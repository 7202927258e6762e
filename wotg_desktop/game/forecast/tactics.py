"""Whom a fighter attacks first."""

from collections.abc import Sequence
from enum import StrEnum

from wotg_desktop.rules.character import Character
from wotg_desktop.rules.pool import dice_in

# Rough figures for an ordinary exchange. They only put targets in order.
_HIT, _SOAKED_BY_A_DIE, _HEADS_A_HIT = 25, 3, 3
HEAD = _HIT // _HEADS_A_HIT  # The damage that felling one of a mob is worth.
_ONE_DIE, _EACH_DIE, _DEFENCE, _FOR_A_TECHNIQUE = 12, 4, 20, 0.15


class Tactic(StrEnum):
    WEAKEST = "weakest"  # Whoever the fewest hits would fell.
    GRAVEST = "gravest"  # Whoever does the most harm.
    SOFTEST_THREAT = "softest threat"  # The most harm that is stopped for each hit.


def hits_to_fell(character: Character) -> float:
    sheet = character.sheet
    if sheet.mob:
        return character.left / _HEADS_A_HIT
    return character.left / max(_HIT - sheet.armour.stops - _SOAKED_BY_A_DIE * sheet.aura, 5)


def threat(character: Character) -> float:
    """In proportion to the damage that they deal in a round."""
    sheet, weapon = character.sheet, character.held
    strike, damage = (0, 0) if sheet.mob else (weapon.strike, weapon.damage)
    margin = max(_ONE_DIE + _EACH_DIE * dice_in(sheet.skill_pool(weapon.skill)) + strike - _DEFENCE, 1)
    return (
        margin
        * max(_HIT + damage + sheet.strength, 1)
        * (1 + _FOR_A_TECHNIQUE * min(len(sheet.techniques), 6))
    )


def urgency(tactic: Tactic, character: Character) -> tuple[float, float]:
    hits = hits_to_fell(character)
    if tactic is Tactic.WEAKEST:
        return -hits, 0
    return threat(character) / (max(hits, 1) if tactic is Tactic.SOFTEST_THREAT else 1), -hits


def distinct_tactics(foes: Sequence[Character]) -> dict[Tactic, Character]:
    """Those that would go through these foes in different orders, each with its first target."""
    orders: dict[tuple[str, ...], Tactic] = {}
    for tactic in Tactic:
        ranked = sorted(foes, key=lambda each: urgency(tactic, each), reverse=True)
        orders.setdefault(tuple(each.id for each in ranked), tactic)
    by_id = {each.id: each for each in foes}
    return {tactic: by_id[order[0]] for order, tactic in orders.items() if order}
