"""Keeping count of the damage in a fight, for its summary."""

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import Blow, Campaign, Change, Score, Scores
from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.sheet import Sheet


def count(draft: Draft, change: Change, replaces: Change | None = None) -> None:
    """Call once the damage is on its target. A correction names the change that it `replaces`."""
    state = draft.state
    if state.fight is None:
        return
    scores = state.scores
    fighters = dict(scores.fighters)
    every = [*filter(None, (scores.heaviest, *scores.lighter))]
    seen = [*filter(None, (scores.heaviest_seen, *scores.lighter_seen))]
    if replaces:
        old = Blow(replaces.by, replaces.who, replaces.amount)
        for blows in (each for each in (every, seen) if old in each):
            blows.remove(old)
        _add(state, fighters, replaces, -replaces.amount)
    _add(state, fighters, change, change.amount)
    by, on = state.characters.get(change.by), state.characters.get(change.who)
    if by and on and by is not on and not on.sheet.mob and change.amount > 0:
        blow = Blow(by.id, on.id, change.amount)
        every.append(blow)
        seen += [] if by.is_out_of_sight or on.is_out_of_sight else [blow]
    (heaviest, lighter), (heaviest_seen, lighter_seen) = _ranked(every), _ranked(seen)
    draft.set(scores=Scores(fighters, heaviest, heaviest_seen, scores.removed, lighter, lighter_seen))


def count_on_paper(draft: Draft, by: str, amount: int) -> None:
    """Damage to a foe on the GM's paper, before armour and soak."""
    if draft.state.fight:
        scores = draft.state.scores
        own = scores.fighters.get(by, Score())
        draft.set(
            scores=replace(scores, fighters={**scores.fighters, by: replace(own, dealt=own.dealt + amount)})
        )


def note_yielding(draft: Draft, who: str) -> None:
    scores = draft.state.scores
    own = replace(scores.fighters.get(who, Score()), yielded=True)
    draft.set(scores=replace(scores, fighters={**scores.fighters, who: own}))


def keep_for_the_summary(draft: Draft, character: Character) -> None:
    """Call before someone is removed from the campaign."""
    sheet, scores = character.sheet, draft.state.scores
    if draft.state.fight and character.id in scores.fighters:
        named = Sheet(sheet.name, side=sheet.side, mob=sheet.mob, health=sheet.health)
        kept = Character(
            character.id,
            named,
            Vitals(character.vitals.damage, hidden=character.is_unseen, seen_as=character.vitals.seen_as),
        )
        draft.set(scores=replace(scores, removed=(*(c for c in scores.removed if c.id != kept.id), kept)))


def _ranked(blows: list[Blow]) -> tuple[Blow | None, tuple[Blow, ...]]:
    """The heaviest, and the next two. Of equals, the earlier comes first."""
    ranked = sorted(blows, key=lambda each: -each.damage)
    return next(iter(ranked), None), tuple(ranked[1:3])


def _add(state: Campaign, fighters: dict[str, Score], change: Change, amount: int) -> None:
    if not (target := state.characters.get(change.who)):
        return
    own = fighters.get(target.id, Score())
    fell = target.is_down or (own.fell and amount >= 0)
    fighters[target.id] = replace(own, taken=max(own.taken + amount, 0), fell=fell)
    if change.by not in ("", change.who):
        other, what = fighters.get(change.by, Score()), "felled" if target.sheet.mob else "dealt"
        fighters[change.by] = replace(other, **{what: max(getattr(other, what) + amount, 0)})
