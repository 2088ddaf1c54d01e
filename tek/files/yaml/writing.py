"""From typed values to YAML that reads as if a person had typed it. The reader gives the same values back."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

from tek.files.yaml.scalars import NO, YES
from tek.files.yaml.schema import EFFECT_KEY, EFFECT_NAMES, entries
from tek.rules.abilities.phrases import PHRASES

_WIDTH = 100
_BARE = re.compile(r"[^\W\d_][\w .'=<>+/()-]*(?<! )|[1-9][A-Z]")
_RESERVED = (*YES, *NO, "null", "none")
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]')


class Block(tuple[str, ...]):
    """Lines to be written as they stand, such as the rows of a map."""


def keys_of(value: Any, omit: Collection[str] = ()) -> dict[str, Any]:
    """The keys of a dataclass, but for those that have their default."""
    keys = {EFFECT_KEY: EFFECT_NAMES[type(value)]} if type(value) in EFFECT_NAMES else {}
    for key, entry in entries(type(value)).items():
        if key not in omit and (held := getattr(value, entry.field)) != entry.default:
            keys[key] = held
    return keys


def to_yaml(keys: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _lines(_plain(keys)))


def scalar(value: object) -> str:
    if not isinstance(value, str):
        return "null" if value is None else str(value).lower()
    if _BARE.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    return '"' + _ESCAPED.sub(_escape, value) + '"'


def _escape(match: re.Match[str]) -> str:
    return "\\" + match[0] if match[0] in '"\\' else f"\\u{ord(match[0]):04x}"


def _plain(value: Any) -> Any:
    """The same value, made only of dicts, lists, blocks and scalars."""
    if type(value) in PHRASES:
        return value.text
    if is_dataclass(value) or hasattr(value, "_fields"):
        value = keys_of(value)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if type(value) in (tuple, list) else value


def _lines(value: dict[str, Any] | list[Any]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            first, *rest = [line] if (line := _one_line(item)) else _lines(item)
            yield from (f"- {first}", *_indented(rest))
        return
    for key, item in value.items():
        if isinstance(item, Block):
            yield from (f"{scalar(key)}: |", *_indented(item))
        elif line := _one_line(item):
            yield f"{scalar(key)}: {line}"
        else:
            yield from (f"{scalar(key)}:", *_indented(list(_lines(item))))


def _one_line(value: Any) -> str | None:
    if isinstance(value, Block):
        return None
    if not isinstance(value, dict | list):
        return scalar(value)
    parts = [_one_line(item) for item in (value.values() if isinstance(value, dict) else value)]
    if not all(parts):
        return None
    if isinstance(value, dict):
        line = "{" + ", ".join(f"{scalar(key)}: {part}" for key, part in zip(value, parts, strict=True)) + "}"
    else:
        line = "[" + ", ".join(map(str, parts)) + "]"
    return line if len(line) <= _WIDTH else None


def _indented(lines: Collection[str]) -> list[str]:
    return [f"  {line}" for line in lines]
