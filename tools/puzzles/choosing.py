"""Choosing which proved puzzles to add to a set, so that it grows deeper and more varied rather than only longer."""

from collections import Counter
from collections.abc import Hashable, Sequence

from tek.puzzles.files import Puzzle, read_position
from tek.puzzles.finding import markers_left
from tek.rules.model.notation import parse
from tek.rules.phases.opening import begin
from tools.puzzles.search import kind_of

MOST_OF_A_KIND = 6
THIN_THEME = 20  # one with fewer puzzles takes even the shallowest


def additions(kept: Sequence[Puzzle], candidates: Sequence[Puzzle]) -> list[Puzzle]:
    """Where there is no room for all, the harder are taken."""
    families = {_family(puzzle) for puzzle in kept}
    kinds = Counter(_kind(puzzle) for puzzle in kept)
    themes = Counter(puzzle.theme for puzzle in kept)
    added = []
    for puzzle in sorted(candidates, key=lambda each: (-each.difficulty, each.id)):
        family, kind = _family(puzzle), _kind(puzzle)
        if family in families or kinds[kind] >= MOST_OF_A_KIND:
            continue
        if _is_shallow(puzzle) and themes[puzzle.theme] >= THIN_THEME:
            continue
        families.add(family)
        kinds[kind] += 1
        themes[puzzle.theme] += 1
        added.append(puzzle)
    return added


def _family(puzzle: Puzzle) -> Hashable:
    """Two of one family are twins: the same seat at the same table begins with the same action."""
    position = read_position(puzzle.position)
    return position.rules, position.factions, position.territories, position.start.to_move, _opening(puzzle)


def _kind(puzzle: Puzzle) -> Hashable:
    """Two of one kind are solved in much the same way."""
    state = begin(puzzle.setup())
    return state.rules.id, markers_left(state), puzzle.theme, puzzle.key_moves, _opening(puzzle)


def _opening(puzzle: Puzzle) -> str:
    return kind_of(parse(puzzle.line[0]))


def _is_shallow(puzzle: Puzzle) -> bool:
    return puzzle.key_moves == 1 and markers_left(begin(puzzle.setup())) == 1
