"""From typed values to YAML that reads as if a person had typed it. The reader gives the same values back."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from tek.files.yaml.schema import entries, has_entries


class Block(tuple[str, ...]):
    """Lines to be written as they stand, such as the rows of a map."""


class Column(list[Any]):
    """A list that has a line for each item, however short it is."""


class Writer:
    """A writer of the types that `Reader` reads.

    Every value first goes through `convert`, which turns one of a special type into one of those.
    """

    def __init__(self, convert: Callable[[Any], Any]) -> None:
        self._convert = convert

    def to_yaml(self, keys: Mapping[str, Any]) -> str:
        # Imported here, since the bots' process never writes a file, and is spared PyYAML.
        from tek.files.yaml.dumping import dump

        return dump(self._simplified(keys))

    def _simplified(self, value: Any) -> Any:
        """The same value, made only of dicts, lists, columns, blocks and scalars."""
        value = self._convert(value)
        if has_entries(type(value)):
            value = keys_of(value)
        if isinstance(value, Mapping):
            return {key: self._simplified(item) for key, item in value.items()}
        if isinstance(value, Column):
            return Column(map(self._simplified, value))
        if type(value) in (tuple, list):
            return [self._simplified(item) for item in value]
        return value


def keys_of(value: Any, omit: Collection[str] = ()) -> dict[str, Any]:
    """The keys of a dataclass or a named tuple, but for those that have their default."""
    keys = {}
    for key, entry in entries(type(value)).items():
        held = getattr(value, entry.field)
        if key not in omit and held != entry.default:
            keys[key] = held
    return keys
