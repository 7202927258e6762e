"""At which step each technique is offered."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.game.core.delivery import shapes
from wotg_desktop.game.core.in_force import held_by
from wotg_desktop.game.core.new_rolls import defences
from wotg_desktop.game.core.resources import can_afford
from wotg_desktop.game.core.roll_terms import RollContext, context_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Check, Exchange, Party, Roll, Stage, Task
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.effects import KINDS
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Afflict,
    Area,
    Defence,
    IgnoreWounds,
    Modify,
    OfferEffect,
    Reply,
    SwapSkill,
    Timing,
    When,
    Whom,
)
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.kung_fu.working import could_apply, switches
from wotg_desktop.rules.outcome import Outcome
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Skill, Use

_ANY_MOMENT, _ON_USE = tuple(When), (When.USED,)
_DICE = (Area.ROLL_DICE, Area.ATTACK_DICE)


def has_a_mob(state: Campaign, exchange: Exchange) -> bool:
    """A mob neither gives nor takes critical effects."""
    return exchange.foe.mob or any(
        state.characters[w].sheet.mob for w in (exchange.attacker, exchange.target) if w
    )


def triggers(state: Campaign, exchange: Exchange, who: str) -> tuple[When, ...]:
    """What has just happened to someone, once the attack on this target is judged."""
    if who == exchange.attacker and exchange.stage is Stage.EFFECT:
        mobs = has_a_mob(state, exchange)
        return (When.HIT, When.CRITICAL) if Outcome(exchange.margin).critical and not mobs else (When.HIT,)
    if who == exchange.target and exchange.stage is Stage.REPLY:
        return (When.STRUCK,) if exchange.struck else (When.DEFENDED,)
    return ()


def _needs_a_blow(ability: Ability) -> bool:
    """Words can embarrass someone, but cannot maim or poison them."""
    if isinstance(ability, OfferEffect):
        return not any(each.social for each in KINDS.values() if each.offered_as == ability.effect)
    return isinstance(ability, Afflict) and ability.damage > 0


def is_triggered(state: Campaign, exchange: Exchange, who: str, ability: Ability) -> bool:
    if ability.when not in triggers(state, exchange, who):
        return False
    if exchange.social and not exchange.wounds and _needs_a_blow(ability):
        return False
    if isinstance(ability, OfferEffect):
        return not has_a_mob(state, exchange)
    if not isinstance(ability, Reply):
        return True
    attacker = state.characters.get(exchange.attacker)
    if exchange.reply or (attacker and attacker.is_down):
        return False
    if exchange.struck:
        return True
    how = None if not exchange.defence else Defence.PARRY if exchange.parried else Defence.DODGE
    return ability.defence in (None, how) and ability.margin <= max(-exchange.margin, 0)


def _serves(ability: Ability, task: Task | None, roll: Roll) -> bool:
    """Whether it bears on this roll, or on what the other side does about it."""
    attacking = roll.who == task.attacker if isinstance(task, Exchange) else None
    return _serves_such_a_roll(ability, roll.use, roll.skill, attacking)


@lru_cache(maxsize=8192)
def _serves_such_a_roll(ability: Ability, use: Use, skill: Skill | None, attacking: bool | None) -> bool:
    """`attacking` is None outside an exchange."""
    defending = attacking is False and skill is not None
    if ability.when is not When.USED:
        return bool(attacking) and ability.when in (When.HIT, When.CRITICAL)
    if ability.whom is Whom.TARGET:
        return bool(attacking) and (skill is not None or shapes(ability, Terms(Use.SOAK)))
    if ability.whom is Whom.ATTACKER:
        return defending
    if ability.HELPS is Timing.BEFORE_ATTACK:
        return use is Use.STRIKE
    blank = Terms(use, skill, bool(attacking) and skill is not None, defending)
    return ability.whom is not Whom.ALLIES and shapes(ability, blank)


def takes_dice(ability: Ability) -> bool:
    return isinstance(ability, Modify) and ability.whom is Whom.ATTACKER and ability.area in _DICE


class _Step(Struct, frozen=True):
    """All that decides which kung fu helps a roll."""

    context: RollContext
    use: Use
    skill: Skill | None
    rolled: bool
    mode: DiceMode

    def is_helped_by(self, ability: Ability) -> bool:
        """As `_serves`, if it is neither too early nor too late."""
        context, own = self.context, self.context.own
        if ability.HELPS is Timing.AFTER_DICE:
            return self.use is not Use.SOAK and (self.rolled or self.mode is DiceMode.TOTALS)
        if takes_dice(ability) or (self.rolled and (ability.HELPS or isinstance(ability, SwapSkill))):
            return False
        if isinstance(ability, IgnoreWounds):
            return bool(self.skill and own.character.wound(own.table).penalty(self.skill))
        attacking = context.attacking if context.attacking or context.attacked else None
        return _serves_such_a_roll(ability, self.use, self.skill, attacking)


def _step(state: Campaign, task: Task | None, roll: Roll) -> _Step:
    return _Step(context_of(state, task, roll.who, roll), roll.use, roll.skill, bool(roll.rolled), roll.mode)


@lru_cache(maxsize=2048)
def _helping_at(step: _Step, moments: tuple[When, ...]) -> tuple[Technique, ...]:
    return _known(step.context, moments, step.is_helped_by)


def _known(
    context: RollContext, moments: Sequence[When], test: Callable[[Ability], bool]
) -> tuple[Technique, ...]:
    """Their techniques with such an ability at one of these moments."""
    sheet, weapon, other = context.own.character.sheet, context.own.weapon, context.facing
    found = [pair for when in moments for pair in sheet.abilities_at[when] if test(pair[1])]
    if not found or not sheet.wulin:
        return ()
    names = {each.name for each, ability in found if could_apply(ability.only_if, weapon, other)}
    return tuple([each for each in sheet.techniques if each.name in names])


def _not_in_force(character: Character, techniques: Iterable[Technique]) -> list[Technique]:
    active = {each.name for each in character.vitals.boosts if each.is_running and not each.by}
    return [each for each in techniques if each.name not in active]


def _open_to(state: Campaign, task: Task | None, roll: Roll) -> list[Roll]:
    """The roll; then, until a defence's dice fall, the other defences that it could become."""
    if not isinstance(task, Exchange) or task.stage is not Stage.DEFENCE or roll.rolled:
        return [roll]
    return [roll, *(each for each in defences(state, task, roll.who) if each.skill is not roll.skill)]


def techniques_for_roll(state: Campaign, task: Task | None, roll: Roll) -> list[Technique]:
    """The roller's techniques that would do something for this roll, and then for another defence."""
    rolls = _open_to(state, task, roll)
    found = {t.name: t for each in rolls for t in _helping_at(_step(state, task, each), _ANY_MOMENT)}
    return _not_in_force(state.character(roll.who), found.values())


def suggestions_for_roll(state: Campaign, task: Task, roll: Roll) -> list[tuple[Technique, int]]:
    """The clauses with no answer that would change this roll, or what follows it without a stop."""
    waiting = [(t, at) for t in state.character(roll.who).sheet.techniques for at in t.suggestions]
    if not waiting:
        return []
    rolls, defending = _open_to(state, task, roll), False
    if isinstance(task, Exchange):
        defending = roll.who != task.attacker
        rolls.append(Roll(roll.who, Use.SOAK if defending else Use.DAMAGE))

    def changes(ability: Ability) -> bool:
        answers = defending and ability.when in (When.DEFENDED, When.STRUCK)
        return (
            answers
            or ability.HELPS is Timing.AFTER_DICE
            or any(_serves(ability, task, each) for each in rolls)
        )

    def played(technique: Technique, at: int) -> tuple[Ability, ...]:
        """A clause that only says how long is asked with whatever it would prolong."""
        return technique.clauses[at].gives.abilities or technique.mechanics.abilities

    return [(each, at) for each, at in waiting if any(map(changes, played(each, at)))]


def would_help(state: Campaign, task: Task, roll: Roll, technique: Technique) -> bool:
    """Whether someone else's gift would."""
    step = _step(state, task, roll)
    return any(each.whom is Whom.ALLY and step.is_helped_by(each) for each in technique.mechanics.abilities)


def best_served(state: Campaign, task: Task, roll: Roll, mechanics: Mechanics) -> Roll:
    """The roll, or another defence if the technique does more for that."""
    rolls = _open_to(state, task, roll)
    if not rolls[1:]:
        return roll
    return max(rolls, key=lambda each: sum(_serves(a, task, each) for a in mechanics.abilities))


def techniques_due_now(state: Campaign, task: Task, roll: Roll) -> list[Technique]:
    """Those that can be used now, and cannot wait for the hit. Only these hold up a roll."""
    character = state.character(roll.who)
    if not character.sheet.styles:
        return []
    return usable(character, _not_in_force(character, _helping_at(_step(state, task, roll), _ON_USE)))


def techniques_before_attack(state: Campaign, exchange: Exchange) -> list[tuple[str, Technique]]:
    """Each target's techniques that must come before the attacker's dice fall, with whose they are."""
    if not (exchange.stage is Stage.ATTACK and exchange.roll and not exchange.roll.rolled):
        return []
    found = []
    for who in filter(None, exchange.targets):
        known = _known(
            context_of(state, replace(exchange, targets=(Party(who),)), who), _ANY_MOMENT, takes_dice
        )
        found += [(str(who), each) for each in _not_in_force(state.character(who), known)]
    return found


def techniques_after_attack(state: Campaign, exchange: Exchange, who: str) -> list[Technique]:
    """Those that can be used on what has just happened: a hit, a defence, or being hit."""
    if who == PAPER:
        return []
    character, moments = state.character(who), triggers(state, exchange, who)
    if not any(map(character.sheet.abilities_at.get, moments)):
        return []
    found = _known(context_of(state, exchange, who), moments, partial(is_triggered, state, exchange, who))
    return usable(character, _not_in_force(character, found))


def is_reply(state: Campaign, exchange: Exchange, technique: Technique) -> bool:
    """Whether it would let the target answer the attack now."""
    if (who := exchange.target) == PAPER:
        return False
    context = context_of(state, exchange, who)
    return any(
        isinstance(each, Reply)
        and is_triggered(state, exchange, who, each)
        and could_apply(each.only_if, context.own.weapon, context.facing)
        for each in technique.mechanics.abilities
    )


def techniques_for_step(state: Campaign, who: str) -> list[Technique]:
    """Someone's techniques that would help at this step, whatever it is."""
    task, fight = state.task, state.fight
    if task and task.roll:
        return techniques_for_roll(state, task, task.roll) if task.roll.who == who else []
    if isinstance(task, Exchange):
        return techniques_after_attack(state, task, who)
    return (
        techniques_for_roll(state, None, Roll(who, Use.SKILL, Skill.INITIATIVE))
        if fight and not fight.begun
        else []
    )


def to_judge(state: Campaign, task: Task, roll: Roll | None = None, who: str = "") -> list[tuple[Boost, str]]:
    """The conditions in words that bear on a roll; or with `who`, on what has just happened to them."""
    who = roll.who if roll else who
    found: dict[tuple[str, str], tuple[Boost, str]] = {}
    for held in held_by(state, who, task.serial):
        boost, ability = held.boost, held.ability
        if not boost.mechanics.has_conditions:
            continue
        context = context_of(state, task, who)
        if roll:
            bears = _serves(ability, task, roll) or (ability.HELPS is Timing.AFTER_DICE and bool(roll.rolled))
        else:
            waiting = isinstance(task, Exchange) and f"{who} {boost.name}" not in task.fired
            bears = waiting and isinstance(task, Exchange) and is_triggered(state, task, who, ability)
        if bears and could_apply(ability.only_if, context.own.weapon, context.facing):
            found |= {
                (boost.name, words): (boost, words) for words in switches(ability.only_if, context.facing)
            }
    return list(found.values())


def why_not_use(character: Character, technique: Technique) -> str:
    if not character.sheet.wulin:
        return f"{character.does('is')} outside the Wulin, and has no kung fu"
    if not can_afford(character, technique.cost):
        return f"{character.name} cannot pay {technique.cost.price}"
    return ""


def already_used(character: Character, technique: Technique) -> str:
    return f"{technique.name} was already used this round" if technique.name in character.vitals.used else ""


def usable(character: Character, techniques: Iterable[Technique]) -> list[Technique]:
    used, wulin = character.vitals.used, character.sheet.wulin
    return [t for t in techniques if wulin and t.name not in used and can_afford(character, t.cost)]


def is_for(state: Campaign, who: str, mechanics: Mechanics) -> bool:
    """Whether a technique that is being used is for the roll or exchange in hand, or waits for another."""
    task, abilities = state.task, mechanics.abilities
    if not isinstance(task, Check | Exchange):
        return False
    roll = task.roll if task.roll and task.roll.who == who else None
    if roll and (
        not abilities
        or any(_serves(a, task, roll) or _step(state, task, roll).is_helped_by(a) for a in abilities)
    ):
        return True
    if not isinstance(task, Exchange):
        return False
    if who == task.attacker:
        return any(_serves(each, task, Roll(who, Use.DAMAGE)) for each in abilities)
    return who in task.targets and any(
        each.whom is Whom.ATTACKER or is_triggered(state, task, who, each) for each in abilities
    )
