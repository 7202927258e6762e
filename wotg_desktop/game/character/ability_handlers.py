"""What each kind of ability does when its moment comes. One that only changes rolls needs no handler."""

from collections.abc import Iterable
from functools import singledispatch

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.character.moments import is_triggered, use_up
from wotg_desktop.game.character.vitals import Heal
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.core.new_rolls import aim, start_attack
from wotg_desktop.game.core.resources import adjust
from wotg_desktop.game.core.roll_terms import facing, opponent_of
from wotg_desktop.game.core.sides import allies_of, same_side
from wotg_desktop.game.state.events import Tone
from wotg_desktop.game.state.tasks import PAPER, Exchange, Stage
from wotg_desktop.rules import chi, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Condition, from_condition
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Afflict,
    AttackAll,
    DrainChi,
    HealDamage,
    OfferEffect,
    OnlyIf,
    Reply,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.in_force import Facing, at_worth, could_apply, working, worth
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics, as_used, gives_actions, left_to_do
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.kung_fu.styles import Boost, Technique, corrected
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import folded


class Firing(Struct, frozen=True):
    """One technique acting at one moment."""

    draft: Draft
    who: str
    boost: Boost
    others: tuple[str, ...]  # Its targets, or whoever attacked. Empty if they are on paper.
    ally: str = PAPER

    def worth(self, quantity: Quantity) -> int:
        return worth(self.draft[self.who], self.draft.state.table, self.boost, quantity)

    def rounds(self, ability: Ability) -> int | None:
        return max(self.worth(ability.rounds), 1) if ability.rounds else None

    def recipients(self, whom: Whom) -> list[str]:
        if whom is Whom.ALLIES:
            return [each.id for each in allies_of(self.draft.state, self.draft[self.who])]
        chosen = {Whom.USER: (self.who,), Whom.ALLY: (self.ally,)}.get(whom, self.others)
        return [who for who in chosen if who != PAPER]


def fire(firing: Firing, abilities: Iterable[Ability]) -> None:
    draft = firing.draft
    handed: dict[tuple[str, Mechanics], list[Ability]] = {}
    for ability in abilities:
        if isinstance(ability, AttackAll):
            _handle(ability, firing, firing.who)
        elif (ability.STANDING and not ability.is_given) or isinstance(ability, Reply | OfferEffect):
            continue  # It works from its user's own sheet, or waits for someone's choice.
        elif not (recipients := firing.recipients(ability.whom)):
            draft.tell(f"{firing.boost.name}, on paper: {at_worth(ability, firing.worth)}.", firing.who)
        elif ability.STANDING:
            for who in recipients:
                handed.setdefault((who, _duration(firing, ability)), []).append(_as_given(firing, ability))
        else:
            for who in recipients:
                _handle(ability, firing, who)
    for (who, mechanics), given in handed.items():
        _hand_over(firing, who, replace(mechanics, abilities=tuple(given)))


def _duration(firing: Firing, ability: Ability) -> Mechanics:
    """Its own rounds; else its technique's, if given on use; else the rest of this round."""
    own = firing.boost.mechanics
    if (
        not ability.rounds
        and ability.when is When.USED
        and (own.lasts is not Lasts.ROLL or ability.whom is not Whom.TARGET)
    ):
        return Mechanics((), own.lasts, own.rounds, own.channel)
    return Mechanics((), Lasts.ROUND, firing.rounds(ability) or 1)


def _as_given(firing: Firing, ability: Ability) -> Ability:
    """As its recipient's own, at the giver's numbers."""
    only_if = ability.only_if if ability.whom in (Whom.ALLY, Whom.ALLIES) else OnlyIf()
    return replace(
        at_worth(ability, firing.worth), whom=Whom.USER, when=When.USED, rounds=None, only_if=only_if
    )


def _hand_over(firing: Firing, who: str, mechanics: Mechanics) -> None:
    draft, name = firing.draft, firing.boost.name
    given = Boost(name, mechanics, by=firing.who)
    put_in_force(draft, who, given)
    what = str(replace(mechanics, channel=None)).replace(f" for {Whom.USER.label}", "")
    text = f"{draft[who].does('is')} under {name}"
    draft.tell(f"{text}: {what}.", who, public=f"{text}.")
    if draft[firing.who].is_out_of_sight:
        draft.keep_from_players()


def correct_given(draft: Draft, giver: str, technique: Technique) -> None:
    """Once a technique is edited, so is what others hold from it, where it is plain which part that is."""
    user, name = draft[giver], technique.name
    own = next((each for each in user.vitals.boosts if (each.name, each.by) == (name, "")), None)
    firing = Firing(
        draft, giver, Boost(name, as_used(technique.mechanics), points=own.points if own else 1), ()
    )
    for who, character in draft.state.characters.items():
        held = [each for each in character.vitals.boosts if (each.name, each.by) == (name, giver)]
        friendly = (Whom.ALLY, Whom.USER) if who == giver else (Whom.ALLY, Whom.ALLIES)
        whom = friendly if who == giver or same_side(character, user) else (Whom.TARGET, Whom.ATTACKER)
        given = [each for each in technique.mechanics.abilities if each.is_given and each.whom in whom]
        parts = {(each.whom, each.when, _duration(firing, each)) for each in given}
        if len(held) == len(parts) == 1 and (own or not technique.cost.is_range):
            abilities = tuple(_as_given(firing, each) for each in given)
            new = corrected(held[0], replace(_duration(firing, given[0]), abilities=abilities))
            draft.set_vitals(who, boosts=tuple(new if b is held[0] else b for b in character.vitals.boosts))


def extra_actions(character: Character, table: TableRules, boosts: Iterable[Boost]) -> int:
    """The most that any of these techniques gives."""
    found = (
        worth(character, table, boost, each.amount)
        for boost in boosts
        for each in boost.mechanics.abilities
        if gives_actions(each) and not boost.due and could_apply(each.only_if, character, Facing())
    )
    return max([0, *found])


def put_in_force(draft: Draft, who: str, boost: Boost) -> None:
    """In place of an earlier use of the same. One with nothing left to do or to say is not kept."""
    if any(map(gives_actions, boost.mechanics.abilities)) and draft.state.fight:
        place, actions = draft.state.fight.place(who), extra_actions(draft[who], draft.state.table, [boost])
        if place and actions > place.granted:
            draft.set_place(who, extra=place.extra + actions - place.granted, granted=actions)
    mechanics = left_to_do(boost.mechanics)
    if not (mechanics.abilities or mechanics.reminders or mechanics.channel):
        return

    def key(each: Boost) -> tuple[object, ...]:
        return each.task, each.by, each.by and each.mechanics.abilities

    others = [each for each in draft[who].vitals.boosts if each.name != boost.name or key(each) != key(boost)]
    draft.set_vitals(who, boosts=(*others, replace(boost, mechanics=mechanics)))


@singledispatch
def _handle(ability: Ability, firing: Firing, who: str) -> None:
    raise NotImplementedError(f"{type(ability).__name__} has no handler")


@_handle.register
def _afflict(ability: Afflict, firing: Firing, who: str) -> None:
    draft, name = firing.draft, ability.name.strip() or firing.boost.name
    known = draft.state.conditions
    condition = next((each for each in known if folded(each.name) == folded(name)), None)
    if condition is None:
        condition = Condition(name, damage=ability.damage, rounds=firing.rounds(ability))
        if len(known) < limits.ITEMS:
            draft.set(conditions=(*known, condition))
            text = f"{name} is a new condition. More rules can be added under Conditions."
            draft.tell(text, public="", tone=Tone.QUIET)
    damage, rounds = ability.damage or condition.damage, firing.rounds(ability) or condition.rounds
    effects.put(draft, who, from_condition(replace(condition, damage=damage, rounds=rounds)))


@_handle.register
def _drain(ability: DrainChi, firing: Firing, who: str) -> None:
    draft, pools = firing.draft, firing.draft[who].chi
    there = pools[ability.colour] if ability.colour else sum(pools.values())
    lost = chi.propose_payment(pools, Cost(min(abs(firing.worth(ability.amount)), there), ability.colour))
    changes = [adjust(draft, who, colour, -amount) for colour, amount in lost.items()]
    words = chi.payment_text(lost) or "no chi"
    draft.tell(
        f"{draft[who].does('loses')} {words}.",
        who,
        public=f"{draft[who].does('loses')} chi.",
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
    if (amount := abs(firing.worth(ability.amount))) and firing.draft[who].vitals.damage:
        Heal((who,), amount).run(firing.draft)


@_handle.register
def _attack_all(ability: AttackAll, firing: Firing, who: str) -> None:
    draft, task = firing.draft, firing.draft.state.task
    if isinstance(task, Exchange) and task.attacker == who and task.stage is Stage.ATTACK:
        aim(draft, firing.others)
    elif not (isinstance(task, Exchange) and task.stage is Stage.REPLY):  # A Reply is on the attacker alone.
        start_attack(draft, who, firing.others)


def fire_triggered(draft: Draft, exchange: Exchange, who: str) -> bool:
    """Let techniques in force act on what has just happened, each once. True if any did."""
    if who == PAPER or True not in [boost.mechanics.has_triggers for boost in draft[who].vitals.boosts]:
        return False
    waiting: dict[str, tuple[Boost, list[Ability]]] = {}
    for boost, ability in working(draft[who], exchange.serial, facing(draft.state, exchange, who)):
        key = f"{who} {boost.name}"
        chosen = isinstance(ability, Reply | OfferEffect)
        if key not in exchange.fired and not chosen and is_triggered(draft.state, exchange, who, ability):
            waiting.setdefault(key, (boost, []))[1].append(ability)
    if waiting:
        draft.set_task(replace(exchange, fired=(*exchange.fired, *waiting)))
        use_up(draft, who, [boost for boost, _ in waiting.values()], exchange.serial)
    for boost, abilities in waiting.values():
        fire(Firing(draft, who, boost, (opponent_of(exchange, who) or PAPER,), who), abilities)
    return bool(waiting)
