"""What of a character can bear on a roll before its dice fall.

The same few cases come up again and again, so each is one object, which keys a cache cheaply.
"""

from msgspec import Struct
from msgspec.structs import replace

from wotg_desktop.rules.character import Character, Vitals
from wotg_desktop.rules.kung_fu.abilities import Whom
from wotg_desktop.rules.table_rules import TableRules

_MOST_KEPT = 1_000
_ANOTHER_ROLL = -1


class Opponent(Struct, frozen=True, cache_hash=True):
    """Someone, as the other side of a roll."""

    mob: bool
    shoots: bool
    hindering: "RollInputs | None"  # Their own, if their kung fu can change the other side's roll.


class RollInputs:
    def __init__(self, character: Character, table: TableRules, serial: int | None) -> None:
        sheet, vitals = character.sheet, character.vitals
        boosts = tuple(
            replace(each, task=None if each.task in (None, serial) else _ANOTHER_ROLL)
            for each in vitals.boosts
            if not each.due
        )
        # Chi, Joss and the River are left out, so that they cannot get into a cached answer.
        kept = Vitals(
            damage=character.levels_lost * sheet.health,
            wielding=vitals.wielding,
            effects=vitals.effects,
            boosts=boosts,
        )
        self.character, self.table = Character("", sheet, kept), table
        whom = {each.whom for boost in boosts if boost.task is None for each in boost.mechanics.abilities}
        hindering = self if whom & {Whom.ATTACKER, Whom.TARGET} else None
        self.as_opponent = Opponent(sheet.mob is not None, not character.weapon.parries, hindering)


_KNOWN: dict[tuple[object, ...], RollInputs] = {}
_LATEST: dict[str, tuple[Character, TableRules, int | None, RollInputs]] = {}


def inputs_of(character: Character, table: TableRules, serial: int | None) -> RollInputs:
    """For the roll or exchange with that serial."""
    latest = _LATEST.get(character.id)
    sheet, vitals = character.sheet, character.vitals
    if (
        latest
        and latest[0] is character
        and latest[1] is table
        and (latest[2] == serial or not vitals.boosts)
    ):
        return latest[3]
    # What holds a dict goes by its identity. The inputs keeps it alive, so its id is not used again.
    key: tuple[object, ...] = (id(sheet), id(table), character.levels_lost, vitals.wielding)
    for effect in vitals.effects:
        key += (effect.kind, effect.waits, effect.weapons, id(effect.condition))
    for b in vitals.boosts:
        if not b.due:
            key += (b.mechanics, b.name, b.task in (None, serial), b.by, b.points, b.age, b.met)
    if (inputs := _KNOWN.get(key)) is None:
        if len(_KNOWN) > _MOST_KEPT:
            _KNOWN.clear()
            _LATEST.clear()
        inputs = _KNOWN[key] = RollInputs(character, table, serial)
    _LATEST[character.id] = character, table, serial, inputs
    return inputs
