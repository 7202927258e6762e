"""What kung fu on both sides puts into a roll."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from wotg_desktop.game.core.roll_inputs import Opponent, RollInputs, inputs_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Check, Exchange, Roll, Task
from wotg_desktop.rules import bonuses
from wotg_desktop.rules.kung_fu.abilities import Whom
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.kung_fu.working import Facing, add_to
from wotg_desktop.rules.modifiers import Modifier, Part
from wotg_desktop.rules.skills import Skill, Use

_MOB_ON_PAPER = Opponent(mob=True, shoots=False, hindering=None)


class RollContext(Struct, frozen=True):
    """How someone stands in one roll or exchange, as far as that can change their numbers."""

    own: RollInputs
    other: Opponent | None = None
    attacking: bool = False
    attacked: bool = False
    social: bool = False

    @property
    def facing(self) -> Facing:
        other = self.other
        return Facing(other.mob, self.attacked and not self.social and other.shoots) if other else Facing()

    @property
    def faced(self) -> Facing:
        """What the other side is facing."""
        own = self.own.as_opponent
        return Facing(own.mob, self.attacking and not self.social and own.shoots)

    def blank_terms(self, use: Use, skill: Skill | None) -> Terms:
        return Terms(use, skill, self.attacking and skill is not None, self.attacked and skill is not None)


def opponent_of(task: Task | None, who: str) -> str | None:
    """The other side of a roll or exchange. It may be PAPER."""
    if type(task) is Exchange:
        return task.target if who == task.attacker else task.attacker
    if isinstance(task, Check) and task.opponent:
        return task.opponent if who == task.who else task.who
    return None


def _inputs(state: Campaign, task: Task | None, who: str, roll: Roll | None) -> RollInputs:
    """Once its dice fall, a roll keeps its weapon and its table; and an attack its weapon to the end."""
    serial, attacking, weapon = None, False, roll.weapon if roll else None
    if task:
        serial = task.serial
        weapon = weapon or (task.roll.weapon if task.roll and task.roll.who == who and not roll else None)
    if type(task) is Exchange and who == task.attacker:
        attacking, weapon = not task.social, weapon or task.weapon
    return inputs_of(
        state, who, serial, attacking=attacking, weapon=weapon, table=roll.table if roll else None
    )


def context_of(state: Campaign, task: Task | None, who: str, roll: Roll | None = None) -> RollContext:
    own = _inputs(state, task, who, roll)
    if task is None:
        return RollContext(own)
    opponent = opponent_of(task, who)
    other = (
        _inputs(state, task, opponent, None).as_opponent
        if opponent and opponent in state.characters
        else None
    )
    if type(task) is Exchange:
        other = other or (_MOB_ON_PAPER if task.foe.mob else None)
        return RollContext(own, other, who == task.attacker, who != task.attacker, task.social)
    return RollContext(own, other)


def terms_of(context: RollContext, use: Use, skill: Skill | None = None) -> Terms:
    own, terms = context.own, context.blank_terms(use, skill)
    add_to(terms, own.abilities, own.weapon, context.facing)
    if (context.attacking or context.attacked) and context.other and (other := context.other.hindering):
        whom = Whom.ATTACKER if context.attacking else Whom.TARGET
        add_to(terms, other.abilities, other.weapon, context.faced, whom)
    return terms


@lru_cache(maxsize=2048)
def modifiers_of(context: RollContext, use: Use, skill: Skill) -> tuple[Modifier, ...]:
    """Of a skill roll, apart from those added by hand."""
    own = context.own
    return tuple(
        bonuses.skill_modifiers(own.character, own.weapon, skill, terms_of(context, use, skill), own.table)
    )


@lru_cache(maxsize=1024)
def protection(target: RollContext, attacker: RollContext | None) -> tuple[Part, ...]:
    ignored = terms_of(attacker, Use.DAMAGE).armour_ignored if attacker else ()
    return bonuses.protection(target.own.character, terms_of(target, Use.SOAK), ignored)


def against_target(state: Campaign, exchange: Exchange) -> tuple[Modifier, ...]:
    """The modifiers to an attack that depend on whom it is aimed at."""
    boosts = (boost for each in state.characters.values() for boost in each.vitals.boosts)
    if state.character(exchange.attacker).sheet.standing or any(
        each.mechanics.depends_on_target for each in boosts
    ):
        return _against_target(context_of(state, exchange, exchange.attacker), exchange.skill)
    return ()


@lru_cache(maxsize=256)
def _against_target(context: RollContext, skill: Skill | None) -> tuple[Modifier, ...]:
    own, use = context.own, Use.SKILL if context.social else Use.STRIKE
    anyone = add_to(context.blank_terms(use, skill), own.abilities, own.weapon, Facing(False, False))
    return without(tuple(terms_of(context, use, skill).modifiers), tuple(anyone.modifiers))


def without(modifiers: tuple[Modifier, ...], others: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    return tuple((Counter(modifiers) - Counter(others)).elements()) if others else modifiers
