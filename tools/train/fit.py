"""Fitting the network to self-played games by TD(lambda), for `train_bots.py`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tek.bots.evaluation.network import SCALE, Weights
from tek.rules.model.rule_set import MAGIC_LEVELS
from tools.train.self_play import FEATURES, Episode

Floats = NDArray[np.float32]

HIDDEN = 48
MOST_KINDS = 200
FIRST_SPREAD = 0.03  # of the weights of a network that starts from nothing
GAMES_A_STEP = 6
LAMBDA = 0.35  # over a position of every seat: how far a target trusts the later ones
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

# An input is on whenever its feature is at least its level, so that neighbouring levels learn together.
_INPUT_FEATURE = np.repeat(np.arange(len(FEATURES)), [TOPS[name] for name in FEATURES])
_INPUT_LEVEL = np.concatenate([np.arange(1, TOPS[name] + 1) for name in FEATURES]).astype(np.uint8)
_FIRST_KIND = len(_INPUT_LEVEL)  # the inputs for the kinds of effect follow those for the features
_MAGIC_LEFT = FEATURES.index("magic_left")
_HOLDS_THE_BIAS = "seats"  # in a file, the bias is this feature's row for level 0


class Learner:
    """A network in training, with the state of its optimiser."""

    def __init__(self, seed: int, start: Weights | None = None) -> None:
        self.kinds: dict[str, int] = {}
        self.rows = np.zeros((_FIRST_KIND + MOST_KINDS, HIDDEN), np.float32)
        self.bias = np.zeros(HIDDEN, np.float32)
        self.output = np.zeros(HIDDEN, np.float32)
        self.centre = np.zeros(len(self.rows), np.float32)
        self._means = [np.zeros_like(each) for each in self._parameters]
        self._squares = [np.zeros_like(each) for each in self._parameters]
        self._steps = 0
        if start:
            self._load(start)
        else:
            self.rows[:_FIRST_KIND] = np.random.default_rng(seed).normal(0, FIRST_SPREAD, (_FIRST_KIND, HIDDEN))

    def recentre(self, episodes: Sequence[Episode]) -> None:
        """Inputs that average zero train faster. Once the network says anything, the bias makes up for the shift."""
        centre = np.concatenate([self._inputs(episode) for episode in episodes]).mean(axis=0)
        if self.output.any():
            self.bias += (centre - self.centre) @ self.rows
        self.centre = centre

    def learn(self, episodes: Sequence[Episode], rate: float) -> None:
        for start in range(0, len(episodes), GAMES_A_STEP):
            gradients = [self._gradients(episode) for episode in episodes[start : start + GAMES_A_STEP]]
            self._step([sum(each) for each in zip(*gradients, strict=True)], rate)

    def weights(self) -> Weights:
        features = {}
        for index, name in enumerate(FEATURES):
            first = self.bias - self.centre @ self.rows if name == _HOLDS_THE_BIAS else np.zeros_like(self.bias)
            features[name] = _thousandths(np.cumsum([first, *self.rows[_inputs_of(index)]], axis=0))
        abilities = {kind: _thousandths(self.rows[_FIRST_KIND + index]) for kind, index in sorted(self.kinds.items())}
        return Weights(features=features, abilities=abilities, output=[round(float(w), 4) for w in self.output])

    @property
    def _parameters(self) -> tuple[Floats, Floats, Floats]:
        return self.rows, self.bias, self.output

    def _load(self, weights: Weights) -> None:
        """A feature that is newer than the weights starts with no effect."""
        for index, name in enumerate(FEATURES):
            if name in weights["features"]:
                levels = np.array(weights["features"][name]) / SCALE
                self.rows[_inputs_of(index)] = np.diff(levels, axis=0)
                self.bias += levels[0]
        for kind, row in weights["abilities"].items():
            self.rows[_FIRST_KIND + self._kind_index(kind)] = np.array(row) / SCALE
        self.output += weights["output"]

    def _kind_index(self, kind: str) -> int:
        return self.kinds.setdefault(kind, len(self.kinds))

    def _inputs(self, episode: Episode) -> Floats:
        seats = len(episode.shares)
        levels = np.frombuffer(episode.levels, np.uint8).reshape(-1, len(FEATURES))
        abilities = np.zeros((seats, MAGIC_LEVELS + 1, MOST_KINDS), np.float32)
        for seat, by_magic in enumerate(episode.kinds):
            for magic, kinds in enumerate(by_magic):
                for kind in kinds:
                    abilities[seat, magic, self._kind_index(kind)] += 1
        held = abilities[np.arange(len(levels)) % seats, MAGIC_LEVELS - levels[:, _MAGIC_LEFT]]
        return np.hstack([levels[:, _INPUT_FEATURE] >= _INPUT_LEVEL, held], dtype=np.float32)

    def _gradients(self, episode: Episode) -> tuple[Floats, Floats, Floats]:
        seats = len(episode.shares)
        inputs = self._inputs(episode) - self.centre
        hidden = np.maximum(inputs @ self.rows + self.bias, 0)
        strengths = (hidden @ self.output).reshape(-1, seats)
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        errors = (chances - _targets(episode, chances)).reshape(-1) / seats
        back = np.outer(errors, self.output) * (hidden > 0)
        return inputs.T @ back, back.sum(axis=0), errors @ hidden

    def _step(self, gradients: Sequence[Floats], rate: float) -> None:
        self._steps += 1
        for value, gradient, mean, square in zip(self._parameters, gradients, self._means, self._squares, strict=True):
            mean += MEAN_RATE * (gradient - mean)
            square += SQUARE_RATE * (gradient * gradient - square)
            size = np.sqrt(square / (1 - (1 - SQUARE_RATE) ** self._steps))
            value -= rate * (mean / (size + DAMPING * size.mean() + np.finfo(np.float32).eps) + DECAY * value)


def _inputs_of(feature: int) -> NDArray[np.intp]:
    return np.flatnonzero(feature == _INPUT_FEATURE)


def _thousandths(rows: Floats) -> list:
    return np.rint(rows * SCALE).astype(int).tolist()


def _targets(episode: Episode, chances: Floats) -> Floats:
    """What came of each position: a blend of the later judgements and the result. A random plan says nothing of it."""
    kept = LAMBDA ** (1 / len(episode.shares))
    later = episode.shares
    targets = []
    for own, explored in zip(reversed(chances.tolist()), reversed(episode.explored), strict=True):
        target = own if explored else later
        targets.append(target)
        later = [kept * each + (1 - kept) * own[seat] for seat, each in enumerate(target)]
    return np.array(targets[::-1], np.float32)
