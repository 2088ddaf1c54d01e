"""Fitting networks to what searches found, for `duel.py`. Both lower a cross-entropy."""

from collections.abc import Sequence

import numpy as np

from tools.train.learner import Floats, Learner
from tools.train.searches import Choice, Judgement


def judgement_inputs(learner: Learner, batch: Sequence[Judgement]) -> Floats:
    return learner.inputs(b"".join([each.levels for each in batch]), [kinds for each in batch for kinds in each.kinds])


def choice_inputs(learner: Learner, batch: Sequence[Choice]) -> Floats:
    return learner.inputs(b"".join([each.levels for each in batch]), [each.kinds for each in batch])


def judgement_gradients(learner: Learner, batch: Sequence[Judgement]) -> tuple[Floats, Floats, Floats]:
    """A position counts for more, the further it was looked into."""
    inputs = judgement_inputs(learner, batch)
    hidden = np.maximum(inputs @ learner.rows + learner.bias, 0)
    first, second = (hidden @ learner.output).reshape(-1, 2).T
    chances = 1 / (1 + np.exp(second - first))
    targets = np.array([each.chance for each in batch], np.float32)
    weights = np.sqrt(np.array([each.visits - 1 for each in batch], np.float32))
    too_high = (chances - targets) * weights
    errors = np.column_stack([too_high, -too_high]).reshape(-1)
    back = np.outer(errors, learner.output) * (hidden > 0)
    return inputs.T @ back, back.sum(axis=0), errors @ hidden


def choice_gradients(learner: Learner, batch: Sequence[Choice]) -> tuple[Floats, Floats, Floats]:
    """Each move has the units of its position, and those of its own traits."""
    sizes = [len(each.moves) for each in batch]
    starts = np.cumsum([0, *sizes[:-1]])

    def totals(by_move: Floats) -> Floats:
        return np.repeat(np.add.reduceat(by_move, starts), sizes)

    inputs = choice_inputs(learner, batch)
    traits = learner.counts([move for each in batch for move in each.moves])
    units = np.repeat(inputs @ learner.rows + learner.bias, sizes, axis=0) + traits @ learner.rows[learner.first_kind :]
    hidden = np.maximum(units, 0)
    scores = hidden @ learner.output
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    targets = np.array([share for each in batch for share in each.shares], np.float32)
    errors = odds / totals(odds) * totals(targets) - targets
    back = np.outer(errors, learner.output) * (hidden > 0)
    rows = inputs.T @ np.add.reduceat(back, starts)
    rows[learner.first_kind :] += traits.T @ back
    return rows, back.sum(axis=0), errors @ hidden
