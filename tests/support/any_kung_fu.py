"""Seeded random kung fu. It follows the fields of each kind of ability, so a new kind is played too."""

from msgspec import inspect
from msgspec.structs import replace

from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.abilities import (
    ABILITY_KINDS,
    Against,
    Area,
    DieChange,
    Modify,
    OnlyIf,
    Reply,
    When,
)
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.skills import Colour


def any_quantity(random):
    return Quantity(
        random.choice((1, 1, 2, 5, 10, -1, -5)),
        random.choice((None, None, None, *Source)) if random.random() < 0.5 else None,
        random.random() < 0.1,
        random.choice((0, 0, 0, 0, 0, 5)),
    )


def _value(random, name, shape):
    match shape:
        case inspect.UnionType():
            return None if random.random() < 0.5 else _value(random, name, shape.types[0])
        case inspect.EnumType():
            return random.choice(list(shape.cls))
        case inspect.StructType() if shape.cls is Quantity:
            return Quantity(random.randint(1, 3)) if name == "rounds" else any_quantity(random)
        case inspect.StructType():
            conditions = (
                OnlyIf(Against.MOBS),
                OnlyIf(Against.MISSILES),
                OnlyIf(weapon="sword"),
                OnlyIf(words="in rain"),
            )
            return random.choice(conditions) if random.random() < 0.25 else OnlyIf()
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType():
            return max(shape.ge, random.choice((0, 0, 2, 5)))
    return random.choice(list(FAMILIES)) if name == "effect" else random.choice(("Poison", "Black Venom"))


def any_ability(random, kind=None):
    kind = kind or random.choice((*ABILITY_KINDS, Modify, Modify, Modify))
    values = {each.name: _value(random, each.name, each.type) for each in inspect.type_info(kind).fields}
    values["whom"] = random.choice((kind.WHOM[0], *kind.WHOM))
    values["when"] = random.choice((kind.WHEN[0], kind.WHEN[0], kind.WHEN[0], *kind.WHEN))
    if kind is Modify and values["area"] not in (Area.SKILL, Area.ROLL_DICE):
        values["skill"] = None
    if kind is Reply and values["when"] is When.STRUCK:
        values |= {"defence": None, "margin": 0}
    if values.get("change") is DieChange.REROLL:
        values["face"] = None
    if kind is not Modify and values.get("amount"):
        values["amount"] = replace(values["amount"], number=abs(values["amount"].number))
    return kind(**values)


def any_cost(random):
    return random.choice(
        (
            Cost(),
            Cost(),
            Cost(1),
            Cost(1, random.choice(list(Colour))),
            Cost(1, Colour.WHITE, up_to=3),
            Cost(1, Colour.JADE, plus=(Chi(1, Colour.SILVER), Chi(1))),
            Cost(1, Colour.GOLD, joss=1),
        )
    )


def any_mechanics(random):
    lasts = random.choice((Lasts.ROLL, *Lasts))
    return Mechanics(
        tuple(any_ability(random) for _ in range(random.randint(0, 3))),
        lasts,
        random.randint(1, 3) if lasts is Lasts.ROUND else 1,
        random.choice((None, Cost(2, Colour.SILVER), Cost(1))) if lasts is Lasts.ROUND else None,
        random.choice(((), (), ("Walks on water",))),
    )


def any_style(random, count=12):
    techniques = (
        Technique(f"Form {n}", 1, any_cost(random), "", any_mechanics(random)) for n in range(count)
    )
    return Style("Chance", 1, tuple(techniques))
