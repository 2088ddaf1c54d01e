"""From typed values to YAML that reads as if a person had typed it. The reader gives the same values back."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from tek.files.yaml.lookalikes import is_gibberish
from tek.files.yaml.scalars import NO, YES
from tek.files.yaml.schema import entries, has_entries

_WIDTH = 100
# Text that needs no quotes: words that begin with a letter, or a digit and a capital, which no one takes for a number.
_BARE = re.compile(r"[^\W\d_][\w .'=<>+/()-]*(?<! )|[1-9][A-Z]")
_RESERVED = (*YES, *NO, "null", "none")
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]')
_NOT_ASCII = re.compile(r"[^\x00-\x7f\ud800-\udfff]")  # half a character has no escape that could be read
_LAST_SHORT_ESCAPE = 0xFFFF


class Block(tuple[str, ...]):
    """Lines to be written as they stand, such as the rows of a map."""


class Writer:
    """A writer of the types that `Reader` reads.

    Every value first goes through `convert`, which turns one of a special type into one of those.
    """

    def __init__(self, convert: Callable[[Any], Any]) -> None:
        self._convert = convert

    def to_yaml(self, keys: Mapping[str, Any]) -> str:
        return "".join(f"{line}\n" for line in _table_lines(self._simplified(keys)))

    def _simplified(self, value: Any) -> Any:
        """The same value, made only of dicts, lists, blocks and scalars."""
        value = self._convert(value)
        if has_entries(type(value)):
            value = keys_of(value)
        if isinstance(value, Mapping):
            return {key: self._simplified(item) for key, item in value.items()}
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


def scalar(value: object) -> str:
    if value is None:
        return "null"
    if not isinstance(value, str):
        return str(value).lower()
    escaped = _ESCAPED.sub(_escape, value)
    if is_gibberish(escaped):  # as it stands, the reader could take it for Big5
        return '"' + _NOT_ASCII.sub(_escape, escaped) + '"'
    if _BARE.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    return f'"{escaped}"'


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    if character in '"\\':
        return "\\" + character
    code = ord(character)
    return f"\\u{code:04x}" if code <= _LAST_SHORT_ESCAPE else f"\\U{code:08x}"


def _lines(value: dict[str, Any] | list[Any]) -> Iterator[str]:
    return _list_lines(value) if isinstance(value, list) else _table_lines(value)


def _list_lines(items: list[Any]) -> Iterator[str]:
    for item in items:
        if line := _one_line(item):
            yield f"- {line}"
        else:
            first, *rest = _lines(item)
            yield f"- {first}"
            yield from _indented(rest)


def _table_lines(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, Block):
            yield f"{scalar(key)}: |"
            yield from _indented(value)
        elif line := _one_line(value):
            yield f"{scalar(key)}: {line}"
        else:
            yield f"{scalar(key)}:"
            yield from _indented(_lines(value))


def _one_line(value: Any) -> str | None:
    """None if the value needs several lines."""
    if isinstance(value, Block):
        return None
    if not isinstance(value, dict | list):
        return scalar(value)
    items = value.values() if isinstance(value, dict) else value
    parts = []
    for item in items:
        part = _one_line(item)
        if part is None:
            return None
        parts.append(part)
    if isinstance(value, dict):
        line = "{" + ", ".join(f"{scalar(key)}: {part}" for key, part in zip(value, parts, strict=True)) + "}"
    else:
        line = "[" + ", ".join(parts) + "]"
    return line if len(line) <= _WIDTH else None


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]
