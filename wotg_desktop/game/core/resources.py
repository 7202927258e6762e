"""The numbers that go up and down: damage, chi, Aura and Joss. Every change can be corrected later."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from wotg_desktop.game.core import scoring
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.state.campaign import Change, Resource
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.game.state.tasks import Roll
from wotg_desktop.rules import chi, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost, Pools
from wotg_desktop.rules.outcome import Joss, joss_for
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import counted, listed

Tracked = Resource | Colour | Joss

DAMAGE, AURA, EFFECT = Resource.DAMAGE, Resource.AURA, Resource.EFFECT

_FIELDS: dict[Tracked, str] = {
    DAMAGE: "damage",
    AURA: "aura",
    Joss.XIA: "xia_joss",
    Joss.CORRUPT: "corrupt_joss",
}
# Calling an enumeration to look up a member is slow.
_COLOURS: dict[Tracked, Colour] = {each: each for each in Colour}
_RESOURCES: dict[Tracked, Resource] = {each: each for each in Resource}
NAMES: dict[Tracked, str] = {
    DAMAGE: "damage",
    **{colour: f"{colour.label} chi" for colour in Colour},
    AURA: "Aura",
    **{joss: joss.label for joss in Joss},
}


def amount_of(character: Character, what: Tracked) -> int:
    return (
        int(getattr(character.vitals, _FIELDS[what]))
        if what in _FIELDS
        else character.vitals.chi.get(_COLOURS[what], 0)
    )


def most_damage(character: Character) -> int:
    """A mob cannot lose more members than it has."""
    return character.capacity if character.sheet.mob else limits.AMOUNT


def health_turn(before: Character, after: Character, table: TableRules) -> str:
    """The end of a sentence about damage or healing, if it crossed into another level."""
    word = after.health_word(table)
    return f" and is now {word}" if word != before.health_word(table) else ""


def adjust(draft: Draft, who: str, what: Tracked, amount: int) -> Change:
    character = draft[who]
    now = amount_of(character, what)
    if now + amount < 0:
        raise Refusal(f"{character.does('has')} {f'only {now}' if now else 'no'} {NAMES[what]}.")
    if amount > 0 and character.sheet.mob and what != DAMAGE:
        raise Refusal(f"A mob has no {NAMES[what]}.")
    most = max(most_damage(character), now) if what == DAMAGE else limits.AMOUNT
    if (total := now + amount) > most:
        limits.within(f"{character.possessive} {NAMES[what]}", total, 0, most)
    if what in _FIELDS:
        draft.set_vitals(who, **{_FIELDS[what]: total})
    else:
        draft.set_vitals(who, chi={**character.chi, _COLOURS[what]: total})
    return Change(who, _RESOURCES[what], amount)


def joss_to_pay(character: Character, cost: Cost) -> Joss:
    """Of either kind, the one that they have more of. Corrupt goes first among equals."""
    return cost.joss_kind or max((Joss.CORRUPT, Joss.XIA), key=character.joss)


def can_afford(character: Character, cost: Cost) -> bool:
    enough_joss = not cost.joss or character.joss(joss_to_pay(character, cost)) >= cost.joss
    return enough_joss and chi.can_pay(character.chi, cost)


def pay(
    draft: Draft, who: str, cost: Cost, payment: Pools | None = None, joss: Joss | None = None
) -> tuple[str, list[Change]]:
    """Spend the chi and Joss, as proposed unless the payer chose. Returns it in words, with the changes."""
    pools = draft[who].chi
    if payment is None:
        payment = chi.propose_payment(pools, cost)
    chi.check_payment(pools, cost, payment)
    changes = [adjust(draft, who, colour, -amount) for colour, amount in payment.items()]
    words = [] if draft.silent else [chi.payment_text(payment)]
    if cost.joss:
        joss = cost.joss_kind or joss or joss_to_pay(draft[who], cost)
        words.append(f"{cost.joss} {joss.label}")
        changes.append(adjust(draft, who, joss, -cost.joss))
    return " and ".join(filter(None, words)), changes


def wound(draft: Draft, who: str, amount: int, *, cause: str = "", detail: str = "", by: str = "") -> None:
    before, table = draft[who], draft.state.table
    whole, amount = amount, min(amount, max(most_damage(before) - before.vitals.damage, 0))
    change = replace(adjust(draft, who, DAMAGE, amount), by=by)
    scoring.count(draft, change)
    if draft.silent:
        return
    after = draft[who]
    turn = health_turn(before, after, table)
    if after.sheet.mob:
        text = f"{after.name}: {amount} down{cause}, {after.left or 'none'} left."
        rest = f": {after.health_word(table)}."
    else:
        text = f"{after.does('takes')} {amount or 'no'} damage{cause}{turn}."
        rest = f" takes {'' if amount else 'no '}damage{turn}."
    falls = after.is_down and not before.is_down
    draft.tell(
        text,
        who,
        public=lambda cast: cast(who).name + rest,
        detail=detail,
        tone=Tone.GRAVE if falls else Tone.PLAIN,
        changes=[replace(change, amount=whole, unapplied=whole - amount)],  # All of it, in case it is moved.
        kind=EventKind.FALL if falls else None,
    )


def award_joss(draft: Draft, who: str, zeros: bool, success: bool) -> None:
    joss = joss_for(zeros, success)
    if joss and not draft[who].sheet.mob and draft[who].joss(joss) < limits.AMOUNT:
        change = adjust(draft, who, joss, 1)
        draft.tell(f"{draft[who].does('gains')} 1 {joss.label}.", who, changes=[change])


def refund(draft: Draft, roll: Roll | None) -> None:
    """Give back the Joss and Aura put into a roll whose dice will never fall."""
    if not roll or roll.rolled:
        return
    refund_aura(draft, roll)
    for who, joss, spent in (
        (roll.who, Joss.XIA, roll.xia),
        *((who, Joss.CORRUPT, points) for who, points in Counter(roll.corrupted_by).items()),
    ):
        if who in draft.state.characters and not draft[who].sheet.mob:
            give_back(draft, who, joss, spent, limits.AMOUNT)


def refund_aura(draft: Draft, roll: Roll) -> None:
    """The round may have ended and refilled the Aura since, so it goes no higher than its maximum."""
    give_back(draft, roll.who, AURA, roll.aura, draft[roll.who].sheet.aura)


def give_back(draft: Draft, who: str, what: Tracked, spent: int, most: int) -> None:
    now = amount_of(draft[who], what)
    if amount := chi.topped_up(now, spent, most) - now:
        text = f"{draft[who].does('takes')} back {amount} {NAMES[what]}."
        draft.tell(text, who, tone=Tone.QUIET, changes=[adjust(draft, who, what, amount)])


def names(draft: Draft, who: Iterable[str]) -> str:
    """A few names for an undo label."""
    everyone = [draft[each].name for each in who]
    if not everyone:
        raise Refusal("Select someone first.")
    return listed(everyone) if len(everyone) <= 2 else counted(len(everyone), "character")
