"""Opening a YAML file, whatever it holds."""

import re
from pathlib import Path

from tek.files.disk import check_size, read_bytes
from tek.files.errors import FileFault, NewerFormat, bad_file
from tek.files.limits import FORMAT, MOST_BYTES
from tek.files.yaml.decoding import decode
from tek.files.yaml.nodes import Table
from tek.files.yaml.scalars import read_number

_CONTROL_BYTE = re.compile(rb"[\x00-\x08]")
_FORMAT_NUMBERS = (1, 999_999)


def read_document(path: Path) -> Table:
    """The keys of a file, less its `format`."""
    return parse_document(read_bytes(path, MOST_BYTES), str(path))


def parse_document(content: bytes, file: str) -> Table:
    """The keys in the bytes of a file, less its `format`."""
    return parse_with_format(content, file)[0]


def parse_with_format(content: bytes, file: str) -> tuple[Table, int | None]:
    """The other keys in the bytes of a file, and its `format` if it gives one."""
    # Imported here, since the bots' process may never read a file, and is then spared PyYAML.
    from tek.files.yaml.parsing import parse

    check_size(content, MOST_BYTES, file)
    root = parse(_text(content, file), file)
    if not isinstance(root, Table):
        raise root.fault("the file must be made of 'key: value' lines")
    return root.without("format"), _format(root)


def _format(root: Table) -> int | None:
    """This comes before any other check of the keys, since a newer file may have some that are unknown here."""
    node = root.get("format")
    if node is None:
        return None
    number = read_number(node, "format", _FORMAT_NUMBERS)
    if number > FORMAT:
        cause = f"the file is in format {number}, but this version of the game reads only up to format {FORMAT}"
        raise NewerFormat(FileFault(node.file, node.line, cause))
    return number


def _text(content: bytes, file: str) -> str:
    try:
        return decode(content)
    except UnicodeDecodeError as error:
        if _CONTROL_BYTE.search(content):
            raise bad_file(file, "this is not a text file, or it is damaged") from None
        line = len(error.object[: error.start + 1].splitlines())
        cause = "the text is not in UTF-8; in your editor, choose Save As and pick UTF-8 as the encoding"
        raise bad_file(file, cause, line) from None
