"""The ids of cards and the codes of languages. Both come from names that people type."""

import re

from tek.files.errors import quoted
from tek.files.limits import LONGEST_ID
from tek.files.yaml.nodes import Node, hyphenated

_ID = re.compile(rf"[\w-]{{1,{LONGEST_ID}}}")


def as_id(name: str) -> str:
    """`Dark Elves` is `dark-elves`."""
    return hyphenated(name)


def new_id(name: str, place: Node) -> str:
    """An id has no dot or slash, so it is safe in the key of a phrase and in the name of a sprite."""
    if not _ID.fullmatch(as_id(name)):
        raise place.fault(f"{quoted(name)} cannot be an id: use up to {LONGEST_ID} letters, digits, '-' and '_'")
    return as_id(name)


def language_code(name: str) -> str:
    """`zh_tw` is `zh-TW`."""
    language, *parts = name.strip().replace("_", "-").split("-")
    return "-".join([language.lower(), *[part.upper() if len(part) == 2 else part.title() for part in parts]])
