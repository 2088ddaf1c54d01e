"""A network with one hidden layer, which turns a seat's features into its strength.

Each level of each feature has a row of weights, one for every hidden unit, and the units are the sums of those rows.
A row is packed into one long integer, with a lane of 32 bits for each unit. So adding a row is a single addition, and
the game needs no numpy.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from operator import getitem
from pathlib import Path
from typing import TypedDict

from tek.assets import DATA
from tek.rules.model.rule_set import RuleSet

SCALE = 1000  # a file holds its rows in thousandths

_LANE_BITS = 32
_FULL_LANE = (1 << _LANE_BITS) - 1
_SIGN_BIT = 1 << (_LANE_BITS - 1)
_LANE_SCALE = 1_000_000  # a lane holds a unit's part of the strength in millionths


class Weights(TypedDict):
    """A network as a file holds it."""

    features: dict[str, list[list[int]]]  # for each level, a row
    abilities: dict[str, list[int]]  # for each kind of effect, a row
    output: list[float]


class _Levels(dict[int, int]):
    """The packed rows of one feature. A level that training never met counts as the nearest that it did."""

    def __init__(self, rows: Sequence[int]) -> None:
        super().__init__(enumerate(rows))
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
    """Trained weights, packed for use. A feature or a kind of effect that training never met adds nothing."""

    def __init__(self, weights: Weights) -> None:
        self._output = weights["output"]
        self._features = {name: _Levels([self._row(row) for row in rows]) for name, rows in weights["features"].items()}
        self._abilities = {kind: self._row(row) for kind, row in weights["abilities"].items()}
        self._sign_bits = _pack([_SIGN_BIT for _ in self._output])
        self._raising = _pack([_FULL_LANE if weight > 0 else 0 for weight in self._output])
        self._lowering = _pack([_FULL_LANE if weight < 0 else 0 for weight in self._output])

    def inputs(self, fields: tuple[str, ...]) -> Inputs:
        return Inputs([self._features.get(field, _Levels([0])) for field in fields])

    def abilities(self, kinds: Iterable[str]) -> int:
        return sum([self._abilities.get(kind, 0) for kind in kinds])

    def strength(self, units: int) -> float:
        """The weighted sum of the units that are above zero, found for all the lanes at once."""
        raised = units + self._sign_bits  # now no lane is below zero, and its top bit says whether its unit is not
        top_bits = raised & self._sign_bits
        active = raised & (top_bits - (top_bits >> (_LANE_BITS - 1)))
        # The remainder by a full lane is the sum of the lanes, as the remainder by 9 is the sum of a number's digits.
        return ((active & self._raising) % _FULL_LANE - (active & self._lowering) % _FULL_LANE) / _LANE_SCALE

    def _row(self, row: Sequence[int]) -> int:
        """The size of each unit's output weight is multiplied in here, so that only its sign is left to apply."""
        pairs = zip(row, self._output, strict=True)
        return _pack([round(weight * abs(output) * _LANE_SCALE / SCALE) for weight, output in pairs])


def _pack(lanes: Sequence[int]) -> int:
    return sum([value << (_LANE_BITS * lane) for lane, value in enumerate(lanes)])


def file_for(rules: RuleSet) -> Path:
    """Following changes the worth of everything, and so does a ban on standoffs. Each has a network of its own."""
    if rules.following:
        return DATA / "bots" / "following.json"
    return DATA / "bots" / ("no-standoffs.json" if rules.forbid_standoff else "turns.json")


@cache
def read(path: Path) -> Network:
    return Network(json.loads(path.read_text(encoding="utf-8")))
