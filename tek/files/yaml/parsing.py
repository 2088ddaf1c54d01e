"""From YAML text to nodes, within the limits.

PyYAML's own loaders keep the last of two equal keys, read `no` as false, and expand aliases without end.
So only its parser is used, and the tree is built here.
"""

from collections.abc import Iterator
from typing import Any

import yaml

from tek.files.errors import BadFile, bad_file, quoted
from tek.files.limits import MOST_BYTES, MOST_NESTING, MOST_VALUES
from tek.files.yaml.loaders import LOADER
from tek.files.yaml.nodes import Items, Node, Scalar, Table, is_blank

_TAGS = {None, *[f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "seq", "map")]}
_MERGE = "<<"


def parse(text: str, file: str) -> Node:
    try:
        documents = _Builder(yaml.parse(text, LOADER), file).documents()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise bad_file(file, f"a text file cannot hold the character U+{error.character:04X}", line) from None
    if len(documents) > 1:
        raise documents[1].fault("a second document begins here; a file holds only one")
    if not documents:
        raise bad_file(file, "the file is empty")
    return documents[0]


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, file: str) -> BadFile:
    line = error.problem_mark.line + 1 if error.problem_mark else 0
    cause = f"this is not valid YAML: {error.problem}"
    if "".join(text.split("\n")[line - 1 : line]).lstrip(" ").startswith("\t"):
        cause = "this line is indented with a tab, and others with spaces; use spaces"
    elif "mapping values" in cause:
        cause += "; check the indentation, and put quotes round any text that holds ': '"
    elif error.context and error.context_mark:
        cause += f" ({error.context}, from line {error.context_mark.line + 1})"
    return bad_file(file, cause, line)


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events, self._file = events, file
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # each with its count of values and of letters
        self._values = self._letters = 0

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        roots = (self._node(next(self._events), 0) for _ in starts)
        return [root for root in roots if not is_blank(root)]

    def _node(self, event: Any, depth: int) -> Node:
        line, values, letters = event.start_mark.line + 1, self._values, self._letters
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag not in _TAGS:
            raise bad_file(self._file, "tags are not allowed; put quotes round text that begins with '!'", line)
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, len(event.value), line)
            node: Node = Scalar(self._file, line, event.value, not event.style)
        else:
            self._count(1, 0, line)
            inside = self._inside(depth + 1, line)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(self._file, line, inside) if is_list else Table(self._file, line, _pairs(inside))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values, self._letters - letters)
        return node

    def _inside(self, depth: int, line: int) -> list[Node]:
        if depth > MOST_NESTING:
            raise bad_file(self._file, f"the nesting is deeper than the limit of {MOST_NESTING}", line)
        nodes = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            nodes.append(self._node(event, depth))
        return nodes

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            raise bad_file(self._file, f"the alias {quoted('*' + anchor)} names nothing that ends before it", line)
        node, values, letters = self._anchors[anchor]
        self._count(values, letters, line)
        return node

    def _count(self, values: int, letters: int, line: int) -> None:
        self._values += values
        self._letters += letters
        if self._values > MOST_VALUES:
            raise bad_file(self._file, f"more than the limit of {MOST_VALUES:,} values, with aliases expanded", line)
        if self._letters > MOST_BYTES:
            raise bad_file(self._file, f"aliases expand to more than the limit of {MOST_BYTES:,} characters", line)


def _pairs(nodes: list[Node]) -> list[tuple[Scalar, Node]]:
    """Keys and values, with those of `<<: *other` under the ones that are written out."""
    pairs: list[tuple[Scalar, Node]] = []
    merged: list[tuple[Scalar, Node]] = []
    for key, value in zip(nodes[::2], nodes[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise key.fault("a key must be a word; put quotes round text that begins with '{' or '['")
        if key.text == _MERGE and isinstance(value, Table):
            merged += value.pairs
        else:
            pairs.append((key, value))
    written = {key.text for key, _ in pairs}
    return [pair for pair in merged if pair[0].text not in written] + pairs
