"""From nodes to typed values, led by type hints. Each function raises one `BadFile` with every fault that it met."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from tek.files.cards.ids import as_id
from tek.files.errors import Faults, nearest, quoted, unknown
from tek.files.yaml.nodes import Items, Node, Scalar, Table, is_blank, keyword
from tek.files.yaml.scalars import mismatch, read_number, read_switch, read_text, read_word
from tek.files.yaml.schema import EFFECT_KEY, entries
from tek.rules.abilities.phrases import PHRASES, BadPhrase
from tek.rules.abilities.vocabulary import EFFECTS
from tek.rules.model.effect import Effect
from tek.rules.validation import Fault

T = TypeVar("T")

_PLAIN: dict[type, Callable[[Node, str], Any]] = {
    str: read_text,
    int: read_number,
    bool: read_switch,
    Node: lambda node, _: node,
}


def read_fields(
    kind: type[T], node: Node, key: str, given: Mapping[str, Any] = {}, inherited: Mapping[str, Any] = {}
) -> T:
    """The file may not set the `given` fields, and need not set those that are `inherited`."""
    table, faults = as_table(node, key), Faults()
    known = {word: entry for word, entry in entries(kind).items() if entry.field not in given}
    values, meant = {**inherited, **given}, set()
    seen: set[str] = set()
    for name, value in table.pairs:
        with faults:
            word = _once(keyword(name.text), name, seen)
            if word not in known:
                meant.add(nearest(word, known))
                raise name.fault(unknown("key", name.text, known))
            values[known[word].field] = read(known[word].hint, value, word)
    required = [word for word, entry in known.items() if entry.default is MISSING and entry.field not in values]
    if missing := [f"'{word}'" for word in required if word not in seen | meant]:
        faults.add(table.fault(f"a key is missing: {', '.join(missing)}"))
    faults.raise_any()
    return kind(**values)


def read(hint: Any, node: Node, key: str) -> Any:
    if hint in _PLAIN:
        return _PLAIN[hint](node, key)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return read_number(node, key, arguments[1])
    if origin is Literal:
        return _choice(arguments, node, key)
    if origin in (Union, UnionType):
        return _either(arguments, node, key)
    if origin is tuple:
        return _one_or_many(arguments[0], node, key)
    if origin is dict:
        return _dictionary(arguments[0], arguments[1], node, key)
    if hint is Effect:
        return _effect(as_table(node, key))
    return _phrase(hint, node, key) if hint in PHRASES else read_fields(hint, node, key)


def as_table(node: Node, key: str) -> Table:
    if is_blank(node):
        return Table(node.file, node.line)
    if not isinstance(node, Table):
        raise mismatch(node, key, "keys and values")
    return node


def refuse(node: Node, found: Iterable[Fault]) -> None:
    """Raise the faults, if any, that were found in the value read from a node."""
    faults = Faults()
    for fault in found:
        faults.add(node.fault_at(*fault))
    faults.raise_any()


def _choice(choices: tuple[Any, ...], node: Node, key: str) -> Any:
    words = {str(choice): choice for choice in choices}
    return words[read_word(node, key, words)]


def _either(hints: tuple[Any, ...], node: Node, key: str) -> Any:
    """A union is a type or None, or else several sets of words."""
    if NoneType in hints and is_blank(node):
        return None
    first, *others = [hint for hint in hints if hint is not NoneType]
    if not others:
        return read(first, node, key)
    return _choice(tuple(word for hint in (first, *others) for word in get_args(hint)), node, key)


def _one_or_many(hint: Any, node: Node, key: str) -> tuple[Any, ...]:
    if is_blank(node):
        return ()
    values, faults = [], Faults()
    for item in node.items if isinstance(node, Items) else [node]:
        with faults:
            values.append(read(hint, item, key))
    faults.raise_any()
    return tuple(values)


def _dictionary(key_hint: Any, hint: Any, node: Node, key: str) -> dict[Any, Any]:
    values, faults = {}, Faults()
    seen: set[str] = set()
    for name, value in as_table(node, key).pairs:
        with faults:
            _once(as_id(name.text), name, seen)
            values[read(key_hint, name, key)] = read(hint, value, name.text)
    faults.raise_any()
    return values


def _once(word: str, name: Scalar, seen: set[str]) -> str:
    if word in seen:
        raise name.fault(f"the key {quoted(name.text)} is repeated")
    seen.add(word)
    return word


def _effect(table: Table) -> Effect:
    tag = table.get(EFFECT_KEY)
    if tag is None:
        near = nearest(EFFECT_KEY, [name.text for name, _ in table.pairs])
        raise table.fault(unknown("key", near, [EFFECT_KEY]) if near else f"a key is missing: '{EFFECT_KEY}'")
    return read_fields(EFFECTS[read_word(tag, EFFECT_KEY, EFFECTS)], table.without(EFFECT_KEY), EFFECT_KEY)


def _phrase(kind: Any, node: Node, key: str) -> Any:
    try:
        return PHRASES[kind](read_text(node, key))
    except BadPhrase as error:
        if error.choices:
            cause = unknown(error.what, error.word, error.choices, listed_in="docs/modding.md")
            raise node.fault(f"'{key}': {cause}") from None
        raise node.fault(f"'{key}': {quoted(error.word)} is not a {error.what}") from None
