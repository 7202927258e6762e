"""How an attack moves from one stage to the next: attack, defence, damage, soak, effect."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from wotg_desktop.game.character import moments
from wotg_desktop.game.character.ability_handlers import fire_triggered
from wotg_desktop.game.character.effects import why_not_land
from wotg_desktop.game.core import contests, delivery, scoring
from wotg_desktop.game.core.action_budget import spend_action, too_far
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.core.in_force import Held
from wotg_desktop.game.core.resources import award_joss, wound
from wotg_desktop.game.core.roll_terms import (
    against_target,
    context_of,
    modifiers_of,
    protection,
    without,
)
from wotg_desktop.game.core.roll_totals import parts_text, totals_of
from wotg_desktop.game.rolling import chances, clashes
from wotg_desktop.game.state.campaign import Campaign, CriticalHit
from wotg_desktop.game.state.contests import points_for
from wotg_desktop.game.state.events import Judged, Tone
from wotg_desktop.game.state.tasks import PAPER, Clash, Exchange, PaperFoe, Party, Result, Roll, Stage
from wotg_desktop.rules import effects, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import EffectKind
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, IgnoreArmour, Modify, OfferEffect, Reply, When
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.modifiers import Modifier, Part, total_of, weigh
from wotg_desktop.rules.outcome import Outcome
from wotg_desktop.rules.skills import Use
from wotg_desktop.rules.words import listed, spaced

_VERBS = {
    False: ("misses", "hits"),
    True: ("fails", "gets"),
}  # By whether it is social.
_UNJUDGED = (Stage.DEFENCE, Stage.VERDICT)
_TYPICAL_ATTACK = 30  # For picking a defence against an attack that is not yet known.


def name_of(state: Campaign, who: str) -> str:
    return "the foe" if who == PAPER else state.character(who).name


def is_mob(state: Campaign, who: str) -> bool:
    return who != PAPER and state.character(who).sheet.mob is not None


def target_is_a_mob(state: Campaign, exchange: Exchange) -> bool:
    return exchange.foe.mob or is_mob(state, exchange.target)


def target_name(state: Campaign, exchange: Exchange) -> str:
    return state.character(exchange.target).name if exchange.target else str(exchange.foe)


def out_of_reach(state: Campaign, exchange: Exchange) -> tuple[str, ...]:
    """Why the blow should not land, unless the GM allows it."""
    people = [state.character(who) for who in (exchange.attacker, *exchange.targets) if who]
    if exchange.social or not exchange.attacker or not any(each.yards_away for each in people):
        return ()
    return too_far(
        people[0], context_of(state, exchange, exchange.attacker, exchange.roll).own.weapon, people[1:]
    )


def damage_roll(state: Campaign, exchange: Exchange) -> Roll:
    dice = min(Outcome(exchange.margin).result_dice, limits.POOL)
    mode = state.character(exchange.attacker).sheet.dice
    return Roll(exchange.attacker, Use.DAMAGE, mode=mode, social=exchange.social, base=dice)


def more_damage_dice(state: Campaign, exchange: Exchange) -> list[Technique]:
    """Kung fu that would fell more of a mob."""
    return [
        technique
        for technique in moments.techniques_due_now(state, exchange, damage_roll(state, exchange))
        if any(isinstance(a, Modify) and a.area is Area.DAMAGE_DICE for a in technique.mechanics.abilities)
    ]


def through_armour(state: Campaign, exchange: Exchange) -> tuple[Part, ...]:
    if exchange.social:
        return exchange.damage
    blow = context_of(state, exchange, exchange.attacker) if exchange.attacker else None
    return exchange.damage + protection(context_of(state, exchange, exchange.target), blow)


def soak_dice(state: Campaign, exchange: Exchange) -> int:
    target = state.character(exchange.target)
    return 0 if any(kind.stops_soak for kind in target.under) else min(target.vitals.aura, limits.POOL)


def soak_roll(state: Campaign, exchange: Exchange) -> Roll:
    """Every Aura die, unless the damage is too small to need them all."""
    dice = min(soak_dice(state, exchange), max(total_of(through_armour(state, exchange)), 0))
    return Roll(exchange.target, Use.SOAK, mode=state.character(exchange.target).sheet.dice, base=dice)


def has_soak_choice(state: Campaign, exchange: Exchange) -> bool:
    if total_of(through_armour(state, exchange)) <= 0:
        return False
    if soak_dice(state, exchange):
        return True
    roll = Roll(exchange.target, Use.SOAK, mode=state.character(exchange.target).sheet.dice, base=0)
    return bool(moments.techniques_due_now(state, exchange, roll) or moments.to_judge(state, exchange, roll))


def offered_effects(state: Campaign, exchange: Exchange) -> list[EffectKind]:
    """What this hit can do: kung fu's offers, then the weapon's, then what any critical can."""
    if exchange.attacker == PAPER or moments.has_a_mob(state, exchange):
        return []
    attacker = state.character(exchange.attacker)
    if not (attacker.vitals.boosts or Outcome(exchange.margin).critical):
        return []
    abilities = delivery.working(state, exchange, attacker.id)
    offers = [each.ability for each in abilities if isinstance(each.ability, OfferEffect)]
    found = [*effects.offered(each.effect for each in offers if each.when is When.HIT)]
    if Outcome(exchange.margin).critical:
        found += effects.offered(each.effect for each in offers)
        used = {boost.name for boost in attacker.vitals.boosts if boost.is_running and not boost.by}
        styles = [style for style in attacker.sheet.styles if any(t.name in used for t in style.techniques)]
        found += effects.offered(family for style in styles for family in style.effects)
        if exchange.social:
            found += [kind for kind in reversed(effects.KINDS.values()) if kind.social]
        else:
            found += effects.offered(context_of(state, exchange, attacker.id).own.weapon.effects)
        found += [kind for kind in effects.KINDS.values() if kind.always_offered and exchange.wounds]
    return list({kind.key: kind for kind in found}.values())


def usual_effect(state: Campaign, exchange: Exchange) -> EffectKind | None:
    """An effect that any critical could have is the attacker's whim, so it is never the default."""
    target = state.characters.get(exchange.target)
    for kind in offered_effects(state, exchange):
        if not kind.always_offered and not (target and why_not_land(target, kind, exchange.taken)):
            return kind
    return None


def rolled(draft: Draft, exchange: Exchange, roll: Roll, result: Result, parts: tuple[Part, ...]) -> None:
    """Carry on from a finished roll. `parts` are the terms of its total."""
    if exchange.stage is Stage.ATTACK:
        draft.warn(exchange.attacker, out_of_reach(draft.state, exchange))
        if not exchange.reply:
            contests.has_spoken(draft, exchange.towards, exchange.attacker)
    exchange = replace(exchange, roll=None)
    if exchange.stage is Stage.ATTACK:
        if not exchange.reply:
            spend_action(draft, exchange.attacker, full=True, attack=True)
        assert roll.skill
        exchange = replace(exchange, weapon=roll.weapon)
        context = context_of(draft.state, exchange, roll.who, roll)
        every = modifiers_of(context, roll.use, roll.skill) + roll.modifiers
        steady = without(every, against_target(draft.state, exchange))
        exchange = replace(exchange, modifiers=steady, counted=_net(every))
        draft.set_task(replace(exchange, stage=Stage.DEFENCE, attack=result, stunts=roll.difficulties))
    elif exchange.stage is Stage.DEFENCE:
        exchange = replace(exchange, defence=result, parried=roll.use is Use.PARRY)
        if exchange.attack:
            resolve(draft, exchange, exchange.attack.total - result.total, result.total)
        elif exchange.incoming is not None:
            resolve(draft, exchange, exchange.incoming - result.total, exchange.incoming)
        else:
            draft.set_task(replace(exchange, stage=Stage.VERDICT))
    elif exchange.stage is Stage.DAMAGE:
        exchange = replace(
            exchange, stage=Stage.SOAK, damage=parts, damage_dice=result.count, damage_detail=result.detail
        )
        draft.set_task(exchange)
        if exchange.target == PAPER:
            taken = as_damage(result.total)
            text = f"{draft[roll.who].does('deals')} {taken} damage, before armour and soak."
            draft.tell(text, roll.who, detail=result.detail)
            clashes.keep_damage(draft, exchange, parts, taken)
            scoring.count_on_paper(draft, roll.who, taken)
            _pierce_on_paper(draft, exchange)
            draft.set_task(replace(exchange, stage=Stage.EFFECT, taken=taken))
    else:
        hurt(draft, exchange, result)


def _pierce_on_paper(draft: Draft, exchange: Exchange) -> None:
    """The GM takes off the armour, and so must be told what ignores it."""
    abilities = delivery.working(draft.state, exchange, exchange.attacker)
    for held in (each for each in abilities if isinstance(each.ability, IgnoreArmour)):
        delivery.serve(draft, exchange.attacker, [held], exchange.serial)
        clashes.keep_effect(draft, exchange.serial, held.at_worth(draft.state).what())


@lru_cache(maxsize=64)
def _net(modifiers: tuple[Modifier, ...]) -> int:
    return total_of(weigh(modifiers))


def follow_the_target(draft: Draft, exchange: Exchange) -> bool:
    """The dice of an attack stand, but kung fu can change its total for each target. True if it has."""
    if not (attack := exchange.attack) or not exchange.targets or exchange.stage not in _UNJUDGED:
        return False
    own = against_target(draft.state, exchange)
    net = _net(exchange.modifiers + own)
    if net == exchange.counted:
        return False
    total = attack.total + net - exchange.counted
    why = f", with {listed(map(str, own))}" if own else ""
    rolled_as = attack.detail.partition("\n")[0]
    detail = f"{rolled_as}\nAgainst {target_name(draft.state, exchange)} it is {total}{why}"
    counting = tuple(part for part in weigh(exchange.modifiers + own) if part.counts and attack.dice)
    attack = replace(attack, total=total, detail=detail, modifiers=counting)
    draft.set_task(replace(exchange, attack=attack, counted=net))
    return True


def _tell_verdict(draft: Draft, exchange: Exchange, margin: int, against: int | None, hit: bool) -> None:
    attacker, target, attack, defence = exchange.attacker, exchange.target, exchange.attack, exchange.defence
    botched = chances.missed_stunt(exchange)
    critical = hit and Outcome(margin).critical and not moments.has_a_mob(draft.state, exchange)
    if attack:
        numbers = f", {attack.total} against {against}" if against is not None else f" with {attack.total}"
    else:
        numbers = f", {against} against {defence.total}" if defence and against is not None else ""
    verb = _VERBS[exchange.social][hit]
    rest = (" the better of" if hit else " to shake") if exchange.social else ""

    def deed(cast: Callable[[str], Character]) -> str:
        does = cast(attacker).does(verb) if attacker else f"The foe {verb}"
        return f"{does}{rest} {cast(target).name if target else exchange.foe}"

    ending = ": critical" if critical else f": the stunt needed {max(exchange.stunts)}" if botched else ""
    social = f", by {margin}" if exchange.social and hit and margin else ""
    stunt = f" ({exchange.stunt})" if exchange.stunt else ""
    draft.tell(
        f"{deed(draft.__getitem__)}{stunt}{numbers}{social}{ending}.",
        attacker,
        target,
        public=lambda cast: f"{deed(cast)}{': critical' if critical else ''}.",
        detail="\n".join(each.detail for each in (attack, defence) if each),
        tone=Tone.GRAVE if critical else Tone.PLAIN,
    )
    if against is not None and (shown := attack or defence):
        judged = Judged(
            exchange.serial,
            attacker,
            target,
            *((shown.total, against) if attack else (against, shown.total)),
            exchange.skill,
            exchange.weapon,
            (bool(attack and attack.zeros), bool(defence and defence.zeros)),
            exchange.stunts,
            exchange.social,
            exchange.wounds,
            exchange.towards,
            (_added_to_call(attack), _added_to_call(defence)),
        )
        draft.amend_event(judged=judged)
    if shown := attack or defence:
        word = "Critical hit" if critical else "Hit" if hit else "Miss" if attack else "Defended"
        verdict = f"{word}{numbers}"
        draft.set(last=replace(shown, verdict=verdict, failed=hit != bool(attack)))
        known = margin and (against is not None or (hit and not Outcome(margin).critical))
        by = ending if botched else f" by {abs(margin)}" if known else ""
        clash = Clash(
            exchange.serial,
            attacker,
            target,
            attack,
            defence,
            against,
            word + by,
            hit,
            word=word,
            foe=exchange.foe,
        )
        clashes.keep(draft, clash)


def resolve(draft: Draft, exchange: Exchange, margin: int, against: int | None) -> None:
    """Judge the attack on the present target. `against` is the other side's number, if one is known."""
    attacker, target, attack, defence = exchange.attacker, exchange.target, exchange.attack, exchange.defence
    hit = margin >= 0 and not chances.missed_stunt(exchange)
    if not draft.silent:
        _tell_verdict(draft, exchange, margin, against, hit)
    if defence:
        _award(draft, exchange, target, defence, success=not hit)
    delivery.deliver_on_paper(draft, exchange)
    if attack:
        use = Use.SKILL if exchange.social else Use.STRIKE
        delivery.deliver(draft, exchange, Roll(attacker, use, exchange.skill), late=True)
    if not hit:
        draft.set_task(replace(exchange, stage=Stage.REPLY, roll=None, margin=margin))
        return
    contests.score(draft, exchange.towards, attacker, points_for(Outcome(margin)))
    if attack and not exchange.any_hit:
        _award(draft, exchange, attacker, attack, success=True)
    exchange = replace(
        exchange,
        roll=None,
        any_hit=True,
        margin=margin,
        damage_dice=min(Outcome(margin).result_dice, limits.POOL),
    )
    draft.set_task(replace(exchange, stage=Stage.DAMAGE if exchange.wounds else Stage.EFFECT))


def _award(draft: Draft, exchange: Exchange, who: str, result: Result, *, success: bool) -> None:
    if result.zeros:
        with draft.results_of(exchange.serial):
            award_joss(draft, who, True, success)


def as_damage(total: int) -> int:
    return min(max(total, 0), limits.AMOUNT)


def damage_text(parts: tuple[Part, ...]) -> str:
    first, *rest = parts
    return f"{first.value} from {first.name}{', ' if rest else ''}{parts_text(tuple(rest))}"


def hurt(draft: Draft, exchange: Exchange, soak: Result | None = None) -> None:
    parts = through_armour(draft.state, exchange) + ((Part("soak", -soak.total),) if soak else ())
    taken = as_damage(total_of(parts))
    # Kung fu armour has served, whether or not any Aura was rolled.
    delivery.deliver(draft, exchange, Roll(exchange.target, Use.SOAK))
    if exchange.attacker:  # Armour can still be ignored after the damage is rolled.
        holes = delivery.working(draft.state, exchange, exchange.attacker)
        delivery.serve(
            draft,
            exchange.attacker,
            (h for h in holes if isinstance(h.ability, IgnoreArmour)),
            exchange.serial,
        )
    details = (
        () if draft.silent else (damage_text(parts), exchange.damage_detail, soak.detail if soak else "")
    )
    wound(draft, exchange.target, taken, detail="\n".join(filter(None, details)), by=exchange.attacker)
    draft.amend_event(serial=exchange.serial, soaked=soak.total if soak else None)
    rolled_soak = (Part(f"soak {spaced(soak.dice)}".strip(), -soak.total),) if soak else ()
    clashes.keep_damage(draft, exchange, (*parts[: len(parts) - len(rolled_soak)], *rolled_soak), taken)
    stopped = total_of(exchange.damage) - taken
    _show_verdict(draft, exchange, f"{taken} damage taken{f', {stopped} stopped' if stopped > 0 else ''}")
    draft.set_task(replace(exchange, stage=Stage.EFFECT, roll=None, taken=taken))


def _show_verdict(draft: Draft, exchange: Exchange, verdict: str) -> None:
    if (last := draft.state.last) and last.serial == exchange.serial:
        draft.set(last=replace(last, verdict=verdict))


def fell_mob(draft: Draft, exchange: Exchange) -> None:
    """Each damage die that would be rolled removes one member."""
    dice = totals_of(draft.state, damage_roll(draft.state, exchange), exchange)
    delivery.deliver(draft, exchange, damage_roll(draft.state, exchange))
    felled = min(dice.count, draft[exchange.target].left) if exchange.target else dice.count
    detail = f"Each damage die removes one. {dice.pool_text}"
    if exchange.target:
        wound(draft, exchange.target, felled, detail=detail, by=exchange.attacker)
    else:
        draft.tell(
            f"{draft[exchange.attacker].does('fells')} {felled} of {exchange.foe}.",
            exchange.attacker,
            detail=detail,
        )
    draft.amend_event(serial=exchange.serial)
    _show_verdict(draft, exchange, f"{target_name(draft.state, exchange)}: {felled} down")
    clashes.keep_damage(draft, exchange, (Part("damage dice", dice.count),), felled)
    draft.set_task(replace(exchange, stage=Stage.EFFECT, taken=felled))


def end_hit(draft: Draft, exchange: Exchange) -> None:
    outcome = Outcome(exchange.margin)
    if exchange.attacker:
        delivery.serve(
            draft,
            exchange.attacker,
            _set_off(draft.state, exchange, exchange.attacker, OfferEffect),
            exchange.serial,
        )
    if exchange.attacker == PAPER and outcome.critical:
        dice = min(outcome.result_dice, limits.POOL)
        draft.set(critical=CriticalHit(exchange.target, exchange.taken, dice))
    draft.set_task(replace(exchange, stage=Stage.REPLY, struck=True))


def _set_off(state: Campaign, exchange: Exchange, who: str, kind: type[Ability]) -> list[Held]:
    """Their abilities of this kind that what has just happened allows."""
    if who == PAPER or not state.character(who).vitals.boosts:
        return []
    abilities = (each for each in delivery.working(state, exchange, who) if isinstance(each.ability, kind))
    return [each for each in abilities if moments.is_triggered(state, exchange, who, each.ability)]


def replies(state: Campaign, exchange: Exchange) -> dict[str, Held]:
    """The target's techniques in force that let them answer this attack, by name."""
    return {each.boost.name: each for each in _set_off(state, exchange, exchange.target, Reply)}


def _may_answer(state: Campaign, exchange: Exchange) -> bool:
    target = state.characters.get(exchange.target)
    if target is None or target.is_down or not (target.sheet.styles or target.vitals.boosts):
        return False
    return bool(
        replies(state, exchange)
        or moments.techniques_after_attack(state, exchange, exchange.target)
        or moments.to_judge(state, exchange, who=exchange.target)
    )


def _may_follow_up(state: Campaign, exchange: Exchange) -> bool:
    if exchange.attacker == PAPER or (exchange.target and state.character(exchange.target).is_down):
        return False
    return bool(
        offered_effects(state, exchange)
        or moments.techniques_after_attack(state, exchange, exchange.attacker)
        or moments.to_judge(state, exchange, who=exchange.attacker)
    )


def next_target(draft: Draft, exchange: Exchange) -> None:
    rest = exchange.targets[1:] or (PAPER,) * bool(exchange.more)
    later = replace(exchange, foe=PaperFoe(), more=max(exchange.more - 1, 0), met=exchange.met + 1)
    draft.set_task(towards(later, rest))


def towards(exchange: Exchange, targets: tuple[Party, ...]) -> Exchange:
    """The exchange about to face the first of these. The attack roll stands."""
    blank = replace(exchange, targets=targets, roll=None, defence=None, margin=0, damage=(), taken=0)
    return replace(
        blank, stage=Stage.DEFENCE, damage_dice=0, damage_detail="", parried=False, struck=False, fired=()
    )


def advance(draft: Draft, exchange: Exchange) -> None:
    """Prepare the stage's roll, or skip a stage that has no choice in it."""
    state, stage, target = draft.state, exchange.stage, exchange.target
    if not exchange.targets:
        draft.pop()
        if exchange.attack and not exchange.any_hit:
            _award(draft, exchange, exchange.attacker, exchange.attack, success=False)
    elif follow_the_target(draft, exchange):
        return
    elif stage is Stage.DEFENCE:
        _defend(draft, exchange)
    elif stage is Stage.VERDICT and chances.missed_stunt(exchange):
        resolve(draft, exchange, -1, None)
    elif stage is Stage.DAMAGE and exchange.attacker != PAPER:
        if not target_is_a_mob(state, exchange):
            draft.set_task(replace(exchange, roll=damage_roll(state, exchange)))
        elif not more_damage_dice(state, exchange):
            fell_mob(draft, exchange)
    elif stage is Stage.SOAK and exchange.soaked is not None:
        hurt(draft, exchange, Result(target, "Soak", exchange.soaked))
    elif stage is Stage.SOAK:
        if has_soak_choice(state, exchange):
            draft.set_task(replace(exchange, roll=soak_roll(state, exchange)))
        else:
            hurt(draft, exchange)
    elif stage is Stage.EFFECT:
        if not (fire_triggered(draft, exchange, exchange.attacker) or _may_follow_up(state, exchange)):
            end_hit(draft, exchange)
    elif stage is Stage.REPLY and not (
        fire_triggered(draft, exchange, target) or _may_answer(state, exchange)
    ):
        next_target(draft, exchange)


def _defend(draft: Draft, exchange: Exchange) -> None:
    target, attack = None if exchange.target == PAPER else draft[exchange.target], exchange.attack
    mob = target.sheet.mob if target else None
    if mob and mob.defence is not None and attack:
        resolve(draft, exchange, attack.total - mob.defence, mob.defence)
    elif target and not target.is_down:
        roll = chances.best_defence(draft.state, exchange, attack.total if attack else _TYPICAL_ATTACK)
        draft.set_task(replace(exchange, roll=roll))
    else:
        draft.set_task(replace(exchange, stage=Stage.VERDICT))


def _added_to_call(result: Result | None) -> int:
    return total_of(result.modifiers) if result and not result.dice else 0
