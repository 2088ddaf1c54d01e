"""A YAML file as a tree that remembers its lines. Every value stays text until its type is known."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from tek.files.errors import BadFile, bad_file

Keys = tuple[str | int, ...]  # the way from a node down to one inside it

BLANKS = ("", "~", "null", "none")
_GAP = re.compile(r"[\s-]+")


@dataclass(slots=True)
class Node:
    """A value in a file, and where it is."""

    file: str
    line: int

    def fault(self, cause: str) -> BadFile:
        return bad_file(self.file, cause, self.line)

    def fault_at(self, keys: Iterable[str | int], cause: str) -> BadFile:
        """A fault at the place that the keys lead to, or as near to it as the file goes."""
        node = self
        place = self  # for a value in a table it is the key, which may be on an earlier line
        for key in keys:
            if isinstance(node, Table) and (pair := node.find(str(key))):
                place, node = pair
            elif isinstance(node, Items) and isinstance(key, int) and key < len(node.items):
                node = node.items[key]
                place = node
            else:
                break
        return place.fault(cause)


@dataclass(slots=True)
class Scalar(Node):
    """A single value."""

    text: str
    plain: bool = True  # written without quotes


@dataclass(slots=True)
class Items(Node):
    """A list."""

    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Table(Node):
    """Keys and their values, in the order of the file. A key may be repeated."""

    pairs: list[tuple[Scalar, Node]] = field(default_factory=list)

    def find(self, word: str) -> tuple[Scalar, Node] | None:
        wanted = keyword(word)
        return next((pair for pair in self.pairs if keyword(pair[0].text) == wanted), None)

    def get(self, word: str) -> Node | None:
        pair = self.find(word)
        return pair[1] if pair else None

    def without(self, word: str) -> "Table":
        """A repeated key is left in, for the reader to refuse."""
        first = self.find(word)
        return Table(self.file, self.line, [pair for pair in self.pairs if pair is not first])


def keyword(text: str) -> str:
    """`Lost Kingdom` and `lost-kingdom` both mean `lost_kingdom`."""
    return _GAP.sub("_", unicodedata.normalize("NFKC", text).strip().lower())


def hyphenated(text: str) -> str:
    """`Dark Elves` is `dark-elves`. Letters are normalised: macOS takes accents apart, and input methods widen."""
    return "-".join(unicodedata.normalize("NFKC", text).lower().split())


def is_blank(node: Node) -> bool:
    """Whether a value says "nothing", where nothing is allowed and text is not expected."""
    return isinstance(node, Scalar) and node.plain and node.text.lower() in BLANKS
