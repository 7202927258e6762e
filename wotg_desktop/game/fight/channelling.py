"""Keeping techniques up from round to round. They are paid for as a round ends, after chi returns."""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.character.ability_handlers import Firing, fire
from wotg_desktop.game.core.delivery import ends_for
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.resources import can_afford, pay
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Tone
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.abilities import HealDamage, When, Whom
from wotg_desktop.rules.refusal import Refusal


class Stance(Struct, frozen=True):
    """A technique whose time is up, unless its owner pays."""

    who: str
    name: str
    price: Cost
    kept: bool  # The answer as it stands.
    why: str  # Why it cannot be paid for, once those before it are.
    id: int  # Of its record.


def is_due(state: Campaign) -> bool:
    return True in [boost.due for each in state.characters.values() for boost in each.vitals.boosts]


def stances(state: Campaign) -> list[Stance]:
    found, purses = [], Draft(state)
    for who, character in state.characters.items():
        for boost in character.vitals.boosts:
            if boost.due and not boost.by and (price := boost.mechanics.channel):
                able = can_afford(purses[who], price) and not character.is_down
                kept = able and boost.name not in character.vitals.let_go
                if kept:
                    pay(purses, who, price)
                why = "" if able else f"{character.name} cannot pay {price.price}"
                found.append(Stance(who, boost.name, price, kept, why, boost.id))
    return found


def has_choice(state: Campaign) -> bool:
    return not all(stance.why for stance in stances(state))


def answer(draft: Draft) -> None:
    """Pay for those that are kept. The rest end."""
    if not is_due(draft.state):
        return
    asked = stances(draft.state)
    kept = {(stance.who, stance.id) for stance in asked if stance.kept}
    for who, character in draft.state.characters.items():
        boosts = character.vitals.boosts
        answered = (replace(b, due=False, over=(who, b.id) not in kept) if b.due else b for b in boosts)
        draft.set_vitals(who, boosts=tuple(answered))
    for stance in asked:
        character = draft[stance.who]
        if stance.kept:
            paid, changes = pay(draft, stance.who, stance.price)
            text = f"{character.does('keeps')} up {stance.name}"
            draft.tell(
                f"{text}{f', for {paid}' if paid else ''}.",
                stance.who,
                public=does(stance.who, "keeps", f"up {stance.name}"),
                changes=changes,
            )
            _heal_again(draft, stance)
        else:
            text = f"{stance.name} ends for {character.name}"
            why = f", who cannot pay {stance.price.price}" if stance.why and not character.is_down else ""
            draft.tell(f"{text}{why}.", stance.who, public=ends_for(stance.who, stance.name), tone=Tone.QUIET)


def _heal_again(draft: Draft, stance: Stance) -> None:
    """A technique that heals its user or all their allies does so each round that it is kept up."""
    boost = next(each for each in draft[stance.who].vitals.boosts if each.id == stance.id)
    again = [
        each
        for each in boost.mechanics.abilities
        if isinstance(each, HealDamage) and each.when is When.USED and each.whom is not Whom.ALLY
    ]
    fire(Firing(draft, stance.who, boost, ()), again)


class SwitchStance(Command, frozen=True):
    """Change one answer. It is also that owner's default from now on."""

    who: str
    name: str

    def run(self, draft: Draft) -> str:
        stance = next((s for s in stances(draft.state) if (s.who, s.name) == (self.who, self.name)), None)
        if stance is None:
            raise Refusal(f"{self.name} is not waiting to be kept up.")
        if stance.why:
            raise Refusal(f"{stance.why}.")
        draft.set_vitals(self.who, let_go=tuple(sorted({*draft[self.who].vitals.let_go} ^ {self.name})))
        return f"{'Letting go of' if stance.kept else 'Keeping up'} {self.name}"


class KeepUp(Command, frozen=True):
    """Take the answers as they stand; or with `none`, let every technique end."""

    none: bool = False

    def run(self, draft: Draft) -> str:
        if not is_due(draft.state):
            raise Refusal("No technique is waiting to be kept up.")
        while self.none and (kept := next((each for each in stances(draft.state) if each.kept), None)):
            SwitchStance(kept.who, kept.name).run(draft)
        answer(draft)
        return "Letting techniques end" if self.none else "Keeping techniques up"
