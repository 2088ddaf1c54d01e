"""What a dataclass or a named tuple looks like in a file. Its fields and their type hints are the only description."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, NamedTuple, get_type_hints

from tek.rules.abilities.vocabulary import EFFECTS

EFFECT_KEY = "effect"  # says which kind of effect the other keys describe
EFFECT_NAMES = {kind: name for name, kind in EFFECTS.items()}


class Entry(NamedTuple):
    field: str
    hint: Any
    default: Any  # MISSING if the key is required


def entries(kind: type) -> Mapping[str, Entry]:
    """By key, in the order of the fields."""
    return _entries(kind)


@cache
def _entries(kind: Any) -> Mapping[str, Entry]:
    hints = get_type_hints(kind, include_extras=True)
    if hasattr(kind, "_fields"):
        return {name: Entry(name, hints[name], kind._field_defaults.get(name, MISSING)) for name in kind._fields}
    return {
        field.metadata.get("key", field.name): Entry(
            field.name,
            hints[field.name],
            field.default if field.default_factory is MISSING else field.default_factory(),
        )
        for field in fields(kind)
        if field.init
    }
