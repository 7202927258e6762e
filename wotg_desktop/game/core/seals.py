"""Whose seal has which letters."""

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.names import seals


def seals_in(state: Campaign) -> dict[str, str]:
    """By id. Those on stage have the first pick."""
    everyone = sorted(state.characters.values(), key=lambda each: each.vitals.away)
    letters = seals(tuple(each.name for each in everyone))
    return {each.id: own for each, own in zip(everyone, letters, strict=True)}
