"""A network in training: its inputs, its optimiser, and its weights as a file holds them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tek.bots.evaluation.network import SCALE, Weights
from tools.train.self_play import FEATURES

Floats = NDArray[np.float32]
Kinds = tuple[str, ...]  # of ability, or the traits of a move

FIRST_SPREAD = 0.03  # of the weights of a unit that starts from nothing
# AdamW
MEAN_RATE = 0.1
SQUARE_RATE = 0.002
DAMPING = 0.2  # of the mean size of a gradient, so that a rare input does not leap
DECAY = 0.02

# The highest level of each feature that is worth telling apart.
TOPS = {
    **dict.fromkeys(FEATURES, 4),
    **dict.fromkeys(("food_beside", "ore_beside", "mana_beside", "market", "may_ally"), 1),
    **dict.fromkeys(("free_income", "lying", "capitals", "roads", "at_stake"), 2),
    **dict.fromkeys(("seats", "magic_left", "markers", "final_markers", "neutrals"), 6),
    **dict.fromkeys(("meeples_left", "tower_left", "favoured", "tokens", "follows", "income"), 7),
    **dict.fromkeys(("build_short", "research_short", "expand_short"), 8),
    **dict.fromkeys(("build_wait", "research_wait", "expand_wait"), 6),
    **dict.fromkeys(("food", "ore", "mana"), 9),
    **dict.fromkeys(("might", "enemy_might", "threat", "attack", "defence", "siege", "relief"), 15),
    **dict.fromkeys(("lead", "late_lead", "final_lead", "clock", "to_the_end"), 19),
}

_HOLDS_THE_BIAS = "seats"  # in a file, the bias is this feature's row for level 0


class Learner:
    """It begins with the units of `start`, if any. The others are drawn by lot, and say nothing yet."""

    def __init__(self, features: Sequence[str], hidden: int, most_kinds: int, seed: int, start: Weights | None) -> None:
        self.features = features
        tops = [TOPS[name.removeprefix("rival ")] for name in features]
        # An input is on whenever its feature is at least its level, so that neighbouring levels learn together.
        self._input_feature = np.repeat(np.arange(len(features)), tops)
        self._input_level = np.concatenate([np.arange(1, top + 1) for top in tops]).astype(np.uint8)
        self.first_kind = sum(tops)  # the inputs for the kinds follow those for the features
        self._kinds: dict[str, int] = {}
        self._counts: dict[Kinds, Floats] = {}
        self.rows = np.zeros((self.first_kind + most_kinds, hidden), np.float32)
        self.rows[: self.first_kind] = np.random.default_rng(seed).normal(0, FIRST_SPREAD, (self.first_kind, hidden))
        self.bias = np.zeros(hidden, np.float32)
        self.output = np.zeros(hidden, np.float32)
        self._centre = np.zeros(len(self.rows), np.float32)
        self._means = [np.zeros_like(each) for each in self._parameters]
        self._squares = [np.zeros_like(each) for each in self._parameters]
        self._steps = 0
        if start:
            self._load(start)

    def inputs(self, levels: bytes, kinds: Sequence[Kinds]) -> Floats:
        """A row for each of `kinds`, less the centre."""
        table = np.frombuffer(levels, np.uint8).reshape(-1, len(self.features))
        reached = table[:, self._input_feature] >= self._input_level
        return np.hstack([reached, self.counts(kinds)], dtype=np.float32) - self._centre

    def counts(self, kinds: Sequence[Kinds]) -> Floats:
        """The inputs for the kinds alone."""
        for new in [each for each in kinds if each not in self._counts]:
            indices = np.array([self._kind_index(kind) for kind in new], np.intp)
            self._counts[new] = np.bincount(indices, minlength=len(self.rows) - self.first_kind).astype(np.float32)
        return np.array([self._counts[each] for each in kinds])

    def recentre(self, inputs: Floats) -> None:
        """Inputs that average zero train faster. In a unit that says anything, the bias makes up for the shift."""
        shift = inputs.mean(axis=0)
        self.bias += (shift @ self.rows) * (self.output != 0)
        self._centre += shift

    def step(self, gradients: Sequence[Floats], rate: float) -> None:
        """The gradients are those of the rows, the bias and the output."""
        self._steps += 1
        for value, gradient, mean, square in zip(self._parameters, gradients, self._means, self._squares, strict=True):
            mean += MEAN_RATE * (gradient - mean)
            square += SQUARE_RATE * (gradient * gradient - square)
            size = np.sqrt(square / (1 - (1 - SQUARE_RATE) ** self._steps))
            value -= rate * (mean / (size + DAMPING * size.mean() + np.finfo(np.float32).eps) + DECAY * value)

    def weights(self) -> Weights:
        features = {}
        for index, name in enumerate(self.features):
            first = self.bias - self._centre @ self.rows if name == _HOLDS_THE_BIAS else np.zeros_like(self.bias)
            features[name] = _thousandths(np.cumsum([first, *self.rows[self._inputs_of(index)]], axis=0))
        kinds = sorted(self._kinds.items())
        abilities = {kind: _thousandths(self.rows[self.first_kind + index]) for kind, index in kinds}
        return Weights(features=features, abilities=abilities, output=[round(float(w), 4) for w in self.output])

    @property
    def _parameters(self) -> tuple[Floats, Floats, Floats]:
        return self.rows, self.bias, self.output

    def _load(self, weights: Weights) -> None:
        """A feature that is newer than the weights starts with no effect."""
        known = slice(len(weights["output"]))
        self.rows[:, known] = 0
        for index, name in enumerate(self.features):
            if name in weights["features"]:
                levels = np.array(weights["features"][name]) / SCALE
                self.rows[self._inputs_of(index), known] = np.diff(levels, axis=0)
                self.bias[known] += levels[0]
        for kind, row in weights["abilities"].items():
            self.rows[self.first_kind + self._kind_index(kind), known] = np.array(row) / SCALE
        self.output[known] = weights["output"]

    def _kind_index(self, kind: str) -> int:
        return self._kinds.setdefault(kind, len(self._kinds))

    def _inputs_of(self, feature: int) -> NDArray[np.intp]:
        return np.flatnonzero(feature == self._input_feature)


def _thousandths(rows: Floats) -> list:
    return np.rint(rows * SCALE).astype(int).tolist()
