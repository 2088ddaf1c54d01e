"""PyYAML's writer, told how to lay a file out. It is the one in Python, since the one in C escapes every emoji."""

import math
from typing import Any

import yaml

from tek.files.disk import encode
from tek.files.yaml.nodes import BLANKS
from tek.files.yaml.writing import Block, Column

_WIDTH = 100  # a list or a table that is no longer than this stays on one line
_NO_BREAK_SPACE = "\xa0"


def dump(keys: dict[str, Any]) -> str:
    text = yaml.dump(keys, Dumper=_Dumper, allow_unicode=True, width=math.inf)
    return text.replace(_NO_BREAK_SPACE, r"\_")  # or the reader would take it for a space


class _Dumper(yaml.SafeDumper):
    """It indents lists, and gives each of a file's own keys a line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def serialize(self, node: Any) -> None:
        node.flow_style = False
        super().serialize(node)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Only double quotes keep line breaks and tabs from the reader's tidying. Half a character becomes '?'."""
    is_plain = text.isprintable() and text.lower() not in BLANKS
    return dumper.represent_scalar("tag:yaml.org,2002:str", encode(text).decode(), None if is_plain else '"')


def _block(dumper: _Dumper, lines: Block) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", "".join(f"{line}\n" for line in lines), "|")


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, _is_one_line(items))


def _table(dumper: _Dumper, table: dict[str, Any]) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", table.items(), _is_one_line(table))


def _is_one_line(value: Any) -> bool:
    if isinstance(value, Block | Column):
        return False
    if not isinstance(value, dict | list):
        return True
    items = value.values() if isinstance(value, dict) else value
    return len(str(value).replace("'", "")) <= _WIDTH and all(map(_is_one_line, items))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Block, _block)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(Column, _list)
_Dumper.add_representer(dict, _table)
