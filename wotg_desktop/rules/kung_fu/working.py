"""What someone's techniques in force are worth, and whether their conditions are met."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import asdict, replace

from wotg_desktop.rules import limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.kung_fu.abilities import Ability, Against, OnlyIf, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Boost
from wotg_desktop.rules.kung_fu.terms import Terms
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.rules.words import folded

_ALWAYS = OnlyIf()


class Facing(Struct, frozen=True):
    """What is known of the other side. None where the app cannot tell, as with a foe on paper."""

    mob: bool | None = None
    missiles: bool | None = None

    def __getitem__(self, against: Against) -> bool | None:
        return self.mob if against is Against.MOBS else self.missiles


def worth(owner: Character, table: TableRules, boost: Boost, quantity: Quantity) -> int:
    value = quantity.number * (_source(owner, table, quantity.of) if quantity.of else 1)
    if quantity.per_point:
        value *= boost.points
    most = quantity.grows_to or limits.MODIFIER
    if quantity.grows_to:
        value *= boost.age + 1
    most = min(most, limits.MODIFIER)
    return max(min(value, most), -most)


def at_worth(ability: Ability, value: Callable[[Quantity], int]) -> Ability:
    """With plain numbers in place of Chi modifiers and the like."""
    fixed = {
        name: Quantity(value(each)) for name, each in asdict(ability).items() if isinstance(each, Quantity)
    }
    return replace(ability, **fixed)


def _source(owner: Character, table: TableRules, source: Source) -> int:
    sheet = owner.sheet
    match source:
        case Source.WEAPON_SPEED:
            return owner.weapon.speed
        case Source.WEAPON_STRIKE:
            return owner.weapon.strike
        case Source.WEAPON_DAMAGE:
            return owner.weapon.damage
        case Source.RANK:
            return rank_number(sheet.rank)
        case Source.FAVOURED:
            return sheet.chi_modifier(sheet.favoured_colour, table)
    return sheet.chi_modifier(Colour(source), table)


def rank_number(rank: str) -> int:
    """Rank is free text, such as "4" or "Fourth". One with no number in it counts as 1."""
    ordinals = ("first", "second", "third", "fourth", "fifth")
    found = re.search(rf"[0-9]{{1,2}}|{'|'.join(ordinals)}", folded(rank))
    return 1 if not found else int(found[0]) if found[0].isdigit() else ordinals.index(found[0]) + 1


def switches(only_if: OnlyIf, facing: Facing) -> list[str]:
    """The conditions that a person must judge."""
    unknown = f"against {only_if.against}" if only_if.against and facing[only_if.against] is None else ""
    return [words for words in (unknown, only_if.words) if words]


def could_apply(only_if: OnlyIf, owner: Character, facing: Facing) -> bool:
    """Whether the conditions that the app can check are met."""
    if only_if.against and facing[only_if.against] is False:
        return False
    return not only_if.weapon or owner.weapon.is_a(only_if.weapon)


def applies(only_if: OnlyIf, owner: Character, boost: Boost, facing: Facing) -> bool:
    return could_apply(only_if, owner, facing) and all(
        each in boost.met for each in switches(only_if, facing)
    )


def working(owner: Character, serial: int | None, facing: Facing) -> Iterator[tuple[Boost, Ability]]:
    """Every ability in force for one roll or exchange whose conditions are met, oldest first."""
    for boost in owner.vitals.boosts:
        if not boost.due and boost.task in (None, serial):
            for ability in boost.mechanics.abilities:
                if ability.only_if == _ALWAYS or applies(ability.only_if, owner, boost, facing):
                    yield boost, ability


def add_to(
    terms: Terms,
    owner: Character,
    table: TableRules,
    serial: int | None,
    facing: Facing,
    whom: Whom = Whom.USER,
) -> Terms:
    """Add to a roll what the owner's kung fu does to `whom`, who is rolling it."""
    for boost, ability in working(owner, serial, facing):
        if ability.whom is whom and not ability.is_given:
            ability.shape(terms, boost.name, partial(worth, owner, table, boost))
    return terms
