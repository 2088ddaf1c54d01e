"""The shipped puzzles, in one file for each rule set."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, get_args

from tek.assets import DATA
from tek.files.disk import write_text
from tek.files.library import shipped
from tek.files.limits import MOST_MOVES
from tek.files.values import read, read_fields, to_yaml
from tek.files.yaml.documents import parse_document, read_document
from tek.files.yaml.writing import Block, keys_of
from tek.rules.model.bounds import Range
from tek.rules.model.setup import Setup, Start

Theme = Literal["block", "tie_break", "trade", "sure_war", "timing", "following", "ability", "ground", "counting"]
THEMES: tuple[Theme, ...] = get_args(Theme)
Points = Annotated[int, Range(0, 9999)]  # on the scale of a player's puzzle rating

FOLDER = DATA / "puzzles"
_HEADER = "# Written by tools/puzzles/mine.py and tools/puzzles/prove.py. Any puzzle may be deleted.\n"


@dataclass(frozen=True, kw_only=True)
class Position:
    """The beginning of a turn, with shipped cards. Factions and territories are in seat order."""

    rules: str
    factions: tuple[str, ...]
    territories: tuple[str, ...]
    lost_kingdom: str | None = None
    start: Start

    def setup(self) -> Setup:
        """A mod may replace a card, but the proof holds only for the shipped one."""
        library = shipped()
        return Setup(
            library.rules[self.rules],
            tuple(library.factions[name] for name in self.factions),
            tuple(library.territories[name] for name in self.territories),
            library.territories[self.lost_kingdom] if self.lost_kingdom else None,
            self.start,
        )


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What is worked out from a forced win."""

    theme: Theme
    difficulty: Points
    line: tuple[str, ...]  # every seat's moves, from the right first one to the end of the game


@dataclass(frozen=True, kw_only=True)
class Puzzle(Analysis):
    """A position in which exactly one move forces a win."""

    id: str
    key_moves: int = 1  # the first move of the line, and each later one at which the obvious move fails
    position: str  # the YAML of a `Position`. It is read only when it is played, so that listing puzzles is quick.

    def setup(self) -> Setup:
        return read_position(self.position).setup()


@dataclass(frozen=True, kw_only=True)
class MissedWin(Analysis):
    """A position in a player's own game. There, more than one move may force the win."""

    length: Annotated[int, Range(0, MOST_MOVES)]  # how many moves had been played


def read_position(text: str) -> Position:
    return read_fields(Position, parse_document(text.encode(), "puzzle"), "position")


def shipped_puzzles() -> tuple[Puzzle, ...]:
    return tuple(puzzle for rules in sorted(shipped().rules) for puzzle in puzzles_under(rules))


@cache
def puzzles_under(rules: str) -> tuple[Puzzle, ...]:
    """The shipped ones for a shipped rule set."""
    return _read_file(FOLDER / f"{rules}.yaml")


def read_puzzles(folder: Path) -> tuple[Puzzle, ...]:
    return tuple(puzzle for path in sorted(folder.glob("*.yaml")) for puzzle in _read_file(path))


def _read_file(path: Path) -> tuple[Puzzle, ...]:
    puzzles: tuple[Puzzle, ...] = read(dict[Literal["puzzles"], tuple[Puzzle, ...]], read_document(path), "file")[
        "puzzles"
    ]
    return puzzles


def write_puzzles(folder: Path, puzzles: Sequence[Puzzle]) -> None:
    """In place of those that the folder held, easiest first."""
    by_rules: dict[str, list[object]] = {path.stem: [] for path in folder.glob("*.yaml")}
    for puzzle in sorted(puzzles, key=lambda each: (each.difficulty, each.id)):
        keys = {"id": puzzle.id, **keys_of(puzzle), "position": Block(puzzle.position.splitlines())}
        by_rules.setdefault(read_position(puzzle.position).rules, []).append(keys)
    for rules, listed in by_rules.items():
        write_text(folder / f"{rules}.yaml", _HEADER + to_yaml({"puzzles": listed}))
