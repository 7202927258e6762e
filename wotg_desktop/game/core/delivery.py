"""Marking what a technique has delivered, giving back what it has not, and ending it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec.structs import replace

from wotg_desktop.game.core.draft import Draft, Wording
from wotg_desktop.game.core.in_force import Held, held_by, is_finished, only_reminds, unspent
from wotg_desktop.game.core.resources import give_back
from wotg_desktop.game.core.roll_terms import context_of, opponent_of
from wotg_desktop.game.state.campaign import Campaign, Place
from wotg_desktop.game.state.events import Tone
from wotg_desktop.game.state.tasks import PAPER, Exchange, Roll, Stage, Task
from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    ChangeDice,
    IgnoreWounds,
    OwnWeapon,
    When,
    Whom,
    changes_actions,
)
from wotg_desktop.rules.kung_fu.boosts import Boost, Served, aged
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.kung_fu.working import Facing, applies
from wotg_desktop.rules.skills import Skill, Use

NO_ROLL = 0  # As a serial, for a total that was called with no roll open.


def change(draft: Draft, who: str, id: int, edit: Callable[[Boost], Boost]) -> None:
    draft.set_vitals(who, boosts=tuple(edit(b) if b.id == id else b for b in draft[who].vitals.boosts))


def remove(draft: Draft, who: str, gone: Callable[[Boost], bool]) -> None:
    draft.set_vitals(who, boosts=tuple(each for each in draft[who].vitals.boosts if not gone(each)))


def ends_for(who: str, name: str) -> Wording:
    return lambda cast: f"{name} ends for {cast(who).name}."


def working(state: Campaign, task: Task | None, who: str) -> list[Held]:
    """What someone has for this roll or exchange, with its conditions met."""
    if not (abilities := held_by(state, who, task.serial if task else None)):
        return []
    if not any(each.boost.mechanics.has_only_ifs for each in abilities):
        return abilities
    context = context_of(state, task, who)
    weapon, facing = context.own.weapon, context.facing
    return [each for each in abilities if applies(each.ability.only_if, weapon, each.boost.met, facing)]


def serve(draft: Draft, who: str, abilities: Iterable[Held], serial: int) -> None:
    """These have done their work for `who`: nothing is refunded now, and one-roll abilities are spent."""
    for held in abilities:
        if held.once or held.boost.paid:
            _mark(draft, held.user.id, held.boost.id, (Served(serial, held.slot, who),) if held.once else ())


def _mark(draft: Draft, user: str, id: int, served: tuple[Served, ...]) -> None:
    change(draft, user, id, lambda b: replace(b, paid=None, served=tuple(dict.fromkeys(b.served + served))))


def shapes(ability: Ability, blank: Terms) -> bool:
    return _shapes(ability, blank.use, blank.skill, blank.attacking, blank.defending)


@lru_cache(maxsize=8192)
def _shapes(ability: Ability, use: Use, skill: Skill | None, attacking: bool, defending: bool) -> bool:
    terms = Terms(use, skill, attacking, defending)
    ability.shape(terms, "")
    return terms != Terms(use, skill, attacking, defending)


def deliver(draft: Draft, task: Task | None, roll: Roll, *, late: bool = False) -> None:
    """A roll is finished, so the kung fu in it is spent. With `late`, only what depends on the target."""
    state, serial = draft.state, task.serial if task else NO_ROLL
    if not any(b.paid or b.is_for_one_roll for each in state.characters.values() for b in each.vitals.boosts):
        return
    attacking = isinstance(task, Exchange) and task.attacker == roll.who
    opposed = isinstance(task, Exchange) and roll.skill is not None
    blank = Terms(roll.use, roll.skill, opposed and attacking, opposed and not attacking)

    def fits(held: Held) -> bool:
        ability = held.ability
        if (
            ability.whom is not Whom.USER
            or ability.when is not When.USED
            or not (held.once or held.boost.paid)
        ):
            return False
        if late:
            return bool(ability.only_if.against) and shapes(ability, blank)
        if isinstance(ability, OwnWeapon):
            return roll.use in (Use.STRIKE, Use.PARRY) and bool(
                roll.weapon and roll.weapon.name == held.boost.name
            )
        if isinstance(ability, ChangeDice):
            return held.boost.name in roll.changed_by or not roll.rolled  # A called total has it in it.
        if isinstance(ability, IgnoreWounds):
            return bool(roll.skill and state.character(roll.who).wound(state.table).penalty(roll.skill))
        return shapes(ability, blank)

    serve(draft, roll.who, filter(fits, working(state, task, roll.who)), serial)
    for boost in () if late else state.character(roll.who).vitals.boosts:
        if only_reminds(boost) and not boost.by:
            _mark(draft, roll.who, boost.id, (Served(serial),) if boost.is_for_one_roll else ())
    if isinstance(task, Exchange):
        whom = Whom.ATTACKER if attacking else Whom.TARGET
        everyone = task.targets if task.stage is Stage.ATTACK else (opponent_of(task, roll.who) or PAPER,)
        for other in filter(None, everyone):
            hindrances = (h for h in working(state, task, other) if h.ability.whom is whom)
            felt = (h for h in hindrances if h.ability.when is When.USED and shapes(h.ability, blank))
            serve(draft, other, felt, serial)


def deliver_on_paper(draft: Draft, exchange: Exchange) -> None:
    """The GM works out a side on paper, so what hinders it is spent once the attack is judged."""
    if PAPER in (exchange.attacker, exchange.target) and (who := exchange.attacker or exchange.target):
        whom = Whom.TARGET if exchange.attacker else Whom.ATTACKER
        abilities = working(draft.state, exchange, who)
        felt = (each for each in abilities if each.ability.whom is whom and each.ability.when is When.USED)
        serve(draft, who, felt, exchange.serial)


def refund_techniques(draft: Draft, serial: int, only: str = "") -> None:
    """Take back each technique that was bought for this roll and has done nothing. `only` is one user."""
    for who, character in draft.state.characters.items():
        for boost in character.vitals.boosts if only in ("", who) else ():
            if (paid := boost.paid) and paid.task == serial:
                remove(draft, who, lambda each: each.id == boost.id)  # noqa: B023
                used = list(draft[who].vitals.used)
                if boost.name in used:
                    used.remove(boost.name)
                draft.set_vitals(who, used=tuple(used))
                draft.say(who, "takes", f"back {boost.name}", tone=Tone.QUIET)
                for colour, amount in paid.chi.items():  # A round may have ended since, and filled the pool.
                    most = max(character.sheet.chi_maximum(colour), paid.had.get(colour, 0))
                    give_back(draft, who, colour, amount, most)
                for joss, amount in paid.joss.items() if not character.sheet.mob else ():
                    give_back(draft, who, joss, amount, limits.AMOUNT)


def _is_in_an_open_roll(state: Campaign, boost: Boost) -> bool:
    tasks = {*(each.task for each in boost.served), *([boost.paid.task] if boost.paid else [])}
    return boost.is_for_one_roll and any(task.serial in tasks for task in state.pending)


def _tell_what_is_lost(draft: Draft, user: Character, boost: Boost) -> None:
    left = (held for held in unspent(draft.state, user, boost) if held.once and not draft.silent)
    if lost := dict.fromkeys(str(held.at_worth(draft.state)) for held in left):
        draft.tell(
            f"{user.possessive} {boost.name} ends, and this is lost unused: {'; '.join(lost)}.", user.id
        )


def age(draft: Draft, who: str) -> None:
    """A round ends. What was bought for a roll that is still open waits for it."""
    user, older = draft[who], []
    for boost in user.vitals.boosts:
        if _is_in_an_open_roll(draft.state, boost):
            older.append(boost)
            continue
        if not boost.waits:
            _tell_what_is_lost(draft, user, boost)
        older.append(aged(boost))
    draft.set_vitals(who, boosts=tuple(older))


def end_with_the_fight(draft: Draft, who: str) -> None:
    user, kept = draft[who], []
    for boost in user.vitals.boosts:
        if boost.mechanics.lasts is Lasts.SCENE or _is_in_an_open_roll(draft.state, boost):
            kept.append(replace(boost, until={}))
        else:
            _tell_what_is_lost(draft, user, boost)
    draft.set_vitals(who, boosts=tuple(kept))


def actions_from_kung_fu(state: Campaign, who: str) -> tuple[int, int]:
    """The most actions that anything gives them this round, and the most that anything takes."""
    weapon, amounts = state.character(who).held, [0]
    for held in held_by(state, who):
        ability = held.ability
        counts = changes_actions(ability) and ability.whom is Whom.USER and ability.when is When.USED
        met = counts and applies(ability.only_if, weapon, held.boost.met, Facing(False, False))
        if met and changes_actions(worth := held.at_worth(state)):
            amounts.append(worth.amount.number)
    return max(amounts), -min(amounts)


def _with_actions(place: Place, given: int, taken: int) -> Place:
    """An action that cannot be taken from this round is owed by the next. None is ever given twice."""
    extra, full, granted = place.extra, place.full, max(place.granted, given)
    if given < place.lent:
        withdrawn = min(place.lent - given, extra)
        extra, granted = extra - withdrawn, place.granted - withdrawn
    else:
        extra += granted - place.granted
    more = max(taken - place.docked, 0)
    from_extra = min(more, extra)
    from_turn = 0 if place.acted else min(more - from_extra, full)
    owed = place.owed + more - from_extra - from_turn
    docked = place.docked + more
    return replace(
        place,
        extra=extra - from_extra,
        full=full - from_turn,
        granted=granted,
        lent=given,
        docked=docked,
        owed=owed,
    )


def settle(draft: Draft) -> None:
    """After any change: end what is finished or has lost its user, and count everyone's actions afresh."""
    users = [each for each in draft.state.characters.values() if each.vitals.boosts]
    for user in users:
        gone, ended = user.is_down or user.vitals.away, set()
        for boost in user.vitals.boosts:
            if is_finished(draft.state, user, boost):
                ended.add(boost.id)
            elif gone and not boost.by:
                ended.add(boost.id)
                _tell_what_is_lost(draft, user, boost)
                draft.announce(ends_for(user.id, boost.name), user.id, tone=Tone.QUIET)
        if ended:
            draft.set_vitals(user.id, boosts=tuple(b for b in user.vitals.boosts if b.id not in ended))
    if not (fight := draft.state.fight):
        return
    any_actions = any(boost.mechanics.changes_actions for user in users for boost in user.vitals.boosts)
    if any_actions or any(place.lent for place in fight.order):
        order = tuple(_with_actions(p, *actions_from_kung_fu(draft.state, p.who)) for p in fight.order)
        if order != fight.order:
            draft.set_fight(order=order)
