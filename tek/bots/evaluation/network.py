"""A network with one hidden layer, which turns a seat's features into its strength.

Each level of each feature has a row of weights, one for every hidden unit, and the units are the sums of those rows.
A row is packed into one long integer, so that adding it is a single addition and needs no numpy.
"""

import json
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from operator import getitem
from pathlib import Path
from typing import TypedDict

from tek.assets import DATA

SCALE = 1000  # rows are kept in thousandths
_BITS = 32


class Weights(TypedDict):
    features: dict[str, list[list[int]]]  # for each level, a row
    abilities: dict[str, list[int]]  # for each kind of effect, a row
    output: list[float]


class _Levels(dict[int, int]):
    """A level that training never met counts as the nearest that it did."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        super().__init__(enumerate(map(_pack, rows)))
        self._top = len(rows) - 1

    def __missing__(self, level: int) -> int:
        return self[0 if level < 0 else self._top]


class Inputs:
    """The rows for one group of features, in the order of its fields."""

    def __init__(self, tables: Sequence[_Levels]) -> None:
        self._tables = tables

    def units(self, levels: Iterable[int]) -> int:
        return sum(map(getitem, self._tables, levels))


class Network:
    def __init__(self, weights: Weights) -> None:
        self._features = {name: _Levels(rows) for name, rows in weights["features"].items()}
        self._abilities = {kind: _pack(row) for kind, row in weights["abilities"].items()}
        self._output = [weight / SCALE for weight in weights["output"]]
        self._layout = struct.Struct(f"<{len(self._output)}i")
        self._signs = _pack([1 << _BITS - 1] * len(self._output))

    def inputs(self, fields: tuple[str, ...]) -> Inputs:
        return Inputs([self._features[field] for field in fields])

    def abilities(self, kinds: Iterable[str]) -> int:
        """A kind of effect that training never met adds nothing here; looking ahead still finds its uses."""
        return sum([self._abilities.get(kind, 0) for kind in kinds])

    def strength(self, units: int) -> float:
        # A negative unit borrows from its neighbour. Adding the sign bits repays that, and flipping them restores it.
        packed = ((units + self._signs) ^ self._signs).to_bytes(self._layout.size, "little")
        pairs = zip(self._output, self._layout.unpack(packed))  # noqa: B905
        return float(sum([weight * unit for weight, unit in pairs if unit > 0]))


def file_for(following: bool) -> Path:
    """Following changes the worth of everything, so it has a network of its own."""
    return DATA / "bots" / ("following.json" if following else "turns.json")


def read(path: Path) -> Network:
    return Network(json.loads(path.read_text(encoding="utf-8")))


@cache
def trained() -> dict[bool, Network]:
    """By whether the rule set has following."""
    return {following: read(file_for(following)) for following in (False, True)}


def _pack(row: Sequence[int]) -> int:
    return sum([weight << _BITS * unit for unit, weight in enumerate(row)])
