"""Critical effects and the GM's conditions. Each effect is one definition in KINDS."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.health import ColoursLost
from wotg_desktop.rules.limits import Amount, Bonus, Name, Text
from wotg_desktop.rules.skills import Colour, Skill

Rounds = Annotated[int, Meta(ge=1, le=limits.AMOUNT)]

LEAST_DIFFICULTY = 15
CONDITION = "condition"
KNOCKED_BACK = "knocking_back"
YARDS_A_TURN = 10


class Escape(Struct, frozen=True):
    """The roll that ends an effect early."""

    verb: str
    skills: tuple[Skill, ...]
    full_action: bool = False
    opposable: bool = False  # By someone's Tactics.


class EffectKind(Struct, frozen=True):
    key: str
    name: str  # What the attacker does.
    state: str  # What the target then is.
    summary: str
    family: str = ""  # The name that weapons and techniques offer it by, if not its key.
    words: tuple[str, ...] = ()  # Patterns that name it in a technique's text.
    always_offered: bool = False
    social: bool = False  # A social attack's critical offers it.
    modifiers: dict[Skill, int] = {}
    waits: int = 0  # Round ends before it bites.
    rounds: int | None = None  # Round ends before it is over.
    holds: bool = False  # No moving or attacking, for a time that the damage sets.
    disarms: bool = False
    stops_soak: bool = False
    stops_two_hands: bool = False
    mobility: int = 0
    yards_per_die: int = 0
    price: int = 0  # Any Chi that prevents it; for each damage die if it has yards.
    escape: Escape | None = None
    cure: Cost | None = None
    lasting: bool = False  # Outlives the scene.

    @property
    def offered_as(self) -> str:
        return self.family or self.key


_SLIP = Escape("Break free", (Skill.ATHLETICS, Skill.FINESSE), full_action=True)
_MEND = Cost(2, Colour.JADE)

KINDS = {
    kind.key: kind
    for kind in (
        EffectKind(
            "disarming",
            "Disarming",
            "Disarmed",
            "The weapon is gone",
            words=("disarm",),
            disarms=True,
            escape=Escape("Retrieve the weapon", (Skill.ATHLETICS,), opposable=True),
        ),
        EffectKind(
            "disorienting",
            "Disorienting",
            "Disoriented",
            "Aura cannot soak",
            words=("disorient",),
            social=True,
            stops_soak=True,
            rounds=2,
        ),
        EffectKind(
            "downing",
            "Downing",
            "Prone",
            "−5 to Initiative, Dodge, Fight and Melee",
            words=(r"downing", r"downs\b", r"prone", r"knock\w*[ -]?(?:\w+ ){0,2}down"),
            modifiers=dict.fromkeys((Skill.INITIATIVE, Skill.DODGE, Skill.FIGHT, Skill.MELEE), -5),
            price=5,
            escape=Escape("Stand up", (Skill.ATHLETICS,), opposable=True),
        ),
        EffectKind(
            "embarrassing",
            "Embarrassing",
            "Embarrassed",
            "−10 to every skill roll in the round after it lands",
            words=("embarrass",),
            social=True,
            modifiers=dict.fromkeys(Skill, -10),
            waits=1,
            rounds=2,
        ),
        EffectKind(
            "entangling",
            "Entangling",
            "Entangled",
            "Cannot move or attack",
            words=("entangl",),
            holds=True,
            escape=_SLIP,
        ),
        EffectKind(
            "grappling",
            "Grappling",
            "Grappled",
            "Cannot move or attack",
            words=("grappl",),
            holds=True,
            escape=_SLIP,
        ),
        EffectKind(
            KNOCKED_BACK,
            "Knocking Back",
            "Knocked back",
            "10 yards for each damage die",
            words=(r"knock\w*[ -]?(?:\w+ ){0,2}back",),
            always_offered=True,
            yards_per_die=YARDS_A_TURN,
            price=2,
        ),
        EffectKind(
            "maiming_arm",
            "Maiming (arm)",
            "Maimed arm",
            "No two-handed weapons",
            family="maiming",
            words=("maim",),
            stops_two_hands=True,
            cure=_MEND,
            lasting=True,
        ),
        EffectKind(
            "maiming_leg",
            "Maiming (leg)",
            "Maimed leg",
            "Mobility Bonus −5",
            family="maiming",
            mobility=-5,
            cure=_MEND,
            lasting=True,
        ),
        EffectKind(
            "stunning",
            "Stunning",
            "Stunned",
            "Cannot move or attack",
            words=(r"stun(?!t)",),
            holds=True,
            escape=Escape("Shake it off", (Skill.HARDINESS,), full_action=True),
        ),
    )
}

FAMILIES = {kind.offered_as: kind.offered_as.replace("_", " ").title() for kind in KINDS.values()}


class Condition(Struct, frozen=True):
    """Something of the GM's own, such as poison or burning."""

    name: Name
    note: Text = ""
    modifiers: dict[Skill, Bonus] = {}
    colours_lost: ColoursLost = 0
    damage: Amount = 0  # At the end of each round.
    rounds: Rounds | None = None
    lasting: bool = False
    ended_by: Skill | None = None  # A roll that ends it, as a full action.
    difficulty: Amount = LEAST_DIFFICULTY
    days: Rounds | None = None  # With these it is lasting.


class Effect(Struct, frozen=True):
    """An effect or a condition that someone is under."""

    kind: str
    waits: Amount = 0
    rounds: Rounds | None = None
    difficulty: Amount = LEAST_DIFFICULTY
    yards: Amount = 0
    weapons: tuple[Name, ...] = ()  # Those out of reach.
    lasting: bool = False
    condition: Condition | None = None
    secret: bool = False  # From the players. It counts all the same.
    days: Rounds | None = None  # Those left, of one that is lasting.

    def __post_init__(self) -> None:
        if self.kind not in KINDS and not (self.kind == CONDITION and self.condition):
            raise ValueError(f"there is no effect called {self.kind!r}")

    @property
    def key(self) -> str:
        """Two effects with one key do not stack."""
        return f"{CONDITION}:{self.condition.name.casefold()}" if self.condition else self.kind

    @property
    def rules(self) -> EffectKind:
        if own := self.condition:
            summary = ". ".join(
                filter(None, (f"{own.damage} damage a round" if own.damage else "", own.note))
            )
            escape = Escape("Shake it off", (own.ended_by,), full_action=True) if own.ended_by else None
            return EffectKind(self.key, own.name, own.name, summary, modifiers=own.modifiers, escape=escape)
        return KINDS[self.kind]

    @property
    def bites(self) -> bool:
        return self.waits == 0


def offered(families: Iterable[str]) -> tuple[EffectKind, ...]:
    names = set(families)
    return tuple([kind for kind in KINDS.values() if kind.offered_as in names]) if names else ()


def landed(kind: EffectKind, *, damage: int = 0, dice: int = 1, weapon: str = "") -> Effect:
    """The effect as a hit of this much damage, from this many damage dice, leaves it."""
    return Effect(
        kind.key,
        waits=kind.waits,
        rounds=1 + max(damage // 10, 1) if kind.holds else kind.rounds,
        difficulty=max(damage, LEAST_DIFFICULTY) if kind.holds else LEAST_DIFFICULTY,
        yards=kind.yards_per_die * dice,
        weapons=(weapon,) if kind.disarms and weapon else (),
        lasting=kind.lasting,
    )


def from_condition(condition: Condition) -> Effect:
    return Effect(
        CONDITION,
        rounds=condition.rounds,
        difficulty=condition.difficulty,
        lasting=condition.lasting or bool(condition.days),
        condition=condition,
        days=condition.days,
    )


def with_effect(effects: tuple[Effect, ...], new: Effect) -> tuple[Effect, ...]:
    """The same effect twice keeps the earlier start, the later end, and the higher difficulty and damage."""
    old = next((effect for effect in effects if effect.key == new.key), None)
    if old is None:
        return (*effects, new)
    if old.condition and new.condition:
        damage, cure = (
            max(old.condition.damage, new.condition.damage),
            new.condition.ended_by or old.condition.ended_by,
        )
        new = replace(new, condition=replace(new.condition, damage=damage, ended_by=cure))
    days = [each.days for each in (old, new) if each.lasting]
    merged = replace(
        new,
        waits=min(old.waits, new.waits),
        rounds=max(old.rounds, new.rounds) if old.rounds and new.rounds else None,
        difficulty=max(old.difficulty, new.difficulty),
        yards=max(old.yards, new.yards),
        weapons=tuple(dict.fromkeys(old.weapons + new.weapons)),
        lasting=old.lasting or new.lasting,
        secret=old.secret and new.secret,
        days=max(filter(None, days), default=None) if all(days) else None,
    )
    return tuple(merged if effect is old else effect for effect in effects)


def after_round(effect: Effect) -> Effect | None:
    """The effect one round later, or None once it is over."""
    if effect.rounds == 1:
        return None
    return replace(effect, waits=max(effect.waits - 1, 0), rounds=effect.rounds and effect.rounds - 1)
