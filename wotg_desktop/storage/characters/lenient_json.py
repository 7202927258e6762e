"""Bringing JSON that a person typed into the exact shape of a type, and noting what has no place in it."""

import json
import re
from typing import Any

from msgspec import inspect

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.text.technique_text import read_cost
from wotg_desktop.rules.text.words import plain

_SPELLINGS = {
    "armor": "armour",
    "color": "colour",
    "defense": "defence",
    "specialities": "specialties",
    "speciality": "specialty",
}
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


def key_of(word: str) -> str:
    """`Wu Wei`, `wu-wei`, `wuWei` and `WU_WEI` are one key."""
    letters = re.sub(r"[\s_-]+", "", plain(word).casefold())
    return _SPELLINGS.get(letters, letters)


def shaped(value: Any, shape: inspect.Type, unknown: list[str], place: str = "") -> Any:
    """The value with keys, choices and numbers spelled as `shape` wants. Wrong ones pass through."""
    if isinstance(shape, inspect.IntType):
        return _number(value, shape, place)
    match shape, value:
        case inspect.UnionType(), _ if value is not None:
            inner = next(each for each in shape.types if not isinstance(each, inspect.NoneType))
            return None if value == "" else shaped(value, inner, unknown, place)
        case inspect.StructType(), dict():
            return _named(value, {field.name: field.type for field in shape.fields}, unknown, place)
        case inspect.StructType(), str() | int() if shape.cls is Cost:
            cost = read_cost(str(value))
            return {"amount": cost.amount, "colour": cost.colour}
        case inspect.DictType(key_type=inspect.EnumType() as keys), dict():
            return _named(value, {str(each.value): shape.value_type for each in keys.cls}, unknown, place)
        case inspect.VarTupleType(), list():
            if shape.max_length is not None and len(value) > shape.max_length:
                return value
            return [shaped(each, shape.item_type, unknown, f"{place} {n}") for n, each in enumerate(value, 1)]
        case inspect.EnumType(), str():
            return next((each.value for each in shape.cls if key_of(each.value) == key_of(value)), value[:60])
        case inspect.BoolType(), str():
            return _SWITCHES.get(key_of(value), value)
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
    return value


def _number(value: Any, shape: inspect.IntType, place: str) -> int:
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,9}", digits := plain(value).strip()):
        value = int(digits)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int:
        raise Refusal(f"The file’s {place} must be a whole number, not {json.dumps(value)[:60]}.")
    if shape.ge is not None and shape.le is not None:
        limits.within(f"The file’s {place}", value, shape.ge, shape.le)
    return value


def _named(
    given: dict[str, Any], shapes: dict[str, inspect.Type], unknown: list[str], place: str
) -> dict[str, Any]:
    names = {key_of(name): name for name in shapes}
    found: dict[str, Any] = {}
    for key, value in given.items():
        name = key if key in shapes else names.get(key_of(key))
        where = f"{place} {name or key[: limits.NAME_LENGTH]}".strip()
        if name is None:
            unknown.append(f"{where}: {json.dumps(value, ensure_ascii=False)}")
        elif value is not None:  # A null stands for the default.
            value = shaped(value, shapes[name], unknown, where)
            if found.setdefault(name, value) != value:
                raise Refusal(f"The file gives {where} twice, with different values. Remove one.")
    return found
