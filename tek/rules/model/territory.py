"""A territory card: a grid of letters, and what touches what."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from tek.rules.model.rule_set import TerrainName

WATER = "~"

Cell = tuple[int, int]


@dataclass(frozen=True)
class Territory:
    """A map in which each letter is a region and `~` is water."""

    id: str
    name: str
    rows: tuple[str, ...]
    terrains: tuple[tuple[str, TerrainName], ...]  # by letter

    @cached_property
    def patches(self) -> list[tuple[str, set[Cell]]]:
        """Each unbroken patch of one letter or of water."""
        left = dict(self._letters)
        patches = []
        while left:
            first = next(iter(left))
            letter = left.pop(first)
            patch = [first]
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
        return {letter: self.around(patch) - {letter} for letter, patch in self.patches if letter != WATER}

    @cached_property
    def shores(self) -> list[set[str]]:
        """The letters round each body of water."""
        return [self.around(patch) for letter, patch in self.patches if letter == WATER]

    @cached_property
    def borders(self) -> set[str]:
        """The letters of the regions that have a cell on the edge of the card."""
        return {letter for letter, patch in self.patches if letter != WATER and self.touches_edge(patch)}

    @cached_property
    def waters(self) -> dict[str, set[Cell]]:
        """The bodies of water, for a game in which they can be entered. They take the spare letters, from Z back."""
        spare = [letter for letter in reversed(ascii_uppercase) if letter not in self.neighbours]
        bodies = [patch for letter, patch in self.patches if letter == WATER]
        return dict(zip(spare, bodies, strict=False))

    @cached_property
    def rows_with_waters(self) -> tuple[str, ...]:
        """The map, with each body of water written as its letter."""
        letters = self._letters | {cell: letter for letter, cells in self.waters.items() for cell in cells}
        return tuple("".join(letters[x, y] for x in range(len(row))) for y, row in enumerate(self.rows))

    def around(self, patch: set[Cell]) -> set[str]:
        """The letters of the regions that a patch touches."""
        return {self._letters.get(near, WATER) for cell in patch for near in _beside(cell)} - {WATER}

    def touches_edge(self, patch: set[Cell]) -> bool:
        return any(near not in self._letters for cell in patch for near in _beside(cell))

    @cached_property
    def _letters(self) -> dict[Cell, str]:
        return {(x, y): letter for y, row in enumerate(self.rows) for x, letter in enumerate(row)}


def _beside(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    yield from ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
