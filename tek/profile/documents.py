"""Reading typed values from JSON, and from a small YAML file of which a part may be wrong."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tek.files.disk import read_bytes
from tek.files.errors import BadFile, FileFault, NewerFormat, bad_file
from tek.files.limits import MOST_BYTES
from tek.files.values import read_fields
from tek.files.yaml.documents import parse_document
from tek.files.yaml.nodes import Items, Node, Scalar, Table

T = TypeVar("T")

_MOST_KEYS = 100


def parse_json(text: str | bytes, file: str, line: int = 0) -> Table:
    """Its keys, to be read like those of any file. Raises `BadFile`."""
    try:
        root = _node(json.loads(text), file, line)
    except (ValueError, RecursionError):
        root = None
    if not isinstance(root, Table):
        raise bad_file(file, "this is not JSON with keys and values", line)
    return root


def _node(value: object, file: str, line: int) -> Node:
    if isinstance(value, dict):
        return Table(file, line, [(Scalar(file, line, key), _node(item, file, line)) for key, item in value.items()])
    if isinstance(value, list):
        return Items(file, line, [_node(item, file, line) for item in value])
    return Scalar(file, line, str(value), plain=not isinstance(value, str))


def salvage(kind: type[T], path: Path) -> tuple[T, list[FileFault]]:
    """A dataclass with each key of a file that can be read, and the faults of the others.

    Raises `Inaccessible` or `NewerFormat`.
    """
    content = read_bytes(path, MOST_BYTES)
    value = kind()
    faults: list[FileFault] = []
    for table in _tables(content, str(path), faults):
        for pair in table.pairs:
            try:
                value = read_fields(kind, Table(table.file, table.line, [pair]), path.stem, inherited=vars(value))
            except BadFile as error:
                faults += error.faults
    return value, faults


def _tables(content: bytes, file: str, faults: list[FileFault]) -> Iterator[Table]:
    """The whole file if it is YAML, or else each of its outermost keys that is."""
    try:
        yield parse_document(content, file)
    except NewerFormat:
        raise
    except BadFile as error:
        faults += error.faults
        for part in re.split(rb"\n(?=\w)", content)[:_MOST_KEYS]:
            with suppress(BadFile):
                yield parse_document(part, file)
