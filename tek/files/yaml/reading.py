"""From nodes to typed values, led by type hints. Each function raises one `BadFile` with every fault that it met."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from tek.files.errors import FaultCollector, nearest, quoted, unknown
from tek.files.yaml.nodes import Items, Keys, Node, Scalar, Table, hyphenated, is_blank, keyword
from tek.files.yaml.scalars import mismatch, read_number, read_switch, read_text, read_word
from tek.files.yaml.schema import entries

T = TypeVar("T")

ReadValue = Callable[[Node, str], Any]  # it is given the key that the node is under, to name in a fault

_SIMPLE_TYPES: dict[Any, ReadValue] = {
    str: read_text,
    int: read_number,
    bool: read_switch,
    Node: lambda node, _: node,  # for whoever asked to read later
}


class Reader:
    """A reader of simple values, literals, optionals, tuples, lists, dicts, dataclasses and named tuples.

    `Annotated[int, (lowest, highest)]` is a number within bounds. Any other type needs one of the `special_types`.
    """

    def __init__(self, special_types: Mapping[Any, ReadValue]) -> None:
        self._by_type = {**_SIMPLE_TYPES, **special_types}

    def read(self, hint: Any, node: Node, key: str) -> Any:
        if hint in self._by_type:
            return self._by_type[hint](node, key)
        origin = get_origin(hint)
        arguments = get_args(hint)
        if origin is Annotated:
            return read_number(node, key, bounds=arguments[1])
        if origin is Literal:
            return _read_choice(arguments, node, key)
        if origin in (Union, UnionType):
            return self._read_union(arguments, node, key)
        if origin in (tuple, list):
            return origin(self._read_tuple(arguments[0], node, key))
        if origin is dict:
            return self._read_dict(arguments[0], arguments[1], node, key)
        return self.read_fields(hint, node, key)

    def read_fields(
        self, kind: type[T], node: Node, key: str, given: Mapping[str, Any] = {}, inherited: Mapping[str, Any] = {}
    ) -> T:
        """The file may not set the `given` fields, and need not set those that are `inherited`."""
        table = as_table(node, key)
        known = {word: entry for word, entry in entries(kind).items() if entry.field not in given}
        values = {**inherited, **given}
        seen: set[str] = set()
        misspelt = set()  # one fault is enough for these, so they are not reported as missing too
        faults = FaultCollector()
        for name, value in table.pairs:
            with faults:
                word = keyword(name.text)
                _add_once(word, name, seen)
                if word not in known:
                    misspelt.add(nearest(word, known))
                    raise name.fault(unknown("key", name.text, known))
                values[known[word].field] = self.read(known[word].hint, value, word)
        required = [word for word, entry in known.items() if entry.default is MISSING and entry.field not in values]
        if missing := [f"'{word}'" for word in required if word not in seen and word not in misspelt]:
            faults.add(table.fault(f"a key is missing: {', '.join(missing)}"))
        faults.raise_any()
        return kind(**values)

    def _read_union(self, hints: tuple[Any, ...], node: Node, key: str) -> Any:
        """A union is a type or None, or else several sets of words."""
        if NoneType in hints and is_blank(node):
            return None
        alternatives = [hint for hint in hints if hint is not NoneType]
        if len(alternatives) == 1:
            return self.read(alternatives[0], node, key)
        return _read_choice([word for hint in alternatives for word in get_args(hint)], node, key)

    def _read_tuple(self, hint: Any, node: Node, key: str) -> tuple[Any, ...]:
        """One item may stand for a list of one."""
        if is_blank(node):
            return ()
        items = node.items if isinstance(node, Items) else [node]
        values = []
        faults = FaultCollector()
        for item in items:
            with faults:
                values.append(self.read(hint, item, key))
        faults.raise_any()
        return tuple(values)

    def _read_dict(self, key_hint: Any, value_hint: Any, node: Node, key: str) -> dict[Any, Any]:
        values = {}
        seen: set[str] = set()
        faults = FaultCollector()
        for name, value in as_table(node, key).pairs:
            with faults:
                _add_once(hyphenated(name.text), name, seen)
                values[self.read(key_hint, name, key)] = self.read(value_hint, value, name.text)
        faults.raise_any()
        return values


def as_table(node: Node, key: str) -> Table:
    if is_blank(node):
        return Table(node.file, node.line)
    if not isinstance(node, Table):
        raise mismatch(node, key, "keys and values")
    return node


def refuse(node: Node, found: Iterable[tuple[Keys, str]]) -> None:
    """Raise the faults, if any, that were found in the value read from a node. Each is a place in it and a cause."""
    faults = FaultCollector()
    for keys, cause in found:
        faults.add(node.fault_at(keys, cause))
    faults.raise_any()


def _read_choice(choices: Iterable[Any], node: Node, key: str) -> Any:
    words = {str(choice): choice for choice in choices}
    return words[read_word(node, key, words)]


def _add_once(word: str, name: Scalar, seen: set[str]) -> None:
    if word in seen:
        raise name.fault(f"the key {quoted(name.text)} is repeated")
    seen.add(word)
