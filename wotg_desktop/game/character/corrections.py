"""Correcting an old log entry. The difference is applied now, and later rolls stay as they were."""

from collections.abc import Callable

from msgspec.structs import replace

from wotg_desktop.game.character.effects import weapon_to_lose, why_not_land
from wotg_desktop.game.core import scoring
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import (
    AURA,
    DAMAGE,
    EFFECT,
    NAMES,
    Tracked,
    adjust,
    amount_of,
    most_damage,
)
from wotg_desktop.game.state.campaign import Campaign, Change
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import topped_up
from wotg_desktop.rules.effects import with_effect
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import listed


def standing(state: Campaign, key: str, change: Change) -> Change:
    """A logged change as earlier corrections have left it."""
    return state.corrected.get(key, change)


def change_text(state: Campaign, change: Change) -> str:
    name = state.characters[change.who].name if change.who in state.characters else "someone now gone"
    if change.effect:
        return f"{'the end of ' if change.amount < 0 else ''}{change.effect.rules.name} on {name}"
    if change.what == DAMAGE:
        return f"{abs(change.amount)} {'damage healed on' if change.amount < 0 else 'damage to'} {name}"
    return f"{abs(change.amount)} {NAMES[change.what]} {'gained' if change.amount > 0 else 'spent'} by {name}"


class Correct(Command, frozen=True):
    """Make a logged change `size` big (0 reverses it), and give it to `who`."""

    key: str  # Names the change for good: its log entry and its place there.
    change: Change  # As logged.
    size: int
    who: str

    def run(self, draft: Draft) -> str:
        old = standing(draft.state, self.key, self.change)
        size = limits.within("The amount", self.size, 0, 1 if old.what == EFFECT else limits.AMOUNT)
        new = replace(old, who=self.who, amount=size if self.change.amount > 0 else -size)
        if new == old:
            raise Refusal("That entry is already reversed." if not size else "That is how it already stands.")
        before = draft.state
        if old.effect:
            new = _move_effect(draft, old, new)
        elif old.who == new.who:
            new = replace(
                new, unapplied=_shift(draft, new.who, new.what, new.amount - old.amount + old.unapplied)
            )
        else:
            if old.who in draft.state.characters:
                _shift(draft, old.who, old.what, old.unapplied - old.amount)
            new = replace(new, unapplied=_shift(draft, new.who, new.what, new.amount))
        if self.change.what == DAMAGE and self.change.amount > 0:
            dealt, replaced = (replace(each, amount=each.amount - each.unapplied) for each in (new, old))
            scoring.count(draft, dealt, replaces=replaced)
        was = change_text(draft.state, old if old.amount else self.change)
        now = change_text(draft.state, new)
        if not size:
            text = f"{was} is reversed"
        elif not old.amount:
            text = f"{now} stands again"
        else:
            text = f"{now}, not {abs(old.amount) if old.who == new.who else was}"
        draft.set(corrected={**draft.state.corrected, self.key: new})
        both = [who for who in dict.fromkeys((old.who, new.who)) if who in draft.state.characters]
        for who in both:
            if (word := draft[who].health_word(before.table)) != before.character(who).health_word(
                before.table
            ):
                text += f". {draft[who].does('is')} now {word}"
        # The players may have seen the mistake, so they hear that it is mended, with no foe's numbers.
        what = old.effect.rules.name if old.effect else f"the {NAMES[old.what]}"
        on = "on" if old.effect else "of"

        def public(cast: Callable[[str], Character]) -> str:
            return f"Correction: {what} {on} {listed(cast(who).name for who in both)} is put right."

        draft.tell(f"Correction: {text}.", *both, public=public if old.effect or old.what == DAMAGE else None)
        present = [
            each for who in both for s in (before, draft.state) for each in s.characters[who].vitals.effects
        ]
        secret = old.effect and any(
            each.secret for each in (old.effect, *present) if each.key == old.effect.key
        )
        if secret or old.who not in draft.state.characters:
            draft.keep_from_players()
        return f"Correcting {was}"


def _shift(draft: Draft, who: str, what: Tracked, amount: int) -> int:
    """Time has passed, so give back no more than a pool holds and take no more than is there.

    Gives what was left over, which a later correction of the same entry starts from.
    """
    character, wanted = draft[who], amount
    now = amount_of(character, what)
    if amount > 0 and (what == AURA or what in tuple(Colour)):
        most = character.sheet.aura if what == AURA else character.sheet.chi_maximum(Colour(what))
        amount = topped_up(now, amount, most) - now
    elif amount > 0 and what == DAMAGE:
        amount = topped_up(now, amount, most_damage(character)) - now
    return wanted - adjust(draft, who, what, max(amount, -now)).amount


def _move_effect(draft: Draft, old: Change, new: Change) -> Change:
    assert old.effect
    effect, key = old.effect, old.effect.key

    def without(who: str) -> None:
        draft.set_vitals(who, effects=tuple(each for each in draft[who].vitals.effects if each.key != key))

    if old.who in draft.state.characters and old.amount:
        current = draft[old.who].effect(key)
        restored = effect if old.amount < 0 else None
        if old.amount > 0 and current:
            without(old.who)
            # What they were under before comes back, less the rounds that have passed.
            passed = (effect.rounds or 0) - (current.rounds or 0)
            if (before := old.before) and (not before.rounds or before.rounds > passed):
                restored = replace(before, rounds=before.rounds and before.rounds - max(passed, 0))
            effect = current if not before else effect
        if restored:
            draft.set_vitals(old.who, effects=with_effect(draft[old.who].vitals.effects, restored))
    if not new.amount:
        return new
    target = draft[new.who]
    if new.amount < 0:
        if not (ended := target.effect(key)):
            raise Refusal(f"{target.does('is')} not under {effect.rules.name}.")
        without(new.who)
        return replace(new, effect=ended)
    if not effect.condition and (why := why_not_land(target, effect.rules, None)):
        raise Refusal(f"{why}.")
    if effect.rules.disarms:
        effect = replace(effect, weapons=tuple(filter(None, [weapon_to_lose(target)])))
    draft.set_vitals(new.who, effects=with_effect(target.vitals.effects, effect))
    return replace(new, effect=effect, before=target.effect(key))
