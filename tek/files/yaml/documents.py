"""Opening a YAML file, whatever it holds."""

from pathlib import Path

from tek.files.disk import read_bytes
from tek.files.errors import NewerFormat, Problem, bad_file
from tek.files.limits import FORMAT, MOST_BYTES
from tek.files.yaml.decoding import decode
from tek.files.yaml.nodes import Table
from tek.files.yaml.parsing import parse
from tek.files.yaml.scalars import read_number
from tek.rules.model.bounds import Range


def read_document(path: Path) -> Table:
    """The keys of a file, less its `format`. That is checked first: a newer file may have keys unknown here."""
    root = parse(_text(path), str(path))
    if not isinstance(root, Table):
        raise root.fault("the file must be made of 'key: value' lines")
    if (given := root.get("format")) and (number := read_number(given, "format", Range(1, 999_999))) > FORMAT:
        cause = f"the file is in format {number}, but this version of the game reads only up to format {FORMAT}"
        raise NewerFormat(Problem(given.file, given.line, cause))
    return root.without("format")


def _text(path: Path) -> str:
    try:
        return decode(read_bytes(path, MOST_BYTES))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise bad_file(path, "the text is in an unknown encoding; save the file as UTF-8", line) from None
