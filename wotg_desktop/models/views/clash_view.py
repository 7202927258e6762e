"""How the latest attack or opposed roll went: both sides' dice, the margin, and the damage with its terms."""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.rolling import exchange, rolls
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Check, Clash, Exchange, Result, Stage, has_begun
from wotg_desktop.models.views.dice_view import (
    Hand,
    awaiting_verdict,
    clashes_in_sight,
    dice_view,
    finished,
    named,
)
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.skills import Use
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
    return named(state, who, Hand(total=total, working=working, skill=skill, won=won))


def _terms(parts: tuple[Part, ...], total: int, outcome: str) -> tuple[Term, ...]:
    first, *rest = parts
    later = (Term(signed(part.value), part.name) for part in rest if part.counts and part.value)
    return Term(str(first.value), first.name), *later, Term(f"= {total}", outcome)


def _dealt(state: Campaign, clash: Clash) -> str:
    return "felled" if exchange.is_mob(state, clash.opponent) else "damage"


def _outcome(state: Campaign, clash: Clash) -> str:
    dealt = "" if clash.taken is None else f", {clash.taken} {_dealt(state, clash)}"
    return f"{exchange.name_of(state, clash.opponent)}: {clash.verdict}{dealt}."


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
        after = f"now {clash.health}" if _dealt(state, clash) == "damage" else "felled"
        terms = _terms(clash.damage, clash.taken, "before armour" if clash.opponent == PAPER else after)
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


def _posted(state: Campaign, result: Result) -> list[str]:
    return [
        f"{result.title}: {result.total}",
        result.detail.removeprefix(f"{state.character(result.who).name}: "),
    ]


def _posted_in_hand(state: Campaign, task: Check | Exchange) -> list[str]:
    if not (roll := task.roll) or not roll.rolled:
        return []
    totals, hand = totals_of(state, roll, task), dice_view(state, None).hand
    result = Result(roll.who, rolls.title(state, roll), totals.total)
    lines = _posted(state, replace(result, detail=rolls.detail_of(state, roll, totals)))
    if hand and isinstance(task, Exchange) and task.stage is Stage.DEFENCE and task.incoming is not None:
        # Or "Critical hit by 12" would read as the defender's own.
        return [*lines, f"The attack of {task.incoming} on {state.character(roll.who).name}: {hand.verdict}"]
    return [*lines, hand.verdict if hand else ""]


def _posted_clash(state: Campaign, clash: Clash, view: ClashView) -> list[str]:
    lines = [line for each in (clash.active, clash.passive) if each for line in _posted(state, each)]
    target, verdict = exchange.name_of(state, clash.opponent), view.verdict
    if clash.who == PAPER and verdict:
        attack = "The attack" if clash.called is None else f"The attack of {clash.called}"
        verdict = f"{attack} on {target}: {verdict}"
    elif clash.called is None and clash.opponent and not (clash.active and clash.passive):
        taken = "" if clash.taken is None or view.terms else f", {clash.taken} damage"
        verdict = (
            f"{exchange.name_of(state, clash.who)} against {target}: {verdict}{taken}" if verdict else ""
        )
    elif clash.called is not None and not lines[2:]:
        verdict = f"Against {clash.called}: {verdict}"
    lines += [view.earlier, verdict]
    if view.terms:
        if (last := state.last) and last.serial == clash.serial and last.skill == Use.DAMAGE:
            lines.append(f"Damage roll: {_posted(state, last)[1]}")  # It says why there are so many dice.
        *terms, total = view.terms
        working = " ".join(f"{each.value} ({each.name})" for each in terms)
        lines.append(f"Damage to {target}: {working} {total.value}, {total.name}")
    return lines


def _kung_fu_used(state: Campaign, who: str) -> str:
    """A hero's, so that the GM can follow their chi."""
    if not (hero := state.characters.get(who)) or not hero.sheet.is_hero:
        return ""
    used = [f"{each.name} ({each.cost})" for each in hero.sheet.techniques if each.name in hero.vitals.used]
    return f"{hero.possessive} kung fu this round: {', '.join(used)}" if used else ""


def just_finished(state: Campaign) -> str:
    """As `roll_as_text`, of a roll that gave way at once to an older one that was waiting."""
    last, task = state.last, state.task
    if not last or not isinstance(task, Check | Exchange) or not has_begun(task):
        return ""
    begun_since = task.serial > last.serial and task.roll and task.roll.rolled
    if begun_since or any(each.serial == last.serial for each in state.pending):
        return ""
    return roll_as_text(replace(state, pending=()))


def roll_as_text(state: Campaign) -> str:
    """The roll in hand or else the last, in plain lines for a chat or a forum. Empty if there is none."""
    task, clashes, view = state.task, clashes_in_sight(state), clash_view(state)
    lines = _posted_in_hand(state, task) if isinstance(task, Check | Exchange) else []
    rollers = [task.roll.who] if lines and task and task.roll else []
    rolled = task.attack or task.defence if isinstance(task, Exchange) else None
    if not lines and (view.hands or view.terms) and clashes:
        lines, rollers = _posted_clash(state, clashes[-1], view), [clashes[-1].who, clashes[-1].opponent]
    elif not lines and (result := awaiting_verdict(task) or rolled or state.last):
        lines, rollers = [*_posted(state, result), result.verdict], [result.who]
    if not any(lines):
        return ""
    lines += [_kung_fu_used(state, who) for who in dict.fromkeys(rollers)]
    return "\n".join(filter(None, lines))
