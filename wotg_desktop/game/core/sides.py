"""Who fights for whom."""

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.sheet import Side

_OPPOSED = {pair for side in Side if side.is_party for pair in ((side, Side.FOE), (Side.FOE, side))}


def same_side(one: Character, other: Character) -> bool:
    """Heroes and allies are one side. Whoever is on neither stands alone."""
    mine, theirs = one.sheet.side, other.sheet.side
    return (mine.is_party and theirs.is_party) or mine is theirs is Side.FOE


def are_opposed(one: Character, other: Character) -> bool:
    return (one.sheet.side, other.sheet.side) in _OPPOSED


def is_beaten(character: Character) -> bool:
    return character.is_down and character.sheet.side is Side.FOE


def on_side(state: Campaign, side: Side) -> list[Character]:
    """Those who are on stage, and standing."""
    return [
        c
        for c in state.characters.values()
        if c.sheet.side is side and state.is_on_stage(c.id) and not c.is_down
    ]


def _present(state: Campaign, character: Character) -> list[Character]:
    return [c for c in state.characters.values() if c.id != character.id and not c.vitals.away]


def allies_of(state: Campaign, character: Character) -> list[Character]:
    return [each for each in _present(state, character) if same_side(each, character)]


def opponents_of(state: Campaign, character: Character) -> list[Character]:
    """Those who are standing and near, the likeliest target first. Nobody aims at a foe they cannot see."""
    return [
        each
        for each in likely_targets(state, character)
        if are_opposed(each, character) and not (each.is_down or each.is_unseen or each.yards_away)
    ]


def likely_targets(state: Campaign, attacker: Character) -> list[Character]:
    """Their last target unless now a friend, then the other side, then everyone else."""
    fight = state.fight
    own = fight.targets.get(attacker.id) if fight else None
    last = fight.last_target if fight else None

    def rank(each: Character) -> tuple[object, ...]:
        return (
            each.is_down,
            same_side(each, attacker),
            each.yards_away > 0,
            each.id != own,
            not are_opposed(each, attacker),
            each.id != last,
        )

    return sorted(_present(state, attacker), key=rank)
