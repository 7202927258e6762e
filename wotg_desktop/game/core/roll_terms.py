"""What kung fu on both sides puts into a roll."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from wotg_desktop.game.core.roll_inputs import Bearing, Opponent, bearing_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Check, Exchange, Task
from wotg_desktop.rules import bonuses
from wotg_desktop.rules.kung_fu import in_force
from wotg_desktop.rules.kung_fu.abilities import Whom
from wotg_desktop.rules.kung_fu.in_force import Facing
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.modifiers import Modifier, Part
from wotg_desktop.rules.skills import Skill, Use
from wotg_desktop.rules.table_rules import TableRules


class Footing(Struct, frozen=True):
    """How someone stands in one roll or exchange, as far as that can change their numbers."""

    own: Bearing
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


def footing_of(state: Campaign, task: Task | None, who: str, table: TableRules | None = None) -> Footing:
    characters, table = state.characters, table or state.table
    own = bearing_of(characters.get(who) or state.character(who), table, task.serial if task else None)
    if task is None:
        return Footing(own)
    opponent = characters.get(opponent_of(task, who) or "")
    other = bearing_of(opponent, table, task.serial).as_opponent if opponent else None
    if type(task) is Exchange:
        return Footing(own, other, who == task.attacker, who != task.attacker, task.social)
    return Footing(own, other)


def facing(state: Campaign, task: Task | None, who: str) -> Facing:
    return footing_of(state, task, who).facing


def terms_of(footing: Footing, use: Use, skill: Skill | None = None) -> Terms:
    own, terms = footing.own, footing.blank_terms(use, skill)
    if own.character.vitals.boosts:
        in_force.add_to(terms, own.character, own.table, None, footing.facing)
    if (footing.attacking or footing.attacked) and footing.other and (other := footing.other.hindering):
        whom = Whom.ATTACKER if footing.attacking else Whom.TARGET
        in_force.add_to(terms, other.character, own.table, None, footing.faced, whom)
    return terms


@lru_cache(maxsize=2048)
def modifiers_of(footing: Footing, use: Use, skill: Skill) -> tuple[Modifier, ...]:
    """Of a skill roll, apart from those added by hand."""
    own = footing.own
    return tuple(bonuses.skill_modifiers(own.character, skill, terms_of(footing, use, skill), own.table))


@lru_cache(maxsize=1024)
def protection(target: Footing, attacker: Footing | None) -> tuple[Part, ...]:
    ignored = terms_of(attacker, Use.DAMAGE).armour_ignored if attacker else ()
    return bonuses.protection(target.own.character, terms_of(target, Use.SOAK), ignored)


def against_target(state: Campaign, exchange: Exchange) -> tuple[Modifier, ...]:
    """The modifiers to an attack that depend on whom it is aimed at."""
    target = state.characters.get(exchange.target)
    for boost in state.character(exchange.attacker).vitals.boosts + (target.vitals.boosts if target else ()):
        if boost.mechanics.depends_on_target:
            return _against_target(footing_of(state, exchange, exchange.attacker), exchange.skill)
    return ()


@lru_cache(maxsize=256)
def _against_target(footing: Footing, skill: Skill | None) -> tuple[Modifier, ...]:
    own, use = footing.own, Use.SKILL if footing.social else Use.STRIKE
    anyone = in_force.add_to(
        footing.blank_terms(use, skill), own.character, own.table, None, Facing(False, False)
    )
    return without(tuple(terms_of(footing, use, skill).modifiers), tuple(anyone.modifiers))


def without(modifiers: tuple[Modifier, ...], others: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    return tuple((Counter(modifiers) - Counter(others)).elements()) if others else modifiers
