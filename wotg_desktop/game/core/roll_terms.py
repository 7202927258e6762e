"""What kung fu on both sides puts into a roll."""

from collections import Counter

from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Check, Exchange, Roll, Task
from wotg_desktop.rules.kung_fu import in_force
from wotg_desktop.rules.kung_fu.abilities import Whom
from wotg_desktop.rules.kung_fu.in_force import Facing
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Modifier
from wotg_desktop.rules.skills import Use


def opponent_of(task: Task | None, who: str) -> str | None:
    """The other side of a roll or exchange. It may be PAPER."""
    if isinstance(task, Exchange):
        return task.target if who == task.attacker else task.attacker
    if isinstance(task, Check) and task.opponent:
        return task.opponent if who == task.who else task.who
    return None


def facing(state: Campaign, task: Task | None, who: str) -> Facing:
    other = state.characters.get(opponent_of(task, who) or "")
    attacked = isinstance(task, Exchange) and who != task.attacker
    if other is None:
        return Facing()
    shot_at = attacked and isinstance(task, Exchange) and not task.social and not other.weapon.parries
    return Facing(other.sheet.mob is not None, shot_at)


def blank_terms(roll: Roll, task: Task | None) -> Terms:
    duelling = isinstance(task, Exchange) and roll.skill is not None
    attacking = isinstance(task, Exchange) and roll.who == task.attacker
    return Terms(roll.use, roll.skill, duelling and attacking, duelling and not attacking)


def terms_of(state: Campaign, roll: Roll, task: Task | None) -> Terms:
    character, table = state.character(roll.who), roll.table or state.table
    terms, serial = blank_terms(roll, task), task.serial if task else None
    if character.vitals.boosts:
        in_force.add_to(terms, character, table, serial, facing(state, task, roll.who))
    if isinstance(task, Exchange):
        other = state.characters.get(opponent_of(task, roll.who) or "")
        if other and other.vitals.boosts:
            whom = Whom.ATTACKER if roll.who == task.attacker else Whom.TARGET
            in_force.add_to(terms, other, table, serial, facing(state, task, other.id), whom)
    return terms


def against_target(state: Campaign, exchange: Exchange) -> list[Modifier]:
    """The modifiers to an attack that depend on whom it is aimed at."""
    target = state.characters.get(exchange.target)
    boosts = state.character(exchange.attacker).vitals.boosts + (target.vitals.boosts if target else ())
    if not boosts or not any(each.mechanics.depends_on_target for each in boosts):
        return []
    roll = Roll(exchange.attacker, Use.SKILL if exchange.social else Use.STRIKE, exchange.skill)
    found, anyone = terms_of(state, roll, exchange).modifiers, blank_terms(roll, exchange)
    in_force.add_to(anyone, state.character(roll.who), state.table, exchange.serial, Facing(False, False))
    return without(found, anyone.modifiers)


def without(modifiers: list[Modifier], others: list[Modifier]) -> list[Modifier]:
    return list((Counter(modifiers) - Counter(others)).elements()) if others else modifiers
