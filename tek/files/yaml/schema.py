"""What a dataclass or a named tuple looks like in a file. Its fields and their type hints are the only description."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any, NamedTuple, get_type_hints


class Entry(NamedTuple):
    """The field that one key of a file fills."""

    field: str
    hint: Any
    default: Any  # MISSING if the key is required


def has_entries(kind: type) -> bool:
    return is_dataclass(kind) or _is_named_tuple(kind)


def entries(kind: type) -> Mapping[str, Entry]:
    """By key, in the order of the fields. A key is the field's name, unless its metadata gives a `key`."""
    return _entries(kind)


@cache
def _entries(kind: Any) -> Mapping[str, Entry]:
    hints = get_type_hints(kind, include_extras=True)
    if _is_named_tuple(kind):
        return {name: Entry(name, hints[name], kind._field_defaults.get(name, MISSING)) for name in kind._fields}
    return {
        field.metadata.get("key", field.name): Entry(field.name, hints[field.name], _default(field))
        for field in fields(kind)
        if field.init
    }


def _is_named_tuple(kind: type) -> bool:
    return hasattr(kind, "_fields")


def _default(field: Field[Any]) -> Any:
    if field.default_factory is MISSING:
        return field.default
    return field.default_factory()
