"""A stored type as text: a line for each field, with its type, limits, choices and default.

No class is named and everything is sorted, so renaming, moving or reordering code changes nothing.
"""

import json

import msgspec
from msgspec import NODEFAULT, inspect

_PARTS = ("item_type", "key_type", "value_type", "item_types")


def schema_text(types, choices, stored_as=None):
    """`types` and `choices` are by name. `stored_as` maps a class to one whose fields stand in its place."""
    describe, seen, lines = _Describer(stored_as or {}), {}, []
    for name, kind in sorted(types.items()):
        lines += _lines(name, describe(inspect.type_info(kind)), "", seen)
    lines += [f"{name}: {value}" for name, values in sorted(choices.items()) for value in sorted(values)]
    return "".join(f"{line}\n" for line in lines)


def _lines(path, shape, default, seen):
    """An object or a list of choices that was already spelt out is referred to by its first path."""
    summary, children = shape
    if summary.startswith(("object", "one of")) and seen.setdefault(shape, path) != path:
        return [f"{path}: as {seen[shape]}{default}"]
    lines = [f"{path}: {summary}{default}"]
    for step, child, child_default in children:
        lines += _lines(path + step, child, child_default, seen)
    return lines


class _Describer:
    """Gives a type's shape: a summary, and for each child its step in the path, its shape and its default."""

    def __init__(self, stored_as):
        self._stored_as, self._within = stored_as, []

    def __call__(self, kind):
        match kind:
            case inspect.Metadata():
                return self(kind.type)
            case inspect.StructType():
                return self._object(kind)
            case inspect.EnumType():
                return _one_of(each.value for each in kind.cls)
            case inspect.LiteralType():
                return _one_of(kind.values)
            case inspect.UnionType():
                return self._union(kind)
            case inspect.DictType():
                return "map" + _limits(kind), (
                    self._part("{key}", kind.key_type),
                    self._part("{}", kind.value_type),
                )
            case inspect.TupleType():
                return "list", tuple(self._part(f"[{n}]", each) for n, each in enumerate(kind.item_types))
            case inspect.CollectionType():
                return "list" + _limits(kind), (self._part("[]", kind.item_type),)
            case (
                inspect.CustomType()
                | inspect.DataclassType()
                | inspect.NamedTupleType()
                | inspect.TypedDictType()
            ):
                raise TypeError(f"Teach schema_text to describe {kind}")
        return type(kind).__name__.removesuffix("Type").lower() + _limits(kind), ()

    def _part(self, step, kind):
        return step, self(kind), ""

    def _union(self, kind):
        members = {str(getattr(each, "tag", None) or self(each)[0].split()[0]): each for each in kind.types}
        parts = (self._part(f"<{name}>", members[name]) for name in sorted(members) if name != "none")
        return "either" + (", or null" if "none" in members else ""), tuple(parts)

    def _object(self, kind):
        if kind.cls in self._within:
            return f"as the object {self._within[::-1].index(kind.cls) + 1} above", ()
        self._within.append(kind.cls)
        fields = tuple((f".{f.encode_name}", self(f.type), _default(f)) for f in self._fields(kind))
        self._within.pop()
        tag = f" with {kind.tag_field} = {json.dumps(kind.tag)}" if kind.tag_field else ""
        if kind.array_like:
            return f"object as a list{tag}", fields
        return f"object{tag}", tuple(sorted(fields))

    def _fields(self, kind):
        for field in kind.fields:
            stand_in = self._stored_as.get(getattr(field.type, "cls", None))
            yield from inspect.type_info(stand_in).fields if stand_in else (field,)


def _one_of(values):
    return "one of " + " ".join(sorted(map(json.dumps, values))), ()


def _limits(kind):
    given = msgspec.structs.asdict(kind).items()
    return "".join(f" {name}={value}" for name, value in given if name not in _PARTS and value is not None)


def _default(field):
    if field.required:
        return "; required"
    value = field.default_factory() if field.default is NODEFAULT else field.default
    return f"; default {json.dumps(_plain(value), sort_keys=True)}"


def _plain(value):
    """Of an object, only what differs from its own defaults: those have their own lines."""
    if isinstance(value, msgspec.Struct):
        return {
            field.encode_name: _plain(own)
            for field in msgspec.structs.fields(value)
            if (own := getattr(value, field.name))
            != (field.default if field.default_factory is NODEFAULT else field.default_factory())
        }
    return msgspec.to_builtins(value, order="deterministic")
