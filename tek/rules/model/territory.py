"""A territory card: a grid of letters, and what touches what."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tek.rules.model.rule_set import TerrainName

WATER = "~"

Cell = tuple[int, int]


@dataclass(frozen=True)
class Territory:
    id: str
    name: str
    rows: tuple[str, ...]
    terrains: tuple[tuple[str, TerrainName], ...]  # by letter

    @cached_property
    def patches(self) -> list[tuple[str, set[Cell]]]:
        """Each unbroken patch of one letter or of water."""
        left = {(x, y): letter for y, row in enumerate(self.rows) for x, letter in enumerate(row)}
        patches = []
        while left:
            first = next(iter(left))
            letter, patch = left.pop(first), [first]
            for cell in patch:
                for near in _beside(cell):
                    if left.get(near) == letter:
                        del left[near]
                        patch.append(near)
            patches.append((letter, set(patch)))
        return patches

    @cached_property
    def neighbours(self) -> dict[str, set[str]]:
        """The letters that share an edge with each region."""
        return {letter: self._around(patch) - {letter, WATER} for letter, patch in self.patches if letter != WATER}

    @cached_property
    def shores(self) -> list[set[str]]:
        """The letters round each body of water."""
        return [self._around(patch) - {WATER} for letter, patch in self.patches if letter == WATER]

    def _around(self, patch: set[Cell]) -> set[str]:
        near = {near for cell in patch for near in _beside(cell)}
        return {self.rows[y][x] for x, y in near if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])}


def _beside(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    yield from ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
