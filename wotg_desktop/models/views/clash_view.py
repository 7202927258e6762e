"""How the latest attack or opposed roll went: both sides' dice, the margin, and the damage with its terms."""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.rolling import exchange
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Clash, Exchange, Result, Stage
from wotg_desktop.models.views.dice_view import (
    Hand,
    clashes_in_sight,
    dice_view,
    finished,
    named,
)
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.words import signed


class Term(Struct, frozen=True):
    value: str
    name: str


class ClashView(Struct, frozen=True):
    earlier: str = ""  # What became of the attack's earlier targets.
    hands: tuple[Hand, ...] = ()  # The active side, then the passive.
    verdict: str = ""
    won: bool = False  # By the active side.
    terms: tuple[Term, ...] = ()  # The last is their sum.

    @property
    def damage(self) -> str:
        words = (f"{each.value} {each.name}" for each in self.terms)
        return f"Damage: {', '.join(words)}" if self.terms else ""

    @property
    def spoken(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.earlier, *(h.spoken for h in self.hands), self.verdict, self.damage)))


def _hand(state: Campaign, clash: Clash, who: str, result: Result | None, won: bool) -> Hand:
    if result:
        return replace(finished(state, result), won=won)
    total = "–" if clash.called is None else str(clash.called)
    working = "no roll" if who else "as the GM calls it"
    skill = "Defence" if clash.active else "Attack"
    hand = named(state, who, Hand(total=total, working=working, skill=skill, won=won))
    return hand if who else replace(hand, name=clash.foe.name or hand.name)


def _terms(parts: tuple[Part, ...], total: int, outcome: str) -> tuple[Term, ...]:
    first, *rest = parts
    later = (Term(signed(part.value), part.name) for part in rest if part.counts and part.value)
    return Term(str(first.value), first.name), *later, Term(f"= {total}", outcome)


def opponent_name(state: Campaign, clash: Clash) -> str:
    return state.character(clash.opponent).name if clash.opponent else str(clash.foe)


def dealt_word(state: Campaign, clash: Clash) -> str:
    return "felled" if clash.foe.mob or exchange.is_mob(state, clash.opponent) else "damage"


def _outcome(state: Campaign, clash: Clash) -> str:
    dealt = "" if clash.taken is None else f", {clash.taken} {dealt_word(state, clash)}"
    return f"{opponent_name(state, clash)}: {clash.verdict}{dealt}."


def clash_view(state: Campaign) -> ClashView:
    clashes, task = clashes_in_sight(state), state.task
    terms: tuple[Term, ...] = ()
    if isinstance(task, Exchange) and task.stage is Stage.SOAK and task.damage:
        parts = exchange.through_armour(state, task)
        terms = _terms(parts, exchange.as_damage(total_of(parts)), "to soak")
    if not clashes or (isinstance(task, Exchange) and task.stage in (Stage.DEFENCE, Stage.VERDICT)):
        return ClashView(" ".join(_outcome(state, each) for each in clashes), terms=terms)
    *earlier, clash = clashes
    if clash.taken is not None and clash.damage:
        after = f"now {clash.health}" if clash.opponent else "before armour"
        terms = _terms(clash.damage, clash.taken, after if dealt_word(state, clash) == "damage" else "felled")
    sides = ((clash.who, clash.active, clash.won), (clash.opponent, clash.passive, not clash.won))
    return ClashView(
        " ".join(_outcome(state, each) for each in earlier),
        tuple(_hand(state, clash, *side) for side in sides) if clash.verdict else (),
        clash.verdict,
        clash.won,
        terms,
    )


def view_ahead(state: Campaign) -> ClashView:
    """Of a line that is still being typed: with the dice in hand, or the attack that has yet to be met."""
    view, task = clash_view(state), state.task
    if view.hands or not isinstance(task, Exchange):
        return view
    dice = dice_view(state, None)
    hand = dice.hand if dice.hand and dice.hand.total else None
    hand = named(state, task.roll.who, hand) if hand and task.roll else hand
    return replace(view, hands=tuple(filter(None, (dice.rival, hand))))
