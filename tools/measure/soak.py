"""Play random games and check every position. From the top folder: python -m tools.measure.soak [--games N]"""

import argparse
import time
from collections import Counter

from tek.files.library import shipped
from tek.game import resume
from tek.rules.model.events import AbilityUsed
from tek.rules.model.rule_set import MAGIC_LEVELS
from tools.measure.invariants import check, play_out, random_game


def soak(seeds: range) -> None:
    started = time.process_time()
    moves = 0
    longest = 0
    kinds: Counter[str] = Counter()
    unused = {(faction, level) for faction in shipped().factions for level in range(1, MAGIC_LEVELS + 1)}
    for seed in seeds:
        try:
            for game in play_out(random_game(seed), seed):
                check(game)
            assert resume(game.record()).position() == game.position(), "a replay gives the same position"
        except Exception as error:
            error.add_note(f"To see it again: python -m tools.measure.soak --seed {seed} --games 1")
            raise
        events = [event for played in game.history() for event in played.events]
        kinds.update(event.kind for event in events)
        unused -= {event.source for event in events if isinstance(event, AbilityUsed)}
        moves += game.length
        longest = max(longest, game.length)

    print(f"{len(seeds):,} games, {moves:,} moves, no fault, in {time.process_time() - started:.0f} s of CPU time")
    print(f"Longest game: {longest:,} moves")
    print(", ".join(f"{kind}: {kinds[kind]:,}" for kind in ("war", "alliance", "betrayal", "retreat", "place")))
    print("Abilities never used:", ", ".join(f"{faction} {level}" for faction, level in sorted(unused)) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    options = parser.parse_args()
    soak(range(options.seed, options.seed + options.games))


if __name__ == "__main__":
    main()
