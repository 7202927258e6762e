"""The controls of an ability, made from its kind's fields, so that a new kind needs nothing here."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from wotg_desktop.models.forms.controls import Control, line, menu, number, switch
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.kung_fu.abilities import ABILITY_KINDS, Ability, AbilityBase, Afflict, Against
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Technique

# Where a field's own name is not the best label.
_LABELS = {
    "area": "To",
    "damage": "Damage",
    "margin": "Won by",
    "rounds": "For rounds",
    "count": "Dice",
    "most": "Up to",
    "picked": "The user picks the colour",
}
_EMPTY = {"amount": "All", "rounds": "–", "ended_by": "No roll"}


def ability_controls(ability: Ability, technique: Technique) -> list[Control]:
    """Only those that mean something as things stand."""
    kinds = {
        ability if type(ability) is kind else _as_kind(ability, kind): kind.TITLE for kind in ABILITY_KINDS
    }
    found = [menu("kind", "Kind", (), ability, kinds)]
    for field in _own_fields(type(ability)):
        if _matters(ability, field):
            found += _controls(ability, field.name, field.type, technique)
    for name, label, options in (("whom", "For", ability.WHOM), ("when", "When", ability.WHEN)):
        if len(options) > 1:
            found.append(menu(name, label, (name,), getattr(ability, name), {o: _label(o) for o in options}))
    if _takes_rounds(ability):
        found += _quantity(ability, "rounds", technique, optional=True)
    only_if, against = (
        ability.only_if,
        {each: _label(each) if each else "Anything" for each in (None, *Against)},
    )
    return [
        *found,
        menu("against", "Only against", ("only_if", "against"), only_if.against, against),
        line("only_with", "Only with", ("only_if", "weapon"), only_if.weapon, "Any weapon"),
        line("only_if", "Only if", ("only_if", "words"), only_if.words, "Say, when haggling"),
    ]


def tidied(ability: Ability) -> Ability:
    """With each field that has lost its control back at its default."""
    idle = {each.name: each.default for each in _own_fields(type(ability)) if not _matters(ability, each)}
    return replace(ability, **idle, rounds=ability.rounds if _takes_rounds(ability) else None)


def _as_kind(ability: Ability, kind: type[Ability]) -> Ability:
    return kind(only_if=ability.only_if)


@cache
def _own_fields(kind: type[Ability]) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return tuple(each for each in info.fields if each.name not in AbilityBase.__struct_fields__)


def _required(info: inspect.Type) -> tuple[inspect.Type, bool]:
    """A field's type without None, and whether it can be None."""
    if isinstance(info, inspect.UnionType):
        return next(each for each in info.types if not isinstance(each, inspect.NoneType)), True
    return info, False


def _matters(ability: Ability, field: inspect.Field) -> bool:
    """An ability's words say all that it does, so a field that cannot change them means nothing."""
    samples: list[Any]
    match _required(field.type)[0]:
        case inspect.EnumType(cls=options):
            samples = list(options)
        case inspect.IntType():
            samples = [1, 2]
        case inspect.BoolType():
            samples = [False, True]
        case _:
            return True
    return len({str(replace(ability, **{field.name: each})) for each in samples}) > 1


def _takes_rounds(ability: Ability) -> bool:
    return isinstance(ability, Afflict) or replace(ability, rounds=Quantity()).is_given


def _label(option: Enum) -> str:
    text: str = getattr(option, "label", None) or option.name.replace("_", " ").lower()
    return text[:1].upper() + text[1:]


def _field_label(name: str) -> str:
    return _LABELS.get(name, name.replace("_", " ").capitalize())


def _controls(ability: Ability, name: str, info: inspect.Type, technique: Technique) -> Iterator[Control]:
    label, path, now = _field_label(name), (name,), getattr(ability, name)
    info, optional = _required(info)
    match info:
        case inspect.EnumType(cls=options):
            nothing: dict[Any, str] = {None: _EMPTY.get(name, "Any")} if optional else {}
            yield menu(name, label, path, now, nothing | {each: _label(each) for each in options})
        case inspect.IntType(ge=low, le=high):
            span = (-limits.MODIFIER if low is None else low, limits.MODIFIER if high is None else high)
            yield number(name, label, path, now, span, empty="Any" if optional else "")
        case inspect.BoolType():
            yield switch(name, label, path, now)
        case inspect.StrType() if name == "effect":
            yield menu(name, label, path, now, FAMILIES)
        case inspect.StrType():
            yield line(name, label, path, now, needed=True)
        case inspect.StructType(cls=kind) if kind is Quantity:
            yield from _quantity(ability, name, technique, optional=optional)
        case _:
            raise TypeError(f"{type(ability).__name__}.{name} is of a type that has no control")


def _quantity(ability: Ability, name: str, technique: Technique, *, optional: bool) -> Iterator[Control]:
    label, path, now = _field_label(name), (name,), getattr(ability, name)
    base: Quantity = now or Quantity()
    has_sign = len({str(replace(ability, **{name: Quantity(each)})) for each in (2, -2)}) > 1
    yield number(
        name,
        label,
        path,
        now and (now.number if has_sign else abs(now.number)),
        (-limits.MODIFIER if has_sign else 1, limits.MODIFIER),
        lambda size: replace(base, number=size),
        _EMPTY.get(name, "–") if optional else "",
    )
    if now is None:
        return
    # Going from +5 to a modifier means that modifier, not five times it.
    times = base.number if base.of else -1 if base.number < 0 else 1
    sources = {replace(base, of=None): "Number alone"}
    sources |= {replace(base, number=times, of=each): f"× {each.label}" for each in Source}
    yield menu(f"{name}_of", f"{name.replace('_', ' ').capitalize()} from", path, base, sources)
    if technique.cost.is_range or base.per_point:
        text = f"{label} for each point paid"
        yield switch(f"{name}_per_point", text, path, base.per_point, lambda on: replace(base, per_point=on))
    mechanics = technique.mechanics
    ages = mechanics.lasts is Lasts.SCENE or mechanics.rounds > 1 or mechanics.channel
    if base.grows_to or (ages and name != "rounds"):
        span = (0, limits.AMOUNT)
        yield number(
            f"{name}_grows", "Grows to", path, base.grows_to, span, lambda n: replace(base, grows_to=n)
        )
