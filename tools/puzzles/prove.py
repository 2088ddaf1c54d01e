"""Prove every shipped puzzle again. From the top folder:

python -m tools.puzzles.prove           fail if one no longer holds, or if its line, theme or difficulty is stale
python -m tools.puzzles.prove --mend    drop those that no longer hold, and bring the others up to date
"""

import argparse
import hashlib
import sys
import time
from collections import Counter
from collections.abc import Sequence

from tek.bots.arena.pool import in_parallel
from tek.bots.endgame import OutOfBudget
from tek.puzzles.analysis import Study
from tek.puzzles.files import FOLDER, Puzzle, read_position, shipped_puzzles, write_puzzles
from tek.puzzles.finding import MOST_MARKERS_LEFT, NoPuzzle, markers_left, prover_for, solution
from tek.puzzles.refereeing import POSITIONS
from tek.rules.phases.opening import begin
from tek.rules.validation import faults

ID_LENGTH = 8
FEWEST_OPTIONS = 3  # with two, a guess is as good as a thought


def prove(position: str, positions: int = POSITIONS) -> Puzzle | str:
    """The puzzle that the YAML of a position makes, or else why it makes none."""
    setup = read_position(position).setup()
    if found := faults(setup):
        return found[0].cause
    state = begin(setup)
    prover = prover_for(state, positions)
    if len(prover.decisions(state)) < FEWEST_OPTIONS:
        return "there are too few moves to choose from"
    try:
        study = Study(state, solution(state, prover), prover)
    except NoPuzzle as why:
        return str(why)
    except OutOfBudget:
        return "its line is too hard to find"
    name = hashlib.sha256(position.encode()).hexdigest()[:ID_LENGTH]
    return Puzzle(id=name, key_moves=study.key_moves, position=position, **vars(study.analysis()))


def is_hard(puzzle: Puzzle) -> bool:
    return puzzle.key_moves > 1 or markers_left(begin(puzzle.setup())) >= MOST_MARKERS_LEFT


def print_census(puzzles: Sequence[Puzzle]) -> None:
    positions = [read_position(puzzle.position) for puzzle in puzzles]
    counts = {
        "themes": Counter[object](puzzle.theme for puzzle in puzzles),
        "rules": Counter[object](position.rules for position in positions),
        "factions": Counter[object](position.factions[position.start.to_move - 1] for position in positions),
        "markers left": Counter[object](markers_left(begin(position.setup())) for position in positions),
        "key moves": Counter[object](puzzle.key_moves for puzzle in puzzles),
    }
    print(f"{len(puzzles)} puzzles hold, and {len(list(filter(is_hard, puzzles)))} of them are hard")
    for name, counter in counts.items():
        print(f"{name}:", ", ".join(f"{value} {count}" for value, count in counter.most_common()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mend", action="store_true")
    options = parser.parse_args()
    began = time.perf_counter()
    stored = shipped_puzzles()
    proved = in_parallel(prove, [puzzle.position for puzzle in stored])
    changed = [(old, new) for old, new in zip(stored, proved, strict=True) if old != new]
    for old, new in changed:
        print(f"{old.id}: {new if isinstance(new, str) else 'it holds, but its analysis is stale'}")
    holding = [puzzle for puzzle in proved if isinstance(puzzle, Puzzle)]
    print_census(holding)
    print(f"in {time.perf_counter() - began:.0f} s")
    if options.mend:
        write_puzzles(FOLDER, holding)
    return 1 if changed and not options.mend else 0


if __name__ == "__main__":
    sys.exit(main())
