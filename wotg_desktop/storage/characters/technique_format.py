"""A technique as files hold it. Inside the app its abilities are one list, which is split and joined here.

`benefits` holds the flat bonuses and the critical effects, and `abilities` the rest.
"""

from functools import lru_cache
from typing import Any, Literal, get_args

from msgspec import Struct, ValidationError, convert, json

from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import Rounds
from wotg_desktop.rules.kung_fu.abilities import Ability, Area, Modify, OfferEffect
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.limits import Bonus, Name, Text
from wotg_desktop.rules.skills import Skill
from wotg_desktop.rules.validity import explain
from wotg_desktop.storage.migrations import walkers
from wotg_desktop.storage.migrations.version_2 import abilities_for
from wotg_desktop.storage.migrations.walkers import Plain

FlatArea = Literal["strike", "damage", "parry", "armour", "mobility", "roll_dice", "damage_dice", "actions"]


class Benefits(Struct, frozen=True, forbid_unknown_fields=True):
    """Flat bonuses for the user, with no condition; and the critical effects."""

    bonuses: dict[FlatArea, Bonus] = {}
    skills: dict[Skill, Bonus] = {}
    on_hit: tuple[Name, ...] = ()
    on_critical: tuple[Name, ...] = ()
    lasts: Lasts = Lasts.ROLL


class FileMechanics(Struct, frozen=True):
    """The keys that stand in place of `mechanics`."""

    benefits: Benefits = Benefits()
    abilities: tuple[Ability, ...] = ()  # All that `benefits` cannot say.
    rounds: Rounds = 1
    channel: Cost | None = None
    reminders: tuple[Text, ...] = ()


def split_all(kind: str, data: Plain) -> Plain:
    """Plain values from the app, as a file holds them."""
    for each in (*walkers.techniques(kind, data), *walkers.boosts(kind, data)):
        each.update(json.decode(_split_json(json.encode(each.pop("mechanics")))))
    return data


def join_all(kind: str, data: Plain) -> Plain:
    """Plain values from a file, ready to convert to the app's types. Raises a ValidationError."""
    for each in (*walkers.techniques(kind, data), *walkers.boosts(kind, data)):
        given = {key: each.pop(key) for key in FileMechanics.__struct_fields__ if key in each}
        try:
            each["mechanics"] = _join(convert(given, FileMechanics))
        except ValidationError as error:
            raise ValidationError(f"in {str(each.get('name'))[:60]}, {explain(error)}") from None
    return data


@lru_cache(maxsize=4096)  # A library's foes share their styles.
def _split_json(mechanics: bytes) -> bytes:
    return json.encode(_split(json.decode(mechanics, type=Mechanics)))


def _flat(ability: Ability) -> tuple[str, Any, int] | None:
    """Its table in `benefits`, with its key and value there, if it belongs there."""
    if isinstance(ability, OfferEffect) and ability.when in OfferEffect.WHEN:
        plain = ability == OfferEffect(effect=ability.effect, when=ability.when)
        return (f"on_{ability.when}", ability.effect, 0) if plain else None
    if not isinstance(ability, Modify):
        return None
    number = ability.amount.number
    if ability.skill and ability == Modify(Area.SKILL, Quantity(number), ability.skill):
        return "skills", ability.skill, number
    plain = ability.area in get_args(FlatArea) and ability == Modify(ability.area, Quantity(number))
    return ("bonuses", ability.area.value, number) if plain else None


def _split(mechanics: Mechanics) -> FileMechanics:
    tables: dict[str, dict[Any, int]] = {"bonuses": {}, "skills": {}, "on_hit": {}, "on_critical": {}}
    rest: list[Ability] = []
    for each in mechanics.abilities:
        if (flat := _flat(each)) and flat[1] not in tables[flat[0]]:
            tables[flat[0]][flat[1]] = flat[2]
        else:
            rest.append(each)
    bonuses, skills, on_hit, on_critical = tables.values()
    benefits = Benefits(bonuses, skills, tuple(on_hit), tuple(on_critical), mechanics.lasts)
    return FileMechanics(benefits, tuple(rest), mechanics.rounds, mechanics.channel, mechanics.reminders)


@lru_cache(maxsize=4096)
def _flat_abilities(benefits: bytes) -> tuple[Ability, ...]:
    return convert({"abilities": abilities_for(json.decode(benefits))}, Mechanics).abilities


def _join(given: FileMechanics) -> Mechanics:
    abilities = [*_flat_abilities(json.encode(given.benefits)), *given.abilities]
    lasts = Lasts.ROUND if given.rounds > 1 and given.benefits.lasts is Lasts.ROLL else given.benefits.lasts
    return Mechanics(tuple(abilities), lasts, given.rounds, given.channel, given.reminders)
