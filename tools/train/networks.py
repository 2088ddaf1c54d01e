"""Train the networks by self-play, and write their weights. From the top folder: python -m tools.train.networks

The work is saved after every generation, so a run that is stopped goes on where it left off.
"""

import argparse
import json
import pickle
import random
from pathlib import Path
from typing import NamedTuple

from tek.assets import DATA
from tek.bots.arena.pool import in_parallel
from tek.bots.evaluation.network import Weights
from tek.files.library import shipped
from tools.train.fit import Learner
from tools.train.self_play import Episode, Exercise, self_play

SEATS = (2, 2, 2, 2, 3, 4, 2, 2, 2, 4, 3, 5)  # games of two are the quickest, and the most played
GAMES_A_GENERATION = 240
GENERATIONS_REPLAYED = 4  # playing costs far more than learning, so each game is learnt from so many times
GAMES_TO_CENTRE_ON = 2 * len(SEATS)


class Schedule(NamedTuple):
    """So many games, with a learning rate that falls by the same factor with each."""

    games: int
    first_rate: float
    last_rate: float

    def rate(self, played: int) -> float:
        return self.first_rate * (self.last_rate / self.first_rate) ** (played / self.games)


class Course(NamedTuple):
    """What one network is trained on."""

    rules: str
    forbid_standoff: bool


COURSES = {
    "turns": Course("original", forbid_standoff=False),
    "no-standoffs": Course("original", forbid_standoff=True),
    "following": Course("rulebook", forbid_standoff=False),
}
FROM_WEIGHTS = Schedule(games=9600, first_rate=0.0002, last_rate=0.00002)
FROM_NOTHING = Schedule(games=190_000, first_rate=0.003, last_rate=0.0002)


class Training:
    """One network's training so far. It is saved by pickling."""

    def __init__(self, course: Course, seed: int, start: Weights | None) -> None:
        self.course = course
        self.seed = seed
        self.learner = Learner(seed, start)
        self.played = 0
        self.recent: list[Episode] = []

    def generation(self, scratch: Path, schedule: Schedule) -> None:
        """Play with the weights as they stand, and learn from that."""
        weights = scratch.with_suffix(f".{self.played}.json")
        write(weights, self.learner.weights())
        numbers = range(self.played, self.played + GAMES_A_GENERATION)
        fresh = in_parallel(self_play, [self._exercise(weights, number) for number in numbers])
        weights.unlink()
        self.recent = [*self.recent, *fresh][-GENERATIONS_REPLAYED * GAMES_A_GENERATION :]
        self.learner.recentre(fresh[:GAMES_TO_CENTRE_ON])
        shuffled = random.Random(self.played).sample(self.recent, len(self.recent))
        self.learner.learn(shuffled, schedule.rate(self.played))
        self.played += len(fresh)

    def _exercise(self, weights: Path, number: int) -> Exercise:
        seats = min(SEATS[number % len(SEATS)], shipped().rules[self.course.rules].max_seats)
        return Exercise(weights, self.course.rules, self.course.forbid_standoff, seats, self.seed + number)


def write(path: Path, weights: Weights) -> None:
    """One row to a line."""
    text = json.dumps(weights, separators=(",", ":")).replace("],", "],\n")
    path.write_text(text + "\n", encoding="utf-8")


def train(name: str, args: argparse.Namespace) -> None:
    course = COURSES[name]
    schedule = FROM_WEIGHTS if args.start else FROM_NOTHING
    if args.games:
        schedule = schedule._replace(games=args.games)
    checkpoint = args.work / f"{name}.pickle"
    if checkpoint.exists():
        training = pickle.loads(checkpoint.read_bytes())
    elif args.start:
        start = json.loads((args.start / f"{name}.json").read_text(encoding="utf-8"))
        training = Training(course, args.seed, start)
    else:
        training = Training(course, args.seed, None)
    while training.played < schedule.games:
        training.generation(checkpoint, schedule)
        unfinished = checkpoint.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(training))
        unfinished.replace(checkpoint)
        print(f"{name}: {training.played} of {schedule.games} games", flush=True)
    write(args.output / f"{name}.json", training.learner.weights())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--networks", nargs="+", choices=COURSES, default=list(COURSES))
    parser.add_argument("--start", type=Path, help="a folder of weights to begin with; otherwise, from nothing")
    parser.add_argument("--games", type=int, help="for each network, in place of its own number")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="delete it to begin again")
    parser.add_argument("--output", type=Path, default=DATA / "bots")
    args = parser.parse_args()
    for folder in (args.work, args.output):
        folder.mkdir(parents=True, exist_ok=True)
    for name in args.networks:
        train(name, args)


if __name__ == "__main__":
    main()
