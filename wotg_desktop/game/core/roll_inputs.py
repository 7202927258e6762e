"""All of a character that can change a roll before its dice fall.

The same few cases come up again and again, so each is one object, which keys a cache cheaply.
"""

from msgspec import Struct, msgpack

from wotg_desktop.game.core.in_force import givers, held_by, weapon_among
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.abilities import When
from wotg_desktop.rules.kung_fu.working import Working, from_traits
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.table_rules import TableRules

_MOST_KEPT = 1_000


class Opponent(Struct, frozen=True, cache_hash=True):
    """Someone, as the other side of a roll."""

    mob: bool
    shoots: bool
    hindering: "RollInputs | None"  # Their own, if their kung fu can change the other side's roll.


class RollInputs:
    def __init__(
        self, sheet: Sheet, table: TableRules, vitals: Vitals, weapon: Weapon, abilities: tuple[Working, ...]
    ) -> None:
        self.character, self.table = Character("", sheet, vitals), table
        self.weapon, self.abilities = weapon, (*from_traits(sheet, weapon, table), *abilities)
        hinders = any(each.ability.is_hostile for each in abilities)
        self.as_opponent = Opponent(sheet.mob is not None, not weapon.parries, self if hinders else None)


_KNOWN: dict[tuple[object, ...], RollInputs] = {}
_LATEST: dict[str, tuple[tuple[object, ...], RollInputs]] = {}  # For each person, what was last asked.


def _shared(sheet: Sheet, table: TableRules, vitals: Vitals, *rest: object) -> tuple[object, ...]:
    """The key is all that a RollInputs is given, so nothing can change a roll and be left out of it.

    A sheet and a table go by their identity. The cache keeps them alive, so their ids are not used again.
    """
    return id(sheet), id(table), msgpack.encode(vitals), *rest


def inputs_of(
    state: Campaign,
    who: str,
    serial: int | None = None,
    *,
    attacking: bool = False,
    weapon: Weapon | None = None,
    table: TableRules | None = None,
) -> RollInputs:
    """For the roll or exchange with that serial. One whose dice have fallen brings its weapon and table."""
    asked = (state.character(who), givers(state), table or state.table, serial, attacking, weapon)
    if (latest := _LATEST.get(who)) is None or latest[0] != asked:
        latest = _LATEST[who] = asked, _work_out(state, who, serial, attacking, weapon, table)
    return latest[1]


def _work_out(
    state: Campaign,
    who: str,
    serial: int | None,
    attacking: bool,
    weapon: Weapon | None,
    table: TableRules | None,
) -> RollInputs:
    character, abilities = state.character(who), held_by(state, who, serial)
    weapon = weapon or weapon_among(character, abilities, attacking=attacking)
    working = tuple(
        Working(
            held.boost.name, held.at_worth(state, weapon if held.user is character else None), held.boost.met
        )
        for held in abilities
        if held.ability.when is When.USED
    )
    # Chi, Joss and the River are left out, so that they cannot get into a cached answer.
    vitals = Vitals(damage=character.levels_lost * character.sheet.health, effects=character.vitals.effects)
    given = (character.sheet, table or state.table, vitals, weapon, working)
    if (inputs := _KNOWN.get(key := _shared(*given))) is None:
        if len(_KNOWN) > _MOST_KEPT:
            _KNOWN.clear()
            _LATEST.clear()
        inputs = _KNOWN[key] = RollInputs(*given)
    return inputs
