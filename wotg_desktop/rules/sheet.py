"""A character sheet: what stays the same from one round to the next."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from wotg_desktop.rules import limits, names
from wotg_desktop.rules.gear import BARE_HANDS, Armour, Weapon
from wotg_desktop.rules.kung_fu.abilities import Ability, When, Whom
from wotg_desktop.rules.kung_fu.standing import why_not_standing
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.limits import Amount, Bonus, Name, Rating, Text
from wotg_desktop.rules.modifiers import Part
from wotg_desktop.rules.pool import pool_parts
from wotg_desktop.rules.skills import (
    ATTRIBUTE_OF,
    ATTRIBUTE_OF_COLOUR,
    COLOUR_OF,
    Archetype,
    Attribute,
    Colour,
    Skill,
)
from wotg_desktop.rules.table_rules import TableRules

_FEW = Meta(max_length=limits.ITEMS)

_NAMES_REMEMBERED = 20

TRAIT_GROUPS = ("Virtues", "Backgrounds", "Lores", "Advantages", "Disadvantages")


class Side(StrEnum):
    HERO = "hero"  # A player character. The GM plays everyone else.
    ALLY = "ally"
    FOE = "foe"
    NEITHER = "neither"

    @cached_property
    def is_party(self) -> bool:
        return self in (Side.HERO, Side.ALLY)


class DiceMode(StrEnum):
    APP = "app"
    FACES = "faces"
    TOTALS = "totals"


class Specialty(Struct, frozen=True):
    skill: Skill
    name: Name
    dice: Annotated[int, Meta(ge=1, le=2)] = 1


class Trait(Struct, frozen=True):
    group: Name
    name: Name
    rating: Rating | None = None
    description: Text = ""
    gives: Annotated[tuple[Ability, ...], _FEW] = ()  # All the time, for no chi.
    deeds: Amount = 0  # Of a virtue.
    techniques: Annotated[tuple[Name, ...], _FEW] = ()  # Of a Lore. They are not played.

    def __post_init__(self) -> None:
        if why := next(filter(None, map(why_not_standing, self.gives)), ""):
            raise ValueError(why)

    @property
    def is_virtue(self) -> bool:
        return "virtue" in self.group.casefold()

    @property
    def title(self) -> str:
        return self.name if self.rating is None else f"{self.name} {self.rating}"

    @property
    def facts(self) -> list[str]:
        """What it has beyond its name and description, a line each."""
        lines = {
            "Gives": "; ".join(map(str, self.gives)),
            "Deeds": str(self.deeds or ""),
            "Techniques": "; ".join(self.techniques),
        }
        return [f"{label}: {text}" for label, text in lines.items() if text]


class Buying(StrEnum):
    SKILL = "skill"
    ATTRIBUTE = "attribute"
    SPECIALTY = "specialty"
    STYLE = "style"  # Its level alone.
    TECHNIQUE = "technique"
    TRAIT = "trait"
    HEALTH = "health"
    AURA = "aura"
    RIVER = "river"


class Purchase(Struct, frozen=True):
    """One step up that Destiny can buy."""

    kind: Buying
    rating: Annotated[int, Meta(ge=1, le=limits.MODIFIER)]  # The one that it reaches, or a technique's level.
    of: Name = ""  # The skill, the attribute, the style, or a trait's group.
    name: Name = ""  # Of a specialty, a technique or a trait.
    technique: Technique | None = None
    gives: Annotated[tuple[Ability, ...], _FEW] = ()  # Of a new trait.

    def __post_init__(self) -> None:
        if kind := {Buying.SKILL: Skill, Buying.SPECIALTY: Skill, Buying.ATTRIBUTE: Attribute}.get(self.kind):
            kind(self.of)
        Trait("", "", gives=self.gives)

    @property
    def price_key(self) -> str:
        """Its kind and rating. A trait's kind is its group."""
        kind = self.of.casefold().removesuffix("s") if self.kind is Buying.TRAIT else self.kind
        return f"{kind} {self.rating}"

    def __str__(self) -> str:
        match self.kind:
            case Buying.SKILL | Buying.ATTRIBUTE:
                return f"{(Skill if self.kind is Buying.SKILL else Attribute)(self.of).label} {self.rating}"
            case Buying.SPECIALTY:
                return f"{Skill(self.of).label} ({self.name}) +{self.rating}"
            case Buying.TECHNIQUE:
                return f"{self.name} ({self.of})"
        return f"{self.name or self.of or self.kind.title()} {self.rating}"


class DestinyEntry(Struct, frozen=True):
    amount: Annotated[int, Meta(ge=-limits.AMOUNT, le=limits.AMOUNT)]  # Earned is above 0, spent below.
    reason: Text = ""


class Mob(Struct, frozen=True):
    count: Annotated[int, Meta(ge=1, le=limits.AMOUNT)]
    defence: Amount | None = None  # A fixed defence, in place of a roll.


class Sheet(Struct, frozen=True, dict=True):  # The dict holds the cached properties.
    name: Name
    archetype: Archetype = Archetype.WARRIOR
    side: Side = Side.HERO
    wulin: bool = True
    dice: DiceMode = DiceMode.APP
    attributes: dict[Attribute, Rating] = field(default_factory=lambda: dict.fromkeys(Attribute, 2))
    skills: dict[Skill, Rating] = {}  # A skill that is absent is 0.
    specialties: Annotated[tuple[Specialty, ...], _FEW] = ()
    pool: Annotated[int, Meta(ge=1, le=limits.POOL)] | None = None  # One pool for every unrated skill.
    mob: Mob | None = None
    health: Annotated[int, Meta(ge=1, le=limits.MODIFIER)] = 15  # Points in each level.
    river_size: Annotated[int, Meta(ge=0, le=limits.RIVER)] = 2
    aura: Rating = 2
    chi_maxima: dict[Colour, Rating] = {}  # Overrides; see chi_maximum.
    chi_order: tuple[Colour, ...] = tuple(Colour)  # The last stops returning first.
    strength: Bonus = 0  # Added to damage. A mob's damage modifier.
    mobility: Annotated[int, Meta(ge=0, le=limits.MODIFIER)] = 0  # A standing Lightfoot Mobility Bonus.
    weapons: Annotated[tuple[Weapon, ...], _FEW] = ()
    armour: Armour = Armour()
    styles: Annotated[tuple[Style, ...], _FEW] = ()
    player: Name = ""
    epithet: Name = ""
    rank: Name = ""
    origin: Text = ""
    traits: Annotated[tuple[Trait, ...], _FEW] = ()
    equipment: Text = ""
    notes: Text = ""
    destiny: tuple[DestinyEntry, ...] = ()
    edited: Name = ""  # When it last changed, as ISO 8601 with an offset. An import compares it.
    chi_modifiers: dict[Colour, Bonus] = {}  # Overrides of the table's.
    favoured: Colour | None = None  # See favoured_colour.
    passion: Text = ""
    description: Text = ""  # A line for the cast list.
    tags: Annotated[tuple[Name, ...], _FEW] = ()
    former_names: Annotated[tuple[Name, ...], _FEW] = ()  # By which notes and encounters still find them.
    called: Name = ""  # A short name that someone chose.
    wishes: Annotated[tuple[Purchase, ...], _FEW] = ()

    def __post_init__(self) -> None:
        if sorted(self.chi_order) != sorted(Colour):
            raise ValueError("chi_order must name each of the five colours once")

    @cached_property
    def short_name(self) -> str:
        return names.short_name(self.name, self.called)

    @property
    def is_blank(self) -> bool:
        """Nobody has said how well they do anything, so its pools mean nothing."""
        return self.pool is None and not any(self.skills.values()) and {*self.attributes.values()} == {2}

    @cached_property
    def is_hero(self) -> bool:
        return self.side is Side.HERO

    @property
    def played_by_gm(self) -> "Sheet":
        return replace(self, side=Side.FOE) if self.is_hero else self

    def remembering(self, name: str) -> "Sheet":
        """Once they are renamed from that."""
        if name == self.name:
            return self
        names = (each for each in dict.fromkeys((name, *self.former_names)) if each != self.name)
        return replace(self, former_names=tuple(names)[:_NAMES_REMEMBERED])

    def attribute(self, attribute: Attribute) -> int:
        return self.attributes.get(attribute, 0)

    def rating(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)

    def chi_maximum(self, colour: Colour) -> int:
        if self.mob:
            return 0
        return self.chi_maxima.get(colour, self.attribute(ATTRIBUTE_OF_COLOUR[colour]) if self.wulin else 0)

    def chi_modifier(self, colour: Colour, table: TableRules) -> int:
        return self.chi_modifiers.get(colour, table.chi_modifier(self.attribute(ATTRIBUTE_OF_COLOUR[colour])))

    @property
    def favoured_colour(self) -> Colour:
        return self.favoured or COLOUR_OF[max(Attribute, key=self.attribute)]

    def specialties_of(self, skill: Skill) -> tuple[Specialty, ...]:
        return tuple(each for each in self.specialties if each.skill is skill)

    def skill_pool(self, skill: Skill, specialties: tuple[str, ...] = ()) -> tuple[Part, ...]:
        """The dice for a skill, with the named specialties in play."""
        if self.pool is not None and (self.mob or not self.rating(skill)):
            return (Part("pool", self.pool),)
        chosen = [
            Part(each.name, each.dice) for each in self.specialties_of(skill) if each.name in specialties
        ]
        return pool_parts(self.attribute(ATTRIBUTE_OF[skill]), Part(skill.label, self.rating(skill)), chosen)

    @cached_property
    def armoury(self) -> tuple[Weapon, ...]:
        """The weapons, then the bare hands that everyone has."""
        return self.weapons if self.bare_hands in self.weapons else (*self.weapons, self.bare_hands)

    @cached_property
    def bare_hands(self) -> Weapon:
        """A weapon named "Bare hands" replaces the usual numbers."""
        return next((w for w in self.weapons if w.name.casefold() == BARE_HANDS.name.casefold()), BARE_HANDS)

    @cached_property
    def techniques(self) -> tuple[Technique, ...]:
        return tuple(technique for style in self.styles for technique in style.techniques)

    @cached_property
    def techniques_for_an_ally(self) -> tuple[Technique, ...]:
        return tuple(t for t in self.techniques if any(a.whom is Whom.ALLY for a in t.mechanics.abilities))

    @cached_property
    def abilities_at(self) -> dict[When, list[tuple[Technique, Ability]]]:
        """Every ability with its technique, by the moment at which it acts."""
        pairs = [(each, ability) for each in self.techniques for ability in each.mechanics.abilities]
        return {when: [pair for pair in pairs if pair[1].when is when] for when in When}

    @cached_property
    def standing(self) -> tuple[tuple[str, Ability], ...]:
        """What their traits give, each with its trait's name."""
        return tuple((trait.name, each) for trait in self.traits for each in trait.gives)

    @property
    def destiny_earned(self) -> int:
        return sum(entry.amount for entry in self.destiny if entry.amount > 0)

    @property
    def destiny_left(self) -> int:
        return sum(entry.amount for entry in self.destiny)
