"""What an ability in force is worth, and whether its conditions are met."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.abilities import Ability, Against, OnlyIf, Whom
from wotg_desktop.rules.kung_fu.boosts import Boost
from wotg_desktop.rules.kung_fu.mechanics import Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.table_rules import TableRules

_ALWAYS = OnlyIf()
_UNPAID = Boost("", Mechanics())


class Facing(Struct, frozen=True):
    """What is known of the other side. None where the app cannot tell, as with a foe on paper."""

    mob: bool | None = None
    missiles: bool | None = None

    def __getitem__(self, against: Against) -> bool | None:
        return self.mob if against is Against.MOBS else self.missiles


class Working(Struct, frozen=True, cache_hash=True):
    """An ability as it bears on someone's rolls, with plain numbers."""

    name: str  # Its technique's.
    ability: Ability
    met: tuple[str, ...] = ()


def worth(sheet: Sheet, weapon: Weapon, table: TableRules, boost: Boost, quantity: Quantity) -> int:
    value = quantity.number * (source_value(quantity.of, sheet, weapon, table) if quantity.of else 1)
    if quantity.per_point:
        value *= boost.points
    most = quantity.grows_to or limits.MODIFIER
    if quantity.grows_to:
        value *= boost.age + 1
    most = min(most, limits.MODIFIER)
    return max(min(value, most), -most)


@lru_cache(maxsize=4096)
def is_variable(ability: Ability) -> bool:
    return any(isinstance(each, Quantity) and each != Quantity(each.number) for each in astuple(ability))


def at_worth(ability: Ability, value: Callable[[Quantity], int]) -> Ability:
    """With plain numbers in place of Chi modifiers and the like."""
    fixed = {
        name: Quantity(value(each)) for name, each in asdict(ability).items() if isinstance(each, Quantity)
    }
    return replace(ability, **fixed)


def from_traits(sheet: Sheet, weapon: Weapon, table: TableRules) -> tuple[Working, ...]:
    value = partial(worth, sheet, weapon, table, _UNPAID)
    return tuple(Working(name, at_worth(each, value)) for name, each in sheet.standing)


def source_value(source: Source, sheet: Sheet, weapon: Weapon, table: TableRules) -> int:
    match source:
        case Source.WEAPON_SPEED:
            return weapon.speed
        case Source.WEAPON_STRIKE:
            return weapon.strike
        case Source.WEAPON_DAMAGE:
            return weapon.damage
        case Source.RANK:
            return table.step(sheet.rank)
        case Source.FAVOURED:
            return sheet.chi_modifier(sheet.favoured_colour, table)
    return sheet.chi_modifier(Colour(source), table)


def switches(only_if: OnlyIf, facing: Facing) -> list[str]:
    """The conditions that a person must judge."""
    unknown = f"against {only_if.against}" if only_if.against and facing[only_if.against] is None else ""
    return [words for words in (unknown, only_if.words) if words]


def could_apply(only_if: OnlyIf, weapon: Weapon, facing: Facing) -> bool:
    """Whether the conditions that the app can check are met."""
    if only_if.against and facing[only_if.against] is False:
        return False
    return not only_if.weapon or weapon.is_a(only_if.weapon)


def applies(only_if: OnlyIf, weapon: Weapon, met: tuple[str, ...], facing: Facing) -> bool:
    return only_if == _ALWAYS or (
        could_apply(only_if, weapon, facing) and all(each in met for each in switches(only_if, facing))
    )


def add_to(
    terms: Terms, abilities: Iterable[Working], weapon: Weapon, facing: Facing, whom: Whom = Whom.USER
) -> Terms:
    """Add to a roll what someone's kung fu does to `whom`, who is rolling it."""
    for each in abilities:
        if each.ability.whom is whom and applies(each.ability.only_if, weapon, each.met, facing):
            each.ability.shape(terms, each.name)
    return terms
