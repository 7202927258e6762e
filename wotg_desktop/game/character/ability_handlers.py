"""What each kind of ability does when its moment comes. One that only changes rolls needs no handler."""

from collections.abc import Iterable
from functools import singledispatch
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.character.moments import is_triggered
from wotg_desktop.game.character.vitals import Heal
from wotg_desktop.game.core import delivery
from wotg_desktop.game.core.draft import Draft, does
from wotg_desktop.game.core.in_force import Held
from wotg_desktop.game.core.new_rolls import aim, start_attack
from wotg_desktop.game.core.resources import adjust
from wotg_desktop.game.core.roll_terms import context_of, opponent_of
from wotg_desktop.game.core.sides import allies_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.events import Tone
from wotg_desktop.game.state.tasks import PAPER, Exchange, PaperHarm, Stage
from wotg_desktop.rules import chi, limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Condition, from_condition
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Afflict,
    AttackAll,
    DrainChi,
    HealDamage,
    Modify,
    OfferEffect,
    OnlyIf,
    Reply,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.boosts import Boost, has_own_time, slot_of
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.working import at_worth, worth
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.words import folded


class Firing(Struct, frozen=True):
    """One technique acting at one moment."""

    draft: Draft
    who: str
    boost: Boost
    others: tuple[str, ...]  # Its targets, or whoever attacked. Empty if they are on paper.

    def worth(self, quantity: Quantity) -> int:
        state = self.draft.state
        weapon = context_of(state, state.task, self.who).own.weapon
        return worth(self.draft[self.who].sheet, weapon, state.table, self.boost, quantity)

    def rounds(self, ability: Ability) -> int | None:
        return max(self.worth(ability.rounds), 1) if ability.rounds else None

    def recipients(self, whom: Whom) -> list[str]:
        if whom is Whom.ALLIES:
            return [each.id for each in allies_of(self.draft.state, self.draft[self.who])]
        chosen = {Whom.USER: (self.who,), Whom.ALLY: (self.boost.ally,)}.get(whom, self.others)
        return [who for who in chosen if who in self.draft.state.characters]


def hit_in_hand(state: Campaign) -> int:
    """The serial of an attack whose verdict is in, or 0."""
    task = state.task
    return task.serial if isinstance(task, Exchange) and task.stage is not Stage.ATTACK else 0


def fire(firing: Firing, abilities: Iterable[Ability]) -> None:
    draft, boost = firing.draft, firing.boost
    reached: dict[str, list[str]] = {}
    harm: dict[tuple[str, int], list[Ability]] = {}
    for ability in abilities:
        recipients, rounds = firing.recipients(ability.whom), firing.rounds(ability) or 1
        stays_with_victim = ability.is_hostile and ability.when is not When.USED
        if has_own_time(boost.mechanics, ability) and not stays_with_victim:
            _start_its_time(firing, ability, rounds)
        if isinstance(ability, AttackAll):
            _handle(ability, firing, firing.who)
        elif (ability.STANDING and not ability.is_given) or isinstance(ability, Reply | OfferEffect):
            continue  # It works from its user's own sheet, or waits for someone's choice.
        elif not recipients:
            draft.tell(f"{boost.name}, on paper: {at_worth(ability, firing.worth)}.", firing.who)
            if stays_with_victim and isinstance(ability, Modify):
                _remember_on_paper(firing, ability, rounds)
        elif not ability.STANDING:
            with draft.results_of(
                hit_in_hand(draft.state) if ability.when is not When.USED else 0, any_hit=True
            ):
                for who in recipients:
                    _handle(ability, firing, who)
        else:
            own = replace(at_worth(ability, firing.worth), whom=Whom.USER, when=When.USED, rounds=None)
            for who in recipients:
                reached.setdefault(who, []).append(f"{own}; for {rounds} rounds" if rounds > 1 else str(own))
                if stays_with_victim:
                    harm.setdefault((who, rounds), []).append(replace(own, only_if=OnlyIf()))
    for (who, rounds), done in harm.items():
        put_in_force(
            draft,
            who,
            Boost(
                boost.name,
                Mechanics(tuple(done), Lasts.ROUND, rounds),
                by=firing.who,
                secret=draft[firing.who].is_out_of_sight,
            ),
        )
    for who, given in reached.items():
        what = "; ".join(given).replace(f" for {Whom.USER.label}", "")
        text = f"{draft[who].does('is')} under {boost.name}"
        draft.tell(f"{text}: {what}.", who, public=does(who, "is", f"under {boost.name}"))
        if draft[firing.who].is_out_of_sight:
            draft.keep_from_players()


def _remember_on_paper(firing: Firing, ability: Modify, rounds: int) -> None:
    if fight := firing.draft.state.fight:
        penalty = Modify(ability.area, Quantity(firing.worth(ability.amount)), ability.skill)
        running = (each for each in fight.paper_harm if each.last_round >= fight.round)
        harm = PaperHarm(firing.boost.name, penalty, fight.round + rounds - 1)
        firing.draft.set_fight(paper_harm=tuple(dict.fromkeys((*running, harm))))


def _start_its_time(firing: Firing, ability: Ability, rounds: int) -> None:
    delivery.change(
        firing.draft,
        firing.who,
        firing.boost.id,
        lambda boost: replace(boost, until={**boost.until, slot_of(ability): boost.age + rounds}),
    )


def put_in_force(draft: Draft, who: str, boost: Boost) -> tuple[Boost, bool]:
    """Gives the record, and whether it renews one that lasts, for the same people."""

    def renews(old: Boost) -> bool:
        same = (old.name, old.by, old.ally, old.targets) == (boost.name, boost.by, boost.ally, boost.targets)
        return (
            same
            and not old.is_for_one_roll
            and (not old.by or old.mechanics.abilities == boost.mechanics.abilities)
        )

    boosts = draft[who].vitals.boosts
    record = replace(boost, id=max((each.id for each in boosts), default=0) % limits.AMOUNT + 1)
    kept = tuple(each for each in boosts if not renews(each))
    draft.set_vitals(who, boosts=(*kept, record))
    return record, len(kept) < len(boosts)


@singledispatch
def _handle(ability: Ability, firing: Firing, who: str) -> None:
    raise NotImplementedError(f"{type(ability).__name__} has no handler")


@_handle.register
def _afflict(ability: Afflict, firing: Firing, who: str) -> None:
    draft, name = firing.draft, ability.name.strip() or firing.boost.name
    known = draft.state.conditions
    cure: dict[str, Any] = (
        {"ended_by": ability.ended_by, "difficulty": ability.difficulty} if ability.ended_by else {}
    )
    condition = next((each for each in known if folded(each.name) == folded(name)), None)
    if condition is None:
        condition = Condition(name, damage=ability.damage, rounds=firing.rounds(ability), **cure)
        if len(known) < limits.ITEMS:
            draft.set(conditions=(*known, condition))
            text = f"{name} is a new condition. More rules can be added under Conditions."
            draft.tell(text, public="", tone=Tone.QUIET)
    damage, rounds = ability.damage or condition.damage, firing.rounds(ability) or condition.rounds
    effect = from_condition(replace(condition, damage=damage, rounds=rounds, **cure))
    effects.put(draft, who, replace(effect, secret=draft[firing.who].is_out_of_sight))


@_handle.register
def _drain(ability: DrainChi, firing: Firing, who: str) -> None:
    draft, pools = firing.draft, firing.draft[who].chi
    fullest = max(reversed(Colour), key=pools.__getitem__)
    one = ability.colour or ((firing.boost.colour or fullest) if ability.picked else None)
    there = pools[one] if one else sum(pools.values())
    lost = chi.propose_payment(pools, Cost(min(abs(firing.worth(ability.amount)), there), one))
    changes = [adjust(draft, who, colour, -amount) for colour, amount in lost.items()]
    words = chi.payment_text(lost) or "no chi"
    draft.tell(
        f"{draft[who].does('loses')} {words}.",
        who,
        public=does(who, "loses", "chi"),
        changes=changes,
    )
    if ability.steals and lost:
        user = draft[firing.who]
        gains = {
            c: chi.topped_up(user.chi[c], n, user.sheet.chi_maximum(c)) - user.chi[c] for c, n in lost.items()
        }
        changes = [adjust(draft, user.id, colour, amount) for colour, amount in gains.items()]
        draft.tell(f"{user.does('gains')} {chi.payment_text(gains) or 'no chi'}.", user.id, changes=changes)


@_handle.register
def _heal(ability: HealDamage, firing: Firing, who: str) -> None:
    hurt = firing.draft[who]
    if (amount := abs(firing.worth(ability.amount))) and hurt.vitals.damage and not hurt.sheet.mob:
        Heal((who,), amount).run(firing.draft)


@_handle.register
def _attack_all(ability: AttackAll, firing: Firing, who: str) -> None:
    draft, task = firing.draft, firing.draft.state.task
    if isinstance(task, Exchange) and task.attacker == who and task.stage is Stage.ATTACK:
        aim(draft, firing.others)
    elif not (isinstance(task, Exchange) and task.stage is Stage.REPLY):  # A Reply is on the attacker alone.
        start_attack(draft, who, firing.others)
    if isinstance(task := draft.state.task, Exchange) and task.attacker == who and task.targets == (PAPER,):
        draft.set_task(replace(task, more=(ability.most or limits.COPIES) - 1))


def fire_triggered(draft: Draft, exchange: Exchange, who: str) -> bool:
    """Let techniques in force act on what has just happened, each once. True if any did."""
    if who == PAPER or True not in [boost.mechanics.has_triggers for boost in draft[who].vitals.boosts]:
        return False
    waiting: dict[int, list[Held]] = {}
    for held in delivery.working(draft.state, exchange, who):
        chosen = isinstance(held.ability, Reply | OfferEffect)
        fresh = f"{who} {held.boost.name}" not in exchange.fired
        if fresh and not chosen and is_triggered(draft.state, exchange, who, held.ability):
            waiting.setdefault(held.boost.id, []).append(held)
    if waiting:
        fired = (f"{who} {each[0].boost.name}" for each in waiting.values())
        draft.set_task(replace(exchange, fired=(*exchange.fired, *fired)))
    for each in waiting.values():
        delivery.serve(draft, who, each, exchange.serial)
        fire(
            Firing(draft, who, each[0].boost, (opponent_of(exchange, who) or PAPER,)),
            [h.ability for h in each],
        )
    return bool(waiting)
