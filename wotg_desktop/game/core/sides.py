"""Who fights for whom."""

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character


def same_side(one: Character, other: Character) -> bool:
    return one.sheet.is_hero == other.sheet.is_hero


def _present(state: Campaign, character: Character) -> list[Character]:
    return [c for c in state.characters.values() if c.id != character.id and not c.vitals.away]


def allies_of(state: Campaign, character: Character) -> list[Character]:
    return [each for each in _present(state, character) if same_side(each, character)]


def opponents_of(state: Campaign, character: Character) -> list[Character]:
    """Those who are still standing, the likeliest target first. Nobody aims at a foe they cannot see."""
    return [
        each
        for each in likely_targets(state, character)
        if not (same_side(each, character) or each.is_down or each.is_unseen)
    ]


def likely_targets(state: Campaign, attacker: Character) -> list[Character]:
    """Their last target, then the other side, then everyone else."""
    fight = state.fight
    own = fight.targets.get(attacker.id) if fight else None
    last = fight.last_target if fight else None

    def rank(each: Character) -> tuple[object, ...]:
        return (each.is_down, each.id != own, same_side(each, attacker), each.id != last)

    return sorted(_present(state, attacker), key=rank)
