"""Messages as JSON, led by their type hints. All that is read is checked, and nothing but a known type is ever made.

A message is an object with its class's name as `type`. Inside it, a named tuple is a list. Keys and items that are
unknown are passed over, so a later version may add some.
"""

import base64
import json
from collections.abc import Callable
from dataclasses import MISSING
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from tek.content.record import About
from tek.files.yaml.schema import entries

Read = Callable[[Any], Any]

_LARGEST_NUMBER = 2**31
# A host has no say in the rest, such as which of the guest's own games this is, or whether it is rated.
_SHARED_ABOUT = ("practice", "no_hints", "settled", "resigned", "left", "stopped", "helped")


class BadMessage(ValueError):
    """Its text never quotes the message, which may hold a secret."""


# ---- Writing


def encode(message: object) -> str:
    return to_json(fields_of(message))


def fields_of(message: Any) -> dict[str, Any]:
    fields = message._asdict() if hasattr(message, "_asdict") else vars(message)
    return {"type": type(message).__name__, **fields}


def _simplified(value: object) -> object:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, About):
        return {name: getattr(value, name) for name in _SHARED_ABOUT}
    return fields_of(value)


to_json = json.JSONEncoder(separators=(",", ":"), default=_simplified, check_circular=False).encode

# ---- Reading


def parse(frame: str | bytes) -> dict[str, Any]:
    """The keys of a message, which are yet to be checked."""
    try:
        fields = json.loads(frame)
    except (ValueError, RecursionError):
        raise BadMessage("it is not JSON") from None
    return _checked(dict, fields)  # type: ignore[no-any-return]


def read(hint: Any, value: object) -> Any:
    """The value as the type that is hinted. Raises `BadMessage`."""
    return _reader(hint)(value)


def read_fields(kind: type, fields: dict[str, Any]) -> dict[str, Any]:
    """Those of a class's fields that are given."""
    return {name: read(entry.hint, fields[name]) for name, entry in entries(kind).items() if name in fields}


@cache
def _reader(hint: Any) -> Read:
    origin = get_origin(hint)
    arguments = get_args(hint)
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if origin is Annotated:
        return partial(_read_number, bounds=arguments[1])
    if origin is Literal:
        return partial(_read_choice, arguments)
    if origin in (Union, UnionType):
        return _union_reader(arguments)
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return lambda value: origin(map(_reader(arguments[0]), _checked(list, value)))
    if origin is tuple:
        return partial(_read_row, arguments)
    if origin is dict:
        return partial(_read_dict, *arguments)
    return _record_reader(hint)


def _checked(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise BadMessage(f"a {kind.__name__} was expected")
    return value


def _read_number(value: Any, bounds: tuple[int, int] = (-_LARGEST_NUMBER, _LARGEST_NUMBER)) -> Any:
    if not bounds[0] <= _checked(int, value) <= bounds[1]:
        raise BadMessage("a number is out of range")
    return value


def _read_seconds(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= _LARGEST_NUMBER:
        raise BadMessage("a time was expected")
    return float(value)


def _read_text(value: Any) -> Any:
    try:
        _checked(str, value).encode()
    except UnicodeEncodeError:
        raise BadMessage("text holds half a character") from None
    return value


def _read_bytes(value: Any) -> bytes:
    try:
        return base64.b64decode(_checked(str, value), validate=True)
    except ValueError:
        raise BadMessage("base64 was expected") from None


def _read_about(value: Any) -> About:
    shared = {name: each for name, each in _checked(dict, value).items() if name in _SHARED_ABOUT}
    return About(**read_fields(About, shared))


_SIMPLE: dict[Any, Read] = {
    int: _read_number,
    float: _read_seconds,
    bool: partial(_checked, bool),
    str: _read_text,
    bytes: _read_bytes,
    About: _read_about,
}


def _read_choice(choices: tuple[str, ...], value: Any) -> Any:
    if value not in choices:
        raise BadMessage(f"one of {', '.join(choices)} was expected")
    return value


def _read_row(hints: tuple[Any, ...], value: Any) -> tuple[Any, ...]:
    if len(_checked(list, value)) != len(hints):
        raise BadMessage(f"{len(hints)} items were expected")
    return tuple(map(read, hints, value))


def _read_dict(key_hint: Any, value_hint: Any, value: Any) -> dict[Any, Any]:
    return {read(key_hint, key): read(value_hint, each) for key, each in _checked(dict, value).items()}


def _union_reader(hints: tuple[Any, ...]) -> Read:
    """A union is one type or None, or else several classes that are told apart by `type`."""
    if NoneType in hints:
        (hint,) = [each for each in hints if each is not NoneType]
        return lambda value: None if value is None else read(hint, value)
    readers = {hint.__name__: _reader(hint) for hint in hints}

    def read_one(value: Any) -> Any:
        name = _checked(str, _checked(dict, value).get("type"))
        if name not in readers:
            raise BadMessage("its type is unknown")
        return readers[name](value)

    return read_one


def _record_reader(kind: type) -> Read:
    known = entries(kind)
    readers = [(name, _reader(entry.hint)) for name, entry in known.items()]
    required = {name for name, entry in known.items() if entry.default is MISSING}

    def read_record(value: Any) -> Any:
        given = dict(zip(known, value, strict=False)) if type(value) is list else _checked(dict, value)
        if not required <= given.keys():
            raise BadMessage(f"a {kind.__name__} lacks a field")
        return kind(**{name: read_field(given[name]) for name, read_field in readers if name in given})

    return read_record
