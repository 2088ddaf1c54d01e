"""Train a network from nothing by self-play, and write its weights to data/bots.

python -m tools.train_bots original
python -m tools.train_bots rulebook
"""

import argparse
import json
import tempfile
from pathlib import Path

from tek.bots.arena.pool import in_parallel
from tek.bots.evaluation.network import Weights, file_for
from tek.files.library import shipped
from tools.train_fit import Learner
from tools.train_play import FEATURES, Lesson, self_play

SEATS = (2, 2, 2, 2, 3, 4, 2, 2, 2, 4, 3, 5)  # games of two are the quickest, and the most played
GAMES_A_GENERATION = 240
FIRST_RATE, LAST_RATE = 0.003, 0.0002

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


class Training:
    def __init__(self, rules: str, seed: int) -> None:
        self.rules, self.seed, self.played = shipped().rules[rules], seed, 0
        self.learner = Learner([TOPS[name] for name in FEATURES], seed)

    def generation(self, folder: Path, progress: float) -> None:
        weights = folder / f"{self.rules.id}-{self.played}.json"
        write(weights, self.learner.weights())
        lessons = [
            Lesson(weights, self.rules.id, min(SEATS[number % len(SEATS)], self.rules.max_seats), self.seed + number)
            for number in range(self.played, self.played + GAMES_A_GENERATION)
        ]
        fresh = in_parallel(self_play, lessons)
        self.played += len(fresh)
        self.learner.recentre(fresh[: 2 * len(SEATS)])
        self.learner.learn(fresh, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** progress)


def write(path: Path, weights: Weights) -> None:
    """One row to a line."""
    text = json.dumps(weights, separators=(",", ":")).replace("],", "],\n")
    path.write_text(text + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rules", choices=sorted(shipped().rules))
    parser.add_argument("--games", type=int, default=190_000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--output", type=Path, help="where to write the weights, in place of data/bots")
    args = parser.parse_args()
    training = Training(args.rules, args.seed)
    with tempfile.TemporaryDirectory() as folder:
        while training.played < args.games:
            training.generation(Path(folder), training.played / args.games)
            print(f"{training.played} of {args.games} games", flush=True)
    write(args.output or file_for(training.rules.following), training.learner.weights())


if __name__ == "__main__":
    main()
