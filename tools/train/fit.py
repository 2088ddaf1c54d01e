"""Fitting a network to self-played games by TD(lambda), for `networks.py`."""

from collections.abc import Sequence

import numpy as np

from tek.rules.model.rule_set import MAGIC_LEVELS
from tools.train.learner import Floats, Learner
from tools.train.self_play import FEATURES, Episode

GAMES_A_STEP = 6
LAMBDA = 0.35  # over a position of every seat: how far a target trusts the later ones

_MAGIC_LEFT = FEATURES.index("magic_left")


def recentre(learner: Learner, episodes: Sequence[Episode]) -> None:
    learner.recentre(np.concatenate([_inputs(learner, episode) for episode in episodes]))


def learn(learner: Learner, episodes: Sequence[Episode], rate: float) -> None:
    for start in range(0, len(episodes), GAMES_A_STEP):
        gradients = [_gradients(learner, episode) for episode in episodes[start : start + GAMES_A_STEP]]
        learner.step([sum(each) for each in zip(*gradients, strict=True)], rate)


def _inputs(learner: Learner, episode: Episode) -> Floats:
    seats = len(episode.shares)
    magic_left = episode.levels[_MAGIC_LEFT :: len(FEATURES)]
    kinds = [episode.kinds[row % seats][MAGIC_LEVELS - left] for row, left in enumerate(magic_left)]
    return learner.inputs(episode.levels, kinds)


def _gradients(learner: Learner, episode: Episode) -> tuple[Floats, Floats, Floats]:
    seats = len(episode.shares)
    inputs = _inputs(learner, episode)
    hidden = np.maximum(inputs @ learner.rows + learner.bias, 0)
    strengths = (hidden @ learner.output).reshape(-1, seats)
    odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    chances = odds / odds.sum(axis=1, keepdims=True)
    errors = (chances - _targets(episode, chances)).reshape(-1) / seats
    back = np.outer(errors, learner.output) * (hidden > 0)
    return inputs.T @ back, back.sum(axis=0), errors @ hidden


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
