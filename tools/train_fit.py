"""Fitting the network to self-played games by TD(lambda), for `train_bots.py`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tek.bots.evaluation.network import SCALE, Weights
from tek.rules.model.rule_set import MAGIC_LEVELS
from tools.train_play import FEATURES, Episode

Floats = NDArray[np.float32]

HIDDEN = 48
MOST_KINDS = 160
GAMES_A_STEP = 6
KEPT_A_ROUND = 0.35  # lambda, for a position of every seat: how far a target trusts the later ones
DECAY = 0.02

_MAGIC_LEFT = FEATURES.index("magic_left")


class Learner:
    """An input is on whenever its feature is at least its level, so that neighbouring levels learn together."""

    def __init__(self, tops: Sequence[int], seed: int) -> None:
        """`tops` holds the highest level of each feature that is worth telling apart."""
        self.tops = list(tops)
        self.kinds: dict[str, int] = {}
        self._feature = np.repeat(np.arange(len(tops)), tops)
        self._level = np.concatenate([np.arange(1, top + 1) for top in tops]).astype(np.uint8)
        inputs = len(self._level) + MOST_KINDS
        self.rows = np.random.default_rng(seed).normal(0, 0.03, (inputs, HIDDEN)).astype(np.float32)
        self.rows[len(self._level) :] = 0
        self.bias, self.output = np.zeros(HIDDEN, np.float32), np.zeros(HIDDEN, np.float32)
        self.centre = np.zeros(inputs, np.float32)
        self._moments = [[np.zeros_like(each), np.zeros_like(each)] for each in (self.rows, self.bias, self.output)]
        self._steps = 0

    def recentre(self, episodes: Sequence[Episode]) -> None:
        """Inputs that average zero train faster. The bias makes up for the shift."""
        centre = np.concatenate([self._inputs(episode) for episode in episodes]).mean(axis=0)
        self.bias += (centre - self.centre) @ self.rows * bool(self._steps)
        self.centre = centre

    def learn(self, episodes: Sequence[Episode], rate: float) -> None:
        for start in range(0, len(episodes), GAMES_A_STEP):
            gradients = [self._gradients(episode) for episode in episodes[start : start + GAMES_A_STEP]]
            self._step([sum(each) for each in zip(*gradients, strict=True)], rate)

    def weights(self) -> Weights:
        def whole(rows: Floats) -> list:
            return np.rint(rows * SCALE).astype(int).tolist()

        features, start = {}, 0
        for name, top in zip(FEATURES, self.tops, strict=True):
            first = self.bias - self.centre @ self.rows if name == "seats" else np.zeros_like(self.bias)
            features[name] = whole(np.cumsum([first, *self.rows[start : start + top]], axis=0))
            start += top
        abilities = {kind: whole(self.rows[start + index]) for kind, index in sorted(self.kinds.items())}
        return Weights(features=features, abilities=abilities, output=[round(float(w), 4) for w in self.output])

    def _inputs(self, episode: Episode) -> Floats:
        seats = len(episode.shares)
        levels = np.frombuffer(episode.levels, np.uint8).reshape(-1, len(FEATURES))
        abilities = np.zeros((seats, MAGIC_LEVELS + 1, MOST_KINDS), np.float32)
        for seat, by_magic in enumerate(episode.kinds):
            for magic, kinds in enumerate(by_magic):
                for kind in kinds:
                    abilities[seat, magic, self.kinds.setdefault(kind, len(self.kinds))] += 1
        held = abilities[np.arange(len(levels)) % seats, MAGIC_LEVELS - levels[:, _MAGIC_LEFT]]
        return np.hstack([levels[:, self._feature] >= self._level, held], dtype=np.float32)

    def _gradients(self, episode: Episode) -> tuple[Floats, Floats, Floats]:
        inputs, seats = self._inputs(episode) - self.centre, len(episode.shares)
        hidden = np.maximum(inputs @ self.rows + self.bias, 0)
        strengths = (hidden @ self.output).reshape(-1, seats)
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        errors = (chances - _targets(episode, chances)).reshape(-1) / seats
        back = np.outer(errors, self.output) * (hidden > 0)
        return inputs.T @ back, back.sum(axis=0), errors @ hidden

    def _step(self, gradients: Sequence[Floats], rate: float) -> None:
        """AdamW."""
        self._steps += 1
        for value, gradient, (mean, square) in zip(
            (self.rows, self.bias, self.output), gradients, self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            size = np.sqrt(square / (1 - 0.998**self._steps))
            value -= rate * (mean / (size + 0.2 * size.mean() + 1e-8) + DECAY * value)


def _targets(episode: Episode, chances: Floats) -> Floats:
    """What came of each position: a blend of the later judgements and the result. A whim says nothing of it."""
    kept = KEPT_A_ROUND ** (1 / len(episode.shares))
    judged, later, targets = chances.tolist(), episode.shares, []
    for own, whim in zip(reversed(judged), reversed(episode.whims), strict=True):
        target = own if whim else later
        targets.append(target)
        later = [kept * each + (1 - kept) * own[seat] for seat, each in enumerate(target)]
    return np.array(targets[::-1], np.float32)
