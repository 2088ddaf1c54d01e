"""A network with one hidden layer, which turns a seat's features into its strength.

Each level of each feature has a row of weights, one for every hidden unit, and the units are the sums of those rows.
A row is packed into one long integer, so that adding it is a single addition and needs no numpy.
"""

import json
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from operator import getitem
from typing import TypedDict

from tek.assets import DATA
from tek.rules.options import RuleSet

FOLDER = DATA / "bots"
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

    def __init__(self, weights: Weights, fields: Sequence[str]) -> None:
        self._tables = [_Levels(weights["features"][field]) for field in fields]

    def units(self, levels: Iterable[int]) -> int:
        return sum(map(getitem, self._tables, levels))


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._inputs: dict[Sequence[str], Inputs] = {}
        self._output = [weight / SCALE for weight in weights["output"]]
        self._layout = struct.Struct(f"<{len(self._output)}i")
        self._signs = _pack([1 << _BITS - 1] * len(self._output))

    def inputs(self, fields: tuple[str, ...]) -> Inputs:
        if fields not in self._inputs:
            self._inputs[fields] = Inputs(self.weights, fields)
        return self._inputs[fields]

    def abilities(self, kinds: Iterable[str]) -> int:
        """A kind of effect that training never met adds nothing here; looking ahead still finds its uses."""
        return sum([_pack(self.weights["abilities"].get(kind, ())) for kind in kinds])

    def strength(self, units: int) -> float:
        # A negative unit borrows from its neighbour. Adding the sign bits repays that, and flipping them restores it.
        packed = ((units + self._signs) ^ self._signs).to_bytes(self._layout.size, "little")
        pairs = zip(self._output, self._layout.unpack(packed))  # noqa: B905
        return float(sum([weight * unit for weight, unit in pairs if unit > 0]))


def name_for(rules: RuleSet) -> str:
    """Following changes the worth of everything, so it has a network of its own."""
    return "following" if rules.following else "turns"


@cache
def trained(name: str) -> Network:
    return Network(json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8")))


def _pack(row: Sequence[int]) -> int:
    return sum([weight << _BITS * unit for unit, weight in enumerate(row)])
