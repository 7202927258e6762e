"""Keeping count of the damage in a fight, for its summary."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import Blow, Campaign, Change, Score, Scores


def count(draft: Draft, change: Change, replaces: Change | None = None) -> None:
    """Call once the damage is on its target. A correction names the change that it `replaces`."""
    state = draft.state
    if state.fight is None:
        return
    scores = state.scores
    fighters, heaviest, seen = dict(scores.fighters), scores.heaviest, scores.heaviest_seen
    if replaces:
        old = Blow(replaces.by, replaces.who, replaces.amount)
        heaviest, seen = (None if each == old else each for each in (heaviest, seen))
        _add(state, fighters, replaces, -replaces.amount)
    _add(state, fighters, change, change.amount)
    by, on = state.characters.get(change.by), state.characters.get(change.who)
    if by and on and not on.sheet.mob and change.amount > 0:
        blow = Blow(by.id, on.id, change.amount)
        heaviest = _heavier(heaviest, blow)
        seen = seen if by.is_out_of_sight or on.is_out_of_sight else _heavier(seen, blow)
    draft.set(scores=Scores(fighters, heaviest, seen))


def _heavier(old: Blow | None, new: Blow) -> Blow:
    return old if old and old.damage >= new.damage else new


def _add(state: Campaign, fighters: dict[str, Score], change: Change, amount: int) -> None:
    if not (target := state.characters.get(change.who)):
        return
    own = fighters.get(target.id, Score())
    fell = target.is_down or (own.fell and amount >= 0)
    fighters[target.id] = replace(own, taken=max(own.taken + amount, 0), fell=fell)
    if change.by:
        other, what = fighters.get(change.by, Score()), "felled" if target.sheet.mob else "dealt"
        fighters[change.by] = replace(other, **{what: max(getattr(other, what) + amount, 0)})
