"""Reading and writing the game's own types. Most are plain dataclasses; effects and phrases need what is here."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tek.files.errors import BadFile, nearest, quoted, unknown
from tek.files.yaml.nodes import Node, Table
from tek.files.yaml.reading import Reader, ReadValue, as_table
from tek.files.yaml.scalars import read_text, read_word
from tek.files.yaml.writing import Writer, keys_of
from tek.rules.abilities.phrases import PHRASES, BadPhrase
from tek.rules.abilities.vocabulary import EFFECTS
from tek.rules.model.effect import Effect

_EFFECT_KEY = "effect"  # says which kind of effect the other keys describe
_EFFECT_NAMES = {kind: name for name, kind in EFFECTS.items()}


def _read_effect(node: Node, key: str) -> Effect:
    table = as_table(node, key)
    name = table.get(_EFFECT_KEY)
    if name is None:
        raise _unnamed_effect(table)
    kind = EFFECTS[read_word(name, _EFFECT_KEY, EFFECTS)]
    return _reader.read_fields(kind, table.without(_EFFECT_KEY), _EFFECT_KEY)


def _unnamed_effect(table: Table) -> BadFile:
    if misspelt := nearest(_EFFECT_KEY, [key.text for key, _ in table.pairs]):
        return table.fault(unknown("key", misspelt, [_EFFECT_KEY]))
    return table.fault(f"a key is missing: '{_EFFECT_KEY}'")


def _read_phrase(parse: Callable[[str], Any], node: Node, key: str) -> Any:
    try:
        return parse(read_text(node, key))
    except BadPhrase as error:
        if error.choices:
            cause = unknown(error.what, error.word, error.choices, listed_in="docs/modding.md")
        else:
            cause = f"{quoted(error.word)} is not a {error.what}"
        raise node.fault(f"'{key}': {cause}") from None


def _as_written(value: Any) -> Any:
    if type(value) in PHRASES:
        return value.text
    if type(value) in _EFFECT_NAMES:
        return {_EFFECT_KEY: _EFFECT_NAMES[type(value)], **keys_of(value)}
    return value


_PHRASE_READERS: dict[Any, ReadValue] = {kind: partial(_read_phrase, parse) for kind, parse in PHRASES.items()}
_reader: Reader = Reader({Effect: _read_effect, **_PHRASE_READERS})

read = _reader.read
read_fields = _reader.read_fields
to_yaml = Writer(_as_written).to_yaml
