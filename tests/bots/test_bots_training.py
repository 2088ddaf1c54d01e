"""The tool that trains `hard`, on a few games."""

import json

import numpy as np
import pytest

from tek.assets import DATA
from tek.bots import prior
from tek.bots.evaluation.network import Network
from tools.train import imitate
from tools.train.learner import Learner
from tools.train.searches import search_a_game
from tools.train.self_play import FEATURES, Exercise

TURNS = DATA / "bots" / "turns.json"


@pytest.fixture(scope="module")
def findings():
    return search_a_game((Exercise(TURNS, "original", False, 2, seed=1), None))


def error(weights, judgements):
    """As the game's own code reads the weights."""
    network = Network(weights)
    inputs = network.inputs(FEATURES)
    errors = []
    for each in judgements:
        levels = (each.levels[: len(FEATURES)], each.levels[len(FEATURES) :])
        first, second = (
            network.strength(inputs.units(own) + network.abilities(kinds))
            for own, kinds in zip(levels, each.kinds, strict=True)
        )
        errors.append(1 / (1 + np.exp(second - first)) - each.chance)
    return np.mean(np.square(errors))


def test_a_wider_network_begins_as_the_shipped_one_and_learns_the_values_of_the_search(findings):
    start = json.loads(TURNS.read_text(encoding="utf-8"))
    learner = Learner(FEATURES, 64, 200, 1, start)
    learner.recentre(imitate.judgement_inputs(learner, findings.judgements))
    before = error(start, findings.judgements)
    assert error(learner.weights(), findings.judgements) == pytest.approx(before, rel=0.05)
    for _ in range(60):
        learner.step(imitate.judgement_gradients(learner, findings.judgements), 0.001)
    assert error(learner.weights(), findings.judgements) < before / 2


def test_a_prior_learns_the_choices_of_the_search(findings):
    learner = Learner(prior.FEATURES, 16, 450, 1, None)
    learner.recentre(imitate.choice_inputs(learner, findings.choices))
    for _ in range(100):
        learner.step(imitate.choice_gradients(learner, findings.choices), 0.03)
    network = Network(learner.weights())
    agreed = []
    for choice in findings.choices:
        units = network.inputs(prior.FEATURES).units(choice.levels) + network.abilities(choice.kinds)
        scores = [network.strength(units + network.abilities(traits)) for traits in choice.moves]
        agreed.append(np.argmax(scores) == np.argmax(choice.shares))
    assert np.mean(agreed) > 0.7
