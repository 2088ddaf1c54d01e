"""From YAML text to nodes, within the limits.

PyYAML's own loaders keep the last of two equal keys, read `no` as false, and expand aliases without end.
So only its parser is used, and the tree is built here.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from tek.files.errors import BadFile, bad_file, quoted
from tek.files.limits import MOST_BYTES, MOST_NESTING, MOST_VALUES
from tek.files.yaml.loaders import LOADER
from tek.files.yaml.nodes import Items, Node, Scalar, Table, is_blank

_TAGS = {None, *[f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "seq", "map")]}
_MERGE = "<<"


def parse(text: str, file: str) -> Node:
    try:
        documents = _TreeBuilder(yaml.parse(text, LOADER), file).documents()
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
    if _is_indented_with_tab(text, line):
        cause = "this line is indented with a tab, and others with spaces; use spaces"
    elif "mapping values" in cause:
        cause += "; check the indentation, and put quotes round any text that holds ': '"
    elif error.context and error.context_mark:
        cause += f" ({error.context}, from line {error.context_mark.line + 1})"
    return bad_file(file, cause, line)


def _is_indented_with_tab(text: str, line: int) -> bool:
    lines = text.split("\n")
    return 1 <= line <= len(lines) and lines[line - 1].lstrip(" ").startswith("\t")


class _Anchored(NamedTuple):
    """A node that an alias may stand for, and how much each use of it adds to the file."""

    node: Node
    values: int
    letters: int


class _TreeBuilder:
    """A builder of nodes from the parser's events. It counts what it builds, and stops at the limits."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._letters = 0

    def documents(self) -> list[Node]:
        """Those that are not empty."""
        roots = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self._node(next(self._events), depth=0)
                if not is_blank(root):
                    roots.append(root)
        return roots

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag not in _TAGS:
            raise bad_file(self._file, "tags are not allowed; put quotes round text that begins with '!'", line)
        values_before = self._values
        letters_before = self._letters
        node = self._new_node(event, depth, line)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._values - values_before, self._letters - letters_before)
        return node

    def _new_node(self, event: Any, depth: int, line: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            self._count(values=1, letters=len(event.value), line=line)
            return Scalar(self._file, line, event.value, plain=not event.style)
        self._count(values=1, letters=0, line=line)
        children = self._children(depth + 1, line)
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(self._file, line, children)
        return Table(self._file, line, _pairs(children))

    def _children(self, depth: int, line: int) -> list[Node]:
        if depth > MOST_NESTING:
            raise bad_file(self._file, f"the nesting is deeper than the limit of {MOST_NESTING}", line)
        nodes = []
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            nodes.append(self._node(event, depth))
        return nodes

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            raise bad_file(self._file, f"the alias {quoted('*' + anchor)} names nothing that ends before it", line)
        anchored = self._anchors[anchor]
        self._count(anchored.values, anchored.letters, line)
        return anchored.node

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
