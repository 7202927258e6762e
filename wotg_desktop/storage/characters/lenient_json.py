"""Reading hand-written JSON: tidying its keys, choices and numbers, and listing unknown keys."""

import json
import re
from typing import Any, cast

from msgspec import inspect, to_builtins

from wotg_desktop.rules import limits
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.words import listed, plain
from wotg_desktop.storage.characters.side_format import Role
from wotg_desktop.storage.characters.technique_format import FileMechanics
from wotg_desktop.text.techniques.costs import read_cost

_SPELLINGS = {
    "armor": "armour",
    "color": "colour",
    "defense": "defence",
    "specialities": "specialties",
    "speciality": "specialty",
}
_MECHANICS = cast(inspect.StructType, inspect.type_info(FileMechanics))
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
            inner, *others = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
            if others:
                return _tagged(value, [inner, *others], unknown, place)
            return None if value == "" else shaped(value, inner, unknown, place)
        case inspect.StructType(), dict():
            return _named(value, _fields(shape), unknown, place)
        case inspect.StructType(), str() | int() if shape.cls is Quantity:
            return {"number": shaped(value, _fields(shape)["number"], unknown, place)}
        case inspect.StructType(), str() | int() if shape.cls is Cost:
            return to_builtins(read_cost(str(value)))
        case inspect.DictType(key_type=inspect.LiteralType() as words), dict():
            return _named(value, {str(each): shape.value_type for each in words.values}, unknown, place)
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


def _fields(shape: inspect.StructType) -> dict[str, inspect.Type]:
    found = {field.name: field.type for field in shape.fields}
    if shape.cls is Sheet:
        found["role"] = inspect.type_info(Role)
    return found | _fields(_MECHANICS) if found.pop("mechanics", None) else found


def _tagged(value: Any, kinds: list[inspect.Type], unknown: list[str], place: str) -> Any:
    """One of several kinds, such as an ability, by its "kind"."""
    if not isinstance(value, dict):
        return value
    shapes = {key_of(str(each.tag)): each for each in kinds if isinstance(each, inspect.StructType)}
    tag = next((str(each) for key, each in value.items() if key_of(key) == "kind"), "")
    if not (shape := shapes.get(key_of(tag))):
        tags = listed((str(each.tag) for each in shapes.values()), "or")
        raise Refusal(f"The file’s {place} needs a kind: {tags}.")
    rest = {key: each for key, each in value.items() if key_of(key) != "kind"}
    return {"kind": shape.tag, **shaped(rest, shape, unknown, place)}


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
