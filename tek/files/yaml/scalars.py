"""Reading one value as text, a number, yes or no, or one of a few words. `key` names it in a fault."""

import re
from collections.abc import Collection

from tek.files.errors import BadFile, quoted, unknown
from tek.files.yaml.nodes import Items, Node, Scalar, keyword

YES = ("true", "yes", "on")
NO = ("false", "no", "off")
ANY_COUNT = (0, 999_999_999)

_NUMBER = re.compile(r"([+-]?\d{1,12})(?:\.0)?")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")  # these upset fonts and terminals


def read_text(node: Node, key: str) -> str:
    if not isinstance(node, Scalar):
        raise mismatch(node, key, "text")
    return _CONTROL.sub("\ufffd", node.text)


def read_number(node: Node, key: str, bounds: tuple[int, int] = ANY_COUNT) -> int:
    lowest, highest = bounds
    match = _NUMBER.fullmatch(node.text.strip()) if isinstance(node, Scalar) else None
    if not match or not lowest <= int(match[1]) <= highest:
        raise mismatch(node, key, f"a whole number from {lowest} to {highest}")
    return int(match[1])


def read_switch(node: Node, key: str) -> bool:
    word = keyword(node.text) if isinstance(node, Scalar) else ""
    if word not in YES + NO:
        raise mismatch(node, key, "true or false")
    return word in YES


def read_word(node: Node, key: str, words: Collection[str]) -> str:
    if not isinstance(node, Scalar):
        raise mismatch(node, key, f"one of {', '.join(words)}")
    if (word := keyword(node.text)) not in words:
        raise node.fault(f"{quoted(key)}: {unknown('word', node.text, words)}")
    return word


def mismatch(node: Node, key: str, wanted: str) -> BadFile:
    if isinstance(node, Scalar):
        found = quoted(node.text) if node.text else "empty"
    else:
        found = "a list" if isinstance(node, Items) else "keys and values"
    return node.fault(f"{quoted(key)} must be {wanted}, not {found}")
