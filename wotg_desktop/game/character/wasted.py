"""What of a technique can still happen, and why paying for it now would be wasted."""

from msgspec.structs import replace

from wotg_desktop.game.character import moments
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.core.delivery import shapes
from wotg_desktop.game.core.draft import Draft
from wotg_desktop.game.core.in_force import weapon_of
from wotg_desktop.game.core.new_rolls import new_roll
from wotg_desktop.game.core.roll_terms import context_of, protection
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.core.sides import allies_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange, Roll, Stage
from wotg_desktop.rules.kung_fu.abilities import (
    Ability,
    Area,
    IgnoreArmour,
    Modify,
    OwnWeapon,
    When,
    Whom,
    changes_actions,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics, as_used
from wotg_desktop.rules.kung_fu.styles import Technique
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Part, total_of
from wotg_desktop.rules.skills import Skill, Use

_STAGES = list(Stage)


def _last_stage(exchange: Exchange, who: str, ability: Ability) -> Stage | None:
    """The last step of this exchange in which it would count, if it has one."""
    attacking = who == exchange.attacker
    if ability.when is not When.USED or ability.is_given or not ability.STANDING:
        return None
    if ability.whom is (Whom.ATTACKER if attacking else Whom.TARGET):
        return None
    if attacking == (ability.whom is Whom.USER):  # It changes the attacker's rolls.
        if isinstance(ability, IgnoreArmour):
            return Stage.SOAK
        if shapes(ability, Terms(Use.DAMAGE)):
            return Stage.DAMAGE
        strike = Terms(Use.SKILL if exchange.social else Use.STRIKE, exchange.skill, attacking=True)
        if isinstance(ability, OwnWeapon) or shapes(ability, strike):
            follows = ability.is_hostile or ability.only_if.against
            return Stage.VERDICT if follows and not moments.takes_dice(ability) else Stage.ATTACK
        return None
    if shapes(ability, Terms(Use.SOAK)):
        return Stage.SOAK
    defences = (Terms(Use.SKILL, Skill.DODGE, defending=True), Terms(Use.PARRY, Skill.MELEE, defending=True))
    return Stage.DEFENCE if any(shapes(ability, each) for each in defences) else None


def _wrong_weapon(state: Campaign, who: str, mechanics: Mechanics, ability: Ability) -> str:
    if not ability.only_if.weapon or ability.whom in (Whom.ALLY, Whom.ALLIES):
        return ""
    weapon = weapon_of(state, who, attacking=True)
    own = any(isinstance(each, OwnWeapon) for each in mechanics.abilities)
    return "" if own or weapon.is_a(ability.only_if.weapon) else f"Does nothing with {weapon.name}"


def wrong_weapon(state: Campaign, who: str, technique: Technique) -> str:
    reasons = [_wrong_weapon(state, who, technique.mechanics, each) for each in technique.mechanics.abilities]
    return reasons[0] if reasons and all(reasons) else ""


def why_not_now(state: Campaign, who: str, mechanics: Mechanics, ability: Ability) -> str:
    """Why this ability would do nothing if its technique were used now. Empty if it can still happen."""
    task, fight, character = state.task, state.fight, state.character(who)
    place = fight.place(who) if fight else None
    if ability.STANDING and (character.is_down or character.vitals.away):
        return (
            f"{character.does('is')} {'down' if character.is_down else 'off stage'}, so it would end at once"
        )
    if why := _wrong_weapon(state, who, mechanics, ability):
        return why
    if as_used(mechanics).lasts is not Lasts.ROLL:
        return ""
    if ability.whom is Whom.ALLIES and not (allies_of(state, character) or state.about.solo):
        return "There is no ally here"
    if isinstance(ability, Modify) and ability.whom is Whom.USER and ability.when is When.USED:
        amount = ability.amount
        if changes_actions(ability) and place and not amount.of and 0 < amount.number <= place.granted:
            return "Kung fu has given an extra action this round, and only the best counts"
        rolled = place and place.initiative is not None and fight and fight.order[1:]
        if rolled and (ability.area, ability.skill) == (Area.SKILL, Skill.INITIATIVE):
            return "This round’s Initiative is already rolled"
    if isinstance(task, Exchange) and who in (task.attacker, task.target):
        last = _last_stage(task, who, ability)
        more = who == task.attacker and task.targets[1:] and last is not Stage.ATTACK
        fallen = (
            task.roll and task.roll.rolled and (isinstance(ability, OwnWeapon) or moments.takes_dice(ability))
        )
        if last and not more and (fallen or _STAGES.index(task.stage) > _STAGES.index(last)):
            return "Too late for this attack. It would wait for another this round"
    return ""


def still_possible(state: Campaign, who: str, mechanics: Mechanics) -> Mechanics:
    left = (each for each in mechanics.abilities if not why_not_now(state, who, mechanics, each))
    return replace(mechanics, abilities=tuple(left))


def why_wasted(state: Campaign, who: str, technique: Technique) -> str:
    mechanics = technique.mechanics
    reasons = [why_not_now(state, who, mechanics, each) for each in mechanics.abilities]
    if reasons and all(reasons):
        return reasons[0]
    rival = outdone_by(state, who, technique)
    return f"No better than {rival}, and only the best counts" if rival else ""


def _roll_in_hand(state: Campaign, who: str) -> Roll | None:
    """Before a round begins, it is their Initiative."""
    if task := state.task:
        return task.roll if task.roll and task.roll.who == who else None
    return new_roll(state.character(who), Skill.INITIATIVE) if state.fight and not state.fight.begun else None


def outdone_by(state: Campaign, who: str, technique: Technique) -> str:
    """If all that it gives is a bonus to their roll in hand, the bonus there that is already as good."""
    roll, mechanics = _roll_in_hand(state, who), technique.mechanics
    if not roll or moments.why_not_use(state.character(who), technique):
        return ""
    if technique.cost.is_range or mechanics.lasts is not Lasts.ROLL or mechanics.reminders:
        return ""
    if not all(isinstance(each, Modify) and each.whom is Whom.USER for each in mechanics.abilities):
        return ""
    draft = Draft(state, silent=True)
    UseTechnique(who, technique.name).run(draft)
    if not (then := _roll_in_hand(draft.state, who)) or then.skill is not roll.skill:
        return ""
    before, after = _bonuses(state, roll), _bonuses(draft.state, then)
    given = sum(part.name == technique.name for part in after)
    if not (given == len(mechanics.abilities) > 0 and total_of(after) == total_of(before)):
        return ""
    rivals = [part for part in before if part.counts]
    if roll.use is Use.DAMAGE:  # Strength and the weapon add to kung fu, so they are no rivals.
        boosts = {each.name for each in context_of(state, state.task, who).own.abilities}
        rivals = [part for part in rivals if part.name in boosts]
    return str(max(rivals, key=lambda part: part.value, default=""))


def _bonuses(state: Campaign, roll: Roll) -> tuple[Part, ...]:
    """Those of a roll in hand. For a soak, they are the layers of armour."""
    if roll.use is not Use.SOAK:
        return totals_of(state, roll, state.task).modifiers
    layers = protection(context_of(state, state.task, roll.who, roll), None)
    return tuple(replace(part, value=-part.value) for part in layers)


def worth_using(state: Campaign, who: str) -> list[Technique]:
    """Someone's techniques that would change something at this step."""
    return [each for each in moments.techniques_for_step(state, who) if not outdone_by(state, who, each)]
