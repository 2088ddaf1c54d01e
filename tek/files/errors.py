"""What is wrong with a file, said so that its author can mend it."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import NamedTuple

from tek.files.limits import MOST_FAULTS

_LONGEST_QUOTE = 60
_MOST_CHOICES = 30


class FileFault(NamedTuple):
    """One thing that is wrong with a file, and where."""

    file: str
    line: int  # 0 if it concerns the whole file
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return printable(f"{place}: {self.cause}")


class BadFile(ValueError):
    """A file that cannot be used. Each line of the message names the file, the place and the cause of one fault."""

    def __init__(self, *faults: FileFault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class NewerFormat(BadFile):
    """A file from a later version of the game. It may be perfectly sound, so it must not be treated as damaged."""


class Inaccessible(BadFile):
    """A file that could not be opened, so that nothing is known of what it holds."""


def bad_file(file: object, cause: str, line: int = 0) -> BadFile:
    return BadFile(FileFault(str(file), line, cause))


class FaultCollector:
    """A list of faults that catches the `BadFile` of each `with` block, so that one fault does not hide the next."""

    def __init__(self, limit: float = MOST_FAULTS) -> None:
        self.found: list[FileFault] = []
        self._limit = limit

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, BadFile):
            return False
        self.add(error)
        return True

    def add(self, error: BadFile) -> None:
        self.found += error.faults
        if len(self.found) >= self._limit:
            self.raise_any()

    def raise_any(self) -> None:
        if self.found:
            raise BadFile(*self.in_order()) from None

    def in_order(self) -> list[FileFault]:
        distinct = dict.fromkeys(self.found)
        return sorted(distinct, key=lambda fault: (fault.file, fault.line))


def printable(text: str) -> str:
    """The text with a question mark for each character that could break a line or drive a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def quoted(text: str) -> str:
    if len(text) > _LONGEST_QUOTE:
        return f"'{text[:_LONGEST_QUOTE]}...'"
    return f"'{text}'"


def nearest(word: str, choices: Collection[str], likeness: float = 0.6) -> str | None:
    """The choice that the word is most likely a misspelling of."""
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), choices, n=1, cutoff=likeness)
    return matches[0] if matches else None


def unknown(what: str, word: str, choices: Collection[str], listed_in: str = "") -> str:
    """Refuse a word, and offer the nearest right one, or else all of them or where they are listed."""
    cause = f"unknown {what} {quoted(word)}"
    if near := nearest(word, choices):
        return f"{cause}; did you mean '{near}'?"
    if 0 < len(choices) <= _MOST_CHOICES:
        return f"{cause}; choose from {', '.join(choices)}"
    if listed_in:
        return f"{cause}; see the list in {listed_in}"
    return cause
