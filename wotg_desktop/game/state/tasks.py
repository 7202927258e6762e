"""Rolls and exchanges in progress. They are data, so saving and undoing in mid-roll need no code."""

from enum import StrEnum
from typing import NewType

from msgspec import Struct

from wotg_desktop.rules.effects import Effect
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.abilities import Modify
from wotg_desktop.rules.limits import Face, Name
from wotg_desktop.rules.modifiers import Modifier, Part
from wotg_desktop.rules.river import Play
from wotg_desktop.rules.sheet import DiceMode
from wotg_desktop.rules.skills import Colour, Skill, Use
from wotg_desktop.rules.table_rules import TableRules

# One side of an attack: a character's id, or PAPER for someone who exists only on the GM's paper.
Party = NewType("Party", str)
PAPER = Party("")


class PaperFoe(Struct, frozen=True):
    """What a player knows of a target on paper."""

    name: Name = ""
    mob: bool = False

    def __str__(self) -> str:
        return self.name or ("the mob" if self.mob else "the foe")


class PaperHarm(Struct, frozen=True):
    """A penalty that a hit left on a foe on paper."""

    technique: Name
    penalty: Modify  # As the foe holds it.
    last_round: int


class Roll(Struct, frozen=True):
    """One roll, from gathering the dice to taking a set."""

    who: str
    use: Use = Use.SKILL
    skill: Skill | None = None  # None for damage and soak.
    mode: DiceMode = DiceMode.APP
    specialties: tuple[str, ...] = ()
    style: bool = False
    social: bool = False  # Damage from words, to which no weapon or strength adds.
    difficulties: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()  # Those added by hand.
    base: int = 0  # Result dice for damage; Aura dice for soak.
    xia: int = 0
    aura: int = 0
    corrupted_by: tuple[str, ...] = ()  # One for each point. May be PAPER.
    extra: int = 0  # Dice that the GM gave or took.
    zeros: bool = False  # A called total "was zeros".
    rolled: tuple[Face, ...] = ()  # Empty until the dice fall.
    bought: int = 0  # Extra dice accounted for so far. Any more are rolled alone.
    late: tuple[Face, ...] = ()
    play: Play = Play()
    chosen: bool = False  # Someone picked the play, so the app leaves it alone.
    locked: bool = False  # The play is carried out, because a die was bought after it.
    face: Face | None = None  # The set taken, if not the best.
    table: TableRules | None = None  # The rules as the dice fell, if they have changed since.
    removed: tuple[Face, ...] = ()  # Dice that were rerolled or set. What took their place is in `late`.
    rerolled: int = 0
    changed_by: tuple[Name, ...] = ()  # For each die removed: the technique, or "" if by hand.
    weapon: Weapon | None = None  # As the dice fell.


class Result(Struct, frozen=True):
    """A finished roll."""

    who: str
    title: str
    total: int
    zeros: bool = False
    dice: tuple[Face, ...] = ()  # Empty for a called total.
    face: Face | None = None
    count: int = 0  # Dice rolled, not counting those that flowed in.
    detail: str = ""
    verdict: str = ""
    failed: bool = False
    serial: int = 0  # Of the roll or exchange that it was part of.
    skill: str = ""  # What was rolled, in a word or two.
    modifiers: tuple[Part, ...] = ()  # Those that count.
    seen: str = ""  # The detail without what the players may not know.


class Clash(Struct, frozen=True):
    """How an attack on one target, or an opposed roll, went."""

    serial: int
    who: str  # The active side. Either may be PAPER.
    opponent: str
    active: Result | None = None
    passive: Result | None = None
    called: int | None = None  # The number of a side that did not roll.
    verdict: str = ""
    won: bool = True  # By the active side.
    damage: tuple[Part, ...] = ()
    taken: int | None = None  # None until damage is dealt.
    health: str = ""  # The opponent's, afterwards.
    word: str = ""  # The verdict without its numbers.
    foe: PaperFoe = PaperFoe()  # If the opponent is on paper.


class Stage(StrEnum):
    ROLL = "roll"
    OPPOSE = "oppose"
    ATTACK = "attack"
    DEFENCE = "defence"
    VERDICT = "verdict"  # Waiting for the number that the GM calls.
    COLOUR = "colour"
    DAMAGE = "damage"
    SOAK = "soak"
    EFFECT = "effect"
    REPLY = "reply"


class Aim(StrEnum):
    SKILL = "skill"
    INITIATIVE = "initiative"
    RECOVER = "recover"
    ESCAPE = "escape"
    BLOCK = "block"


class Call(Struct, frozen=True):
    """Real dice that are called ahead of their roll: the faces, or else a total."""

    faces: tuple[Face, ...] = ()
    total: int = 0
    zeros: bool = False


class Check(Struct, frozen=True, tag="check"):
    """A skill roll, opposed or not."""

    serial: int
    who: str
    aim: Aim
    roll: Roll | None
    stage: Stage = Stage.ROLL
    opponent: str | None = None
    opposing: Skill | None = None
    effect: str = ""  # The key of the effect being escaped.
    ask: bool = False  # The GM calls the difficulty after the roll.
    first: Result | None = None
    difficulties: tuple[int, ...] = ()
    gain: int = 0  # Chi recovered, waiting for its colour.
    towards: str = ""  # The id of a contest.


class Exchange(Struct, frozen=True, tag="exchange"):
    """An attack. Either side may be PAPER. A stage with no roll is about to be prepared or skipped."""

    serial: int
    attacker: Party
    targets: tuple[Party, ...]  # Those still to be settled. The first is defending.
    roll: Roll | None
    stage: Stage = Stage.ATTACK
    skill: Skill | None = None
    social: bool = False
    wounds: bool = True  # False for a social attack, unless the GM says otherwise.
    stunts: tuple[int, ...] = ()
    attack: Result | None = None
    defence: Result | None = None
    margin: int = 0
    any_hit: bool = False
    damage_dice: int = 0
    damage: tuple[Part, ...] = ()
    taken: int = 0
    damage_detail: str = ""  # How the damage roll came about, for the log.
    reply: bool = False  # A counter-attack: it costs no action, and cannot be answered by another.
    modifiers: tuple[Modifier, ...] = ()  # Those of the attack roll that hold against any target.
    counted: int = 0  # The net modifier in the attack's total, which can differ from target to target.
    parried: bool = False
    struck: bool = False  # At the Reply stage: whether this target was hit.
    fired: tuple[str, ...] = ()  # The techniques that have had their say about this target.
    called: int | None = None  # An attack on the GM's paper, if its total was given before the defence.
    weapon: Weapon | None = None  # The one that the attack was rolled with, or that was improvised for it.
    stunt: Name = ""  # What the stunt is.
    other_skill: bool = False  # A stunt is rolled with `skill`, whatever the weapon's.
    soaked: int | None = None  # Of a hit that is judged again: the soak, which stands.
    towards: str = ""  # The id of a contest.
    foe: PaperFoe = PaperFoe()  # The present target, if on paper.
    more: int = 0  # Targets on paper that may follow.
    met: int = 0  # Targets that are settled.
    hindered: int = 0  # Their own penalty, where it is taken off the GM's number.

    @property
    def incoming(self) -> int | None:
        """The total that the defender must beat, if it is known."""
        return (
            self.attack.total if self.attack else None if self.called is None else self.called + self.hindered
        )

    defences: dict[str, Call] = {}  # Those called ahead, that wait for their target's turn to come.

    @property
    def target(self) -> Party:
        return self.targets[0] if self.targets else PAPER


class Landing(Struct, frozen=True, tag="landing"):
    """An effect whose target may pay chi to prevent it."""

    serial: int
    who: str
    effect: Effect
    payment: dict[Colour, int] = {}
    attack: int = 0  # The serial of the one that it came of.

    @property
    def roll(self) -> None:
        return None


class Group(Struct, frozen=True, tag="group"):
    """One roll for several people. Real dice are gathered in any order, and then all are settled."""

    serial: int
    everyone: tuple[str, ...]
    skill: Skill | None  # None for the defences against the attack that it interrupts.
    difficulties: tuple[int, ...] = ()
    called: dict[str, Call] = {}
    towards: str = ""  # The id of a contest.

    @property
    def roll(self) -> None:
        return None


Task = Check | Exchange | Landing | Group


def has_begun(task: Task) -> bool:
    """Whether any dice have fallen or any number has been called."""
    if isinstance(task, Group):
        return False
    if isinstance(task, Landing) or (task.roll and task.roll.rolled):
        return True
    return bool(task.first if isinstance(task, Check) else task.attack or task.defence or task.damage)
