"""The numbers that go up and down: damage, chi, Aura and Joss. Every change can be corrected later."""

from collections.abc import Iterable

from wotg_desktop.game.draft import Draft
from wotg_desktop.game.events import Tone
from wotg_desktop.game.state import Change
from wotg_desktop.game.tasks import Roll
from wotg_desktop.rules import chi, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost, Pools
from wotg_desktop.rules.outcome import Joss, joss_for
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import counted, listed

DAMAGE, AURA, EFFECT = "damage", "aura", "effect"

_FIELDS = {DAMAGE: "damage", AURA: "aura", Joss.XIA: "xia_joss", Joss.CORRUPT: "corrupt_joss"}
NAMES: dict[str, str] = {
    DAMAGE: "damage",
    **{colour: f"{colour.label} chi" for colour in Colour},
    AURA: "Aura",
    **{joss: joss.label for joss in Joss},
}


def tally(character: Character, what: str) -> int:
    return int(getattr(character.vitals, _FIELDS[what])) if what in _FIELDS else character.chi[Colour(what)]


def adjust(draft: Draft, who: str, what: str, amount: int) -> Change:
    character = draft[who]
    now = tally(character, what)
    if now + amount < 0:
        raise Refusal(f"{character.name} has {f'only {now}' if now else 'no'} {NAMES[what]}.")
    if amount > 0 and character.sheet.mob and what != DAMAGE:
        raise Refusal(f"A mob has no {NAMES[what]}.")
    total = limits.within(f"{character.name}’s {NAMES[what]}", now + amount, 0, limits.AMOUNT)
    if what in _FIELDS:
        draft.set_vitals(who, **{_FIELDS[what]: total})
    else:
        draft.set_vitals(who, chi={**character.chi, Colour(what): total})
    return Change(who, str(what), amount)


def pay(draft: Draft, who: str, cost: Cost, payment: Pools | None = None) -> tuple[str, list[Change]]:
    """Spend the chi, as proposed unless the payer chose. Returns it in words, with the changes."""
    pools = draft[who].chi
    if payment is None:
        payment = chi.propose_payment(pools, cost)
    chi.check_payment(pools, cost, payment)
    return chi.payment_text(payment), [adjust(draft, who, colour, -n) for colour, n in payment.items()]


def wound(draft: Draft, who: str, amount: int, *, cause: str = "", detail: str = "") -> None:
    before, table = draft[who], draft.state.table
    amount = min(amount, before.left if before.sheet.mob else limits.AMOUNT - before.vitals.damage)
    change = adjust(draft, who, DAMAGE, amount)
    after = draft[who]
    word = after.health_word(table)
    turn = f" and is now {word}" if word != before.health_word(table) else ""
    if after.sheet.mob:
        text = f"{after.name}: {amount} down{cause}, {after.left or 'none'} left."
        public = f"{after.name}: {word}."
    else:
        text = f"{after.name} takes {amount or 'no'} damage{cause}{turn}."
        public = f"{after.name} is {'hurt' if amount else 'unhurt'}{turn}."
    tone = Tone.GRAVE if after.is_down and not before.is_down else Tone.PLAIN
    draft.tell(text, who, public=public, detail=detail, tone=tone, changes=[change])


def award_joss(draft: Draft, who: str, zeros: bool, success: bool) -> None:
    joss = joss_for(zeros, success)
    if joss and not draft[who].sheet.mob and draft[who].joss(joss) < limits.AMOUNT:
        change = adjust(draft, who, joss, 1)
        draft.tell(f"{draft[who].name} gains 1 {joss.label}.", who, changes=[change])


def refund(draft: Draft, roll: Roll | None) -> None:
    """Give back the Joss and Aura put into a roll whose dice will never fall."""
    if not roll or roll.rolled:
        return
    owed = [(roll.who, Joss.XIA, roll.xia), *((who, Joss.CORRUPT, 1) for who in roll.corrupted_by)]
    if roll.who in draft.state.characters:
        character = draft[roll.who]
        aura = chi.topped_up(character.vitals.aura, roll.aura, character.sheet.aura)
        draft.set_vitals(roll.who, aura=aura)
    for who, joss, amount in owed:
        if amount and who in draft.state.characters and not draft[who].sheet.mob:
            change = adjust(draft, who, joss, amount)
            draft.tell(f"{draft[who].name} takes back {amount} {joss.label}.", who, changes=[change])


def names(draft: Draft, who: Iterable[str]) -> str:
    """A few names for an undo label."""
    everyone = [draft[each].name for each in who]
    if not everyone:
        raise Refusal("Select someone first.")
    return listed(everyone) if len(everyone) <= 2 else counted(len(everyone), "character")
