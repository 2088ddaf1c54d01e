"""Train what `hard` plays by at two seats, from its own searches. From the top folder: python -m tools.train.duel

It begins with the `turns` network. The work is saved after every generation, so a run that is stopped goes on there.
"""

import argparse
import json
import pickle
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from tek.assets import DATA
from tek.bots import prior
from tek.bots.arena.pool import in_parallel
from tek.bots.evaluation.network import Weights
from tools.train import imitate
from tools.train.learner import Floats, Learner
from tools.train.networks import MOST_KINDS, Schedule, save, write
from tools.train.searches import Findings, search_a_game
from tools.train.self_play import FEATURES, Exercise

Sample = TypeVar("Sample")

VALUE_UNITS = 96
PRIOR_UNITS = 48
MOST_TRAITS = 250
GAMES = 2000  # behind the shipped weights
GAMES_A_GENERATION = 400
PASSES = 2  # after each generation, over all the games so far
ONE_WITHOUT_PRIOR_IN = 4  # games. Only a node with all its replies can show what the prior overlooks.
SAMPLES_A_STEP = 256
SAMPLES_TO_CENTRE_ON = 4096
VALUE_SCHEDULE = Schedule(games=2400, first_rate=0.001, last_rate=0.0006)
PRIOR_SCHEDULE = Schedule(games=2400, first_rate=0.015, last_rate=0.006)


class Training:
    """Both networks' training so far. It is saved by pickling."""

    def __init__(self, seed: int, start: Weights) -> None:
        self.seed = seed
        self.value = Learner(FEATURES, VALUE_UNITS, MOST_KINDS, seed, start)
        self.prior = Learner(prior.FEATURES, PRIOR_UNITS, MOST_KINDS + MOST_TRAITS, seed, None)
        self.played = 0

    def generation(self, work: Path) -> None:
        """Search with the weights as they stand, and learn from all that has been found."""
        folder = work / str(self.played)
        if not (folder / "findings.pickle").exists():
            self.write(folder)
            save(folder / "findings.pickle", self._search(folder))
        firsts = range(0, self.played + 1, GAMES_A_GENERATION)
        found = [
            game for first in firsts for game in pickle.loads((work / str(first) / "findings.pickle").read_bytes())
        ]
        judgements = self._shuffled([each for game in found for each in game.judgements])
        choices = self._shuffled([each for game in found for each in game.choices])
        self.value.recentre(imitate.judgement_inputs(self.value, judgements[:SAMPLES_TO_CENTRE_ON]))
        self.prior.recentre(imitate.choice_inputs(self.prior, choices[:SAMPLES_TO_CENTRE_ON]))
        _learn(self.value, imitate.judgement_gradients, judgements, VALUE_SCHEDULE.rate(self.played))
        _learn(self.prior, imitate.choice_gradients, choices, PRIOR_SCHEDULE.rate(self.played))
        self.played += GAMES_A_GENERATION

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        write(folder / "duel.json", self.value.weights())
        write(folder / "replies.json", self.prior.weights())

    def _search(self, folder: Path) -> list[Findings]:
        tasks = []
        for number in range(self.played, self.played + GAMES_A_GENERATION):
            exercise = Exercise(folder / "duel.json", "original", False, 2, self.seed + number)
            has_prior = self.played and number % ONE_WITHOUT_PRIOR_IN
            tasks.append((exercise, folder / "replies.json" if has_prior else None))
        return in_parallel(search_a_game, tasks)

    def _shuffled(self, samples: list[Sample]) -> list[Sample]:
        chance = random.Random(self.played)
        return [each for _ in range(PASSES) for each in chance.sample(samples, len(samples))]


def _learn(
    learner: Learner,
    gradients: Callable[[Learner, Sequence[Sample]], Sequence[Floats]],
    samples: Sequence[Sample],
    rate: float,
) -> None:
    """The rate falls to nothing, so that the last few samples leave no more mark than the rest."""
    for start in range(0, len(samples), SAMPLES_A_STEP):
        learner.step(gradients(learner, samples[start : start + SAMPLES_A_STEP]), rate * (1 - start / len(samples)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=2_000_000)
    parser.add_argument("--work", type=Path, default=Path("build/training/duel"), help="delete it to begin again")
    parser.add_argument("--output", type=Path, default=DATA / "bots")
    args = parser.parse_args()
    checkpoint = args.work / "training.pickle"
    if checkpoint.exists():
        training = pickle.loads(checkpoint.read_bytes())
    else:
        training = Training(args.seed, json.loads((DATA / "bots" / "turns.json").read_text(encoding="utf-8")))
    while training.played < args.games:
        training.generation(args.work)
        save(checkpoint, training)
        print(f"{training.played} of {args.games} games", flush=True)
    training.write(args.output)


if __name__ == "__main__":
    main()
