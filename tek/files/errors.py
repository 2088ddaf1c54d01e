"""What is wrong with a file, said so that its author can mend it."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import NamedTuple

from tek.files.limits import MOST_FAULTS

_LONGEST_QUOTE = 60
_MOST_CHOICES = 30


class Problem(NamedTuple):
    file: str
    line: int  # 0 if it concerns the whole file
    cause: str

    def __str__(self) -> str:
        text = f"{self.file}, line {self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        return "".join(letter if letter.isprintable() else "?" for letter in text)


class BadFile(ValueError):
    """A file that cannot be used. Each line of the message names the file, the place and the cause of one fault."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NewerFormat(BadFile):
    """The file may be perfectly sound, so it must not be treated as damaged."""


class Inaccessible(BadFile):
    """The file could not be opened, so nothing is known of what it holds."""


def bad_file(file: object, cause: str, line: int = 0) -> BadFile:
    return BadFile(Problem(str(file), line, cause))


class Faults:
    """Gathers the `BadFile` of each `with` block, so that one fault does not hide the next."""

    def __init__(self, most: float = MOST_FAULTS) -> None:
        self.problems: list[Problem] = []
        self._most = most

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, BadFile):
            self.add(error)
        return isinstance(error, BadFile)

    def add(self, error: BadFile) -> None:
        self.problems += error.problems
        if len(self.problems) >= self._most:
            self.raise_any()

    def raise_any(self) -> None:
        if self.problems:
            raise BadFile(*self.in_order()) from None

    def in_order(self) -> list[Problem]:
        return sorted(dict.fromkeys(self.problems), key=lambda problem: (problem.file, problem.line))


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}...'"


def nearest(word: str, choices: Collection[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word[:_LONGEST_QUOTE].lower(), choices, 1, likeness)), None)


def unknown(what: str, word: str, choices: Collection[str], listed_in: str = "") -> str:
    """Refuse a word, and offer the nearest right one, or else all of them or where they are listed."""
    cause = f"unknown {what} {quoted(word)}"
    if near := nearest(word, choices):
        return f"{cause}; did you mean '{near}'?"
    if 0 < len(choices) <= _MOST_CHOICES:
        return f"{cause}; choose from {', '.join(choices)}"
    return f"{cause}; see the list in {listed_in}" if listed_in else cause
